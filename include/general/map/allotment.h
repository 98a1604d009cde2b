/* Sharing a general's columns among his goals. */
#pragma once

#include "general/map/disposition.h"
#include "general/map/goals.h"

/* Takes the goals (Goal) in the order of what they return for their time and strength, and gives
 * each the nearest columns that are enough. Those that are taken are removed from `goals`.
 * `dispositions` is indexed like the columns; one that has a task already is left alone. */
void allotment_make(const Theatre *theatre, GArray *goals, Disposition *dispositions);
