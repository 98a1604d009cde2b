/* The political gauges, and the nations that leave or join the coalition by them. */
#pragma once

#include "model/state.h"
#include "rules/common/umpire.h"

Band politics_band(const Rulebook *rules, int temperature);

/* A wavering nation is one whose gauge still moves. A member is such a nation inside the coalition.
 */
bool politics_is_member(const State *state, const Nation *nation);
bool politics_is_wavering(const State *state, const Nation *nation);

/* Each adds a political event to those that are waiting, if what has happened makes one. */
void politics_after_battle(State *state, const Battle *battle);
void politics_after_fight(State *state, Hex hex, int winner);
void politics_town_falls(State *state, const Place *town, const Side *to);

/* The oldest event that is waiting; or NULL. */
const PoliticalEvent *politics_waiting(const State *state);

/* Whether the nation must roll for the oldest waiting event, to see if its change is doubled. */
bool politics_needs_die(const State *state, const Nation *nation);

/* Settles the oldest waiting event, which must exist. The result of each nation's roll is the
 * change to its gauge. */
void politics_resolve(Umpire *umpire);

/* `face` is its doubling die, or 0. */
void politics_move_gauge(State *state, Nation *nation, int temperature, int face, GaugeCause cause);

/* Nations at the breaking point leave or join. */
void politics_settle(State *state);
