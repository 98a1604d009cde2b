/* A unit's figures under the player's own rules, which are kept as one text:
 * "Shooting: 3; Special: First fire". */
#pragma once

#include <glib.h>

void stats_append(GString *stats, const char *name, const char *value);

/* Name, value, name, value and so on, as an array of strings. `stats` may be NULL. A part with no
 * name belongs to the value before it, or else is called Special. */
GPtrArray *stats_split(const char *stats);
