/* The events before and after the fighting, in words for the terminal . */
#pragma once

#include "model/state.h"

/* Adds rows for the event at `index`, and for any after it that it speaks for, up to `to`. Returns
 * how many events it has told: 0 if this is not one of its kinds. */
guint setup_words_append(GString *rows, const State *state, guint index, guint to);
