#include "print/web/web.h"

#include "base/each.h"
#include "print/items.h"
#include "view/common/tree.h"

#include "base/text.h"
#include <math.h>
#include <string.h>

/* A form's lengths are in points. It is set as if on a page this wide, in type of this size. */
enum { PAGE_WIDTH = 500, USUAL_SIZE = 10, HEADING_SIZE = 12, TITLE_SIZE = 20, SMALLEST_SIZE = 8 };

#define PIXELS_A_POINT 1.6

typedef struct {
    LayoutContext context;
    GString *out;
    bool in_table; /* where cells keep their columns, and do not wrap under one another */
} Web;

static void append_item(Web web, Item item, double width, const char *sizing);

static int pixels(double points)
{
    return (int)lround(points * PIXELS_A_POINT);
}

/* A web page has no page numbers, so what tells of them is left out. */
static bool tells_of_pages(const Node *node)
{
    FOR_EACH (const Node, child, node->children)
        if (child->words && (strstr(child->words, "{page}") || strstr(child->words, "{folio}")))
            return true;
    return false;
}

static void append_face(GString *out, Face face)
{
    g_string_append_printf(out, "font-weight:%s;font-style:%s",
                           face >= FACE_BOLD ? "bold" : "normal",
                           face == FACE_ITALIC || face == FACE_BOLD_ITALIC ? "italic" : "normal");
}

static void append_words(Web web, Item item, Face face)
{
    FOR_EACH (const Node, node, item.node->children) {
        if (node->kind == NODE_WORDS) {
            g_autofree char *text =
                scope_fill(item.scope, node->words, node->at, web.context.faults);
            svg_append_text(web.out, g_strdelimit(text, "\n", ' '));
        } else if (item_is_shown(&web.context, node, item.scope)) {
            g_string_append(web.out, "<span style=\"");
            if (node->style.face != face)
                append_face(web.out, node->style.face);
            g_string_append(web.out, "\">");
            append_words(web, (Item){node, item.scope}, node->style.face);
            g_string_append(web.out, "</span>");
        }
    }
}

static void append_part(Web web, Item item, double width)
{
    const Node *node = item.node;
    const Part *part = node->part;
    if (part->needs &&
        !scope_need(item.scope, (Value){.text = part->needs, .at = node->at}, web.context.faults))
        return;
    g_autoptr(Flow) flow = web.context.flow = flow_new();
    /* A map is limited by its height on paper, and here may take the whole width. */
    const double given = node->height.points > 0 ? node->height.points : part->height;
    const bool is_map = text_index(part->name, NAMES("plan", "map")) >= 0;
    const double height = part->draw(
        &(Drawing){&web.context, item.scope, node->style, {0, 0, width, is_map ? width : given}});
    if (flow->marks->len == 0)
        return;
    if (flow_mark(flow, 0)->kind != MARK_PICTURE) {
        svg_append(web.out, flow, width, height, part->name);
        return;
    }
    const char *caption = json_string_value(scope_find(item.scope, "caption"));
    svg_append_text(g_string_append(web.out, "<img alt=\""), caption ? caption : "");
    g_string_append_printf(web.out,
                           "\" style=\"display:block;margin:auto;max-width:100%%;max-height:85vh\" "
                           "src=\"data:image/jpeg;base64,%s\">",
                           flow_mark(flow, 0)->text);
}

/* Outside a table a row may wrap, so that on a phone its cells stand one under another. */
static void append_cells(Web web, const GArray *cells, double width)
{
    enum { LEAST_SHARED = 260 }; /* pixels */
    double spare = width;
    int sharers = 0;
    for (guint i = 0; i < cells->len; i++) {
        const Measure own = g_array_index(cells, Item, i).node->width;
        spare -= own.points;
        sharers += own.kind == MEASURE_AUTO;
    }
    for (guint i = 0; i < cells->len; i++) {
        const Item cell = g_array_index(cells, Item, i);
        const Measure own = cell.node->width;
        const double given =
            own.kind == MEASURE_FIXED ? own.points : MAX(spare / MAX(sharers, 1), 1);
        g_autofree char *sizing =
            own.kind == MEASURE_FIT ? g_strdup("flex:0 1 auto")
            : web.in_table          ? g_strdup_printf("flex:%d 1 0;min-width:0", pixels(given))
            : own.kind == MEASURE_FIXED
                ? g_strdup_printf("flex:0 1 %dpx", pixels(given))
                : g_strdup_printf("flex:1 1 %dpx;min-width:0", MIN(pixels(given), LEAST_SHARED));
        append_item(web, cell, given, sizing);
    }
}

static void append_box_style(Web web, const Node *node)
{
    static const char *const edges[EDGES] = {"top", "right", "bottom", "left"};
    static const char *const valigns[] = {"flex-start", "center", "flex-end", "baseline"};
    g_string_append_printf(web.out, ";margin:%dpx 0 0", pixels(node->above));
    for (int edge = 0; edge < EDGES; edge++) {
        if (node->pad[edge] > 0)
            g_string_append_printf(web.out, ";padding-%s:min(%dpx,4vw)", edges[edge],
                                   pixels(node->pad[edge]));
        if (node->rules[edge] > 0)
            g_string_append_printf(web.out, ";border-%s:%dpx solid #%06x", edges[edge],
                                   MAX(pixels(node->rules[edge]), 1),
                                   (unsigned)shade_rgb(node->rule_shade, true));
    }
    if (node->fill != NO_SHADE)
        g_string_append_printf(web.out, ";background:#%06x", (unsigned)shade_rgb(node->fill, true));
    if (node->kind == NODE_ROW)
        g_string_append_printf(web.out, ";display:flex;flex-wrap:%s;gap:0 %dpx;align-items:%s",
                               web.in_table ? "nowrap" : "wrap", MAX(pixels(node->gap), 4),
                               valigns[node->valign]);
}

