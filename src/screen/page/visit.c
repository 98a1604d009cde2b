#include "screen/page/visit.h"

#include "base/text.h"

#include <string.h>

const char *const TAB_WORDS[] = {"", "table", "sheet", "map", "story", "type", NULL};

static const char *or_null(const char *text)
{
    return text && *text ? text : NULL;
}

Visit visit_read(const char *(*find)(const void *query, const char *key), const void *query)
{
    const char *tab = find(query, "tab");
    return (Visit){tab ? (Tab)MAX(text_index(tab, TAB_WORDS), TAB_ANY) : TAB_ANY,
                   or_null(find(query, "chosen")), or_null(find(query, "target")),
                   or_null(find(query, "line")), or_null(find(query, "dice"))};
}

static void append_pair(GString *query, const char *key, const char *value)
{
    if (!value)
        return;
    g_string_append_printf(query, "&%s=", key);
    g_string_append_uri_escaped(query, value, VISIT_POINT ",", FALSE);
}

char *visit_query(Visit visit)
{
    GString *query = g_string_new("tab=");
    g_string_append(query, TAB_WORDS[visit.tab]);
    append_pair(query, "chosen", visit.chosen);
    append_pair(query, "target", visit.target);
    append_pair(query, "line", visit.line);
    append_pair(query, "dice", visit.dice);
    return g_string_free(query, FALSE);
}

/* Each answer ends in a comma, so that a single empty one can be told from none. */
bool visit_has_dice(Visit visit)
{
    return visit.line && visit.dice && visit.dice[strspn(visit.dice, ",")];
}

void visit_add_dice(Visit visit, GPtrArray *answers)
{
    g_auto(GStrv) dice = g_strsplit(visit.dice ? visit.dice : "", ",", -1);
    for (int i = 0; dice[i] && dice[i + 1]; i++)
        g_ptr_array_add(answers, g_strdup(g_strstrip(dice[i])));
}
