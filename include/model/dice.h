/* The program's own dice. Each depends only on the seed, what it is for, and how many such dice
 * stand in the journal, so undoing an entry and giving it again never rerolls. */
#pragma once

#include <glib.h>

typedef enum { D6 = 6, D10 = 10, D100 = 100 } Die;

typedef struct Dice Dice;

Dice *dice_new(guint64 seed);
Dice *dice_copy(const Dice *dice);
void dice_free(Dice *dice);

/* The next die for `purpose`, such as "fire F3". */
int dice_roll(const Dice *dice, const char *purpose, int faces);

/* Notes that this journal line holds a die that the program rolled, so the next is a fresh one. */
void dice_count(Dice *dice, const char *purpose, int line);

/* Uncounts this line's dice, so that an entry that replaces the line rolls the same faces. */
void dice_rewind(Dice *dice, int line);
