/* Counting a force that is seen, and telling the other side of it. */
#pragma once

#include "model/state.h"

/* The force as it would be reported from this hex, in this turn. */
Sighting sightings_count(const State *state, const Force *force, Hex hex, bool exact);
/* Gives the force's enemy this sighting, unless he has a later one. `rider_from` is the town that
 * sent it, or NO_HEX. */
void sightings_report(State *state, Force *force, Sighting sighting, Hex rider_from);
/* Tells the camp who holds the town. */
void sightings_report_town(State *state, int camp, Place *town);
