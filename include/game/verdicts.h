/* The dice of tests and melees. They are read first, and handed to the rules as those ask. */
#pragma once

#include "game/throws.h"

/* Makes the entry the rules' source of dice. */
void verdicts_init(Entry *entry);
void verdicts_clear(Entry *entry);

/* Queues a die, or a missing one if `word` is NULL. Returns whether it is no bare result. */
bool verdicts_add(Entry *entry, const Word *word, Die die);

/* Reports any die that the rules did not ask for. */
void verdicts_finish(Entry *entry);
