/* The scenarios, forms and default rules that come with the program. */
#pragma once

#include "text/ini.h"

/* The folder that holds them: $HALFBOUND_DATA, else share/halfbound beside the program's bin/,
 * else the source tree that it was built in. NULL if there is none. */
char *shipped_find(const char *program, Faults *faults);

/* The default rules, or NULL after a fault. */
Ini *shipped_rules(const char *data, Faults *faults);

/* The scenarios' names in order, as a NULL-terminated array. */
GPtrArray *shipped_scenarios(const char *data);
char *shipped_scenario_folder(const char *data, const char *name);
char *shipped_form(const char *data, const char *name);
