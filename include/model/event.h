/* What the rules report. Answers, logs, JSON and reports only put these into words. */
#pragma once

#include "model/campaign.h"

typedef enum { TEST_FIRE, TEST_MELEE, TEST_ADMIN } TestKind;

/* By TestKind. They are part of each die's purpose, so they never change. */
extern const char *const TEST_NAMES[];

/* What may be added to a morale level, in the order it is shown. */
typedef enum {
    TERM_MARKERS,
    TERM_CLASS,
    TERM_STANDS,
    TERM_BATTERY,
    TERM_HELD,
    TERM_CAUGHT,
    TERM_CATCHING,
    TERM_SUPPORT,
    TERM_FREE,
    TERM_COUNT
} Term;

typedef struct {
    int roll; /* 0 when only the result was given */
    bool passed;
} Verdict;

typedef struct {
    TestKind kind;
    bool reckoned; /* false for a bare result whose markers were never entered: it has no level */
    int morale;
    int terms[TERM_COUNT];
    int level;
    int ways;          /* the faces of a d100 that pass, by the rules then in force */
    int markers;       /* that TERM_MARKERS counts */
    int stands;        /* that TERM_STANDS counts */
    const char *class; /* that TERM_CLASS is for */
    Verdict verdict;
    int markers_after;
} Test;

enum { TIE = -1 };

/* One throw of a melee's two d10. Everything in it is by the units' order in the entry. */
typedef struct {
    int parts[2][3]; /* own strength, enemy losses, enemy markers */
    int multipliers[2];
    int faces[2]; /* 0 when only the winner was given */
    int winner;   /* 0, 1 or TIE */
    int loser_markers;
} Contest;

/* One force's march to the guns. A face is 0 where only its result was given. */
typedef struct {
    int distance; /* hexes; or 0 */
    int face, arrival_face;
    int hexes; /* that the first gives */
    int bound; /* 0 if it falls short */
    const char *edge;
} GunsMarch;

/* What one pile's dice bring. */
typedef struct {
    const Pile *pile;
    int faces[2]; /* the second is for the number of cards in an attempt */
    int sides;    /* of the first die */
    int day;      /* of a call */
    int drawn;
    int on_the_road, too_late; /* of those */
} Draw;

/* Why a force moved, or its men or food changed. */
typedef enum {
    CAUSE_NONE,
    CAUSE_MARCH,
    CAUSE_FORCED_MARCH,
    CAUSE_GUNS,
    CAUSE_RETREAT,
    CAUSE_SET,
    CAUSE_ORGANISATION,
    CAUSE_REINFORCEMENT,
    CAUSE_RECRUITS,
    CAUSE_BATTLE,
    CAUSE_FIGHT,
    CAUSE_REFUSAL,
    CAUSE_SIEGE,
    CAUSE_HUNGER,
    CAUSE_OVERRUN,
    CAUSE_POLITICS,
    CAUSE_HARVEST,
    CAUSE_MEAL,
} Cause;

/* By Cause. */
extern const char *const CAUSE_NAMES[];

/* An event of the campaign. Each kind uses the fields that it needs. */
typedef struct {
    const Force *force, *other;
    const Side *side;
    const Nation *nation;
    Hex from, to;
    const GArray *route; /* Hex */
    Cause cause;
    int face;
    int before, after;
    const char *text;
} Tiding;

