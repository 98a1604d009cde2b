/* Zones, and the scenario's conditions of victory. */
#pragma once

#include "model/state.h"

bool victory_occupies(const State *state, const Side *side, const MapFeature *zone);

/* The first Victory whose conditions hold, or NULL. Last-turn ones count only if `at_the_end`. */
const Victory *victory_standing(const State *state, bool at_the_end);

/* `winner` is NULL for a draw. `result` must last as long as the state, or be NULL. */
void victory_declare(State *state, const Side *winner, const char *result);

/* Ends the campaign if a condition holds, or in any case `at_the_end`. */
void victory_settle(State *state, bool at_the_end);

enum { VICTORY_WHOLE = 1000 };

/* How much the camp has of its nearest victory by towns, zones and allies, from 0 to VICTORY_WHOLE.
 */
int victory_progress(const State *state, int camp);

/* The fewest towns, with this one, that the camp must take to win at once, as its enemy knows them;
 * 0 if there is no such way. */
int victory_towns_short(const State *state, int camp, const Place *town);

/* If so many enemies in the hex keep the camp from a zone that counts for it, and whose towns it
 * holds, one of those towns; or else NULL. */
const Place *victory_denied_at(const State *state, int camp, Hex hex, int men);

/* Whether any condition of victory counts the zones that the side occupies. */
bool victory_counts_zones(const State *state, const Side *side);

/* Of the towns that the camp holds. */
int victory_points(const State *state, int camp);

/* How many zones the side occupies in a row, counting from the map's first zone. */
int victory_zones(const State *state, const Side *side);

/* The side's victory by towns or zones that has the fewest conditions; or NULL. And its towns, as
 * an array of Place. */
const Victory *victory_aim(const State *state, const Side *side);
GPtrArray *victory_towns_needed(const State *state, const Side *side);
