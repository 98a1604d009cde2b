#include "print/layout.h"

#include "base/each.h"
#include "os/progress.h"
#include "print/items.h"
#include "print/parts/part_cache.h"
#include "view/common/tree.h"

#define FIT_MOST 0.5     /* the most of its row that a width="fit" cell may take */
#define LONG_COLUMN 100U /* with more items than this, progress is shown */
#define NARROWEST 1.0
#define JUST_INSIDE 0.01 /* keeps a rule below a box on that box's page */

/* A node whose content is laid out, but whose own height is not yet settled. */
typedef struct {
    const Node *node;
    Area area;             /* its height is that of the content and padding */
    double given;          /* the height that the form gives it, or 0 */
    FlowPosition from, to; /* of the content; any fill is the mark just before */
} Box;

static Box open_box(const LayoutContext *context, Item item, Area area);

static void compose(const LayoutContext *context, Item item, Paragraph *paragraph)
{
    FOR_EACH (const Node, node, item.node->children) {
        if (node->kind == NODE_WORDS) {
            g_autofree char *text = scope_fill(item.scope, node->words, node->at, context->faults);
            paragraph_add(paragraph, context, node->style.face, text);
        } else if (item_is_shown(context, node, item.scope)) {
            compose(context, (Item){node, item.scope}, paragraph);
        }
    }
}

static void draw_rules(const LayoutContext *context, const Node *node, Area area)
{
    const double right = area.x + area.width;
    const double bottom = area.y + area.height - JUST_INSIDE;
    const double ends[EDGES][4] = {[EDGE_TOP] = {area.x, area.y, right, area.y},
                                   [EDGE_RIGHT] = {right, area.y, right, bottom},
                                   [EDGE_BOTTOM] = {area.x, bottom, right, bottom},
                                   [EDGE_LEFT] = {area.x, area.y, area.x, bottom}};
    for (int edge = 0; edge < EDGES; edge++)
        if (node->rules[edge] > 0)
            flow_line(context->flow, ends[edge][0], ends[edge][1], ends[edge][2], ends[edge][3],
                      (Pen){node->rules[edge], node->rule_shade, false});
}

static double offset_for(VerticalAlign valign, double spare)
{
    if (valign == VALIGN_MIDDLE)
        return spare / 2;
    return valign == VALIGN_BOTTOM ? spare : 0;
}

/* Gives a box its place and height, with its content `down` below where it was laid out. */
static void close_box(const LayoutContext *context, const Box *box, Area area, double down)
{
    const Node *node = box->node;
    flow_shift(context->flow, box->from, box->to, down);
    if (node->fill != NO_SHADE)
        flow_mark(context->flow, box->from.marks - 1)->area = area;
    const guint unruled = context->flow->marks->len;
    draw_rules(context, node, area);

    const bool framed = node->fill != NO_SHADE || context->flow->marks->len > unruled;
    if (node->keep == KEEP_PAGE)
        flow_prefer_page(context->flow, area.y);
    if (node->keep == KEEP_NEXT || node->kind == NODE_HEAD)
        flow_hold_to_next(context->flow, area.y, area.y + area.height);
    else if (framed || box->given > 0 || node->keep == KEEP_TOGETHER)
        flow_hold(context->flow, (Span){area.y, area.y + area.height, false});
}

static double height_of(const Box *box)
{
    return MAX(box->given, box->area.height);
}

/* How far its content must move down to be aligned as its own valign says. */
static double valign_offset(const Box *box)
{
    return offset_for(box->node->valign, height_of(box) - box->area.height);
}

static double place_box(const LayoutContext *context, Item item, Area area)
{
    if (item.node->width.kind == MEASURE_FIXED)
        area.width = MIN(area.width, item.node->width.points);
    const Box box = open_box(context, item, area);
    area.height = height_of(&box);
    close_box(context, &box, area, valign_offset(&box));
    return area.height;
}

static double lay_column(const LayoutContext *context, Item column, Area area)
{
    g_auto(Items) items = items_within(context, column);
    Heading heading = {0};
    double y = area.y;
    for (guint i = 0; i < items.list->len; i++) {
        const Item item = g_array_index(items.list, Item, i);
        if (items.list->len > LONG_COLUMN)
            progress_step(context->progress, "Laying out", i + 1, items.list->len);
        const double top = y + item.node->above + (i > 0 ? column.node->gap : 0);
        y = top +
            place_box(context, item, (Area){area.x, top, area.width, area.y + area.height - top});
        if (item.node->kind == NODE_HEAD)
            heading = (Heading){top, y, 0};
    }
    if (heading.bottom > heading.top)
        flow_head(context->flow, (Heading){heading.top, heading.bottom, y});
    return y - area.y;
}

/* A cell's own width, or -1 if it shares what is left. */
static double own_width(const LayoutContext *context, Item item, double row_width)
{
    const Node *node = item.node;
    if (node->width.kind == MEASURE_FIXED)
        return node->width.points;
    if (node->width.kind != MEASURE_FIT || node->kind != NODE_TEXT)
        return -1;
    g_auto(Paragraph) paragraph = paragraph_new();
    compose(context, item, &paragraph);
    const double width = paragraph_width(&paragraph, node->style.size) + node->pad[EDGE_LEFT] +
                         node->pad[EDGE_RIGHT];
    return MIN(width, row_width * FIT_MOST);
}

