/* Dice that fall every way in turn. Code that asks a Fate for its dice is run again and again,
 * until it has been down each path once. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdbool.h>

typedef struct {
    GArray *turnings; /* of the present path */
    guint reached;    /* how many of them this run has come to */
} Fate;

Fate fate_begin(void);
void fate_clear(Fate *fate);

/* One of `count` ways, from 0, each as likely as its weight. One at least must be above 0. */
int fate_choose(Fate *fate, const int *weights, int count);

/* True in `ways` cases out of `all`. */
bool fate_favours(Fate *fate, int ways, int all);

/* A die; or `given`, unless that is 0. */
int fate_roll(Fate *fate, int faces, int given);

/* The chance of the path just run. */
void fate_chance(const Fate *fate, mpz_t numerator, mpz_t denominator);

/* Makes ready for the next path. False after the last, when it is ready for the first again. */
bool fate_next(Fate *fate);