static void append_type_style(GString *out, Style style)
{
    static const char *const aligns[] = {"left", "center", "right"};
    g_string_append_printf(out, ";font-size:%d%%;text-align:%s;",
                           (int)(100 * CLAMP(style.size, SMALLEST_SIZE, TITLE_SIZE) / USUAL_SIZE),
                           aligns[style.align]);
    append_face(out, style.face);
    if (style.shade != BLACK)
        g_string_append_printf(out, ";color:#%06x", (unsigned)shade_rgb(style.shade, true));
}

static const char *tag_for(const Node *node)
{
    if (node->link.text)
        return "a";
    if (node->kind != NODE_TEXT)
        return "div";
    if (node->style.face != FACE_BOLD || node->style.size < HEADING_SIZE)
        return "p";
    return node->style.size >= TITLE_SIZE ? "h1" : "h2";
}

/* `width` is what the item would have on paper, and `sizing` is CSS for its place in a row. */
static void append_item(Web web, Item item, double width, const char *sizing)
{
    const Node *node = item.node;
    if (node->kind == NODE_TEXT && tells_of_pages(node))
        return;
    width = MAX((node->width.kind == MEASURE_FIXED ? MIN(node->width.points, width) : width) -
                    node->pad[EDGE_LEFT] - node->pad[EDGE_RIGHT],
                1);
    g_string_append_printf(web.out, "<%s", tag_for(node));
    if (node->link.text)
        g_string_append_printf(
            web.out, " href=\"#chapter-%d\"",
            (int)json_integer_value(scope_need(item.scope, node->link, web.context.faults)));
    g_string_append_printf(web.out, " style=\"%s%s", sizing,
                           node->link.text ? ";color:inherit;text-decoration:none" : "");
    append_box_style(web, node);
    if (node->kind == NODE_TEXT)
        append_type_style(web.out, node->style);
    g_string_append(web.out, "\">");
    web.in_table |= node->kind == NODE_TABLE;
    if (node->kind == NODE_TEXT) {
        append_words(web, item, node->style.face);
    } else if (node->kind == NODE_PART) {
        append_part(web, item, width);
    } else {
        g_auto(Items) items = items_within(&web.context, item);
        if (node->kind == NODE_ROW)
            append_cells(web, items.list, width);
        for (guint i = 0; node->kind != NODE_ROW && i < items.list->len; i++)
            append_item(web, g_array_index(items.list, Item, i), width, "");
    }
    g_string_append_printf(web.out, "</%s>\n", tag_for(node));
}

/* `about` has the "left_out" and "chapter" of the document whose fields are given. */
static void append_document(Web web, const Form *form, const json_t *about, json_t *fields)
{
    static const Section sections[] = {SECTION_HEADER, SECTION_BODY, SECTION_FOOTER};
    if (!form || json_is_true(json_object_get(about, "left_out")))
        return;
    if (!form->sections[SECTION_BODY]) {
        faults_error(web.context.faults, form->sections[SECTION_CARD]->at,
                     "cards cannot be a web page");
        faults_help(web.context.faults, "give -o a name that ends in .pdf");
        return;
    }
    g_autoptr(json_t) paging =
        TREE({"page", json_null()}, {"pages", json_null()}, {"folio", json_null()});
    const Scope scope = {fields, &(Scope){paging, NULL, NULL}, NULL};
    g_string_append_printf(web.out, "<section id=\"chapter-%d\" style=\"margin-bottom:3em\">\n",
                           tree_int(about, "chapter"));
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        const Node *section = form->sections[sections[i]];
        if (section && item_is_shown(&web.context, section, &scope))
            append_item(web, (Item){section, &scope}, PAGE_WIDTH, "");
    }
    g_string_append(web.out, "</section>\n");
}

GBytes *web_page_print(const Binder *binder, const char *form, json_t *fields, const char *title)
{
    const int errors = binder->faults->errors;
    g_autoptr(Pdf) fonts = pdf_new(title, binder->options, binder->faults);
    g_autoptr(GString) out =
        g_string_new("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta "
                     "name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>");
    svg_append_text(out, title);
    g_string_append_printf(
        out,
        "</title>\n</head>\n<body>\n<article style=\"max-width:%dpx;margin:1em auto;padding:0 "
        "6px;font:17px/1.45 'Gentium Book Plus',Georgia,serif;overflow-wrap:break-word\">\n",
        pixels(PAGE_WIDTH));
    guint items = 0;
    const Web web = {{pdf_metrics(fonts), .faults = binder->faults, .items = &items}, out, false};
    const json_t *chapters = json_object_get(fields, "chapters");
    FOR_EACH_JSON (chapter, chapters)
        json_object_set_new(chapter, "chapter", json_integer((int)chapter_at + 1));
    append_document(web, binder->form(binder->context, form), fields, fields);
    FOR_EACH_JSON (chapter, chapters)
        append_document(web, binder->form(binder->context, tree_text(chapter, "form")), chapter,
                        json_object_get(chapter, "fields"));
    g_string_append(out, "</article>\n</body>\n</html>\n");
    return binder->faults->errors == errors ? g_string_free_to_bytes(g_steal_pointer(&out)) : NULL;
}