static GArray *open_cells(const LayoutContext *context, const Node *row, const GArray *items,
                          Area area)
{
    g_autofree double *widths = g_new0(double, items->len + 1);
    double spare = area.width - row->gap * ((double)items->len - 1);
    int sharers = 0;
    for (guint i = 0; i < items->len; i++) {
        widths[i] = own_width(context, g_array_index(items, Item, i), area.width);
        spare -= MAX(widths[i], 0);
        sharers += widths[i] < 0;
    }
    const double share = spare / MAX(sharers, 1);
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(Box));
    for (guint i = 0; i < items->len; i++) {
        area.width = widths[i] < 0 ? MAX(share, NARROWEST) : widths[i];
        const Box cell = open_box(context, g_array_index(items, Item, i), area);
        g_array_append_val(cells, cell);
        area.x += area.width + row->gap;
    }
    return cells;
}

/* From a cell's top to the baseline of its first text or, if it has none, to its foot. */
static double baseline_of(const LayoutContext *context, const Box *cell)
{
    for (guint i = cell->from.marks; i < cell->to.marks; i++)
        if (flow_mark(context->flow, i)->kind == MARK_TEXT)
            return flow_mark(context->flow, i)->area.y + valign_offset(cell) - cell->area.y;
    return height_of(cell);
}

/* A cell with no height of its own is framed to the height of the row, which is `least` or more. */
static double lay_row(const LayoutContext *context, Item row, Area area, double least)
{
    g_auto(Items) items = items_within(context, row);
    g_autoptr(GArray) cells = open_cells(context, row.node, items.list, area);
    const bool on_baseline = row.node->valign == VALIGN_BASELINE;
    double baseline = 0;
    for (guint i = 0; on_baseline && i < cells->len; i++)
        baseline = MAX(baseline, baseline_of(context, &g_array_index(cells, Box, i)));

    g_autofree double *drops = g_new0(double, cells->len + 1);
    double height = least;
    for (guint i = 0; i < cells->len; i++) {
        const Box *cell = &g_array_index(cells, Box, i);
        drops[i] = on_baseline ? baseline - baseline_of(context, cell) : 0;
        height = MAX(height, drops[i] + height_of(cell));
    }
    for (guint i = 0; i < cells->len; i++) {
        const Box *cell = &g_array_index(cells, Box, i);
        const double drop = drops[i] + offset_for(row.node->valign, height - height_of(cell));
        const Area own = {cell->area.x, area.y + drop, cell->area.width, height_of(cell)};
        const Area full = {cell->area.x, area.y, cell->area.width, height};
        close_box(context, cell, cell->given > 0 ? own : full, drop + valign_offset(cell));
    }
    return height;
}

static double lay_part(const Node *node, const LayoutContext *context, const Scope *scope,
                       Area area)
{
    const Part *part = node->part;
    if (part->needs &&
        !scope_need(scope, (Value){.text = part->needs, .at = node->at}, context->faults))
        return 0;
    if (area.height <= 0)
        area.height = part->height;
    const Drawing drawing = {context, scope, node->style, area};
    const double height = part->recurs ? part_cache_draw(context->part_cache, node, part, &drawing)
                                       : part->draw(&drawing);
    if (part->height > 0 && height > 0)
        flow_hold(context->flow, (Span){area.y, area.y + height, true});
    return height;
}

/* `room` is the height that the node was given, less its padding; or 0. */
static double lay_content(const LayoutContext *context, Item item, Area inside, double room)
{
    const Area bounded = {inside.x, inside.y, inside.width, room};
    if (item.node->kind == NODE_TEXT) {
        g_auto(Paragraph) paragraph = paragraph_new();
        compose(context, item, &paragraph);
        return paragraph_set(&paragraph, context, item.node->style, bounded);
    }
    if (item.node->kind == NODE_PART)
        return lay_part(item.node, context, item.scope, bounded);
    if (item.node->kind == NODE_ROW)
        return lay_row(context, item, room > 0 ? bounded : inside, room);
    return lay_column(context, item, room > 0 ? bounded : inside);
}

static Box open_box(const LayoutContext *context, Item item, Area area)
{
    const Node *node = item.node;
    const double *pad = node->pad;
    const double padding = pad[EDGE_TOP] + pad[EDGE_BOTTOM];
    Box box = {node, area,
               .given =
                   node->height.kind == MEASURE_REST ? MAX(area.height, 0) : node->height.points};
    if (node->fill != NO_SHADE)
        flow_box(context->flow, area, NO_PEN,
                 node->tint.text ? shade_of_side((int)json_integer_value(scope_need(
                                                     item.scope, node->tint, context->faults)),
                                                 node->fill > BLACK / 2)
                                 : node->fill);
    box.from = flow_position(context->flow);
    const Area inside = {area.x + pad[EDGE_LEFT], area.y + pad[EDGE_TOP],
                         MAX(area.width - pad[EDGE_LEFT] - pad[EDGE_RIGHT], NARROWEST),
                         area.height - padding};
    box.area.height = lay_content(context, item, inside, MAX(box.given - padding, 0)) + padding;
    if (node->link.text)
        flow_link(context->flow, box.area,
                  (int)json_integer_value(scope_need(item.scope, node->link, context->faults)));
    box.to = flow_position(context->flow);
    return box;
}

double layout_node(const LayoutContext *context, const Node *node, const Scope *scope, Area area)
{
    if (!node || !item_is_shown(context, node, scope))
        return 0;
    area.y += node->above;
    area.height -= node->above;
    return node->above + place_box(context, (Item){node, scope}, area);
}
