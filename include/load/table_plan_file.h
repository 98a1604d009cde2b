/* Reading table plans. docs/table-plans.md describes them. */
#pragma once

#include "base/pool.h"
#include "formats/xml.h"
#include "model/table_plan.h"

/* Adds a scenario's own <plan>. */
void table_plan_file_read_own(TablePlans *plans, const Xml *xml, xmlNode *element, Pool *pool,
                              Faults *faults);

/* Adds a plan that comes with the program. */
void table_plan_file_read_shipped(TablePlans *plans, const char *path, Pool *pool, Faults *faults);
