#include "print/web/web.h"

#include "base/each.h"
#include "base/text.h"
#include "print/web/web_parts.h"
#include "view/common/tree.h"

#include <math.h>
#include <string.h>

/* A form's lengths are in points. It is set as if on a page this wide, in type of this size. */
enum { PAGE_WIDTH = 500, USUAL_SIZE = 10, HEADING_SIZE = 12, TITLE_SIZE = 20, SMALLEST_SIZE = 8 };

/* A column narrower than this holds figures, which are never broken. */
enum { NARROW_COLUMN = 70 };

#define LINK_STYLE "color:#14479b;text-decoration:underline"

typedef struct {
    LayoutContext context;
    GString *out;
    const char *prefix; /* of its ids, which no other document shares */
    int *drawings;      /* how many it has so far */
    bool in_chapter;    /* whose headings are a level lower */
    bool in_link;
    const Item *head; /* of a table that holds only other tables, and gives it to them; or NULL */
} Web;

static void append_item(Web web, Item item, double width, const char *sizing);

static int pixels(double points)
{
    return (int)lround(points * PIXELS_A_POINT);
}

static unsigned rgb_of(int shade)
{
    return (unsigned)shade_rgb(shade, true);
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
            const bool names_link = web.in_link && node->style.face == FACE_BOLD;
            g_string_append_printf(web.out, "<span style=\"%s;",
                                   names_link ? LINK_STYLE : "color:inherit");
            if (node->style.face != face)
                append_face(web.out, node->style.face);
            g_string_append(web.out, "\">");
            append_words(web, (Item){node, item.scope}, node->style.face);
            g_string_append(web.out, "</span>");
        }
    }
}

/* The width that each cell of a row would have on paper. */
static double width_of_cell(const GArray *cells, guint index, double width)
{
    int sharers = 0;
    for (guint i = 0; i < cells->len; i++) {
        const Measure own = g_array_index(cells, Item, i).node->width;
        width -= own.points;
        sharers += own.kind == MEASURE_AUTO;
    }
    const Measure own = g_array_index(cells, Item, index).node->width;
    return own.kind == MEASURE_FIXED ? own.points : MAX(width / MAX(sharers, 1), 1);
}

/* Outside a table a row may wrap, so that on a phone its cells stand one under another. */
static void append_cells(Web web, const GArray *cells, double width)
{
    enum { LEAST_SHARED = 260 }; /* pixels */
    for (guint i = 0; i < cells->len; i++) {
        const Item cell = g_array_index(cells, Item, i);
        const MeasureKind kind = cell.node->width.kind;
        const double given = width_of_cell(cells, i, width);
        g_autofree char *sizing =
            kind == MEASURE_FIT ? g_strdup("flex:0 1 auto")
            : kind == MEASURE_FIXED
                ? g_strdup_printf("flex:0 1 %dpx", pixels(given))
                : g_strdup_printf("flex:1 1 %dpx;min-width:0", MIN(pixels(given), LEAST_SHARED));
        append_item(web, cell, given, sizing);
    }
}

static void append_rules_and_fill(GString *out, const Node *node)
{
    static const char *const edges[EDGES] = {"top", "right", "bottom", "left"};
    for (int edge = 0; edge < EDGES; edge++)
        if (node->rules[edge] > 0)
            g_string_append_printf(out, ";border-%s:%dpx solid #%06x", edges[edge],
                                   MAX(pixels(node->rules[edge]), 1), rgb_of(node->rule_shade));
    if (node->fill != NO_SHADE)
        g_string_append_printf(out, ";background:#%06x", rgb_of(node->fill));
}

static void append_box_style(GString *out, const Node *node)
{
    static const char *const valigns[] = {"flex-start", "center", "flex-end", "baseline"};
    g_string_append_printf(
        out, ";margin:%dpx 0 0;border:0;background:none;padding:", pixels(node->above));
    for (int edge = 0; edge < EDGES; edge++)
        g_string_append_printf(out, node->pad[edge] > 0 ? " min(%dpx,4vw)" : " %d",
                               pixels(node->pad[edge]));
    append_rules_and_fill(out, node);
    if (node->kind == NODE_ROW)
        g_string_append_printf(out, ";display:flex;flex-wrap:wrap;gap:0 %dpx;align-items:%s",
                               MAX(pixels(node->gap), 4), valigns[node->valign]);
    if (node->keep == KEEP_TOGETHER || node->keep == KEEP_NEXT)
        g_string_append(out, node->keep == KEEP_NEXT ? ";break-inside:avoid;break-after:avoid"
                                                     : ";break-inside:avoid");
}

static void append_type_style(GString *out, Style style)
{
    static const char *const aligns[] = {"left", "center", "right"};
    g_string_append_printf(out, ";font-size:%d%%;text-align:%s;color:#%06x;",
                           (int)(100 * CLAMP(style.size, SMALLEST_SIZE, TITLE_SIZE) / USUAL_SIZE),
                           aligns[style.align], rgb_of(style.shade));
    append_face(out, style.face);
}

