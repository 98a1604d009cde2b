#include "print/web/web_parts.h"

#include "base/text.h"
#include "print/web/web.h"

#include <math.h>

/* In points. A drawing this narrow, in type this large, can be read across a phone. */
enum { PHONE_WIDTH = 215, LEAST_TYPE = 9 };

/* In pixels. */
enum { READABLE = 12 };

static double smallest_type(const Flow *flow)
{
    double least = G_MAXINT;
    for (guint i = 0; i < flow->marks->len; i++)
        if (flow_mark(flow, i)->kind == MARK_TEXT)
            least = fmin(least, flow_mark(flow, i)->area.height);
    return least;
}

/* The caller ends the style, and the element. */
static void begin_drawing(GString *out, Point size, const char *label)
{
    svg_append_number(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-1 -1 ",
                      size.x + 2);
    svg_append_number(out, " ", size.y + 2);
    svg_append_text(g_string_append(out, "\" role=\"img\" aria-label=\""), label);
    g_string_append(
        out,
        "\" style=\"display:block;height:auto;margin:auto;background:#fff;break-inside:avoid;");
}

/* A blog takes scripts and style sheets out of a post, but a browser unfolds `details` by itself.
 */
static void append_map(GString *out, const Flow *flow, Point size, const char *label,
                       const char *id)
{
    const double large = fmin(READABLE / smallest_type(flow), 2 * PIXELS_A_POINT) * size.x;
    g_string_append(
        out,
        "<details style=\"margin:0;padding:0;border:0;background:none\"><summary title=\"Enlarge\" "
        "style=\"display:block;position:relative;margin:0;padding:0;background:none;cursor:zoom-"
        "in\">");
    begin_drawing(out, size, label);
    g_string_append_printf(out, "width:100%%\"><g id=\"%s\">", id);
    svg_append_marks(out, flow);
    g_string_append(out, "</g></svg><span style=\"position:absolute;right:0;bottom:0;padding:0 "
                         "6px;border:1px solid #888;"
                         "background:#fff;color:#000;font-size:13px\">Enlarge</span></summary>"
                         "<div style=\"overflow:auto;max-height:85vh\" tabindex=\"0\">");
    begin_drawing(out, size, label);
    g_string_append_printf(
        out, "max-width:none;width:max(%dpx,150%%)\"><use href=\"#%s\"/></svg></div></details>",
        (int)ceil(large), id);
}

static void append_photograph(GString *out, const Flow *flow, const Scope *scope)
{
    const char *caption = json_string_value(scope_find(scope, "caption"));
    svg_append_text(g_string_append(out, "<img alt=\""), caption ? caption : "");
    g_string_append_printf(out,
                           "\" style=\"display:block;margin:auto;max-width:100%%;max-height:85vh\" "
                           "src=\"data:image/jpeg;base64,%s\">",
                           flow_mark(flow, 0)->text);
}

static const char *label_of(const Part *part)
{
    static const char *const labels[][2] = {{"plan", "The table"},
                                            {"map", "The map"},
                                            {"legend", "The key to the ground"},
                                            {"chart", "Losses by bound"},
                                            {"trend", "A chart, by turn"},
                                            {"career", "Fragility by battle"}};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        if (g_str_equal(part->name, labels[i][0]))
            return labels[i][1];
    return part->name;
}

void web_part_append(GString *out, LayoutContext context, Item item, double width, const char *id)
{
    const Node *node = item.node;
    const Part *part = node->part;
    if (part->needs &&
        !scope_need(item.scope, (Value){.text = part->needs, .at = node->at}, context.faults))
        return;
    if (g_str_equal(part->name, "hits-grid")) {
        web_hits_append(out, item.scope);
        return;
    }
    g_autoptr(Flow) flow = context.flow = flow_new();
    /* A map is limited by its height on paper, and here may take the whole width. */
    const bool is_map = text_index(part->name, NAMES("plan", "map", "grid")) >= 0;
    const double given = node->height.points > 0 ? node->height.points : part->height;
    Style style = node->style;
    style.size = fmax(style.size, LEAST_TYPE);
    Point size = {is_map ? width : fmin(width, PHONE_WIDTH), 0};
    size.y =
        part->draw(&(Drawing){&context, item.scope, style, {0, 0, size.x, is_map ? width : given}});
    if (flow->marks->len == 0)
        return;
    if (flow_mark(flow, 0)->kind == MARK_PICTURE) {
        append_photograph(out, flow, item.scope);
    } else if (is_map) {
        append_map(out, flow, size, label_of(part), id);
    } else {
        begin_drawing(out, size, label_of(part));
        g_string_append_printf(out, "width:%dpx;max-width:100%%\">",
                               (int)(1.1 * PIXELS_A_POINT * size.x));
        svg_append_marks(out, flow);
        g_string_append(out, "</svg>");
    }
}
