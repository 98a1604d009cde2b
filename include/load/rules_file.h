/* rules.ini. A game's rules are the defaults, overridden by one such file after another. */
#pragma once

#include "base/pool.h"
#include "formats/ini.h"
#include "model/rulebook.h"

#define RULES_FILE "rules.ini"

enum { RULES_FORMAT = 3 };

/* False unless the file gives every key a sound value. */
bool rules_file_load_defaults(Rulebook *rules, const Ini *defaults, Pool *pool, Faults *faults);

/* Overrides the keys that the file has. After a fault the rules are still usable. */
void rules_file_load(Rulebook *rules, const Ini *file, Pool *pool, Faults *faults);

/* The text of the defaults, comments and all, with the values of `rules`. */
char *rules_file_text(const Ini *defaults, const Rulebook *standard, const Rulebook *rules);
