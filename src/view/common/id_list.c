#include "view/common/labels.h"

#include "base/text.h"

#include <string.h>

enum { SHORTEST_RUN = 3, MOST_ITEMS = 14, NO_NUMBER = -1 };

typedef struct {
    const char *text;
    guint group; /* the same for ids that differ only in their last number */
    int number;
} Id;

/* `groups` has the place of each group's letters, and gains any new ones. */
static Id id_read(const char *text, GHashTable *groups)
{
    gsize letters = strlen(text);
    while (letters > 0 && g_ascii_isdigit(text[letters - 1]))
        letters--;
    char *key = g_strndup(text, letters);
    gpointer place = NULL;
    if (!g_hash_table_lookup_extended(groups, key, NULL, &place))
        place = GUINT_TO_POINTER(g_hash_table_size(groups));
    g_hash_table_insert(groups, key, place);
    Id id = {text, GPOINTER_TO_UINT(place), NO_NUMBER};
    text_to_number(text + letters, &id.number);
    return id;
}

static int by_group_and_number(gconstpointer a, gconstpointer b)
{
    const Id *one = a;
    const Id *other = b;
    return one->group != other->group ? (int)one->group - (int)other->group
                                      : one->number - other->number;
}

/* How many of these `count` ids follow one another, from the first. */
static guint run_length(const Id *ids, guint count)
{
    guint length = 1;
    while (length < count && ids->number != NO_NUMBER && ids[length].group == ids->group &&
           ids[length].number == ids->number + (int)length)
        length++;
    return length < SHORTEST_RUN ? 1 : length;
}

char *id_list_text(const char *const *ids, const char *dash)
{
    g_autoptr(GHashTable) groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(Id));
    for (; *ids; ids++) {
        const Id id = id_read(*ids, groups);
        g_array_append_val(sorted, id);
    }
    g_array_sort(sorted, by_group_and_number);
    GString *text = g_string_new(NULL);
    guint told = 0;
    for (int items = 0; told < sorted->len && items < MOST_ITEMS; items++) {
        const Id *first = &g_array_index(sorted, Id, told);
        const guint length = run_length(first, sorted->len - told);
        g_string_append_printf(text, "%s%s", told ? ", " : "", first->text);
        if (length > 1)
            g_string_append_printf(text, "%s%s", dash, first[length - 1].text);
        told += length;
    }
    if (told < sorted->len)
        g_string_append_printf(text, " and %u more", sorted->len - told);
    return g_string_free(text, FALSE);
}
