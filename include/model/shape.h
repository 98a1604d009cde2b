/* Plane geometry for table plans and maps. A shape is a GArray of Point; y runs downwards. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

enum { SHAPE_MOST_POINTS = 2000 };

GArray *shape_new(void);
void shape_add(GArray *shape, Point point);
Point shape_point(const GArray *shape, guint index);

/* A curve through the same points. */
GArray *shape_smooth(const GArray *shape, bool closed);

/* The least and the greatest of its coordinates. */
void shape_bounds(const GArray *shape, Point *least, Point *most);
bool shape_contains(const GArray *outline, Point point);
bool shape_is_clockwise(const GArray *outline);

/* Cuts a hole in an outline, which then goes from its first point round the hole and back. */
void shape_add_hole(GArray *outline, const GArray *hole);

/* The outline's own edge, and those of its holes, as an array of closed shapes. */
GPtrArray *shape_edges(const GArray *outline);

/* A place on a line, and the unit step along the line there. */
typedef struct {
    Point at;
    Point along;
} LinePoint;

/* How far the point is from the line. `nearest` may be NULL. */
double shape_distance(const GArray *line, Point point, LinePoint *nearest);

/* Points along the line about `pitch` apart, the first half a step in, as an array of LinePoint. */
GArray *shape_even_points(const GArray *line, double pitch);

/* The point that is `ahead` along the line from `station`, and `right` to the right of it. */
Point line_point_offset(LinePoint on_line, double ahead, double right);

double point_distance(Point a, Point b);

/* The point that is `share` of the way, 0 to 1, from `from` to `to`. */
Point point_between(Point from, Point to, double share);
