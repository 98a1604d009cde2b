/* The exact chance of each value that some number may take. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdbool.h>

typedef struct {
    int value;
    mpq_t chance; /* above 0 */
} Share;

/* Share, by rising value. */
typedef GPtrArray Spread;

Spread *spread_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spread, g_ptr_array_unref)

/* Adds `weight` in `total` as the chance of a value that it does not have yet. */
void spread_add(Spread *spread, int value, const mpz_t weight, const mpz_t total);

/* The chance of a value from `least` to `most`. */
void spread_chance(mpq_t chance, const Spread *spread, int least, int most);
void spread_mean(mpq_t mean, const Spread *spread);
