/* What the rules report. Answers, logs, JSON and reports only put these into words. */
#pragma once

#include "model/battle.h"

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
} EventKind;

typedef struct {
    EventKind kind;
    int line;             /* of the journal */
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
        int rounds_left;
        struct {
            const Unit *caught;        /* or NULL */
            const Unit *supporters[2]; /* or NULL */
            int markers[2];            /* in all, after those for contact */
        } contact;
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
    };
} Event;
