#include "print/web/web_parts.h"

#include "print/parts/parts.h"
#include "print/web/web.h"

#define CELL                                                                                     \
    WEB_CELL_STYLE ";padding:1px 4px;white-space:nowrap;font-size:85%%;border-bottom:1px solid " \
                   "#bbb"
/* It stays in view while the bounds scroll past it. */
#define NAME_CELL CELL ";text-align:left;position:sticky;left:0;background:#fff"

static void append_heading(GString *out, const json_t *camp, int halves, bool had_hits)
{
    g_string_append_printf(
        out, "<thead><tr style=\"background:none\"><th scope=\"col\" style=\"" NAME_CELL "\">");
    svg_append_text(out, tree_text(camp, "name"));
    g_string_append(out, "</th>");
    if (had_hits)
        g_string_append_printf(out, "<th scope=\"col\" style=\"" CELL "\">start</th>");
    for (int half = 0; half < halves; half += HALVES_A_BOUND)
        g_string_append_printf(
            out,
            "<th scope=\"col\" colspan=\"2\" aria-label=\"bound %d\" style=\"" CELL
            ";text-align:center\">%d</th>",
            half / HALVES_A_BOUND + 1, half / HALVES_A_BOUND + 1);
    g_string_append_printf(out, "<th scope=\"col\" style=\"" CELL
                                ";text-align:right\">all</th></tr></thead>\n");
}

/* Most cells are empty, and so have only the style that a blog could spoil. */
static void append_halves(GString *out, const json_t *taken, int halves)
{
    size_t next = 0;
    for (int half = 0; half < halves; half++) {
        const json_t *then = json_array_get(taken, next);
        const bool now = then && tree_int(then, "half") == half;
        const int hits = now ? tree_int(then, "hits") : 0;
        next += now;
        if (hits == 0)
            g_string_append(out, "<td style=\"padding:0 8px;border:0;border-bottom:1px solid "
                                 "#bbb;background:none\"></td>");
        else
            g_string_append_printf(out, "<td style=\"" CELL ";text-align:center;%s\">%d</td>",
                                   json_is_true(json_object_get(then, "failed"))
                                       ? "background:#404040;color:#fff;font-weight:bold"
                                       : "background:#dbdbdb",
                                   hits);
    }
}

static void append_unit(GString *out, const json_t *unit, int halves, bool had_hits)
{
    g_autofree char *name = g_strjoin(" ", tree_text(unit, "id"), tree_text(unit, "label"), NULL);
    g_string_append_printf(out, "<tr style=\"background:none\"><th scope=\"row\" style=\"" NAME_CELL
                                ";font-weight:normal\">");
    svg_append_text(out, name);
    g_string_append(out, "</th>");
    if (had_hits)
        g_string_append_printf(out, "<td style=\"" CELL ";text-align:center\">%d</td>",
                               tree_int(unit, "before"));
    append_halves(out, json_object_get(unit, "blows"), halves);
    g_string_append_printf(
        out, "<td style=\"" CELL ";text-align:right;font-weight:bold\">%s%d</td></tr>\n",
        json_is_true(json_object_get(unit, "destroyed")) ? "† " : "", tree_int(unit, "hits"));
}

void web_hits_append(GString *out, const Scope *scope)
{
    const int fought = scope_int(scope, "halves_fought");
    const int halves = MAX(fought + fought % HALVES_A_BOUND, HALVES_A_BOUND);
    FOR_EACH_JSON (camp, scope_find(scope, "camps")) {
        bool had_hits = false;
        FOR_EACH_JSON (unit, json_object_get(camp, "units"))
            had_hits |= tree_int(unit, "before") > 0;
        g_string_append(out, "<div style=\"margin-bottom:0.8em\">" WEB_TABLE_START);
        append_heading(out, camp, halves, had_hits);
        FOR_EACH_JSON (unit, json_object_get(camp, "units"))
            append_unit(out, unit, halves, had_hits);
        g_string_append(out, WEB_TABLE_END "</div>");
    }
}
