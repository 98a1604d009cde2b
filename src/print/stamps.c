#include "print/stamps.h"

#include <math.h>

enum {
    SHORTEST_STAMP = 4, /* marks */
    FIXED_ONE_IN = 8,   /* a mark is a fixed part if so many of the frames have it */
    STEPS_A_POINT = 997 /* a prime, so that no round length falls between two steps */
};

typedef struct {
    guint64 print; /* first, to be its own key */
    guint count;
} Sighting;

struct Stamps {
    GHashTable *sightings;
    guint frames;
};

Stamps *stamps_new(void)
{
    Stamps *stamps = g_new0(Stamps, 1);
    stamps->sightings = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return stamps;
}

void stamps_free(Stamps *stamps)
{
    g_hash_table_unref(stamps->sightings);
    g_free(stamps);
}

/* A fingerprint of 64 bits, with the multiplier of Fibonacci hashing. */
static guint64 mix(guint64 print, gint64 number)
{
    print = (print ^ (guint64)number) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    return (print ^ print >> 29) + 1;
}

static guint64 mix_lengths(guint64 print, double one, double other)
{
    return mix(mix(print, lrint(one * STEPS_A_POINT)), lrint(other * STEPS_A_POINT));
}

static guint64 fingerprint(const Mark *mark, Point corner)
{
    guint64 print = mix(mix(mix(0, mark->kind), mark->fill), mark->face);
    print = mix_lengths(print, mark->area.x - corner.x, mark->area.y - corner.y);
    print = mix_lengths(print, mark->area.width, mark->area.height);
    print = mix(mix_lengths(print, mark->pen.weight, mark->pen.shade), mark->pen.dashed);
    for (const char *letter = mark->text; letter && *letter; letter++)
        print = mix(print, *letter);
    for (guint i = 0; mark->points && i < mark->points->len; i++)
        print = mix_lengths(print, shape_point(mark->points, i).x, shape_point(mark->points, i).y);
    return print;
}

static bool is_fixed(Stamps *stamps, guint64 print)
{
    Sighting *sighting = g_hash_table_lookup(stamps->sightings, &print);
    if (!sighting)
        g_hash_table_add(stamps->sightings,
                         sighting = g_memdup2(&(Sighting){print, 0}, sizeof *sighting));
    return ++sighting->count > 1 && sighting->count * FIXED_ONE_IN >= stamps->frames;
}

static void add_stretch(GArray *stretches, Stretch stretch)
{
    stretch.stamp = stretch.to - stretch.from >= SHORTEST_STAMP ? stretch.stamp : 0;
    if (stretch.to > stretch.from)
        g_array_append_val(stretches, stretch);
}

static void divide_frame(Stamps *stamps, const Flow *page, Frame frame, guint to, GArray *stretches)
{
    stamps->frames++;
    Stretch fixed = {frame.from, frame.from, 0, frame.corner};
    for (guint i = frame.from; i < to; i++) {
        const Mark *mark = flow_mark(page, i);
        const guint64 print = fingerprint(mark, frame.corner);
        if (mark->kind != MARK_LINK && is_fixed(stamps, print)) {
            fixed.stamp = mix(fixed.stamp, (gint64)print);
            fixed.to++;
            continue;
        }
        add_stretch(stretches, fixed);
        add_stretch(stretches, (Stretch){i, i + 1, 0, frame.corner});
        fixed = (Stretch){i + 1, i + 1, 0, frame.corner};
    }
    add_stretch(stretches, fixed);
}

GArray *stamps_divide(Stamps *stamps, const Flow *page)
{
    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    const GArray *frames = page->frames;
    for (guint i = 0; i <= frames->len; i++) {
        const guint to = i < frames->len ? g_array_index(frames, Frame, i).from : page->marks->len;
        if (i == 0)
            add_stretch(stretches, (Stretch){.to = to});
        else
            divide_frame(stamps, page, g_array_index(frames, Frame, i - 1), to, stretches);
    }
    return stretches;
}
