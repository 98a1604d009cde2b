/* The parts of scenario.xml that make a campaign. docs/making-campaigns.md describes them. */
#pragma once

#include "load/scenario_reader.h"
#include "model/force.h"

/* A <force>, less its units. It is put on the map by campaign_file_read. */
Force *campaign_file_read_force(ScenarioReader reader, xmlNode *element, const Side *side);

/* Reads all but the armies, which must have been read first. Does nothing if there is no <map>. */
void campaign_file_read(ScenarioReader reader);
