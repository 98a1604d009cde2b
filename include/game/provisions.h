/* Food for a campaign from spreadsheets, in amounts that suit its armies and its map. */
#pragma once

#include "formats/xml.h"
#include "model/state.h"

/* Sets what a town makes and begins with, and how much a general sends a force out with. `state` is
 * the campaign as it begins. */
void provisions_choose(const State *state, Rulebook *rules);

/* The scenario's text, with rations for each force and reinforcement that it gives none. */
char *provisions_issue(const Xml *scenario, const State *state, const Rulebook *rules);