static void append_within(Web web, Item item, double width)
{
    g_auto(Items) items = items_within(&web.context, item);
    for (guint i = 0; i < items.list->len; i++)
        append_item(web, g_array_index(items.list, Item, i), width, "");
}

/* `role` is what it heads, "col" or "row"; or NULL. The row gives it its rules and fill. */
static void append_cell(Web web, const Node *row, Item cell, double width, const char *role)
{
    const Node *node = cell.node;
    const bool is_text = node->kind == NODE_TEXT;
    const bool narrow = node->width.kind == MEASURE_FIXED && node->width.points < NARROW_COLUMN;
    role = is_text ? role : NULL;
    g_string_append_printf(web.out, role ? "<th scope=\"%s\"" : "<td%s", role ? role : "");
    g_string_append_printf(web.out,
                           " style=\"" WEB_CELL_STYLE ";padding:2px 5px;vertical-align:baseline;%s",
                           !narrow                       ? "min-width:5em"
                           : g_strcmp0(role, "col") == 0 ? "width:1%"
                                                         : "width:1%;white-space:nowrap");
    append_rules_and_fill(web.out, row);
    if (is_text)
        append_type_style(web.out, node->style);
    g_string_append(web.out, "\">");
    if (is_text)
        append_words(web, cell, node->style.face);
    else
        append_item(web, cell, width, "");
    g_string_append(web.out, role ? "</th>" : "</td>");
}

/* No more than `columns` of its cells. */
static void append_row(Web web, Item row, double width, guint columns, bool heads)
{
    g_auto(Items) cells = items_within(&web.context, row);
    g_string_append(web.out, "<tr style=\"background:none;break-inside:avoid\">");
    for (guint i = 0; i < MIN(cells.list->len, columns); i++)
        if (i == 0 && heads && web.head)
            g_string_append(web.out, "<td style=\"" WEB_CELL_STYLE "\"></td>");
        else
            append_cell(web, row.node, g_array_index(cells.list, Item, i),
                        width_of_cell(cells.list, i, width),
                        heads    ? "col"
                        : i == 0 ? "row"
                                 : NULL);
    g_string_append(web.out, "</tr>\n");
}

static void append_head(Web web, Item head, double width, guint columns)
{
    g_auto(Items) rows = items_within(&web.context, head);
    g_string_append(web.out, "<thead>");
    for (guint i = 0; i < rows.list->len; i++)
        if (g_array_index(rows.list, Item, i).node->kind == NODE_ROW)
            append_row(web, g_array_index(rows.list, Item, i), width, columns, true);
    g_string_append(web.out, "</thead>");
}

static guint count_columns(Web web, const GArray *items)
{
    guint columns = 0;
    for (guint i = 0; i < items->len && columns == 0; i++)
        if (g_array_index(items, Item, i).node->kind == NODE_ROW) {
            g_auto(Items) cells = items_within(&web.context, g_array_index(items, Item, i));
            columns = cells.list->len;
        }
    return columns;
}

/* Its head's first cell is then the title of them all. */
static void append_table_of_tables(Web web, const GArray *items, double width)
{
    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);
        if (item->node->kind != NODE_HEAD) {
            append_item(web, *item, width, "");
            continue;
        }
        g_auto(Items) rows = items_within(&web.context, *item);
        g_auto(Items) cells = items_within(
            &web.context, rows.list->len > 0 ? g_array_index(rows.list, Item, 0) : *item);
        if (cells.list->len > 0)
            append_item(web, g_array_index(cells.list, Item, 0), width, "");
        web.head = item;
    }
}

/* Whatever in it is not a row stands above or below its rows. */
static void append_table(Web web, Item table, double width)
{
    g_auto(Items) items = items_within(&web.context, table);
    const guint columns = count_columns(web, items.list);
    bool open = false;
    if (columns == 0)
        append_table_of_tables(web, items.list, width);
    for (guint i = 0; columns > 0 && i < items.list->len; i++) {
        const Item item = g_array_index(items.list, Item, i);
        const bool belongs = item.node->kind == NODE_ROW || item.node->kind == NODE_HEAD;
        g_string_append(web.out, belongs == open ? "" : belongs ? WEB_TABLE_START : WEB_TABLE_END);
        if (belongs && !open && web.head)
            append_head(web, *web.head, width, columns);
        open = belongs;
        if (item.node->kind == NODE_HEAD)
            append_head(web, item, width, G_MAXUINT);
        else if (belongs)
            append_row(web, item, width, G_MAXUINT, false);
        else
            append_item(web, item, width, "");
    }
    g_string_append(web.out, open ? WEB_TABLE_END : "");
}

static const char *tag_for(Web web, const Node *node)
{
    static const char *const headings[] = {"h1", "h2", "h3"};
    if (node->link.text)
        return "a";
    if (node->kind != NODE_TEXT)
        return "div";
    if (node->style.face != FACE_BOLD || node->style.size < HEADING_SIZE)
        return "p";
    return headings[web.in_chapter + (node->style.size < TITLE_SIZE)];
}

