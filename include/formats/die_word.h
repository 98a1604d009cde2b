/* The words that give a die: 40 as the player threw it, r to have it rolled, 40r once the program
 * has rolled it, and for a test pass, fail or 40:pass. */
#pragma once

#include "formats/words.h"

typedef enum { STATED_NOTHING, STATED_PASS, STATED_FAIL } StatedTest;

/* All zero for a die that is missing. */
typedef struct {
    Position at;
    int face;     /* 0 if it has none yet */
    bool program; /* the program rolled it, or is asked to */
    StatedTest said;
} GivenDie;

/* Whether a word has the shape of a die or a test's result, rather than of a name. */
bool die_word_matches(const Word *word);

/* As die_word_matches, but any result may follow the die, as in 1:-1 or 5:bad. */
bool die_word_matches_any_result(const Word *word);

bool die_word_asks_for_roll(const char *text);

/* Fills in all but the position. False if the text is no such word for a die of so many sides. */
bool die_word_read(const char *text, int sides, GivenDie *die);
