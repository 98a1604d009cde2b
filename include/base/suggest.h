/* "Did you mean ...?" Every list of choices here is NULL-terminated. */
#pragma once

#include "base/faults.h"

/* The choice that `word` is most likely a slip for, or NULL if none is close. */
const char *suggest_nearest(const char *word, const char *const *choices);

/* Gives the fault just added a remedy: the nearest choice, or else `help`. */
void suggest_or_help(Faults *faults, const char *word, const char *const *choices,
                     const char *help);

/* Gives the fault just added a remedy: the nearest choice, or else the choices. */
void suggest_help(Faults *faults, const char *word, const char *const *choices);
