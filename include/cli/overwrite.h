/* What -o may replace: only something that the program could have written there itself. */
#pragma once

#include "base/faults.h"

/* False, with an error, if writing `bytes` there would replace a game's file, a form or an input.
 */
bool overwrite_check(const char *path, GBytes *bytes, Faults *faults);
