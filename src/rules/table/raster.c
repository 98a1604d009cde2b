#include "rules/table/raster.h"

#include "base/each.h"
#include "model/shape.h"

#include <math.h>

/* In inches from a line. Water is wider than a square's diagonal, so that no step jumps it. */
#define ON_THE_LINE 0.75
#define ON_THE_SHORE 1.8
#define BEHIND_THE_WALL 2.2
#define ON_THE_CROSSING 2.0
#define CROSSING_ASTRAY 4.0 /* a bridge that is drawn so near to water is over it */

/* What is marked of one feature, by square. */
typedef struct {
    const Field *field;
    bool *marks;
} Mask;

static double square_to_segment(Point point, Point a, Point b)
{
    const Point along = {b.x - a.x, b.y - a.y};
    const double length = along.x * along.x + along.y * along.y;
    const double share =
        length > 0 ? ((point.x - a.x) * along.x + (point.y - a.y) * along.y) / length : 0;
    const Point nearest = point_between(a, b, CLAMP(share, 0, 1));
    return (point.x - nearest.x) * (point.x - nearest.x) +
           (point.y - nearest.y) * (point.y - nearest.y);
}

static void mark_near(Mask mask, Point a, Point b, double reach)
{
    const Spot least = field_clamp(
        mask.field, (Spot){(int)(fmin(a.x, b.x) - reach), (int)(fmin(a.y, b.y) - reach)});
    const Spot most = field_clamp(
        mask.field, (Spot){(int)(fmax(a.x, b.x) + reach), (int)(fmax(a.y, b.y) + reach)});
    for (int y = least.y; y <= most.y; y++)
        for (int x = least.x; x <= most.x; x++)
            mask.marks[field_index(mask.field, (Spot){x, y})] |=
                square_to_segment((Point){x, y}, a, b) <= reach * reach;
}

static void mark_line(Mask mask, const GArray *line, bool closed, double reach)
{
    for (guint i = 0; i + !closed < line->len; i++)
        mark_near(mask, shape_point(line, i), shape_point(line, (i + 1) % line->len), reach);
}

/* Each edge switches the rest of every row that it crosses. */
static void mark_inside(Mask mask, const GArray *outline)
{
    const Field *field = mask.field;
    g_autofree bool *switches = g_new0(bool, (gsize)field_size(field));
    for (guint i = 0; i < outline->len; i++) {
        const Point a = shape_point(outline, i);
        const Point b = shape_point(outline, (i + 1) % outline->len);
        for (int y = MAX((int)ceil(fmin(a.y, b.y)), 0); y < fmax(a.y, b.y) && y <= field->depth;
             y++) {
            const int x = MAX((int)ceil(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)), 0);
            if (x <= field->width)
                switches[field_index(field, (Spot){x, y})] ^= true;
        }
    }
    bool inside = false;
    for (int i = 0; i < field_size(field); i++) {
        inside = (inside && i % (field->width + 1) > 0) != switches[i];
        mask.marks[i] |= inside;
    }
}

static bool is_closed(const GArray *line)
{
    return line->len > 2 &&
           point_distance(shape_point(line, 0), shape_point(line, line->len - 1)) < 1;
}

/* Works that do not close on themselves face the attacker's edge, and cover only those behind. */
static void mark_behind(Mask mask, const GArray *line)
{
    for (guint i = 0; i + 1 < line->len; i++) {
        const Point a = shape_point(line, i);
        const Point b = shape_point(line, i + 1);
        mark_near(mask, (Point){a.x, a.y - 1.5}, (Point){b.x, b.y - 1.5}, 1.5);
    }
}

static void mark_shape(Mask mask, Terrain terrain, const GArray *shape)
{
    if (terrain_is_area(terrain) || (terrain == TERRAIN_WORKS && is_closed(shape))) {
        mark_inside(mask, shape);
        mark_line(mask, shape, true, terrain == TERRAIN_LAKE ? ON_THE_LINE : 0.01);
    } else if (terrain == TERRAIN_WORKS) {
        mark_behind(mask, shape);
    } else if (terrain_is_line(terrain)) {
        mark_line(mask, shape, false, terrain == TERRAIN_WALL ? BEHIND_THE_WALL : ON_THE_LINE);
    }
}

static bool is_water(Terrain terrain)
{
    return terrain == TERRAIN_RIVER || terrain == TERRAIN_LAKE;
}

static void mark_feature(Field *field, const TableFeature *feature, const GArray *shape,
                         guint16 number)
{
    const Terrain terrain = feature->terrain;
    g_autofree bool *on = g_new0(bool, (gsize)field_size(field));
    g_autofree bool *shore = g_new0(bool, (gsize)field_size(field));
    mark_shape((Mask){field, on}, terrain, shape);
    if (terrain == TERRAIN_LAKE) /* its curve may cut inside the points that were given */
        mark_inside((Mask){field, on}, feature->shape);
    if (is_water(terrain))
        mark_line((Mask){field, shore}, shape, terrain == TERRAIN_LAKE, ON_THE_SHORE);
    for (int i = 0; i < field_size(field); i++) {
        Square *square = &field->squares[i];
        square->roomy &= !shore[i] && !(on[i] && is_water(terrain));
        if (!on[i])
            continue;
        square->terrain |= (guint16)(1U << terrain);
        if (terrain == TERRAIN_HILL && !square->hill)
            square->hill = number;
        if ((terrain == TERRAIN_WOOD || terrain == TERRAIN_TOWN) && !square->screen)
            square->screen = number;
    }
}

