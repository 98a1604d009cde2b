/* The scenarios, forms and default rules that come with the program. `data` is their folder. */
#pragma once

#include "formats/ini.h"
#include "model/state.h"

/* The default rules, or NULL after a fault. */
Ini *shipped_rules(const char *data, Faults *faults);

/* The scenarios' names in order, as a NULL-terminated array. */
GPtrArray *shipped_scenarios(const char *data);
char *shipped_scenario_folder(const char *data, const char *name);
char *shipped_form(const char *data, const char *name);

/* Reads every shipped table plan into the state. Call it before play, which reads no files. */
void shipped_read_plans(State *state, const char *data, Faults *faults);

/* As shipped_read_plans, but only the plans that `entries` may need, since reading all would double
 * a short command's time. A `layout` that does not name a shipped plan has them all read. */
void shipped_read_plans_for(State *state, const char *data, const char *entries, Faults *faults);
