/* Sieges. Until the besieger is strong enough to roll, the only losses are from hunger. */
#pragma once

#include "rules/common/umpire.h"

/* Whether the besieger is strong enough to roll. */
bool siege_can_be_pressed(const State *state, Hex hex);

/* Whether the besieger may roll at this town in this turn, and has not. */
bool siege_is_due(const State *state, Hex hex);

/* A line of the siege table. */
typedef struct {
    int defender, besieger; /* percent */
    int times;              /* further men that the besieger loses for each of the defender's */
} SiegeResult;

/* Asks for the die of the siege in the force's hex, and returns its face; 0 if it is missing. */
int siege_roll(Umpire *umpire, const Force *force, SiegeResult *result);

/* `result` is NULL for a stalemate. `face` may be 0. */
void siege_resolve(Umpire *umpire, Hex hex, const SiegeResult *result, int face);

/* Records each siege that could be rolled for in this turn and has not been. */
void siege_record_unrolled(State *state);
