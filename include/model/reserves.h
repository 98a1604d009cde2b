/* Units that may yet come to a battle: those marching to the guns, and the cards of the piles. */
#pragma once

#include "model/unit.h"

/* The face-down cards of one camp in one sector. */
typedef struct {
    int camp;
    int sector;
    GPtrArray *cards; /* Reserve, drawn or not */
} Pile;

typedef enum {
    STAGE_IN_PILE,
    STAGE_ON_THE_ROAD,
    STAGE_TOO_LATE, /* drawn too late for the battle, or its forced march fell short */
    STAGE_ARRIVED,
} Stage;

typedef struct {
    Unit *unit;
    const Side *side; /* the unit's at the time */
    const Pile *pile; /* NULL for a march to the guns */
    Stage stage;
    int bound;        /* in which it is due or came; 0 for before the battle */
    const char *edge; /* interned; for a card, its direction in words */
    bool by_hand;     /* the player drew the card, not the program */
} Reserve;

/* How far one camp has gone in calling on its piles. */
typedef struct {
    bool has_piles;
    int warning; /* days */
    int calls;
    int later_attempts; /* after the first bound for them */
    int attempted_in;   /* the last bound in which it tried, or 0 */
} Summons;

typedef struct {
    GPtrArray *piles; /* Pile, by camp and then by sector */
    GPtrArray *list;  /* Reserve */
    GHashTable *by_unit;
} Reserves;

Reserves reserves_new(void);
void reserves_clear(Reserves *reserves);

/* NULL for a unit that never was one. */
Reserve *reserves_find(const Reserves *reserves, const Unit *unit);

/* The unit's record, begun afresh: in this pile or, if that is NULL, in none. */
Reserve *reserves_hold(Reserves *reserves, Unit *unit, Pile *pile);

Pile *reserves_add_pile(Reserves *reserves, int camp, int sector);
Pile *reserves_pile(const Reserves *reserves, int camp, int sector);

int pile_count(const Pile *pile, Stage stage);