static void append_content(Web web, Item item, double width)
{
    const Node *node = item.node;
    if (node->kind == NODE_TEXT) {
        append_words(web, item, node->style.face);
    } else if (node->kind == NODE_PART) {
        g_autofree char *id = g_strdup_printf("%s-drawing-%d", web.prefix, ++*web.drawings);
        web_part_append(web.out, web.context, item, width, id);
    } else if (node->kind == NODE_TABLE) {
        append_table(web, item, width);
    } else if (node->kind == NODE_ROW) {
        g_auto(Items) cells = items_within(&web.context, item);
        append_cells(web, cells.list, width);
    } else {
        append_within(web, item, width);
    }
}

/* `width` is what the item would have on paper, and `sizing` is CSS for its place in a row. */
static void append_item(Web web, Item item, double width, const char *sizing)
{
    const Node *node = item.node;
    const char *tag = tag_for(web, node);
    if (node->kind == NODE_TEXT && tells_of_pages(node))
        return;
    width = MAX((node->width.kind == MEASURE_FIXED ? MIN(node->width.points, width) : width) -
                    node->pad[EDGE_LEFT] - node->pad[EDGE_RIGHT],
                1);
    g_string_append_printf(web.out, "<%s", tag);
    if (node->link.text)
        g_string_append_printf(
            web.out, " href=\"#%s-%d\"", web.prefix,
            (int)json_integer_value(scope_need(item.scope, node->link, web.context.faults)));
    g_string_append_printf(web.out, " style=\"%s%s", sizing,
                           node->link.text ? ";text-decoration:none" : "");
    append_box_style(web.out, node);
    if (node->kind == NODE_TEXT)
        append_type_style(web.out, node->style);
    if (node->kind == NODE_TEXT)
        g_string_append(web.out, *tag == 'h'
                                     ? ";font-family:inherit;line-height:1.25;break-after:avoid"
                                     : ";font-family:inherit");
    g_string_append(web.out, "\">");
    web.in_link |= node->link.text != NULL;
    append_content(web, item, width);
    g_string_append_printf(web.out, "</%s>\n", tag);
}

/* `about` has the "left_out" and "chapter" of the document whose fields are given. */
static void append_document(Web web, const Form *form, const json_t *about, json_t *fields,
                            bool has_contents)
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
    g_string_append_printf(web.out,
                           "<section id=\"%s-%d\" style=\"margin:0 0 3em;background:none\">\n",
                           web.prefix, tree_int(about, "chapter"));
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        const Node *section = form->sections[sections[i]];
        if (section && item_is_shown(&web.context, section, &scope))
            append_item(web, (Item){section, &scope}, PAGE_WIDTH,
                        sections[i] == SECTION_HEADER ? "break-inside:avoid;break-after:avoid"
                                                      : "");
    }
    if (has_contents)
        g_string_append_printf(web.out,
                               "<a href=\"#%s-0\" style=\"display:block;padding:10px "
                               "0;text-align:right;break-before:avoid;" LINK_STYLE
                               "\">Back to the contents</a>\n",
                               web.prefix);
    g_string_append(web.out, "</section>\n");
}

/* From all that the document says, so that two in one post do not share an id. */
static char *prefix_for(const json_t *fields)
{
    g_autofree char *text = tree_dump(fields, JSON_COMPACT);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_strdup_printf("halfbound-%.8s", sum);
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
        "</title>\n</head>\n<body style=\"margin:0\">\n<article style=\"max-width:%dpx;margin:0 "
        "auto;padding:1em 12px;"
        "color-scheme:only light;print-color-adjust:exact;background:#fff;color:#000;"
        "font:17px/1.45 'Gentium Book Plus',Georgia,serif;overflow-wrap:break-word\">\n",
        pixels(PAGE_WIDTH));
    guint items = 0;
    g_autofree char *prefix = prefix_for(fields);
    Web web = {{pdf_metrics(fonts), .faults = binder->faults, .items = &items},
               out,
               prefix,
               .drawings = &(int){0}};
    const json_t *chapters = json_object_get(fields, "chapters");
    FOR_EACH_JSON (chapter, chapters)
        json_object_set_new(chapter, "chapter", json_integer((int)chapter_at + 1));
    append_document(web, binder->form(binder->context, form), fields, fields, false);
    web.in_chapter = !json_is_true(json_object_get(fields, "left_out"));
    FOR_EACH_JSON (chapter, chapters)
        append_document(web, binder->form(binder->context, tree_text(chapter, "form")), chapter,
                        json_object_get(chapter, "fields"), web.in_chapter);
    g_string_append(out, "</article>\n</body>\n</html>\n");
    return binder->faults->errors == errors ? g_string_free_to_bytes(g_steal_pointer(&out)) : NULL;
}
