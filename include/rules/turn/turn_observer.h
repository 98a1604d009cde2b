/* Callbacks for the steps of a turn, by which they can be stored as entries. */
#pragma once

#include "rules/campaign/evasion.h"
#include "rules/common/due.h"

/* Any may be NULL. */
typedef struct {
    bool (*may_begin)(void *context, int turns_played); /* false to stop */
    void (*rolled)(void *context, Due due);             /* follows its step, as do the next two */
    /* The force has marched, if `route` (Hex) is not empty, and then joined `into` unless that is
     * NULL. */
    void (*marched)(void *context, const Force *force, const GArray *route, const Force *into);
    void (*ended)(void *context);
    /* These two make their step themselves, with the program's dice. The first returns false if it
     * cannot. */
    bool (*force_march)(void *context, Force *force, const GArray *route);
    Interceptor *intercept;
    void *context;
} TurnObserver;
