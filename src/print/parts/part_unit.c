/* The parts that show one unit: its symbol, its boxes, its rounds and its place on the ladder. */
#include "print/parts/parts.h"
#include "view/common/tree.h"

#include <string.h>

enum { SPENT_FILL = 12, SPENT_INK = 50 };

#define PLAIN_GAP 2.25 /* between blocks of plain boxes, and between their heads */

static const Pen HAIRLINE = {0.3, BLACK, false};
static const Pen THIN = {0.5, BLACK, false};
static const Pen MEDIUM = {0.8, BLACK, false};
static const Pen HEAVY = {1.6, BLACK, false};

/* The usual map symbols: a cross for foot, a slash for horse, a ball for guns. */
double part_symbol(const Drawing *drawing)
{
    Flow *flow = drawing->context->flow;
    const Area at = drawing->area;
    const char *arm = json_string_value(scope_find(drawing->scope, "arm"));
    const Pen pen = at.height > 12 ? MEDIUM : THIN;
    flow_box(flow, at, pen, NO_SHADE);
    if (strcmp(arm, "artillery") == 0)
        flow_disc(flow, at.x + at.width / 2, at.y + at.height / 2, at.height / 5, NO_PEN, BLACK);
    else
        flow_line(flow, at.x, at.y + at.height, at.x + at.width, at.y, pen);
    if (strcmp(arm, "infantry") == 0)
        flow_line(flow, at.x, at.y, at.x + at.width, at.y + at.height, pen);
    return at.height;
}

/* One block of the data sheet, as it falls on the page. */
typedef struct {
    const json_t *figures;
    Area area;
    int boxes;
    int before;  /* boxes in the blocks to its left */
    int crossed; /* how many of its own boxes are crossed off */
    bool current;
    bool last;
} SheetBlockArea;

typedef void BlockPainter(const Drawing *drawing, const SheetBlockArea *block);

static Area box_of(const SheetBlockArea *block, int box)
{
    const double width = block->area.width / block->boxes;
    return (Area){block->area.x + box * width, block->area.y, width, block->area.height};
}

static void paint_blocks(const Drawing *drawing, Area strip, double gap, BlockPainter *paint)
{
    const json_t *blocks = scope_find(drawing->scope, "blocks");
    const int hits = scope_int(drawing->scope, "hits");
    const size_t count = json_array_size(blocks);
    int boxes = 0;
    FOR_EACH_JSON (figures, blocks)
        boxes += tree_int(figures, "boxes");
    const double box = (strip.width - gap * (double)(count - 1)) / boxes;
    SheetBlockArea block = {.area = strip};
    FOR_EACH_JSON (figures, blocks) {
        block.figures = figures;
        block.boxes = tree_int(figures, "boxes");
        block.area.width = box * block.boxes;
        block.crossed = CLAMP(hits - block.before, 0, block.boxes);
        block.current = hits >= block.before && block.crossed < block.boxes;
        block.last = figures_at + 1 == count;
        paint(drawing, &block);
        block.before += block.boxes;
        block.area.x += block.area.width + gap;
    }
}

static void shade_crossed(Flow *flow, const SheetBlockArea *block)
{
    Area spent = block->area;
    spent.width = box_of(block, 0).width * block->crossed;
    if (block->crossed > 0)
        flow_box(flow, spent, NO_PEN, SPENT_FILL);
}

static void rule_boxes(Flow *flow, const SheetBlockArea *block, Pen frame, Pen stroke)
{
    for (int i = 0; i < block->boxes; i++) {
        const Area box = box_of(block, i);
        const double inset = box.width / 10;
        if (i > 0)
            flow_line(flow, box.x, box.y, box.x, box.y + box.height, HAIRLINE);
        if (i < block->crossed)
            flow_line(flow, box.x + inset, box.y + box.height - inset, box.x + box.width - inset,
                      box.y + inset, stroke);
    }
    flow_box(flow, block->area, frame, NO_SHADE);
}

static void paint_plain_block(const Drawing *drawing, const SheetBlockArea *block)
{
    shade_crossed(drawing->context->flow, block);
    rule_boxes(drawing->context->flow, block, THIN, THIN);
}

