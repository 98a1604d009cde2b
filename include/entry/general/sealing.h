/* Entries that are kept from the player, as one sealed word. */
#pragma once

#include "entry/common/entry.h"

typedef enum { UNSEALED_SOUND, UNSEALED_AT_FAULT, UNSEALED_DAMAGED } Unsealed;

/* Replays the entries that the word holds. */
Unsealed sealing_apply(Entry *entry, const char *word);
/* Stores entries that have been applied, as a `sealed` entry. */
void sealing_store(Entry *entry, const char *entries);
/* Applies and stores the next of the entry's `kept` words. False if there is none. */
bool sealing_keep_next(Entry *entry);
/* Hides any rulings from this event on, since their words would tell what was done. */
void sealing_hide_rulings(State *state, guint from);
