/* The program's own dice. Each depends only on the seed, what it is for, and how many such dice
 * stand in the journal, so undoing an entry and giving it again never rerolls. */
#pragma once

#include <glib.h>

typedef enum { D6 = 6, D10 = 10, D100 = 100 } Die;

typedef struct Dice Dice;

Dice *dice_new(guint64 seed);
void dice_free(Dice *dice);

/* The next die for `purpose`, such as "fire F3". */
int dice_roll(const Dice *dice, const char *purpose, int faces);

/* Counts a die of the program's that stands in this line of the journal. */
void dice_count(Dice *dice, const char *purpose, int line);

/* Makes the dice of this line come up again, for an entry that replaces it. */
void dice_rewind(Dice *dice, int line);