double part_boxes(const Drawing *drawing)
{
    paint_blocks(drawing, drawing->area, PLAIN_GAP, paint_plain_block);
    return drawing->area.height;
}

/* A unit's own number of square boxes, in as many rows as make them biggest. */
double part_own_boxes(const Drawing *drawing)
{
    enum { LARGEST = 30, SMALLEST_NUMBERED = 13 };
    const Area at = drawing->area;
    const int boxes = scope_int(drawing->scope, "boxes");
    int in_a_row = boxes;
    double side = 0;
    for (int rows = 1; rows <= boxes; rows++) {
        const int across = (boxes + rows - 1) / rows;
        const double fits = MIN(MIN(at.width / across, at.height / rows), LARGEST);
        in_a_row = fits > side * 1.3 ? across : in_a_row;
        side = fits > side * 1.3 ? fits : side;
    }
    const int rows = (boxes + in_a_row - 1) / in_a_row;
    Style number = drawing_style(drawing, FACE_ITALIC, ALIGN_RIGHT, 0.72);
    number.shade = SPENT_INK;
    SheetBlockArea row = {.area = {at.x, at.y + (at.height - rows * side) / 2, 0, side}};
    for (; row.before < boxes; row.before += in_a_row) {
        row.boxes = MIN(in_a_row, boxes - row.before);
        row.area.width = row.boxes * side;
        row.crossed = CLAMP(scope_int(drawing->scope, "hits") - row.before, 0, row.boxes);
        shade_crossed(drawing->context->flow, &row);
        rule_boxes(drawing->context->flow, &row, side < SMALLEST_NUMBERED ? THIN : MEDIUM,
                   side < SMALLEST_NUMBERED ? THIN : MEDIUM);
        for (int i = 0; side >= SMALLEST_NUMBERED && i < row.boxes; i++)
            paragraph_label(drawing->context, number, box_of(&row, i).x, row.area.y + side - 2,
                            side - 2, "%d", row.before + i + 1);
        row.area.y += side;
    }
    return at.height;
}

static void paint_block_head(const Drawing *drawing, const SheetBlockArea *block)
{
    const Area at = block->area;
    paragraph_label(drawing->context, drawing_style(drawing, FACE_REGULAR, ALIGN_CENTER, 1), at.x,
                    at.y + 0.8 * at.height, at.width, "%d · %d/%d",
                    tree_int(block->figures, "morale"), tree_int(block->figures, "strength"),
                    tree_int(block->figures, "losses"));
}

/* Each block's figures, to stand over a column of boxes of the same width. */
double part_block_heads(const Drawing *drawing)
{
    paint_blocks(drawing, drawing->area, PLAIN_GAP, paint_block_head);
    return drawing->area.height;
}

static void paint_full_block(const Drawing *drawing, const SheetBlockArea *block)
{
    const LayoutContext *context = drawing->context;
    const Area at = block->area;
    Style morale = drawing_style(drawing, FACE_BOLD, ALIGN_CENTER, 1.35);
    morale.shade = block->crossed == block->boxes ? SPENT_INK : morale.shade;
    paragraph_label(context, morale, at.x, at.y - 0.5 * drawing->style.size, at.width, "%d%%",
                    tree_int(block->figures, "morale"));

    shade_crossed(context->flow, block);
    static const char *const rows[] = {"strength", "losses"};
    for (int row = 0; row < 2; row++)
        for (int i = 0; i < block->boxes; i++) {
            const Area box = box_of(block, i);
            Style figure = drawing_style(drawing, FACE_REGULAR, ALIGN_CENTER, 1.05);
            figure.shade = i < block->crossed ? SPENT_INK : figure.shade;
            const double middle = box.y + box.height * (row ? 0.74 : 0.26);
            paragraph_label(context, figure, box.x, middle + 0.31 * figure.size, box.width, "%d",
                            tree_int(block->figures, rows[row]));
        }
    rule_boxes(context->flow, block, block->current ? HEAVY : MEDIUM, MEDIUM);

    const Style count = drawing_style(drawing, FACE_ITALIC, ALIGN_RIGHT, 0.72);
    paragraph_label(context, count, at.x, at.y + at.height + 1.3 * count.size, at.width, "%s%d",
                    block->last ? "destroyed at " : "", block->before + block->boxes);
}

