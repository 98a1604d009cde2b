#include "load/spreadsheet/origins.h"

#include "base/each.h"
#include "formats/xml.h"

#include <string.h>

/* An attribute is known by its line, up to its closing quote. */
Origins *origins_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void origins_append(Origins *origins, GString *out, const char *name, Cell cell)
{
    if (!cell.text || !*cell.text)
        return;
    xml_append_attribute(out, name, cell.text);
    gsize start = out->len;
    while (start > 0 && out->str[start - 1] != '<')
        start--;
    g_hash_table_insert(origins, g_strdup(out->str + start), g_memdup2(&cell.at, sizeof cell.at));
}

/* Of the first attribute that ends after the fault's column; or NULL. */
static const Position *origin_of(Origins *origins, const Source *scenario, const Fault *fault)
{
    if (fault->line < 1 || fault->line > source_lines(scenario))
        return NULL;
    g_autofree char *line = source_copy_line(scenario, fault->line);
    const char *element = strchr(line, '<');
    for (const char *quote = element; quote && (quote = strchr(quote + 1, '"'));) {
        g_autofree char *key = g_strndup(element + 1, (gsize)(quote - element));
        const Position *origin = g_hash_table_lookup(origins, key);
        if (origin && g_utf8_pointer_to_offset(line, quote) >= fault->column)
            return origin;
    }
    return NULL;
}

void origins_report(Origins *origins, const Source *scenario, const Faults *found, Faults *faults)
{
    FOR_EACH (const Fault, fault, found->list) {
        if (fault->severity != SEVERITY_ERROR)
            continue;
        const Position *origin = origin_of(origins, scenario, fault);
        faults_error(faults, origin ? *origin : NOWHERE, "%s", fault->message);
        if (fault->help)
            faults_help(faults, "%s", fault->help);
    }
}