typedef enum {
    EVENT_BATTLE,
    EVENT_OPPORTUNITY,
    EVENT_FIRE,    /* unit at other */
    EVENT_ROUND,   /* unit spends one */
    EVENT_CONTACT, /* unit charges other */
    EVENT_TEST,
    EVENT_TIE,
    EVENT_MELEE, /* unit against other, settled */
    EVENT_WON,   /* unit beat other in a melee settled at the table */
    EVENT_HITS,
    EVENT_HALF, /* this half-bound is over */
    EVENT_NOTE,
    EVENT_END,
    EVENT_RECOVERY,
    EVENT_SET,
    EVENT_RULE,
    EVENT_RULING, /* a broken rule, let stand by `anyway` */
    EVENT_LAYOUT,
    EVENT_GUNS, /* unit tries to march to them */
    EVENT_STRAIN,
    EVENT_CALL,    /* on one pile, before the battle */
    EVENT_ATTEMPT, /* on one pile, in it */
    EVENT_ARRIVAL,
    EVENT_RETREAT,
    EVENT_FACE_DOWN, /* unit's fragility is rolled, but not shown */
    EVENT_TODAY,     /* and shown */
    EVENT_REVIEW,
    EVENT_ADD,
    EVENT_CHOICE,

    /* Those of a campaign, each with a Tiding. */
    EVENT_TURN, /* it begins */
    EVENT_WEATHER,
    EVENT_INITIATIVE,
    EVENT_ACTIVATION,
    EVENT_MOVE,     /* or it comes on to the map, or leaves it */
    EVENT_CROSSING, /* of a river, away from a town */
    EVENT_ORDER,
    EVENT_HALT,    /* an order cannot be followed in this turn, or a siege is not pressed */
    EVENT_MEETING, /* of enemies in a hex */
    EVENT_TAKEN,   /* a town */
    EVENT_DETACH,  /* force from other */
    EVENT_JOIN,    /* force to other */
    EVENT_MEN,
    EVENT_CANNON,
    EVENT_FOOD,
    EVENT_SUPPLY,
    EVENT_RECRUITING,
    EVENT_WORN, /* unit drops a size for good */
    EVENT_RESTED,
    EVENT_GAUGE,
    EVENT_DEFECTION,
    EVENT_FIGHT,
    EVENT_SIEGE,
    EVENT_CAPTURE,
    EVENT_STRATEGY, /* is written */
    EVENT_PLAN,     /* is rolled or turned up */
    EVENT_REACTION,
    EVENT_COURIERS, /* ride out */
    EVENT_COURIER,  /* arrives */
    EVENT_EFFICIENCY,
    EVENT_MUSTER,
    EVENT_STOP, /* the army leaves its plan */
    EVENT_INVASION,
    EVENT_NEWS,
    EVENT_QUALITY,
    EVENT_VICTORY,
} EventKind;

typedef struct {
    EventKind kind;
    int line;             /* of the journal */
    int turn;             /* of the campaign, or 0 */
    const Battle *battle; /* the latest to have opened, or NULL */
    int half;
    bool in_battle; /* rather than before or after it */
    const Unit *unit;
    const Unit *other;
    union {
        struct {
            int face;
            Allowance allowance;
        } opportunity;
        struct {
            bool barrage;
            bool held;
        } fire;
        int opening[CAMPS]; /* the units on the table */
        int rounds_left;
        struct {
            const Unit *caught;        /* or NULL */
            const Unit *supporters[2]; /* or NULL */
            int markers[2];            /* in all, after those for contact */
        } contact;
        Tiding tiding;
        Test test;
        Contest contest;
        struct {
            int before, after;
            int morale_before, morale_after;
            int to_next_block; /* hits */
            int next_morale;   /* UNSTATED if the last block is reached */
            bool destroyed;
            bool tested, failed; /* in admin; neither for hits that were set */
        } hits;                  /* also of a recovery */
        struct {
            const char *key, *value;
            const char *was, *meaning; /* for a rule */
        } change;
        const char *text; /* of a note or ruling */
        struct {
            int face;
            const Plan *plan;
        } layout;
        GunsMarch guns;
        struct {
            int face;
            bool dropped;
            Size size;
            int stands;
        } strain;
        Draw draw;
        struct {
            const char *edge;
            const Pile *pile; /* or NULL */
        } arrival;
        struct {
            int from, to;
        } retreat;
        struct {
            Rung rung;
            int face;
            bool turned_up;
            bool at_the_end; /* of the battle, never having tested */
        } today;
        struct {
            Rung rung;
            const char *reason; /* if our proposal was taken; else NULL */
        } review;
        struct {
            const char *question, *text;
            int face, number;
        } choice;
    };
} Event;

bool event_is_tiding(const Event *event);
