/* One thing that a general does on the map. Each is what some entry does. */
#pragma once

#include "rules/common/umpire.h"

typedef enum {
    /* What the fog hides. */
    STEP_PHASE, /* `camp` begins its own */
    STEP_ACTIVATE,
    STEP_OPERATION, /* of `camp` */
    STEP_TASK,
    STEP_MOVE,         /* along `route` */
    STEP_FORCED_MARCH, /* as far along `route` as its die allows */
    STEP_DETACH,       /* `count` men, with `food`. The new force is the roster's last */
    STEP_JOIN,         /* `other` */
    STEP_SUPPLY,       /* `count` food from `town` */
    STEP_RECRUITS,     /* of `town` go to the force */
    STEP_WRITE_PLAN,   /* of `camp`: `name`, for a march to the goal of `task` */
    STEP_ROLL_PLAN,    /* of `camp` */
    STEP_REACTION,
    STEP_EFFICIENCY,

    /* What both sides see. */
    STEP_REFUSE,    /* by `route` */
    STEP_RETREAT,   /* by `route` */
    STEP_SURRENDER, /* it is beaten, and has nowhere to go */
    STEP_FIGHT,     /* with `other` */
    STEP_SIEGE,
    STEP_CAPTURE,
    STEP_POLITICS,
} MapStepKind;

typedef struct {
    MapStepKind kind;
    Force *force, *other;
    int camp;
    const GArray *route; /* Hex */
    Place *town;
    int count, food;
    Task task;
    Operation operation;
    const char *name;
} MapStep;

bool map_step_is_secret(MapStep step);
/* Calls the rules for it, and then for what follows. The umpire must roll every die. */
void map_step_take(Umpire *umpire, MapStep step);
