/* From the game's state to what one side knows of the map. Only this hands anything to a
 * general's strategy. */
#pragma once

#include "general/map/theatre.h"
#include "model/state.h"

/* `forces` is filled with the Force that each column is. */
Theatre map_view(const State *state, int camp, GPtrArray *forces);
Location map_view_location(const State *state, Hex hex);

/* What is known of an enemy force. Its turn is 0 if nothing is. */
Sighting map_view_sighting(const State *state, const Force *enemy);

/* Whether the camp should keep a garrison in it, since one raid or two could end the war. */
bool map_view_fears_raid(const State *state, int camp, const Place *town);

/* The temper by which the camp's general judges odds, which his policy moves by a step. */
Temper map_view_temper(const State *state, int camp, Policy policy);
