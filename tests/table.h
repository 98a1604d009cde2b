/* A game in memory, for testing the rules and views without running the program. */
#pragma once

#include "check.h"
#include "game/game.h"

/* Starts a game of tests/files/NAME.xml, or else of that shipped scenario, in the folder "game",
 * and opens it. */
Game *table_game(const char *name);

/* Its state, after these entries, one a line. */
State *table_with(const char *name, const char *entries);

/* tests/files/ford.xml, with a battle open and then these entries. */
State *ford_with(const char *entries);

/* Applies entries that must be taken, and returns the last one as it would be stored. */
#define ENTER(state, entries) table_enter(state, entries, HERE)
const char *table_enter(State *state, const char *entries, const char *file, int line);

/* Every fault that an entry is refused with; "" if it is taken. The state is then spoilt. */
const char *table_refusal(State *state, const char *entry);

/* The same, on a ford_with(before) of its own. */
const char *ford_refusal(const char *before, const char *entry);

Unit *unit(const State *state, const char *id);

/* The event of this kind that is `back` before the latest such. */
const Event *recent(const State *state, EventKind kind, int back);

/* The level of the test that is `back` before the latest. */
int level(const State *state, int back);

const char *faults_text(const Faults *faults);