/* Morale above the boxes, strength and losses in them, and a running count below. */
double part_data_sheet(const Drawing *drawing)
{
    const double size = drawing->style.size;
    Area strip = drawing->area;
    strip.y += 1.8 * size;
    strip.height -= 2.9 * size;
    paint_blocks(drawing, strip, size / 2, paint_full_block);
    return drawing->area.height;
}

/* A disc for each round, in two rows if that makes them bigger; a count if too small to mark. */
double part_rounds(const Drawing *drawing)
{
    enum { USUAL_ROW = 6 };
    const Area at = drawing->area;
    const int rounds = scope_int(drawing->scope, "rounds");
    const int spent = rounds - scope_int(drawing->scope, "ammo");
    const int half = (rounds + 1) / 2;
    const double in_one_row = MIN(at.height * 1.3, at.width / MAX(rounds, USUAL_ROW));
    const double in_two_rows = MIN(at.height / 2, at.width / MAX(half, USUAL_ROW));
    const int in_a_row = in_two_rows > in_one_row ? half : rounds;
    const double pitch = MAX(in_one_row, in_two_rows);
    const double radius = pitch / 2.5;
    const double middle = at.y + at.height / 2;
    if (radius < 2) {
        paragraph_label(drawing->context, drawing->style, at.x, middle + 0.3 * drawing->style.size,
                        at.width, "%d of %d left", rounds - spent, rounds);
        return at.height;
    }
    for (int i = 0; i < rounds; i++) {
        const double x = at.x + radius + i % in_a_row * pitch;
        const double y = in_a_row == rounds ? middle : middle + (i < in_a_row ? -pitch : pitch) / 2;
        flow_disc(drawing->context->flow, x, y, radius, THIN, i < spent ? SPENT_FILL : NO_SHADE);
        if (i < spent)
            flow_line(drawing->context->flow, x - radius, y + radius, x + radius, y - radius,
                      radius > 4 ? MEDIUM : THIN);
    }
    return at.height;
}

static void draw_class(const Drawing *drawing, int factor, double pitch, double baseline)
{
    const bool own = factor == scope_int(drawing->scope, "fragility");
    const double x = drawing->area.x + factor * pitch;
    Style style = drawing_style(drawing, own ? FACE_BOLD : FACE_REGULAR, ALIGN_CENTER, 0.75);
    style.size = MIN(style.size, pitch * 0.7);
    if (own) {
        flow_disc(drawing->context->flow, x + pitch / 2, baseline - 0.3 * style.size,
                  MIN(pitch * 0.56, style.size), NO_PEN, BLACK);
        style.shade = WHITE;
    }
    paragraph_label(drawing->context, style, x, baseline, pitch, "%d", factor);
}

/* The classes, each over its fragility factors, with the unit's own picked out. */
double part_ladder(const Drawing *drawing)
{
    const Area at = drawing->area;
    const json_t *ladder = scope_find(drawing->scope, "ladder");
    const int top = tree_int(json_array_get(ladder, json_array_size(ladder) - 1), "to");
    const int fragility = scope_int(drawing->scope, "fragility");
    const double pitch = at.width / (top + 1);
    const double rule = at.y + at.height * 0.45;
    FOR_EACH_JSON (rank, ladder) {
        const int from = tree_int(rank, "from");
        const int to = tree_int(rank, "to");
        const bool own = fragility >= from && fragility <= to;
        const double left = at.x + from * pitch + 1;
        const double width = (to - from + 1) * pitch - 2;
        paragraph_label(
            drawing->context,
            drawing_style(drawing, own ? FACE_BOLD : FACE_ITALIC, ALIGN_CENTER, 0.9), left,
            rule - 0.4 * drawing->style.size, width, "%s %s", tree_text(rank, "name"),
            json_is_true(scope_find(drawing->scope, "simon")) ? tree_text(rank, "modifier") : "");
        flow_line(drawing->context->flow, left, rule, left + width, rule, own ? MEDIUM : HAIRLINE);
    }
    for (int factor = 0; factor <= top; factor++)
        draw_class(drawing, factor, pitch, at.y + at.height * 0.85);
    return at.height;
}
