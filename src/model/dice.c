#include "model/dice.h"

struct Dice {
    guint64 seed;
    GHashTable *counted; /* purpose -> GArray of the journal lines where such dice stand */
};

Dice *dice_new(guint64 seed)
{
    Dice *dice = g_new0(Dice, 1);
    dice->seed = seed;
    dice->counted =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    return dice;
}

Dice *dice_copy(const Dice *dice)
{
    Dice *copy = dice_new(dice->seed);
    GHashTableIter each;
    g_hash_table_iter_init(&each, dice->counted);
    for (gpointer purpose, lines; g_hash_table_iter_next(&each, &purpose, &lines);)
        g_hash_table_insert(copy->counted, g_strdup(purpose), g_array_copy(lines));
    return copy;
}

void dice_free(Dice *dice)
{
    g_hash_table_unref(dice->counted);
    g_free(dice);
}

/* The first 64 bits of a SHA-256: the same on every machine and in every release, and with a
 * bias from the remainder below one part in 10^17. */
int dice_roll(const Dice *dice, const char *purpose, int faces)
{
    g_assert(faces > 0);
    const GArray *lines = g_hash_table_lookup(dice->counted, purpose);
    g_autofree char *key =
        g_strdup_printf("%" G_GUINT64_FORMAT " %s %u", dice->seed, purpose, lines ? lines->len : 0);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    digest[2 * sizeof(guint64)] = '\0';
    return (int)(g_ascii_strtoull(digest, NULL, 16) % (guint64)faces) + 1;
}

void dice_count(Dice *dice, const char *purpose, int line)
{
    GArray *lines = g_hash_table_lookup(dice->counted, purpose);
    if (!lines) {
        lines = g_array_new(FALSE, FALSE, sizeof(int));
        g_hash_table_insert(dice->counted, g_strdup(purpose), lines);
    }
    g_array_append_val(lines, line);
}

void dice_rewind(Dice *dice, int line)
{
    GHashTableIter purposes;
    gpointer value = NULL;
    g_hash_table_iter_init(&purposes, dice->counted);
    while (g_hash_table_iter_next(&purposes, NULL, &value)) {
        GArray *lines = value;
        for (guint i = 0; i < lines->len; i++)
            if (g_array_index(lines, int, i) == line)
                g_array_set_size(lines, i);
    }
}
