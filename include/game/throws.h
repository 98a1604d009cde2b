/* The dice in an entry's words. They are read first, and handed to the rules as those ask. */
#pragma once

#include "game/entry.h"

/* Makes the entry the rules' source of dice. */
void throws_init(Entry *entry);
void throws_clear(Entry *entry);

/* Whether a word has the shape of a die or a result, rather than of a name. */
bool throws_recognise(const Word *word);

/* Reads a word such as 40, 40r:pass, r or fail and queues it. Only a d100 may have a result. A NULL
 * word queues a die that is missing. Returns whether it calls for a die, not a bare result. */
bool throws_add(Entry *entry, const Word *word, Die die);

/* The face of the next die in the queue, or 0 if it is missing. `what` says what it decides. */
int throws_face(Entry *entry, Die die, const char *what);

/* Reports any die that the rules did not ask for. */
void throws_finish(Entry *entry);
