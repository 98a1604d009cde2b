/* What a general has given one of his forces to do on the map. */
#pragma once

typedef enum {
    TASK_NONE,
    TASK_TAKE,     /* a town */
    TASK_BLOCKADE, /* a town that is too strong to storm */
    TASK_ATTACK,   /* an enemy in the field */
    TASK_RELIEVE,
    TASK_SALLY, /* from a besieged town, in this turn */
    TASK_GUARD,
    TASK_SUPPORT, /* from close by, those who attack the goal */
    TASK_GATHER,
    TASK_JOIN, /* a stronger force, which is at the goal */
    TASK_WITHDRAW,
    TASK_FORAGE,
    TASK_GARRISON,
} TaskKind;

/* By TaskKind, and NULL-terminated. */
extern const char *const TASK_NAMES[];

typedef struct {
    TaskKind kind;
    int goal; /* a Hex; meaningless for TASK_NONE */
} Task;
