/* The colour that a side is printed in. */
#pragma once

#include "base/value.h"
#include "model/roster.h"

/* A name such as blue, or #336699. */
bool colour_read(Value value, int *rgb, Faults *faults);

/* Its own; or else the one that it is named after or is known by; or else one that is free. */
int colour_of_side(const Roster *roster, const Side *side);
