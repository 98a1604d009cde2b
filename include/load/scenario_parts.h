/* Reading the parts of a scenario. */
#pragma once

#include "base/pool.h"
#include "formats/xml.h"
#include "load/scenario_reader.h"
#include "model/force.h"
#include "model/grid.h"
#include "model/hexmap.h"
#include "model/table_plan.h"

/* Reading a scenario's <grid>. docs/setting-up.md describes it. */

/* NULL after an error in its size. */
Grid *grid_file_read(const Xml *xml, xmlNode *element, Pool *pool, Faults *faults);

/* A size written as 6x3. */
bool grid_file_read_size(Value value, int *columns, int *rows, Faults *faults);

/* Reading a scenario's <map>. NULL after an error. The sides must be in the roster already. */
HexMap *map_file_read(ScenarioReader reader, xmlNode *element);

/* The parts of scenario.xml that make a campaign. docs/making-campaigns.md describes them. */

/* A <force>, less its units. It is put on the map by campaign_file_read. */
Force *campaign_file_read_force(ScenarioReader reader, xmlNode *element, const Side *side);

/* Reads all but the armies, which must have been read first. Does nothing if there is no <map>. */
void campaign_file_read(ScenarioReader reader);

/* Reading table plans. docs/setting-up.md describes them. */

/* Adds a scenario's own <plan>. */
void table_plan_file_read_own(TablePlans *plans, const Xml *xml, xmlNode *element, Pool *pool,
                              Faults *faults);

/* Adds a plan that comes with the program. */
void table_plan_file_read_shipped(TablePlans *plans, const char *path, Pool *pool, Faults *faults);
