#include "odds/dice_enumerator.h"

typedef struct {
    int way;  /* taken */
    int next; /* the one to take after it, or 0 */
    int weight, total;
} Branch;

DiceEnumerator enumerator_begin(void)
{
    return (DiceEnumerator){g_array_new(FALSE, TRUE, sizeof(Branch)), 0};
}

void enumerator_clear(DiceEnumerator *enumerator)
{
    g_array_unref(enumerator->branches);
}

/* The first way at or after `from` whose weight is not 0. With no weights, that is `from`. */
static int first_open(const int *weights, int count, int from)
{
    while (weights && from < count && weights[from] == 0)
        from++;
    return from;
}

int enumerator_choose(DiceEnumerator *enumerator, const int *weights, int count)
{
    if (enumerator->reached == enumerator->branches->len)
        g_array_set_size(enumerator->branches, enumerator->reached + 1);
    Branch *branch = &g_array_index(enumerator->branches, Branch, enumerator->reached++);
    branch->way = first_open(weights, count, branch->way);
    g_assert(branch->way < count);
    const int next = first_open(weights, count, branch->way + 1);
    branch->next = next < count ? next : 0;
    branch->weight = 1;
    branch->total = weights ? 0 : count;
    for (int way = 0; weights && way < count; way++) {
        branch->total += weights[way];
        if (way == branch->way)
            branch->weight = weights[way];
    }
    return branch->way;
}

bool enumerator_happens(DiceEnumerator *enumerator, int ways, int all)
{
    return enumerator_choose(enumerator, (const int[]){ways, all - ways}, 2) == 0;
}

int enumerator_roll(DiceEnumerator *enumerator, int faces, int given)
{
    return given ? given : enumerator_choose(enumerator, NULL, faces) + 1;
}

void enumerator_chance(const DiceEnumerator *enumerator, mpz_t numerator, mpz_t denominator)
{
    mpz_set_ui(numerator, 1);
    mpz_set_ui(denominator, 1);
    for (guint i = 0; i < enumerator->branches->len; i++) {
        const Branch *branch = &g_array_index(enumerator->branches, Branch, i);
        if (branch->weight == branch->total)
            continue;
        mpz_mul_ui(numerator, numerator, (unsigned long)branch->weight);
        mpz_mul_ui(denominator, denominator, (unsigned long)branch->total);
    }
}

bool enumerator_next(DiceEnumerator *enumerator)
{
    enumerator->reached = 0;
    while (enumerator->branches->len > 0) {
        Branch *last = &g_array_index(enumerator->branches, Branch, enumerator->branches->len - 1);
        last->way = last->next;
        if (last->way > 0)
            return true;
        g_array_set_size(enumerator->branches, enumerator->branches->len - 1);
    }
    return false;
}
