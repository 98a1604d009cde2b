/* What the readers of a scenario's parts share. */
#pragma once

#include "formats/xml.h"
#include "model/state.h"

/* A scenario being read into a state. */
typedef struct {
    const Xml *xml;
    State *state;
    Faults *faults;
} ScenarioReader;

/* The side that an attribute names; NULL if it is absent or at fault. */
const Side *scenario_reader_side(ScenarioReader reader, Value name);

/* Reports a name that the roster lacks. `what` is the word for things of this kind. */
void scenario_reader_unknown(ScenarioReader reader, Value name, const char *what, WhoKind kind);
