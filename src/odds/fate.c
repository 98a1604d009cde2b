#include "odds/fate.h"

typedef struct {
    int way;  /* taken */
    int next; /* the one to take after it, or 0 */
    int weight, total;
} Turning;

Fate fate_begin(void)
{
    return (Fate){g_array_new(FALSE, TRUE, sizeof(Turning)), 0};
}

void fate_clear(Fate *fate)
{
    g_array_unref(fate->turnings);
}

/* With no weights, all ways are equal. */
static int first_open(const int *weights, int count, int from)
{
    while (weights && from < count && weights[from] == 0)
        from++;
    return from;
}

int fate_choose(Fate *fate, const int *weights, int count)
{
    if (fate->reached == fate->turnings->len)
        g_array_set_size(fate->turnings, fate->reached + 1);
    Turning *turning = &g_array_index(fate->turnings, Turning, fate->reached++);
    turning->way = first_open(weights, count, turning->way);
    g_assert(turning->way < count);
    const int next = first_open(weights, count, turning->way + 1);
    turning->next = next < count ? next : 0;
    turning->weight = 1;
    turning->total = weights ? 0 : count;
    for (int way = 0; weights && way < count; way++) {
        turning->total += weights[way];
        if (way == turning->way)
            turning->weight = weights[way];
    }
    return turning->way;
}

bool fate_favours(Fate *fate, int ways, int all)
{
    return fate_choose(fate, (const int[]){ways, all - ways}, 2) == 0;
}

int fate_roll(Fate *fate, int faces, int given)
{
    return given ? given : fate_choose(fate, NULL, faces) + 1;
}

void fate_chance(const Fate *fate, mpz_t numerator, mpz_t denominator)
{
    mpz_set_ui(numerator, 1);
    mpz_set_ui(denominator, 1);
    for (guint i = 0; i < fate->turnings->len; i++) {
        const Turning *turning = &g_array_index(fate->turnings, Turning, i);
        if (turning->weight == turning->total)
            continue;
        mpz_mul_ui(numerator, numerator, (unsigned long)turning->weight);
        mpz_mul_ui(denominator, denominator, (unsigned long)turning->total);
    }
}

bool fate_next(Fate *fate)
{
    fate->reached = 0;
    while (fate->turnings->len > 0) {
        Turning *last = &g_array_index(fate->turnings, Turning, fate->turnings->len - 1);
        last->way = last->next;
        if (last->way > 0)
            return true;
        g_array_set_size(fate->turnings, fate->turnings->len - 1);
    }
    return false;
}
