/* The dice of tests and melees. They are queued as they are read, and given out as rules ask. */
#pragma once

#include "entry/common/entry.h"

/* Makes the entry the rules' source of dice. */
void entry_umpire_init(Entry *entry);
void entry_umpire_clear(Entry *entry);

/* Queues a die, or a missing one if `word` is NULL. False for a pass or fail with no die. */
bool entry_umpire_add_test_die(Entry *entry, const Word *word, Die sides);

/* Reports any die that the rules did not ask for. */
void entry_umpire_check_spare(Entry *entry);
