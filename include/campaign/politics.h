/* The political gauges, and the nations that leave or join the coalition by them. */
#pragma once

#include "battle/umpire.h"

/* By Band. */
extern const char *const BAND_NAMES[];
Band politics_band(const Rulebook *rules, int temperature);

/* Whether its gauge still moves: inside the coalition, or either way. */
bool politics_is_member(const State *state, const Nation *nation);
bool politics_is_wavering(const State *state, const Nation *nation);

/* Each puts an event in line, if it is one. */
void politics_after_battle(State *state, const Battle *battle);
void politics_after_fight(State *state, const char *name, int winner);
void politics_town_falls(State *state, const Place *town, const Side *to);

/* The oldest event that is waiting; or NULL. */
const Affair *politics_waiting(const State *state);

/* What it does to a nation before any doubling. `face` is the die for a capital. */
int politics_pressure(const State *state, const Affair *affair, const Nation *nation, int face);

/* Whether that pressure can double, and whether the die could then change anything. */
bool politics_can_double(const State *state, const Nation *nation, int pressure);
bool politics_needs_die(const State *state, const Nation *nation, int pressure);
bool politics_doubles(const State *state, const Nation *nation, int face);

/* `face` is its doubling die, or 0. */
void politics_move_gauge(State *state, Nation *nation, int temperature, int face, const char *why);

/* Nations at the breaking point leave or join. */
void politics_settle(State *state);
