/* What the rules report. Answers, logs, JSON and reports only put these into words. */
#pragma once

#include "model/battle.h"
#include "model/campaign_event.h"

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
    TERM_COVER,
    TERM_FREE,
    TERM_COUNT
} Term;

typedef struct {
    int roll; /* 0 when only the result was given */
    bool passed;
} TestResult;

typedef struct {
    TestKind kind;
    bool has_level; /* false for a bare pass or fail by a unit whose markers were never entered */
    int morale;
    int terms[TERM_COUNT];
    int level;
    int ways;          /* the faces of a d100 that pass, by the rules then in force */
    int markers;       /* that TERM_MARKERS counts */
    int stands;        /* that TERM_STANDS counts */
    const char *class; /* that TERM_CLASS is for */
    TestResult result;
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
    int hexes; /* that `face` gives */
    int bound; /* 0 if it falls short */
    const char *edge;
    const Force *force; /* that the unit was in; or NULL */
} GunsMarch;

/* What one pile's dice bring. */
typedef struct {
    const Pile *pile;
    int faces[2]; /* the second is for the number of cards in an attempt */
    int sides;    /* of the first die */
    int day;      /* of a call */
    int drawn;
    int on_the_road, too_late; /* of those drawn */
} PileDraw;

/* Why `again` leaves a shot out. */
typedef enum {
    LEFT_OUT_ASKED,
    LEFT_OUT_FIRER_GONE,
    LEFT_OUT_TARGET_GONE,
    LEFT_OUT_NO_ROUNDS
} LeftOut;

typedef enum {
    VERDICT_NONE,
    VERDICT_BEATEN, /* the loser is */
    VERDICT_BOTH_BEATEN,
    VERDICT_OBJECTIVES, /* at nightfall, as are the rest */
    VERDICT_LOSSES,
    VERDICT_EVEN,
} VerdictCause;

/* How a battle stands. */
typedef struct {
    int losses[CAMPS];     /* percent, rounded down */
    int objectives[CAMPS]; /* held */
    int night;             /* the bound after which it falls; or 0 */
    VerdictCause verdict;
    int winner; /* a camp; NO_CAMP for a draw, or with no verdict */
    bool severe;
} Score;

typedef enum {
    EVENT_BATTLE,
    EVENT_DIVIDED,  /* `unit` fights as several, of which `other` is the last */
    EVENT_ATTACHED, /* `unit` fights as a part of `other` */
    EVENT_OPPORTUNITY,
    EVENT_FIRE,     /* `unit` fires at `other` */
    EVENT_LEFT_OUT, /* `again` does not repeat the shot of `unit` at `other` */
    EVENT_ROUND,    /* `unit` spends a round of ammunition */
    EVENT_CONTACT,  /* unit charges other */
    EVENT_TEST,
    EVENT_TIE,
    EVENT_MELEE, /* the products decide the melee of `unit` and `other` */
    EVENT_WON,   /* unit beat other in a melee settled at the table */
    EVENT_HITS,
    EVENT_STATE,      /* `unit` is in these states of the player's naming */
    EVENT_HALF,       /* this half-bound is over */
    EVENT_DIVISION,   /* it is shaken, broken, or steady again */
    EVENT_SCORE,      /* after each admin */
    EVENT_TAKE,       /* an objective changes hands */
    EVENT_GENERAL,    /* he is appointed, or dismissed */
    EVENT_DEPLOY,     /* the player says where a command is */
    EVENT_POSITIONS,  /* units are put somewhere, or move */
    EVENT_CONSIDERED, /* a general has looked over his orders */
    EVENT_ORDERS,     /* to one command */
    EVENT_ASK,        /* whether `unit` would charge `other` */
    EVENT_PLAN,       /* a general's, turned up as the battle ends */
    EVENT_RESOLVED,   /* the program fights from here; a replay does not record it */
    EVENT_NOTE,
    EVENT_PHOTO,
    EVENT_END,
    EVENT_RECOVERY,
    EVENT_SET,
    EVENT_RULE,
    EVENT_RULING, /* a broken rule, let stand by `anyway` */
    EVENT_LAYOUT,
    EVENT_GROUND, /* the player draws or renames a feature, or clears the table */
    EVENT_GUNS,   /* `unit` tries to march to the guns */
    EVENT_STRAIN,
    EVENT_CALL,    /* on one pile, before the battle */
    EVENT_ATTEMPT, /* on one pile, during the battle */
    EVENT_ARRIVAL,
    EVENT_RETREAT,
    EVENT_FACE_DOWN, /* unit's fragility is rolled, but not shown */
    EVENT_FRAGILITY, /* unit's roll for this battle is shown */
    EVENT_REVIEW,
    EVENT_ADD,
    EVENT_CHOICE,

    EVENT_CAMPAIGN, /* anything on the map */
} EventKind;

