#include "print/parts/unit_counters.h"

#include <math.h>

/* In inches of the table: deep enough to hold an id. */
#define DEPTH 1.9
#define NARROWEST 2.9

/* The unit's centre, and a step of one inch toward its front. */
static LinePoint stance_of(const json_t *unit, Projection onto)
{
    const double angle = tree_int(unit, "facing") * G_PI / 180;
    return (LinePoint){projection_point(onto, json_object_get(unit, "at")),
                       {sin(angle) * onto.scale, -cos(angle) * onto.scale}};
}

/* From the front left, clockwise. */
static void find_corners(const json_t *unit, Projection onto, Point corners[4])
{
    const LinePoint stance = stance_of(unit, onto);
    const double half = fmax(tree_int(unit, "width"), NARROWEST) / 2;
    for (int i = 0; i < 4; i++)
        corners[i] = line_point_offset(stance, (i < 2 ? DEPTH : -DEPTH) / 2,
                                       i == 1 || i == 2 ? half : -half);
}

static Area bounds_of(const json_t *unit, Projection onto)
{
    Point corners[4];
    find_corners(unit, onto, corners);
    const Point middle = point_between(corners[0], corners[2], 0.5);
    const double across = fmax(fabs(corners[0].x - middle.x), fabs(corners[1].x - middle.x));
    const double down = fmax(fabs(corners[0].y - middle.y), fabs(corners[1].y - middle.y));
    return (Area){middle.x - across, middle.y - down, 2 * across, 2 * down};
}

void unit_counters_place(const json_t *plan, Projection onto, GArray *taken)
{
    FOR_EACH_JSON (unit, json_object_get(plan, "units")) {
        const Area area = bounds_of(unit, onto);
        g_array_append_val(taken, area);
    }
}

/* An arrow that ends under its unit stops at the unit's edge. */
static void draw_move(Flow *flow, const json_t *unit, Projection onto)
{
    const Point from = projection_point(onto, json_object_get(unit, "from"));
    const Point to = projection_point(onto, json_object_get(unit, "towards"));
    const double length = fmax(point_distance(from, to), 1);
    const bool is_there = json_equal(json_object_get(unit, "at"), json_object_get(unit, "towards"));
    const LinePoint end = {to, {(to.x - from.x) / length, (to.y - from.y) / length}};
    const double tip = is_there ? -DEPTH * onto.scale * 0.6 : 0;
    const Point neck = line_point_offset(end, tip - 5, 0);
    if (length + tip < 6)
        return;
    flow_line(flow, from.x, from.y, neck.x, neck.y, (Pen){0.9, BLACK, false});
    FLOW_PATH(flow, ((Pen){0.3, BLACK, false}), BLACK, line_point_offset(end, tip - 5, -2),
              line_point_offset(end, tip, 0), line_point_offset(end, tip - 5, 2),
              line_point_offset(end, tip - 5, -2));
}

/* A counter with no id shows its arm: a stroke for cavalry, and a dot for guns. */
static void draw_sign(Flow *flow, const json_t *unit, const Point corners[4], int ink)
{
    const Point middle = point_between(corners[0], corners[2], 0.5);
    const Pen pen = {0.7, ink, false};
    const bool destroyed = json_is_true(json_object_get(unit, "destroyed"));
    if (destroyed || g_str_equal(tree_text(unit, "arm"), "cavalry"))
        FLOW_PATH(flow, pen, NO_SHADE, corners[3], corners[1]);
    if (destroyed)
        FLOW_PATH(flow, pen, NO_SHADE, corners[0], corners[2]);
    else if (g_str_equal(tree_text(unit, "arm"), "artillery"))
        flow_disc(flow, middle.x, middle.y, point_distance(corners[0], corners[3]) / 5, NO_PEN,
                  ink);
}

/* Its front is the side with a point. */
static void draw_unit(const Drawing *drawing, const json_t *unit, Projection onto)
{
    const bool dark = json_is_true(json_object_get(unit, "dark"));
    const bool horse = g_str_equal(tree_text(unit, "arm"), "cavalry");
    const LinePoint stance = stance_of(unit, onto);
    Point corners[4];
    find_corners(unit, onto, corners);
    FLOW_PATH(
        drawing->context->flow, ((Pen){0.8, BLACK, false}),
        shade_of_side(tree_int(unit, "colour"), dark), corners[0],
        line_point_offset(stance, DEPTH / 2, -0.5), line_point_offset(stance, DEPTH / 2 + 0.55, 0),
        line_point_offset(stance, DEPTH / 2, 0.5), corners[1], corners[2], corners[3], corners[0]);
    Style style = drawing_style(drawing, horse ? FACE_BOLD_ITALIC : FACE_BOLD, ALIGN_CENTER, 1);
    style.size = fmin(style.size, 1.1 * onto.scale);
    style.shade = dark ? WHITE : BLACK;
    if (!json_object_get(unit, "id")) {
        draw_sign(drawing->context->flow, unit, corners, style.shade);
        return;
    }
    /* The id stays level, so a unit that is turned has less room for it. */
    const double room = fmin(fmax(tree_int(unit, "width"), NARROWEST),
                             DEPTH * onto.scale / fmax(fabs(stance.along.x), 0.1) + 0.2) *
                            onto.scale -
                        1;
    paragraph_label(drawing->context, style, stance.at.x - room / 2,
                    stance.at.y + 0.33 * style.size, room, "%s", tree_text(unit, "id"));
    drawing_add_handle(drawing, HANDLE_UNIT, tree_text(unit, "id"), bounds_of(unit, onto));
}

void unit_counters_draw(const Drawing *drawing, const json_t *plan, Projection onto, GArray *taken)
{
    FOR_EACH_JSON (unit, json_object_get(plan, "units"))
        if (json_is_array(json_object_get(unit, "from")))
            draw_move(drawing->context->flow, unit, onto);
    FOR_EACH_JSON (unit, json_object_get(plan, "units"))
        draw_unit(drawing, unit, onto);
    Style style = drawing_style(drawing, FACE_BOLD_ITALIC, ALIGN_CENTER, 0.95);
    FOR_EACH_JSON (division, json_object_get(plan, "divisions")) {
        style.shade = shade_of_side(tree_int(division, "colour"), true);
        const char *name = tree_text(division, "name");
        const Point at = projection_point(onto, json_object_get(division, "at"));
        const Area area = drawing_find_room(
            taken, paragraph_tag_area(drawing->context, style, at, name), onto.table);
        paragraph_tag(drawing->context, style, area, name);
        drawing_add_handle(drawing, HANDLE_DIVISION, tree_text(division, "id"), area);
    }
}
