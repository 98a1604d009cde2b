/* What stands on a campaign's map: forces, their leaders, and the nations that they come from. */
#pragma once

#include "model/hexmap.h"

typedef struct {
    const char *name;
    int activation;     /* added to the die */
    bool prize;         /* his capture ends the war */
    bool general;       /* the army waits for him at its muster */
    const char *nation; /* that he goes with if it changes sides; or NULL */
} Leader;

typedef enum { ACTIVATION_UNROLLED, ACTIVATION_FAILED, ACTIVATION_PASSED } Activation;

/* Its part in a mobilization. */
typedef enum {
    DUTY_NONE,
    DUTY_AWAITS_COURIER,
    DUTY_AWAITS_DIE,
    DUTY_MUSTERS,
    DUTY_FOLLOWS_PLAN
} Duty;

typedef struct {
    GArray *waypoints; /* Hex; empty if it has no order */
    int from_turn;
    int pace; /* hexes a turn at most, to keep an army together; or 0 */
} Order;

/* A field named ..._in is the last turn in which that happened, or 0. Strings are interned. */
struct Force {
    const char *id;
    const char *name;
    const Side *side;
    const Side *first_side; /* before any nation changed it */
    GPtrArray *units;       /* Unit, borrowed; those that are destroyed too */
    GArray *leaders;        /* Leader */
    bool garrison;          /* it takes its town's recruits, and answers no courier */
    bool alone;             /* it joins nobody */
    bool landed;            /* it came as a reinforcement, and has not yet moved */

    Hex start; /* or NO_HEX, as the next is once it has left the map */
    Hex at;
    int food;
    Order order;

    Activation activation; /* in this turn, as is the next */
    int moved;             /* hexes */
    int arrived_in, forced_in, fought_in;
    int arrival;      /* its place in the order in which forces last came to their hexes */
    int halted_until; /* the first turn in which it may move again, after a river */
    bool must_retreat;

    Duty duty;
    int efficiency; /* its commander's, once rolled; or 0 */
    int called_in, sets_out_in, mustered_in;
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

Force *force_new(const char *id, const char *name, const Side *side);
void force_free(Force *force);

/* Takes it from any other force. */
void force_enrol(Force *force, Unit *unit);

/* Its units that are not destroyed, as an array of Unit. */
GPtrArray *force_survivors(const Force *force, const Rulebook *rules);

/* UNSTATED if none of its units has ever had any. */
int force_men(const Force *force, const Rulebook *rules);
int force_guns(const Force *force, const Rulebook *rules);

/* On the map, on a side that is at war, and more than guns with no men. */
bool force_can_fight(const Force *force, const Rulebook *rules);

bool force_has_order(const Force *force);

/* "Napoleon and Ney"; NULL if it has none. */
char *force_leaders(const Force *force);
