#include "model/shape.h"

#include <math.h>

enum { CURVE_STEPS = 8 };

GArray *shape_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Point));
}

void shape_add(GArray *shape, Point point)
{
    g_array_append_val(shape, point);
}

Point shape_point(const GArray *shape, guint index)
{
    g_assert(index < shape->len);
    return g_array_index(shape, Point, index);
}

/* The Catmull-Rom spline between b and c. */
static double spline(double a, double b, double c, double d, double t)
{
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

GArray *shape_smooth(const GArray *shape, bool closed)
{
    GArray *curve = shape_new();
    const int count = (int)shape->len;
    for (int i = 0; i < count - !closed; i++) {
        Point p[4];
        for (int j = 0; j < 4; j++) {
            const int index = i + j - 1;
            p[j] = shape_point(
                shape, (guint)(closed ? (index + count) % count : CLAMP(index, 0, count - 1)));
        }
        for (int step = 0; step < CURVE_STEPS; step++) {
            const double t = (double)step / CURVE_STEPS;
            shape_add(curve, (Point){spline(p[0].x, p[1].x, p[2].x, p[3].x, t),
                                     spline(p[0].y, p[1].y, p[2].y, p[3].y, t)});
        }
    }
    shape_add(curve, shape_point(shape, closed ? 0 : shape->len - 1));
    return curve;
}

void shape_bounds(const GArray *shape, Point *least, Point *most)
{
    *least = *most = shape_point(shape, 0);
    for (guint i = 1; i < shape->len; i++) {
        const Point point = shape_point(shape, i);
        *least = (Point){fmin(least->x, point.x), fmin(least->y, point.y)};
        *most = (Point){fmax(most->x, point.x), fmax(most->y, point.y)};
    }
}

bool shape_contains(const GArray *outline, Point point)
{
    bool inside = false;
    for (guint i = 0; i < outline->len; i++) {
        const Point a = shape_point(outline, i);
        const Point b = shape_point(outline, (i + 1) % outline->len);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

bool shape_is_clockwise(const GArray *outline)
{
    double area = 0;
    for (guint i = 0; i < outline->len; i++) {
        const Point a = shape_point(outline, i);
        const Point b = shape_point(outline, (i + 1) % outline->len);
        area += a.x * b.y - b.x * a.y;
    }
    return area > 0;
}

static bool is_same(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static void close_on(GArray *shape, Point first)
{
    if (!is_same(shape_point(shape, shape->len - 1), first))
        shape_add(shape, first);
}

/* The hole is gone round the other way, so that a printer leaves it unfilled. */
void shape_add_hole(GArray *outline, const GArray *hole)
{
    const bool backwards = shape_is_clockwise(outline) == shape_is_clockwise(hole);
    close_on(outline, shape_point(outline, 0));
    for (guint i = 0; i < hole->len; i++)
        shape_add(outline, shape_point(hole, backwards ? hole->len - 1 - i : i));
    close_on(outline, shape_point(hole, backwards ? hole->len - 1 : 0));
    close_on(outline, shape_point(outline, 0));
}

GPtrArray *shape_edges(const GArray *outline)
{
    GPtrArray *edges = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < outline->len;) {
        GArray *edge = shape_new();
        const Point first = shape_point(outline, i);
        do
            shape_add(edge, shape_point(outline, i++));
        while (i < outline->len &&
               (edge->len < 3 || !is_same(shape_point(edge, edge->len - 1), first)));
        close_on(edge, first);
        g_ptr_array_add(edges, edge);
        while (i < outline->len && is_same(shape_point(outline, i), shape_point(outline, 0)))
            i++;
    }
    return edges;
}

double point_distance(Point a, Point b)
{
    /* Not hypot, whose last bit differs between C libraries: towns and rivers are placed by this.
     */
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

Point line_point_offset(LinePoint on_line, double ahead, double right)
{
    return (Point){on_line.at.x + ahead * on_line.along.x - right * on_line.along.y,
                   on_line.at.y + ahead * on_line.along.y + right * on_line.along.x};
}

/* The start and direction of the segment that ends at point `index`. Sets its `length`. */
static LinePoint stretch_to(const GArray *line, guint index, double *length)
{
    const Point from = shape_point(line, index - 1);
    const Point to = shape_point(line, index);
    *length = point_distance(from, to);
    return (LinePoint){from, *length > 0
                                 ? (Point){(to.x - from.x) / *length, (to.y - from.y) / *length}
                                 : (Point){1, 0}};
}

double shape_distance(const GArray *line, Point point, LinePoint *nearest)
{
    LinePoint best = {shape_point(line, 0), {1, 0}};
    double least = line->len > 1 ? INFINITY : point_distance(best.at, point);
    for (guint i = 1; i < line->len; i++) {
        double length = 0;
        LinePoint here = stretch_to(line, i, &length);
        const double ahead =
            (point.x - here.at.x) * here.along.x + (point.y - here.at.y) * here.along.y;
        here.at = line_point_offset(here, CLAMP(ahead, 0, length), 0);
        if (point_distance(here.at, point) < least) {
            least = point_distance(here.at, point);
            best = here;
        }
    }
    if (nearest)
        *nearest = best;
    return least;
}

GArray *shape_even_points(const GArray *line, double pitch)
{
    double whole = 0;
    for (guint i = 1; i < line->len; i++)
        whole += point_distance(shape_point(line, i - 1), shape_point(line, i));
    const double step = whole / CLAMP(round(whole / pitch), 1, SHAPE_MOST_POINTS);
    GArray *stations = g_array_new(FALSE, FALSE, sizeof(LinePoint));
    double due = step / 2;
    for (guint i = 1; i < line->len; i++) {
        double length = 0;
        const LinePoint start = stretch_to(line, i, &length);
        while (due < length) {
            const LinePoint on_line = {line_point_offset(start, due, 0), start.along};
            g_array_append_val(stations, on_line);
            due += step;
        }
        due -= length;
    }
    return stations;
}

Point point_between(Point from, Point to, double share)
{
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}
