#include "print/pdf/repeated_marks.h"

#include <math.h>

enum {
    SHORTEST_RUN = 4,   /* marks */
    FIXED_ONE_IN = 8,   /* a mark counts as recurring if one frame in this many has it */
    STEPS_A_POINT = 997 /* lengths are rounded to these; prime, so that round ones never tie */
};

typedef struct {
    guint64 hash; /* first, so that the struct is its own hash table key */
    guint count;
} MarkCount;

struct RepeatedMarks {
    GHashTable *counts;
    guint frames;
};

RepeatedMarks *repeated_marks_new(void)
{
    RepeatedMarks *repeated = g_new0(RepeatedMarks, 1);
    repeated->counts = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return repeated;
}

void repeated_marks_free(RepeatedMarks *repeated)
{
    g_hash_table_unref(repeated->counts);
    g_free(repeated);
}

/* A fingerprint of 64 bits, with the multiplier of Fibonacci hashing. */
static guint64 mix(guint64 hash, gint64 number)
{
    hash = (hash ^ (guint64)number) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    return (hash ^ hash >> 29) + 1;
}

static guint64 mix_lengths(guint64 hash, double one, double other)
{
    return mix(mix(hash, lrint(one * STEPS_A_POINT)), lrint(other * STEPS_A_POINT));
}

static guint64 fingerprint(const Mark *mark, Point corner)
{
    guint64 hash = mix(mix(mix(0, mark->kind), mark->fill), mark->face);
    hash = mix_lengths(hash, mark->area.x - corner.x, mark->area.y - corner.y);
    hash = mix_lengths(hash, mark->area.width, mark->area.height);
    hash = mix(mix_lengths(hash, mark->pen.weight, mark->pen.shade), mark->pen.dashed);
    for (const char *letter = mark->text; letter && *letter; letter++)
        hash = mix(hash, *letter);
    for (guint i = 0; mark->points && i < mark->points->len; i++)
        hash = mix_lengths(hash, shape_point(mark->points, i).x, shape_point(mark->points, i).y);
    return hash;
}

static bool is_fixed(RepeatedMarks *repeated, guint64 hash)
{
    MarkCount *seen = g_hash_table_lookup(repeated->counts, &hash);
    if (!seen)
        g_hash_table_add(repeated->counts, seen = g_memdup2(&(MarkCount){hash, 0}, sizeof *seen));
    return ++seen->count > 1 && seen->count * FIXED_ONE_IN >= repeated->frames;
}

static void add_run(GArray *runs, MarkRun run)
{
    run.hash = run.to - run.from >= SHORTEST_RUN ? run.hash : 0;
    if (run.to > run.from)
        g_array_append_val(runs, run);
}

static void divide_frame(RepeatedMarks *repeated, const Flow *page, Frame frame, guint to,
                         GArray *runs)
{
    repeated->frames++;
    MarkRun fixed = {frame.from, frame.from, 0, frame.corner};
    for (guint i = frame.from; i < to; i++) {
        const Mark *mark = flow_mark(page, i);
        const guint64 hash = fingerprint(mark, frame.corner);
        if (mark->kind != MARK_LINK && mark->kind != MARK_PICTURE && is_fixed(repeated, hash)) {
            fixed.hash = mix(fixed.hash, (gint64)hash);
            fixed.to++;
            continue;
        }
        add_run(runs, fixed);
        add_run(runs, (MarkRun){i, i + 1, 0, frame.corner});
        fixed = (MarkRun){i + 1, i + 1, 0, frame.corner};
    }
    add_run(runs, fixed);
}

GArray *repeated_marks_divide(RepeatedMarks *repeated, const Flow *page)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(MarkRun));
    const GArray *frames = page->frames;
    for (guint i = 0; i <= frames->len; i++) {
        const guint to = i < frames->len ? g_array_index(frames, Frame, i).from : page->marks->len;
        if (i == 0)
            add_run(runs, (MarkRun){.to = to});
        else
            divide_frame(repeated, page, g_array_index(frames, Frame, i - 1), to, runs);
    }
    return runs;
}
