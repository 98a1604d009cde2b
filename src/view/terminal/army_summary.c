#include "view/terminal/listings.h"

#include "base/each.h"
#include "base/text.h"

json_t *army_summary_json(const Army *army)
{
    json_t *list = json_array();
    FOR_EACH (const FileSummary, summary, army->summaries)
        json_array_append_new(list,
                              TREE({"file", tree_string(summary->path)},
                                   {"units", json_integer(summary->units)},
                                   {"sides", tree_strings(strings_items(summary->sides))},
                                   {"used", tree_strings(strings_items(summary->used))},
                                   {"ignored", tree_strings(strings_items(summary->ignored))},
                                   {"assumed", tree_strings(strings_items(summary->assumed))}));
    return list;
}

void army_summary_append(GString *out, const Army *army)
{
    FOR_EACH (const FileSummary, summary, army->summaries) {
        g_autofree char *path = text_clean(summary->path);
        g_autofree char *sides = text_list(strings_items(summary->sides), "and");
        g_autofree char *used = g_strjoinv(", ", (char **)summary->used->pdata);
        g_autofree char *ignored = g_strjoinv(", ", (char **)summary->ignored->pdata);
        g_string_append_printf(out, "Read %d unit%s from %s: %s.\n  Columns used: %s\n",
                               summary->units, plural_s(summary->units), path, sides, used);
        if (*ignored)
            g_string_append_printf(out, "  Columns ignored: %s\n", ignored);
        FOR_EACH (const char, assumption, summary->assumed)
            g_string_append_printf(out, "  Assumed, %s\n", assumption);
    }
    FOR_EACH (const char, note, army->notes)
        g_string_append_printf(out, "%s\n", note);
}