static bool is_wet(const Square *square)
{
    return square_has(square, TERRAIN_RIVER) || square_has(square, TERRAIN_LAKE);
}

/* False if it is over no river or lake. */
static bool mark_crossing(Field *field, const TablePlan *plan, const GPtrArray *shapes, Point drawn,
                          Point *across)
{
    LinePoint over = {0};
    double least = CROSSING_ASTRAY;
    FOR_EACH (const TableFeature, water, plan->features) {
        LinePoint nearest;
        const double distance = is_water(water->terrain) || water->terrain == TERRAIN_STREAM
                                    ? shape_distance(shapes->pdata[water_at], drawn, &nearest)
                                    : least;
        if (distance < least)
            over = nearest;
        least = fmin(least, distance);
    }
    const Spot at = field_clamp(field, (Spot){(int)lround(over.at.x), (int)lround(over.at.y)});
    if (least >= CROSSING_ASTRAY || !is_wet(field_at(field, at)))
        return false;
    g_autofree bool *on = g_new0(bool, (gsize)field_size(field));
    mark_near((Mask){field, on}, over.at, over.at, ON_THE_CROSSING);
    g_array_append_vals(field->crossings, &(Crossing){.at = at}, 1);
    for (int i = 0; i < field_size(field); i++)
        if (on[i] && is_wet(&field->squares[i]))
            field->squares[i].crossing = (guint16)field->crossings->len;
    *across = (Point){-over.along.y, over.along.x};
    return true;
}

static void mark_banks(Field *field)
{
    g_autofree int *waiting = g_new(int, (gsize)field_size(field));
    guint16 banks = 0;
    for (int first = 0; first < field_size(field); first++) {
        if (field->squares[first].bank || is_wet(&field->squares[first]))
            continue;
        field->squares[first].bank = ++banks;
        waiting[0] = first;
        for (int count = 1; count > 0;) {
            const Spot spot = field_spot(field, waiting[--count]);
            for (int bearing = 0; bearing < FULL_TURN; bearing += 90) {
                const int next =
                    field_index(field, field_clamp(field, spot_step(spot, bearing, 1)));
                if (field->squares[next].bank || is_wet(&field->squares[next]))
                    continue;
                field->squares[next].bank = banks;
                waiting[count++] = next;
            }
        }
    }
}

static void take_nearer(Square *square, const Square *neighbour)
{
    square->dry_for = (guint8)MIN(square->dry_for, neighbour->dry_for + 1);
    square->clear_for = (guint8)MIN(square->clear_for, neighbour->clear_for + 1);
}

/* One sweep down the table and one back are enough. */
static void mark_distances(Field *field)
{
    static const Spot earlier[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (int way = 1; way >= -1; way -= 2)
        for (int count = 0; count < field_size(field); count++) {
            const int index = way > 0 ? count : field_size(field) - 1 - count;
            const Spot spot = field_spot(field, index);
            for (size_t i = 0; i < G_N_ELEMENTS(earlier); i++) {
                const Spot next = {spot.x + way * earlier[i].x, spot.y + way * earlier[i].y};
                if (field_has(field, next))
                    take_nearer(&field->squares[index], field_at(field, next));
            }
        }
}

void raster_mark(Field *field, const TablePlan *plan, const GPtrArray *shapes, GArray *across,
                 GPtrArray *features)
{
    for (int i = 0; i < field_size(field); i++) {
        const Spot spot = field_spot(field, i);
        field->squares[i].roomy =
            spot.x >= 2 && spot.y >= 2 && spot.x <= field->width - 2 && spot.y <= field->depth - 2;
    }
    FOR_EACH (const TableFeature, feature, plan->features)
        mark_feature(field, feature, shapes->pdata[feature_at], (guint16)(feature_at + 1));
    FOR_EACH (TableFeature, feature, plan->features) {
        Point step;
        if ((feature->terrain != TERRAIN_BRIDGE && feature->terrain != TERRAIN_FORD) ||
            !mark_crossing(field, plan, shapes, shape_point(feature->shape, 0), &step))
            continue;
        g_array_append_val(across, step);
        g_ptr_array_add(features, feature);
    }
    for (Square *square = field->squares; square < field->squares + field_size(field); square++) {
        square->slow = !square_has(square, TERRAIN_ROAD) &&
                       (square_has(square, TERRAIN_WOOD) || square_has(square, TERRAIN_MARSH) ||
                        square_has(square, TERRAIN_STREAM));
        square->dry_for = is_wet(square) ? 0 : G_MAXUINT8;
        square->clear_for = square->hill || square->screen ? 0 : G_MAXUINT8;
    }
    mark_banks(field);
    mark_distances(field);
}
