#include "view/terminal/listings.h"

#include "base/columns.h"
#include "base/text.h"
#include "view/common/labels.h"

#include <string.h>

static char *describe(const json_t *change)
{
    const char *id = tree_text(change, "id");
    const char *key = tree_text(change, "key");
    const int now = tree_int(change, "now");
    const int more = now - tree_int(change, "was");
    if (strcmp(key, "hits") == 0)
        return g_strdup_printf("%s %s %d box%s (%d in all)", id, more > 0 ? "cross off" : "rub out",
                               abs(more), abs(more) == 1 ? "" : "es", now);
    if (strcmp(key, "ammo") == 0)
        return g_strdup_printf("%s %s %d round%s (%d left)", id, more < 0 ? "cross off" : "restore",
                               abs(more), plural_s(abs(more)), now);
    if (strcmp(key, "table") == 0)
        return g_strdup_printf("%s %s", id, now ? "comes on" : "comes off");
    if (strcmp(key, "today") == 0)
        return now ? g_strdup_printf("%s today %+d", id, now)
                   : g_strdup_printf("%s rub out today", id);
    if (strcmp(key, "fragility") == 0 && now < 0)
        return g_strdup_printf("%s take its card out", id);
    if (strcmp(key, "markers") == 0)
        return g_strdup_printf("%s has %d, not %d", id, now, now - more);
    return g_strdup_printf("%s %s now %d", id, key, now);
}

/* Marks that are taken back from many cards at once, as when a battle opens. */
typedef enum { ERASE_ALL_HITS, ERASE_SOME_HITS, ERASE_ROUNDS, ERASURES } Erasure;
enum { TOLD_SINGLY = 3 };

/* ERASURES if the change is none of them. */
static Erasure erasure_of(const json_t *change)
{
    const int now = tree_int(change, "now");
    if (g_str_equal(tree_text(change, "key"), "hits") && now < tree_int(change, "was"))
        return now == 0 ? ERASE_ALL_HITS : ERASE_SOME_HITS;
    return g_str_equal(tree_text(change, "key"), "ammo") && now > tree_int(change, "was")
               ? ERASE_ROUNDS
               : ERASURES;
}

/* One item for all the changes of this kind; NULL if they are few enough to tell singly. */
static char *describe_together(const json_t *changes, Erasure erasure)
{
    static const char *const words[ERASURES][2] = {
        [ERASE_ALL_HITS] = {"rub out every box of", ""},
        [ERASE_SOME_HITS] = {"rub out some boxes of", ", as status shows"},
        [ERASE_ROUNDS] = {"restore the rounds of", ""}};
    g_autoptr(GPtrArray) ids = strings_new();
    FOR_EACH_JSON (change, changes)
        if (erasure_of(change) == erasure)
            g_ptr_array_add(ids, g_strdup(tree_text(change, "id")));
    g_autofree char *list = ids->len > TOLD_SINGLY ? id_list_text(strings_items(ids), "-") : NULL;
    return list ? g_strdup_printf("%s %s%s", words[erasure][0], list, words[erasure][1]) : NULL;
}

static void append_moves(GString *out, const char *heading, const json_t *changes, const char *key)
{
    g_autoptr(GPtrArray) items = strings_new();
    FOR_EACH_JSON (change, changes)
        if (g_str_equal(tree_text(change, "key"), key))
            g_ptr_array_add(items, describe(change));
    columns_append_list(out, heading, strings_items(items));
}

void pencil_lines_append(GString *out, const Rulebook *rules, const json_t *changes)
{
    if (!rules->print.pencil)
        return;
    g_autoptr(GPtrArray) items = strings_new();
    bool told[ERASURES + 1] = {false};
    for (Erasure erasure = 0; erasure < ERASURES; erasure++) {
        char *item = describe_together(changes, erasure);
        told[erasure] = item != NULL;
        if (item)
            g_ptr_array_add(items, item);
    }
    FOR_EACH_JSON (change, changes)
        if (!told[erasure_of(change)] &&
            text_index(tree_text(change, "key"), NAMES("markers", "table")) < 0)
            g_ptr_array_add(items, describe(change));
    columns_append_list(out, "Pencil:", strings_items(items));
}

void pencil_lines_after_correction(GString *out, const Rulebook *rules, const json_t *changes)
{
    pencil_lines_append(out, rules, changes);
    append_moves(out, "Markers:", changes, "markers");
    append_moves(out, "Table:", changes, "table");
    if (rules->print.pencil && json_array_size(changes) == 0)
        g_string_append(out, "No card needs a different mark.\n");
}
