/* The parts of scenario.xml that make a campaign. docs/making-campaigns.md describes them. */
#pragma once

#include "model/state.h"
#include "text/xml.h"

/* A scenario being read into a state. */
typedef struct {
    const Xml *xml;
    State *state;
    Faults *faults;
} Charter;

/* NULL after an error. The sides must be in the roster already. In map_file.c. */
HexMap *map_read(Charter charter, xmlNode *element);

/* The side that an attribute names; NULL if it is absent or at fault. */
const Side *charter_side(Charter charter, Value name);

/* A <force>, less its units. It is put on the map by campaign_read. */
Force *force_read(Charter charter, xmlNode *element, const Side *side);

/* Everything but the armies, which have been read. Does nothing if there is no <map>. */
void campaign_read(Charter charter);
