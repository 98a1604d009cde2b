/* A die that the rules ask of the umpire, other than those of a test or a melee. */
#pragma once

#include <stdbool.h>

typedef enum {
    ROLL_OPPORTUNITY,
    ROLL_LAYOUT,
    ROLL_FRAGILITY,
    ROLL_GUNS,    /* a march to the guns */
    ROLL_ARRIVAL, /* the bound and edge of arrival, after that march */
    ROLL_STRAIN,
    ROLL_CALL, /* on a pile */
    ROLL_ATTEMPT,
    ROLL_ATTEMPT_CARDS, /* how many a successful attempt brings */
    ROLL_CARD,          /* which of a pile's cards is drawn */
    ROLL_CHOICE,
    ROLL_WEATHER,
    ROLL_INITIATIVE,
    ROLL_ACTIVATION,
    ROLL_FORCED_MARCH,
    ROLL_INTERCEPTION,
    ROLL_ESCAPE,
    ROLL_FIGHT,
    ROLL_SIEGE,
    ROLL_CAPTURE,
    ROLL_CAPITAL,  /* the political cost of losing a capital */
    ROLL_DOUBLING, /* of a change to a nation's gauge */
    ROLL_PLAN,
    ROLL_REACTION,
    ROLL_EFFICIENCY,
    ROLL_TEMPER, /* of a general */
    ROLL_COURSE, /* among his three, and how he places his commands for it */
} RollKind;

typedef struct {
    RollKind kind;
    const char *whose; /* the id or name of what it is rolled for; or NULL */
    int faces;         /* 0 if no die is rolled here, though a result may still be stated */
    const int
        *results;  /* what each face of a d6 gives, if the player may state that instead; or NULL */
    bool optional; /* it is rolled only if the player wants it */
    /* To word the error for a missing die: the cards in a pile, dice in a pool, or previous
     * face. */
    int count;
    bool after_tie;

    /* The umpire's answer. */
    int face; /* 0 if it is not to be had, or if only a result was stated */
    bool stated;
    int result; /* as stated, or else by the face; with neither it is left as it was */
} Roll;
