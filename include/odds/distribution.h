/* The exact chance of each value that some number may take. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdbool.h>

typedef struct {
    int value;
    mpq_t chance; /* above 0 */
} Outcome;

/* Outcome, by rising value. */
typedef GPtrArray Distribution;

Distribution *distribution_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Distribution, g_ptr_array_unref)

/* Adds a value that the distribution does not have yet, with the chance `weight` / `total`. */
void distribution_add(Distribution *distribution, int value, const mpz_t weight, const mpz_t total);

/* The chance of a value from `least` to `most`. */
void distribution_chance(mpq_t chance, const Distribution *distribution, int least, int most);
void distribution_mean(mpq_t mean, const Distribution *distribution);
