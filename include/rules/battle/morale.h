/* The morale test, which fire, melee and administration all use. */
#pragma once

#include "rules/common/umpire.h"

/* A test with the terms that every test has. The caller adds those of its own phase. A face-down
 * fragility factor is turned up for it. */
Test morale_prepare(State *state, TestKind kind, Unit *unit, int free_modifier);

bool morale_passes(int roll, int level, const Rulebook *rules);

/* Sums the level, asks the umpire, and gives the unit the markers or hits that follow. */
void morale_test(Umpire *umpire, Unit *unit, Test test, PassFail outcomes);

void morale_add_markers(State *state, Unit *unit, int markers);
