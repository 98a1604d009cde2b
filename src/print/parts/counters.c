#include "print/parts/counters.h"

#include <math.h>

/* In multiples of the type size. */
#define HEIGHT 1.5
#define ARROW_HEAD 0.9

Point projection_point(Projection onto, const json_t *pair)
{
    return (Point){onto.table.x + json_number_value(json_array_get(pair, 0)) * onto.scale,
                   onto.table.y + json_number_value(json_array_get(pair, 1)) * onto.scale};
}

static bool defends(const json_t *command)
{
    return json_is_true(json_object_get(command, "defends"));
}

static bool is_dark(const json_t *command)
{
    return json_is_true(json_object_get(command, "dark"));
}

static int fill_of(const json_t *command)
{
    return shade_of_side(tree_int(command, "colour"), is_dark(command));
}

/* Its front edge is at its post. */
static Area area_of(const Drawing *drawing, const json_t *command, Projection onto)
{
    const Point front = projection_point(onto, json_object_get(command, "at"));
    const double width = json_number_value(json_object_get(command, "width")) * onto.scale;
    const double height = HEIGHT * drawing->style.size;
    const double top = defends(command) ? front.y - height : front.y;
    return (Area){front.x - width / 2,
                  fmin(fmax(top, onto.table.y), onto.table.y + onto.table.height - height), width,
                  height};
}

void counters_place(const Drawing *drawing, const json_t *commands, Projection onto, GArray *taken)
{
    FOR_EACH_JSON (command, commands) {
        const Area area = area_of(drawing, command, onto);
        g_array_append_val(taken, area);
    }
    FOR_EACH_JSON (command, commands) {
        const Point tip = projection_point(onto, json_object_get(command, "towards"));
        const double head = ARROW_HEAD * drawing->style.size;
        if (json_is_array(json_object_get(command, "towards")))
            g_array_append_vals(taken, &(Area){tip.x - head / 2, tip.y - head / 2, head, head}, 1);
    }
}

void counters_draw_arrows(const Drawing *drawing, const json_t *commands, Projection onto)
{
    Flow *flow = drawing->context->flow;
    const double head = ARROW_HEAD * drawing->style.size;
    FOR_EACH_JSON (command, commands) {
        if (!json_is_array(json_object_get(command, "towards")))
            continue;
        const Point from = projection_point(onto, json_object_get(command, "at"));
        const Point tip = projection_point(onto, json_object_get(command, "towards"));
        const double share = head / fmax(point_distance(from, tip), head);
        const Point back = {(from.x - tip.x) * share, (from.y - tip.y) * share};
        const Point neck = {tip.x + back.x, tip.y + back.y};
        const Point across = {back.y / 2, -back.x / 2};
        FLOW_PATH(flow, ((Pen){0.7, BLACK, false}), fill_of(command),
                  {from.x + across.x / 3, from.y + across.y / 3},
                  {neck.x + across.x / 3, neck.y + across.y / 3},
                  {neck.x + across.x, neck.y + across.y}, tip,
                  {neck.x - across.x, neck.y - across.y},
                  {neck.x - across.x / 3, neck.y - across.y / 3},
                  {from.x - across.x / 3, from.y - across.y / 3},
                  {from.x + across.x / 3, from.y + across.y / 3});
    }
}

void counters_draw(const Drawing *drawing, const json_t *commands, Projection onto)
{
    FOR_EACH_JSON (command, commands) {
        const Area area = area_of(drawing, command, onto);
        const bool horse = g_str_equal(tree_text(command, "arm"), "cavalry");
        Style style = drawing_style(drawing, horse ? FACE_BOLD_ITALIC : FACE_BOLD, ALIGN_CENTER, 1);
        style.shade = is_dark(command) ? WHITE : BLACK;
        flow_box(drawing->context->flow, area, (Pen){1.2, BLACK, false}, fill_of(command));
        paragraph_label(drawing->context, style, area.x + 1.5,
                        area.y + area.height / 2 + 0.3 * style.size, area.width - 3, "%s",
                        tree_text(command, "name"));
    }
}
