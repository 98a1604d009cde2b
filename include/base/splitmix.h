/* The SplitMix64 generator of Steele, Lea and Flood: quick, and sound with any seed. */
#pragma once

#include <glib.h>

guint64 splitmix_next(guint64 *state);
