#include "model/stats.h"

#include "base/text.h"

#include <string.h>

void stats_append(GString *stats, const char *name, const char *value)
{
    g_autofree char *plain = g_strstrip(g_strdelimit(g_strdup(name), ":;", ' '));
    g_string_append_printf(stats, "%s%s: %s", stats->len > 0 ? "; " : "", plain, value);
}

GPtrArray *stats_split(const char *stats)
{
    GPtrArray *pairs = strings_new();
    g_auto(GStrv) parts = g_strsplit(stats ? stats : "", "; ", -1);
    for (int i = 0; parts[i]; i++) {
        const char *colon = strstr(parts[i], ": ");
        if (!colon && pairs->len > 0) {
            g_autofree char *before = g_ptr_array_steal_index(pairs, pairs->len - 1);
            g_ptr_array_add(pairs, g_strjoin("; ", before, parts[i], NULL));
            continue;
        }
        g_ptr_array_add(pairs, colon ? g_strndup(parts[i], (gsize)(colon - parts[i]))
                                     : g_strdup("Special"));
        g_ptr_array_add(pairs, g_strdup(colon ? colon + 2 : parts[i]));
    }
    return pairs;
}
