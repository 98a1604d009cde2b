/* Which sides fight a battle: as its entry says, or as well as can be told after an edit. */
#pragma once

#include "entry/common/entry.h"

/* Fills the camps from sides=A+B,C. */
void parse_camps(Entry *entry, const Word *option, Battle *battle);

/* Settles whatever sides= left open, from the `units` (Unit) that are to fight. A replay always
 * finds two camps, so that no result is lost; a new entry is refused if they are not clear. */
bool settle_camps(Entry *entry, const GPtrArray *units, Battle *battle);

/* The camp of the side that an option names; `otherwise` if it is NULL or at fault. */
int parse_camp(Entry *entry, const Word *option, const Battle *battle, int otherwise);

/* store_camps stores " sides=A+B,C"; store_camp stores `before` and the camp's first side. */
void store_camps(Entry *entry, const Battle *battle);
void store_camp(Entry *entry, const char *before, const Battle *battle, int camp);

/* A side that stands for the camp, as it must be typed. */
char *camp_word(const Battle *battle, int camp);