typedef struct {
    int command;
    TableOrder order;
    const char *const *ids; /* of its surviving units, NULL-terminated */
    bool first;             /* of its orders */
    bool moves;             /* it is not there yet */
    bool has_brigades;
} OrderGiven;

typedef struct {
    const Unit *unit;
    int command;
    Stance from, to;
} UnitMove;

/* How much the player could know of an event in the fog of war, as it happened. */
typedef enum {
    EXPOSURE_OWN,     /* it does not concern the general's side, or there was no fog */
    EXPOSURE_CONTACT, /* it concerns a force of his that was in contact */
    EXPOSURE_HIDDEN,
    EXPOSURE_REPORT, /* it only tells the player of something that had been hidden */
} Exposure;

/* What happened, with the facts as they were then. To name a unit or quote a rule as of an event,
 * pass its line to unit_identity or state_rules_at. */
typedef struct {
    EventKind kind;
    int line;             /* of the journal */
    int turn;             /* of the campaign, or 0 */
    const Battle *battle; /* the latest to have opened, or NULL */
    int half;
    bool in_battle; /* rather than before or after it */
    Exposure exposure;
    const Unit *unit;
    const Unit *other;
    union {
        struct {
            int face;
            FireAllowance allowance;
        } opportunity;
        struct {
            int modifier; /* free, to the target's test */
            bool battery;
            bool barrage;
            bool held;
        } fire;
        int parts;
        int rounds_left;
        struct {
            const Unit *caught;        /* or NULL */
            const Unit *supporters[2]; /* or NULL */
            int markers[2];            /* in all, after those for contact */
        } contact;
        CampaignEvent campaign;
        Test test;
        LeftOut left_out;
        struct {
            const Side *side;
            General general;
            bool for_the_battle;
        } general;
        struct {
            int command;
            Wing wing;
            bool arrived, off;
            Spot at; /* or NO_SPOT */
        } deploy;
        struct {
            int camp;
            bool opening;
        } considered;
        struct {
            PlacingCause cause;
            const UnitMove *moves; /* in the state's pool */
            int count;
        } positions;
        const OrderGiven *orders; /* in the state's pool */
        struct {
            ChargeVerdict verdict;
            int chance; /* percent, or UNSTATED if it was only recalled */
            OrderKind order;
        } ask;
        struct {
            int camp;
            Temper temper;
            bool temper_shown;
        } plan;
        Contest contest;
        Score score;
        struct {
            const Formation *formation;
            const Side *side;
            DivisionState before, after;
            int losses; /* percent */
        } division;
        struct {
            const char *objective;
            int camp;
        } take;
        struct {
            const Side *side; /* the unit's, at the time */
            int before, after;
            int boxes;
            bool entered;    /* by `hit` */
            bool has_morale; /* the next four are Simon's, and not for other rules */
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
        const char *text; /* of a note or ruling; or the states, which may be NULL */
        struct {
            int face;
            const TablePlan *plan;
        } layout;
        struct {
            const TableFeature *feature; /* NULL if the table is cleared */
            const char *areas, *was;     /* where it is drawn; or else its name before */
        } ground;
        struct {
            const char *file;    /* within the game's folder */
            const char *caption; /* or NULL */
            const void *jpeg;    /* of a new one, that is yet to be saved there; else NULL */
            gsize size;
        } photo;
        GunsMarch guns;
        struct {
            int face;
            bool dropped;
            Size size;
            int stands;
        } strain;
        PileDraw draw;
        struct {
            const Side *side;
        } add;
        struct {
            const Side *side;
            const char *edge;
            const Pile *pile; /* or NULL */
        } arrival;
        struct {
            int from, to;
        } retreat;
        struct {
            FragilityChange change;
            int face;
            bool turned_up;
            bool at_the_end; /* of the battle, never having tested */
        } fragility;
        struct {
            FragilityChange change;
            const char *reason; /* the grounds, if the proposed review was taken; else NULL */
        } review;
        struct {
            const char *question, *text;
            int face, number;
        } choice;
    };
} Event;

bool event_is_campaign(const Event *event, CampaignEventKind kind);
