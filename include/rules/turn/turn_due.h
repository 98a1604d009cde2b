/* What a campaign's turn is waiting for. The order of the turn is written here, and nowhere else.
 */
#pragma once

#include "model/state.h"

/* An array of Due. It takes no account of an open battle, or of the war being over. */
GArray *turn_due(const State *state);

/* Whether it is time to roll for this siege. Where combat follows movement, that is once its side
 * has made the marches that it has orders for. */
bool turn_offers_siege(const State *state, Hex hex);
