/* Units that may yet come to a battle: those marching to the guns, and the cards of the piles. */
#pragma once

#include "base/arena.h"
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
} ReserveStage;

typedef struct {
    Unit *unit;
    const Side *side; /* the unit's at the time */
    const Pile *pile; /* NULL for a march to the guns */
    ReserveStage stage;
    int bound;        /* in which it is due or came; 0 for before the battle */
    const char *edge; /*  for a card, its direction in words */
    bool by_hand;     /* the player drew the card, not the program */
} Reserve;

/* Why the troops in a sector next to a battle make no pile. */
typedef enum {
    CUT_OFF_NOT,
    CUT_OFF_ATTACKER,
    CUT_OFF_IMPASSABLE,
    CUT_OFF_NO_ROAD,
    CUT_OFF_BARRIER,
    CUT_OFF_GARRISON
} CutOff;

typedef struct {
    int sector;
    CutOff reason;
} CutOffSector;

enum { SECTORS_AROUND = 8 };

/* How far one camp has gone in calling on its piles. */
typedef struct {
    bool has_piles;
    int warning; /* days */
    int calls;
    int later_attempts;                   /* made after the bound of the first attempt */
    int attempted_in;                     /* the last bound in which it tried, or 0 */
    CutOffSector cut_off[SECTORS_AROUND]; /* as the battle opened */
    int cut_off_count;
} PileCalls;

typedef struct {
    GPtrArray *piles;   /* Pile, by camp and then by sector */
    GPtrArray *list;    /* Reserve */
    GPtrArray *by_unit; /* by a unit's number, its Reserve or NULL */
    Arena *arena;       /* the battle's */
} Reserves;

Reserves reserves_new(Arena *arena);
void reserves_clear(Reserves *reserves);

/* NULL for a unit that has never been a reserve in this battle. */
Reserve *reserves_find(const Reserves *reserves, const Unit *unit);

/* The unit's record, begun afresh: in this pile or, if that is NULL, in none. */
Reserve *reserves_hold(Reserves *reserves, Unit *unit, Pile *pile);

Pile *reserves_add_pile(Reserves *reserves, int camp, int sector);
Pile *reserves_pile(const Reserves *reserves, int camp, int sector);

int pile_count(const Pile *pile, ReserveStage stage);

/* The bound by which all its cards that are on the road are due. */
int pile_last_bound(const Pile *pile);
