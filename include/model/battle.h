/* The record of one battle: who is in it, how far it has gone, and how it ended. */
#pragma once

#include "model/camp.h"
#include "model/generalship.h"
#include "model/hexmap.h"
#include "model/reserves.h"
#include "model/table_plan.h"

enum { NO_DIVISION = -1 };

typedef enum { RESULT_OPEN, RESULT_WON, RESULT_DRAWN, RESULT_UNFINISHED } Result;

/* A unit's part in one battle. */
typedef struct {
    Unit *unit;
    int camp;
    int division; /* its place in the battle's divisions; or NO_DIVISION */
    int command;  /* its place in the battle's commands; or NO_COMMAND */
    int came_in;  /* the half-bound, from 0 */
    int order;    /* its place in the order in which units came on */
    int hits_before;
    int hits_paid;    /* that its men were last set for, so that they cost no more */
    int hits_for_men; /* of those, the ones that were crossed off for men */
    int overstated;   /* thousandths of a box by which they overstate the men */
    int stands;       /* as it came on */
    int weight;       /* and its unit_weight then */
    bool destroyed;   /* in this battle */
    int fired_in;     /* the last half-bound in which it fired at all, or -1 */
    int volleyed_in;  /* as fired_in, but not counting a barrage */
    int hit_in;       /* the last half-bound in which it took hits, or -1 */
    int fought_in;    /* and in which it was in a melee, or supported one */
    Stance stance;
    int frontage;   /* in inches; 0 until it has had a position */
    int marched_in; /* the half-bound in which a general moved it from `before`, or -1 */
    Stance before;
    int moved_in;     /* the last half-bound of its own in which it was on the move, or -1 */
    int cover;        /* added to its tests */
    bool cover_given; /* by the player, rather than by its ground */
    int melees_won, melees_lost;
    int fragility;  /* its lasting factor as it came on */
    int today;      /* the change to `fragility` for this battle; set when it ends */
    int hits_after; /* once it has ended */
    bool gone;      /* by then, in any way: it may also have been disbanded by `set` */
    bool reviewed;
    FragilityChange review; /* set if `reviewed` */
    const char *reason;     /* the grounds, if the proposed review was taken; else NULL */
} Participant;

/* How many units of the active side may fire. */
typedef struct {
    bool rolled;
    int units;
    bool each_division;
} FireAllowance;

/* By DivisionState. */
extern const char *const DIVISION_STATE_NAMES[];

/* An outermost formation that has units in the battle. */
typedef struct {
    const Formation *formation;
    const Side *side;        /* at the time */
    DivisionState announced; /* at the last admin */
} Division;

typedef struct {
    const char *name;
    int holder;       /* a camp; or NO_CAMP */
    bool for_general; /* it is one of those that a general brings, and is not the defender's by
                         right */
} Objective;

/* What a general gives an order to: a division, or a group of units that have none. */
typedef struct {
    const Formation *formation; /* or NULL */
    const Side *side;
    int camp;
    int number;  /* among its side's groups, from 1 */
    bool placed; /* it has a wing and a post */
    Wing wing;
    Post post, deployed; /* now, and at first */
    bool stated;         /* the player has said where it is */
    bool to_draw_up;     /* and its units have yet to be put there */
    Spot sent_to;        /* if he has said so to the inch; else NO_SPOT */
    TableOrder order;
    int ordered_in; /* the half-bound */
    DivisionState state_when_ordered;
    TableOrder directed; /* what the player wants, until the general has worked it out */
} BattleCommand;

/* One camp's direction of the battle. */
typedef struct {
    General stand_in; /* for this battle alone */
    bool planned;
    Appreciation plan; /* face down until the battle ends */
    int considered_in; /* the last half-bound in which he looked over his orders; or -1 */
} Headquarters;

/* Whether a unit would charge another, as the general has said in this half-bound. */
typedef struct {
    const char *question; /* as it is stored: the two units, with all that modifies their melee */
    int half;
    ChargeVerdict verdict;
} ChargeAnswer;

typedef struct {
    const char *name;
    const char *date; /* or NULL */
    BattleType type;
    const TablePlan *plan; /* or NULL */
    bool laid_out;         /* by `layout`, rather than by the scenario or the map */
    bool from_map;
    int sector, from; /* on the grid; or 0 */
    Hex hex;          /* on a campaign's map; or NO_HEX */
    int turn;         /* of the campaign; or 0 */
    PileCalls pile_calls[CAMPS];
    Reserves reserves;
    GPtrArray *camps[CAMPS]; /* Side, borrowed */
    GPtrArray
        *unknown_sides[CAMPS]; /* names that the journal has for them and the scenario lacks */
    int first;                 /* the camp that is active first */
    int defender;
    GPtrArray *participants; /* Participant */
    GPtrArray *by_unit;      /* the same, for unit_look_up */
    Arena *arena;            /* holds them, and the reserves */
    GArray *divisions;       /* Division */
    GArray *objectives;      /* Objective */
    GArray *commands;        /* Command; empty until a general or `deploy` needs them */
    Headquarters headquarters[CAMPS];
    GArray *answers;           /* ChargeAnswer */
    bool deployed;             /* the player has said where he stands, or let the general begin */
    int marched_in;            /* the last half-bound whose moves the generals have made, or -1 */
    bool own_objectives;       /* given by its entry, and so not the table plan's */
    int bounds;                /* after which night falls; or 0 */
    int enlisted;              /* units brought in so far */
    int scale;                 /* men to a brigade; 0 if the units fight as they are */
    int opening[CAMPS];        /* the units on the table as it opened */
    int formed;                /* of the enlisted, those that are formed to that scale */
    int line;                  /* of the journal, where it opened */
    int last_line;             /* where it ended; NOW while it is open */
    int half;                  /* half-bounds completed */
    bool engaged;              /* some unit has tested */
    FireAllowance opportunity; /* for this half-bound */
    gint64 whole_sides[CAMPS]; /* on a map, the weight of all their forces as it opened; else 0 */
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
Participant battle_new_participant(Unit *unit, int camp, const Rulebook *rules);

/* Brings a unit in, if it is not in already. NULL if its side has no camp. */
Participant *battle_enlist(Battle *battle, Unit *unit, const Rulebook *rules);

/* Takes out a unit that turns out not to be on the table. */
void battle_withdraw(Battle *battle, const Unit *unit);

/* The sum of the weights of the camp's participants. */
gint64 battle_weight(const Battle *battle, int camp);

/* Whether the time for setting up is past. */
bool battle_has_begun(const Battle *battle);

/* The bound, from 1, and the active camp of the half-bound that follows `half` others. */
int battle_bound(int half);
int battle_active(const Battle *battle, int half);

/* The bound after which night falls, as a general reckons it. */
int battle_night(const Battle *battle, const Rulebook *rules);

/* The names of a camp's sides, with `joiner` between them. */
char *battle_camp_name(const Battle *battle, int camp, const char *joiner);

/* By its place in the battle's commands. */
BattleCommand *battle_command(const Battle *battle, int command);

/* The arm of most of its brigades; artillery if it has none. */
Arm battle_command_arm(const Battle *battle, int command);

/* The table's size in inches: its plan's, or else the usual one. */
int battle_table_width(const Battle *battle);
int battle_table_depth(const Battle *battle);

/* A command goes by its general's name, or its division's, or as "2nd Group". */
char *battle_command_name(const Battle *battle, int command);
