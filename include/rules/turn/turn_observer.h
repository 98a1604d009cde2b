/* Callbacks for the steps of a turn, by which they can be stored as entries. */
#pragma once

#include "rules/common/due.h"

/* All but may_begin follow their step. Any may be NULL. */
typedef struct {
    bool (*may_begin)(void *context, int turns_played); /* false to stop */
    void (*rolled)(void *context, Due due);
    /* The force has marched, if `route` (Hex) is not empty, and then joined `into` unless that is
     * NULL. */
    void (*marched)(void *context, const Force *force, const GArray *route, const Force *into);
    void (*ended)(void *context);
    void *context;
} TurnObserver;
