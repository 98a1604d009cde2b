#include "general/search/search.h"

#include "base/threads.h"

#include <math.h>
#include <stdlib.h>

int worth_total(Worth worth)
{
    int total = 0;
    for (int part = 0; part < WORTH_PARTS; part++)
        total += worth.parts[part];
    return total;
}

/* So many more samples for each of those that are left. */
typedef struct {
    const Search *search;
    const Ranked *left;
    int count, samples;
    Worth *results; /* by candidate, and then by sample */
    gint next;      /* result; atomic */
} Round;

static gpointer work_through(gpointer data)
{
    Round *round = data;
    for (int job; (job = g_atomic_int_add(&round->next, 1)) < round->count * round->samples;) {
        const Ranked *own = &round->left[job / round->samples];
        round->results[job] =
            round->search->play(round->search->context, own->candidate,
                                round->search->first_sample + own->samples + job % round->samples);
    }
    return NULL;
}

/* While the search lasts, `mean` holds sums. `totals` has an array of int for each candidate, by
 * sample. */
static void add_round(const Search *search, Ranked *left, int count, int samples, GArray **totals)
{
    g_autofree Worth *results = g_new0(Worth, (gsize)(count * samples));
    threads_run(MIN(search->threads, count * samples), work_through,
                &(Round){search, left, count, samples, results, 0}, 0);
    for (int job = 0; job < count * samples; job++) {
        g_array_append_vals(totals[left[job / samples].candidate],
                            &(int){worth_total(results[job])}, 1);
        for (int part = 0; part < WORTH_PARTS; part++)
            left[job / samples].mean.parts[part] += results[job].parts[part];
    }
    for (int i = 0; i < count; i++)
        left[i].samples += samples;
}

static int best_first(const void *one, const void *other)
{
    const Ranked *a = one;
    const Ranked *b = other;
    const int lead = worth_total(b->mean) - worth_total(a->mean);
    return lead ? lead : a->candidate - b->candidate;
}

static int after_halving(int count, int finalists)
{
    return MAX((count + 1) / 2, finalists);
}

/* Keeps the best so many at the head of the list, and the first candidate. Returns their number. */
static int keep(Ranked *ranked, int count, int kept)
{
    for (int i = kept; i < count; i++) {
        if (ranked[i].candidate != 0)
            continue;
        const Ranked first = ranked[i];
        for (; i > kept; i--)
            ranked[i] = ranked[i - 1];
        ranked[kept] = first;
        return kept + 1;
    }
    return MIN(kept, count);
}

/* Sample by sample, since the two had the same luck. */
static int doubt_of(const GArray *own, const GArray *first)
{
    const gint64 count = MAX(own->len, 1);
    gint64 sum = 0;
    gint64 squares = 0;
    for (guint i = 0; i < own->len; i++) {
        const gint64 lead = g_array_index(own, int, i) - g_array_index(first, int, i);
        sum += lead;
        squares += lead * lead;
    }
    const gint64 variance = (squares - sum * sum / count) / count / count;
    return (int)sqrt((double)variance);
}

Ranked *search_rank(Search search)
{
    Ranked *ranked = g_new0(Ranked, (gsize)search.candidates);
    g_autoptr(GPtrArray) totals = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < search.candidates; i++) {
        ranked[i].candidate = i;
        g_ptr_array_add(totals, g_array_new(FALSE, FALSE, sizeof(int)));
    }
    int rounds = 1;
    for (int count = search.candidates; count > search.finalists; rounds++)
        count = after_halving(count, search.finalists);
    for (int count = search.candidates, wanted = count; rounds > 0; rounds--) {
        const int samples = MAX(search.playouts / rounds / count / search.batch, 1) * search.batch;
        add_round(&search, ranked, count, samples, (GArray **)totals->pdata);
        search.playouts -= count * samples;
        qsort(ranked, (size_t)count, sizeof *ranked, best_first);
        wanted = after_halving(wanted, search.finalists);
        count = keep(ranked, count, wanted);
    }
    for (int i = 0; i < search.candidates; i++) {
        ranked[i].doubt = doubt_of(totals->pdata[ranked[i].candidate], totals->pdata[0]);
        for (int part = 0; part < WORTH_PARTS; part++)
            ranked[i].mean.parts[part] /= MAX(ranked[i].samples, 1);
    }
    return ranked;
}

const Ranked *search_first_candidate(const Ranked *ranked)
{
    while (ranked->candidate != 0)
        ranked++;
    return ranked;
}
