/* How much may share a hex. */
#pragma once

#include "rules/common/umpire.h"

/* Why the force may not be in this hex with those there, as an array of strings; empty if it may.
 * If it is `joining` them, it makes no second army of its nation. */
GPtrArray *stacking_breaches(const State *state, const Force *force, Hex hex, bool joining);

bool stacking_allows(const State *state, const Force *force, Hex hex);
bool stacking_allows_joining(const State *state, const Force *force, Hex hex);
void stacking_check(Umpire *umpire, const Force *force, Hex hex, bool joining);
