/* From the player's words for where something is to a spot on the table. */
#pragma once

#include "entry/common/entry.h"

/* X,Y in inches, to the nearest. False if the text is no such thing. */
bool spot_from_text(const char *text, Spot *spot);

/* Whether the text is a point, one of the nine areas, or a feature of the open battle's plan. */
bool names_a_spot(const State *state, const char *text);

/* The spot that it names; NO_SPOT after a fault. `also` names what else the entry would take. */
Spot parse_spot(Entry *entry, const char *text, Position at, const char *also);
