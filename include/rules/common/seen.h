/* What one side knows of a game. Each part of the state is made afresh from a list of its fields
 * that are known, so a new field is hidden until somebody lists it. */
#pragma once

#include "model/state.h"

/* A copy of the state that holds only what the side knows. Forces and units keep their places in
 * the lists: an enemy force that is out of contact has its sighting, and no units. */
State *state_as_seen_by(const State *state, const Side *viewer);

/* What the general of a camp in the open battle knows: that, less the enemy's plan and orders, the
 * cards that the enemy has drawn, and the dice to come. */
State *state_as_seen_by_general(const State *state, int camp);

/* Does the same to the state itself, whose events are left as they are. */
void state_keep_known(State *state, const Side *viewer);

/* A list of a struct's fields, which ends with one of no size. */
typedef struct {
    size_t offset, size;
} KnownField;

#define KNOWN(Type, field)                                   \
    {                                                        \
        offsetof(Type, field), sizeof(((Type *)NULL)->field) \
    }

/* Copies the listed fields of `truth` into `known`. */
void seen_copy_fields(void *known, const void *truth, const KnownField *fields);
