/* Positions, moves, shots and charges on the table, in words. */
#pragma once

#include "general/table/intentions.h"

/* "F1 10″ N to 12,31; F2 turns NE", for the event's units of one command. NULL if it has none. */
char *move_words_of_command(const Event *event, int command);

/* Each is an array of strings, such as "F4 at B9 (needs 67, in the town)". */
GPtrArray *move_words_shots(const State *state, const GArray *shots);
GPtrArray *move_words_charges(const State *state, const Intentions *intentions);
GPtrArray *move_words_defences(const Intentions *intentions);

/* The ranges, moves and cover that a general reckons with, as sentences. */
char *move_words_ground(const Rulebook *rules);
