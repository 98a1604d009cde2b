#include "odds/spread.h"

#include "text/each.h"

static void share_free(gpointer share)
{
    mpq_clear(((Share *)share)->chance);
    g_free(share);
}

Spread *spread_new(void)
{
    return g_ptr_array_new_with_free_func(share_free);
}

void spread_add(Spread *spread, int value, const mpz_t weight, const mpz_t total)
{
    Share *share = g_new(Share, 1);
    share->value = value;
    mpq_init(share->chance);
    mpq_set_num(share->chance, weight);
    mpq_set_den(share->chance, total);
    mpq_canonicalize(share->chance);

    guint place = spread->len;
    while (place > 0 && ((const Share *)spread->pdata[place - 1])->value > value)
        place--;
    g_ptr_array_insert(spread, (int)place, share);
}

void spread_chance(mpq_t chance, const Spread *spread, int least, int most)
{
    mpq_set_ui(chance, 0, 1);
    FOR_EACH (const Share, share, spread)
        if (share->value >= least && share->value <= most)
            mpq_add(chance, chance, share->chance);
}

void spread_mean(mpq_t mean, const Spread *spread)
{
    mpq_t term;
    mpq_init(term);
    mpq_set_ui(mean, 0, 1);
    FOR_EACH (const Share, share, spread) {
        mpq_set_si(term, share->value, 1);
        mpq_mul(term, term, share->chance);
        mpq_add(mean, mean, term);
    }
    mpq_clear(term);
}
