/* Names with spaces that were typed without their quotes, as in guns 4th Division. */
#pragma once

#include "entry/common/entry.h"

/* How many of these words, from the first, are one name: 1 unless they spell a unit, formation,
 * side, force or place, and one of them would mean nothing alone. The name may be an item of a
 * list. */
guint long_name_words(const State *state, const char *const *words, guint count);

/* Makes one word of each such name in a new entry. */
void long_names_join(Entry *entry);
