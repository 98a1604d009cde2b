#include "odds/distribution.h"

#include "base/each.h"

static void outcome_free(gpointer outcome)
{
    mpq_clear(((Outcome *)outcome)->chance);
    g_free(outcome);
}

Distribution *distribution_new(void)
{
    return g_ptr_array_new_with_free_func(outcome_free);
}

void distribution_add(Distribution *distribution, int value, const mpz_t weight, const mpz_t total)
{
    g_assert(mpz_sgn(weight) > 0 && mpz_cmp(weight, total) <= 0);
    Outcome *outcome = g_new(Outcome, 1);
    outcome->value = value;
    mpq_init(outcome->chance);
    mpq_set_num(outcome->chance, weight);
    mpq_set_den(outcome->chance, total);
    mpq_canonicalize(outcome->chance);

    guint place = distribution->len;
    while (place > 0 && ((const Outcome *)distribution->pdata[place - 1])->value > value)
        place--;
    g_ptr_array_insert(distribution, (int)place, outcome);
}

void distribution_chance(mpq_t chance, const Distribution *distribution, int least, int most)
{
    mpq_set_ui(chance, 0, 1);
    FOR_EACH (const Outcome, outcome, distribution)
        if (outcome->value >= least && outcome->value <= most)
            mpq_add(chance, chance, outcome->chance);
}

void distribution_mean(mpq_t mean, const Distribution *distribution)
{
    mpq_t term;
    mpq_init(term);
    mpq_set_ui(mean, 0, 1);
    FOR_EACH (const Outcome, outcome, distribution) {
        mpq_set_si(term, outcome->value, 1);
        mpq_mul(term, term, outcome->chance);
        mpq_add(mean, mean, term);
    }
    mpq_clear(term);
}
