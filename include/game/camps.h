/* Which sides fight a battle: as its entry says, or as well as can be told after an edit. */
#pragma once

#include "game/entry.h"

/* Fills the camps from sides=A+B,C. */
void camps_read(Entry *entry, const Word *option, Battle *battle);

/* Settles whatever sides= left open, from the `units` (Unit) that are to fight. A replay always
 * finds two camps, so that no result is lost; a new entry is refused if they are not clear. */
bool camps_settle(Entry *entry, const GPtrArray *units, Battle *battle);

/* The camp of the side that an option names; `otherwise` if it is NULL or at fault. */
int camps_find(Entry *entry, const Word *option, const Battle *battle, int otherwise);

/* Store " sides=A+B,C", and `before` with one side that stands for a camp. */
void camps_store(Entry *entry, const Battle *battle);
void camps_store_one(Entry *entry, const char *before, const Battle *battle, int camp);
