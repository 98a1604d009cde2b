/* The record of one battle: who is in it, how far it has gone, and how it ended. */
#pragma once

#include "model/hexmap.h"
#include "model/plan.h"
#include "model/reserves.h"

/* A camp is a side and its allies. They share a half-bound and the result. */
enum { CAMPS = 2, NO_CAMP = -1 };

typedef enum { RESULT_OPEN, RESULT_WON, RESULT_DRAWN, RESULT_UNFINISHED } Result;

/* A unit's part in one battle. */
typedef struct {
    Unit *unit;
    int camp;
    int order; /* in which they came on */
    int hits_before;
    int stands;      /* as it came on */
    bool destroyed;  /* in this battle */
    int fired_in;    /* the last half-bound in which it fired at all, or -1 */
    int volleyed_in; /* the same for phases b and c alone */
    int melees_won, melees_lost;
    int fragility;  /* its lasting factor as it came on */
    int today;      /* the change to that for this battle, once it has ended */
    int hits_after; /* likewise */
    bool reviewed;
    int fragility_after; /* if it was */
    const char *reason;  /* if our proposal was taken; else NULL */
} Participant;

/* How many units of the active side may fire. */
typedef struct {
    bool rolled;
    int units;
    bool each_division;
} Allowance;

typedef struct {
    const char *name; /* interned, as is the date */
    const char *date; /* or NULL */
    BattleType type;
    const Plan *plan; /* or NULL */
    bool laid_out;    /* by `layout`, rather than by the scenario */
    int sector, from; /* on the grid; or 0 */
    Hex hex;          /* on a campaign's map; or NO_HEX */
    int turn;         /* of the campaign; or 0 */
    Summons summons[CAMPS];
    Reserves reserves;
    GPtrArray *camps[CAMPS];      /* Side, borrowed */
    GPtrArray *lost_sides[CAMPS]; /* names that the journal has for them and the scenario lacks */
    int first;                    /* the camp that is active first */
    int defender;
    GPtrArray *participants; /* Participant */
    GHashTable *by_unit;     /* Unit -> Participant */
    int enlisted;            /* so far */
    int boxes;               /* on a data sheet when it opened */
    int line;                /* of the journal, where it opened */
    int half;                /* half-bounds completed */
    bool engaged;            /* some unit has tested */
    Allowance opportunity;   /* for this half-bound */
    Result result;
    int winner; /* a camp, if it was won */
    bool severe;
} Battle;

Battle *battle_new(const char *name);
void battle_free(Battle *battle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Battle, battle_free)

/* NO_CAMP for a side that is not in the battle. */
int battle_camp(const Battle *battle, const Side *side);

/* NULL for a unit that is not in the battle. */
Participant *battle_participant(const Battle *battle, const Unit *unit);

/* The record of a unit that comes on now. */
Participant battle_part_for(Unit *unit, int camp, const Rulebook *rules);

/* Brings a unit in, if it is not in already. NULL if its side has no camp. */
Participant *battle_enlist(Battle *battle, Unit *unit, const Rulebook *rules);

/* Takes out a unit that turns out not to be on the table. */
void battle_withdraw(Battle *battle, const Unit *unit);

/* Whether the time for setting up is past. */
bool battle_has_begun(const Battle *battle);

/* The bound, from 1, and the active camp of the half-bound that follows `half` others. */
int battle_bound(int half);
int battle_active(const Battle *battle, int half);

/* The names of a camp's sides, with `joiner` between them. */
char *battle_camp_name(const Battle *battle, int camp, const char *joiner);
