/* The ground of those who are not in the war. */
#pragma once

#include "rules/common/umpire.h"

/* The name of the neutral town, or else the neutral country, that closes this hex to both sides;
 * NULL if it is open. A nation's country opens, with its towns, when it joins the war. */
const char *neutrals_ground(const State *state, Hex hex);

/* What a step between neighbours trespasses on; or NULL. One who is in a country may march about in
 * it, but not into its towns. */
const char *neutrals_trespass(const State *state, Hex from, Hex to);

/* Objects to entering this ground, unless that is NULL. */
void neutrals_check(Umpire *umpire, const char *ground);
