/* What stands on a campaign's map: forces, their leaders, and the nations that they come from. */
#pragma once

#include "model/hexmap.h"
#include "model/sighting.h"
#include "model/task.h"

typedef struct {
    const char *name;
    int activation;     /* added to the die */
    bool prize;         /* his capture ends the war */
    bool general;       /* the army waits for him at its muster */
    const char *nation; /* that he goes with if it changes sides; or NULL */
} Leader;

/* These begin the names of a force that is split off, and of a unit that is. */
#define PART_OF "Part of "
#define DETACHMENT_OF "Detachment of "

typedef enum { ACTIVATION_UNROLLED, ACTIVATION_FAILED, ACTIVATION_PASSED } Activation;

/* A force's part in a mobilization. */
typedef enum {
    DUTY_NONE,
    DUTY_AWAITS_COURIER,
    DUTY_AWAITS_DIE,
    DUTY_MUSTERS,
    DUTY_FOLLOWS_PLAN
} Duty;

typedef struct {
    GArray *waypoints; /* Hex; empty if it has nowhere to go */
    Force *target;     /* that it follows, whose hex is then its one waypoint; or NULL */
    bool joins;        /* it is to join the target */
    bool by_plan;      /* its side's plan gave it */
    bool trespasses;   /* it was sent on to neutral ground, and so may enter */
    bool forced;       /* it forces its march whenever it may */
    bool intercepts;   /* it stands, and meets any enemy who marches past */
    int from_turn;
    int pace; /* hexes a turn at most, to keep an army together; or 0 */
} Order;

/* The totals of a force's surviving units. */
typedef struct {
    int men, guns; /* UNSTATED if none of its units was ever given a number */
    int stands;
    int weight;   /* all of those, counted in men; a unit with no count of men goes by its stands */
    bool any;     /* it has a surviving unit */
    bool manned;  /* it has troops besides unmanned guns */
    bool mounted; /* it is all cavalry, with or without mobile guns */
} ForceCount;

/* A field named ..._in is the last turn in which that happened, or 0.  */
struct Force {
    const char *id;
    const char *name;
    const Side *side;
    const Side *first_side; /* before any nation changed it */
    GPtrArray *units;       /* Unit, borrowed; those that are destroyed too */
    GArray *leaders;        /* Leader */
    bool garrison;          /* it takes its town's recruits, and answers no courier */
    bool alone;             /* it joins nobody */
    bool unraised;          /* the scenario gives it no units, and none has been added */
    bool landed;            /* it came as a reinforcement, and has not yet moved */

    Hex start; /* or NO_HEX; so is `at` once the force has left the map */
    Hex at;
    Hex entry;      /* where one that is yet to arrive will do so */
    int arrives_in; /* and in which turn; else 0 */
    guint number;   /* its place in the roster */
    ForceCount count;
    bool counted;   /* `count` is up to date */
    bool estimated; /* `count` is from a sighting, for its units are not known */
    int food;
    Order order;

    Activation activation; /* in this turn */
    int moved;             /* hexes, in this turn */
    int spent;             /* of this turn's move, in the parts of rules/map/going.h */
    int owed;              /* of later turns' moves, for a step that it could only begin */
    Hex came_from;         /* the hex before this on its way here; or NO_HEX */
    Hex set_out_from;      /* on its last march, if that is how it came here; or NO_HEX */
    int arrived_in, forced_in, fought_in, stormed_in, sallied_in, intercepted_in;
    int caught_in;    /* as it tried to get away */
    int spent_in;     /* it fought, and so may not move again in that turn */
    int arrival;      /* its place in the order in which forces last came to their hexes */
    int fought_as;    /* its `arrival` when it last fought */
    int halted_until; /* the first turn in which it may move again, after a river */
    int draws;        /* battles running that it has drawn in this hex */
    bool must_retreat;
    bool repulsed; /* it has fallen back, and its side's plan is yet to allow for that */

    Duty duty;
    int efficiency; /* its commander's, once rolled; or 0 */
    int called_in, sets_out_in, mustered_in;

    Task task;
    Seen seen; /* by the enemy, while there is fog */
    Sighting sighting;
    const Force *joined; /* the force that it has become a part of; or NULL */
};

typedef struct {
    const char *name;
    const Side *side;     /* NULL once it has left the war */
    int temperature;      /* or UNSTATED if it has no gauge */
    bool settled;         /* it has left or joined for good */
    const Place *capital; /* or NULL */
    int battalions;       /* in the figure collection; or UNSTATED */
    int armies;           /* that may share a hex; or UNSTATED */
} Nation;

/* A force with nothing in it; and freeing its lists. */
Force force_new(const char *id, const char *name, const Side *side);
void force_clear(Force *force);

/* Adds the unit to the force, taking it out of any force that it was in. */
void force_enrol(Force *force, Unit *unit);

/* Its units that are not destroyed, as an array of Unit. */
GPtrArray *force_survivors(const Force *force, const Rulebook *rules);

/* They are counted when first asked for, and again after roster_note_force. */
const ForceCount *force_count_afresh(const Force *force, const Rulebook *rules);

static inline const ForceCount *force_count(const Force *force, const Rulebook *rules)
{
#ifndef HALFBOUND_CHECK_COUNTS
    if (force->counted)
        return &force->count;
#endif
    return force_count_afresh(force, rules);
}

static inline int force_men(const Force *force, const Rulebook *rules)
{
    return force_count(force, rules)->men;
}

static inline int force_guns(const Force *force, const Rulebook *rules)
{
    return force_count(force, rules)->guns;
}

/* Whether it is on the map, on a side that is at war, and has troops besides unmanned guns. */
static inline bool force_can_fight(const Force *force, const Rulebook *rules)
{
    return force->at != NO_HEX && !force->side->neutral && force_count(force, rules)->manned;
}

static inline bool force_has_order(const Force *force)
{
    return force->order.waypoints->len > 0;
}

/* The leader with it whose capture ends the war; or NULL. */
const char *force_prize(const Force *force);

/* "Napoleon and Ney"; NULL if it has none. */
char *force_leaders(const Force *force);
