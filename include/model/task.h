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

/* What he gains most by an operation, in the wars that he imagines. */
typedef enum {
    MOTIVE_VICTORY,
    MOTIVE_GROUND,
    MOTIVE_FEWER_LOSSES,
    MOTIVE_MORE_HARM,
    MOTIVE_BATTLE, /* it is as good as another, and brings on a good battle */
} Motive;

/* By Motive, and NULL-terminated. */
extern const char *const MOTIVE_NAMES[];

/* The odds that he wants for a fight, beside those of his temper: the same, better or worse. */
typedef enum { POLICY_USUAL, POLICY_WARY, POLICY_BOLD, POLICIES } Policy;

/* By Policy, and NULL-terminated. */
extern const char *const POLICY_NAMES[];

/* The main effort of his side. With TASK_NONE he has none, and goes by rules of thumb. */
typedef struct {
    TaskKind kind; /* TASK_TAKE or TASK_GUARD a town, or TASK_ATTACK a force */
    int target;    /* the town's Hex, or the force's number */
    Policy policy; /* which outlasts the effort */
    Motive motive;
} Operation;
