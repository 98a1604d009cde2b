/* Dice that fall every way in turn. Code that asks a DiceEnumerator for its dice is run again and
 * again, until it has been down each path once. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdbool.h>

typedef struct {
    GArray *branches; /* of the present path */
    guint reached;    /* how many of them this run has come to */
} DiceEnumerator;

DiceEnumerator enumerator_begin(void);
void enumerator_clear(DiceEnumerator *enumerator);

/* Picks one of `count` ways, from 0, each as likely as its weight. Some weight must be above 0. */
int enumerator_choose(DiceEnumerator *enumerator, const int *weights, int count);

/* True in `ways` cases out of `all`. */
bool enumerator_happens(DiceEnumerator *enumerator, int ways, int all);

/* The face of a die on this path; or `given`, with no branching, if that is not 0. */
int enumerator_roll(DiceEnumerator *enumerator, int faces, int given);

/* The chance of the path just run. */
void enumerator_chance(const DiceEnumerator *enumerator, mpz_t numerator, mpz_t denominator);

/* Makes ready for the next path. False after the last, when it is ready for the first again. */
bool enumerator_next(DiceEnumerator *enumerator);
