#include "model/dice.h"

typedef struct {
    gatomicrefcount users;
    GHashTable *lines; /* purpose -> GArray of the journal lines where such dice stand */
} Counts;

struct Dice {
    guint64 seed;
    Counts *counts; /* shared with copies until one of them adds to it */
};

static Counts *counts_new(void)
{
    Counts *counts = g_new(Counts, 1);
    g_atomic_ref_count_init(&counts->users);
    counts->lines =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    return counts;
}

static void counts_unref(Counts *counts)
{
    if (!g_atomic_ref_count_dec(&counts->users))
        return;
    g_hash_table_unref(counts->lines);
    g_free(counts);
}

static GHashTable *lines_to_change(Dice *dice)
{
    if (g_atomic_ref_count_compare(&dice->counts->users, 1))
        return dice->counts->lines;
    Counts *own = counts_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, dice->counts->lines);
    for (gpointer purpose, lines; g_hash_table_iter_next(&each, &purpose, &lines);)
        g_hash_table_insert(own->lines, g_strdup(purpose), g_array_copy(lines));
    counts_unref(dice->counts);
    dice->counts = own;
    return own->lines;
}

Dice *dice_new(guint64 seed)
{
    return g_memdup2(&(Dice){seed, counts_new()}, sizeof(Dice));
}

Dice *dice_copy(const Dice *dice)
{
    g_atomic_ref_count_inc(&dice->counts->users);
    return g_memdup2(dice, sizeof *dice);
}

void dice_free(Dice *dice)
{
    counts_unref(dice->counts);
    g_free(dice);
}

/* The first 64 bits of a SHA-256: the same on every machine and in every release, and with a
 * bias from the remainder below one part in 10^17. */
int dice_roll(const Dice *dice, const char *purpose, int faces)
{
    g_assert(faces > 0);
    const GArray *lines = g_hash_table_lookup(dice->counts->lines, purpose);
    g_autofree char *key =
        g_strdup_printf("%" G_GUINT64_FORMAT " %s %u", dice->seed, purpose, lines ? lines->len : 0);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    digest[2 * sizeof(guint64)] = '\0';
    return (int)(g_ascii_strtoull(digest, NULL, 16) % (guint64)faces) + 1;
}

void dice_count(Dice *dice, const char *purpose, int line)
{
    GArray *lines = g_hash_table_lookup(lines_to_change(dice), purpose);
    if (!lines) {
        lines = g_array_new(FALSE, FALSE, sizeof(int));
        g_hash_table_insert(lines_to_change(dice), g_strdup(purpose), lines);
    }
    g_array_append_val(lines, line);
}

void dice_rewind(Dice *dice, int line)
{
    GHashTableIter purposes;
    gpointer value = NULL;
    g_hash_table_iter_init(&purposes, lines_to_change(dice));
    while (g_hash_table_iter_next(&purposes, NULL, &value)) {
        GArray *lines = value;
        for (guint i = 0; i < lines->len; i++)
            if (g_array_index(lines, int, i) == line)
                g_array_set_size(lines, i);
    }
}
