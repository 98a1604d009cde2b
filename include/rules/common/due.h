/* Something that the game is waiting for, or that the player should be reminded of. */
#pragma once

#include "model/hexmap.h"

typedef enum {
    /* In a campaign's turn, in its order. */
    DUE_PLANS_UNWRITTEN, /* `camp` has too few to roll among */
    DUE_PLAN,            /* `camp` */
    DUE_NEW_PLAN,        /* `camp` may roll again */
    DUE_REACTION,
    DUE_EFFICIENCY,
    DUE_WEATHER,
    DUE_INITIATIVE,
    DUE_ACTIVATION,
    DUE_CAPTURE,
    DUE_RETREAT,   /* from `hex` */
    DUE_BREAK_OFF, /* either side may, in `hex` */
    DUE_SIEGE,     /* of `hex` */
    DUE_CONTACT,   /* in `hex` */
    DUE_POLITICS,

    DUE_HUNGER, /* `force` has food for `count` turns */
    /* Before and after a battle, and in it. */
    DUE_GUNS,     /* `force` may march `count` hexes to the guns */
    DUE_REVIEW,   /* of `count` units */
    DUE_VERDICT,  /* the score gives one */
    DUE_DEPLOY,   /* the general of `camp` waits to hear where the player stands */
    DUE_RETIRING, /* the general of `camp` has broken off */
    DUE_LAYOUT,
    DUE_CALL,          /* by `camp`, on its piles */
    DUE_ATTEMPT,       /* by `camp`: its first */
    DUE_LATER_ATTEMPT, /* `camp` has `count` left */
    DUE_FRAGILITY,     /* of `count` units */
} DueKind;

typedef struct {
    DueKind kind;
    int camp;
    Hex hex;
    const Force *force;
    int count;
} Due;

/* How something that is due affects `next`. */
typedef enum {
    URGENCY_ADVICE,  /* only a reminder */
    URGENCY_ROUTINE, /* a die that `next roll` rolls; without that, a run of turns stops for it */
    URGENCY_PAUSES,  /* a run of turns stops for it */
    URGENCY_BLOCKS,  /* the turn may not end */
} Urgency;

Urgency due_urgency(DueKind kind);

/* An empty array of Due, and adding to one. */
GArray *due_list_new(void);
void due_add(GArray *list, Due due);
Due due_at(const GArray *list, guint index);
