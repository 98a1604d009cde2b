/* scenario.xml: the armies and the ground as they stand at the start of a game. */
#pragma once

#include "formats/xml.h"
#include "model/state.h"

#define SCENARIO_FILE "scenario.xml"
#define SCENARIO_FORMAT 3

Xml *scenario_read(const char *path, Faults *faults);

/* NULL where the scenario gives none. */
const char *scenario_title(const Xml *scenario);
const char *scenario_about(const Xml *scenario);

/* Fills in a new state. A game being started passes `edits`, to which every made-up
 * id is added as an XmlEdit, and is held strictly to the rules. A game under way passes NULL, and
 * gets only warnings for what an edit to its rules may have caused. */
void scenario_load(const Xml *scenario, State *state, GArray *edits, Faults *faults);
