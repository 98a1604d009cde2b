/* Plane geometry for table plans and maps. A shape is a GArray of Point; y runs downwards. */
#pragma once

#include "text/value.h"

typedef struct {
    double x, y;
} Point;

GArray *shape_new(void);
void shape_add(GArray *shape, Point point);
Point shape_point(const GArray *shape, guint index);

/* Points written as "3,4 10.5,8", none beyond `corner`. NULL after an error. */
GArray *shape_read(Value value, guint least, Point corner, Faults *faults);

/* A curve through the same points. */
GArray *shape_smooth(const GArray *shape, bool closed);

/* The least and the greatest of its coordinates. */
void shape_bounds(const GArray *shape, Point *least, Point *most);
bool shape_contains(const GArray *outline, Point point);
bool shape_is_clockwise(const GArray *outline);

/* A place on a line, and the unit step along the line there. */
typedef struct {
    Point at;
    Point along;
} Station;

/* How far the point is from the line. `nearest` may be NULL. */
double shape_distance(const GArray *line, Point point, Station *nearest);

/* Stations at even steps of about `pitch`, the first half a step in, as an array of Station. */
GArray *shape_stations(const GArray *line, double pitch);

/* So far `ahead` of a station, and so far to its `right`. */
Point station_offset(Station station, double ahead, double right);

double point_distance(Point a, Point b);

/* So much of the way from one to the other. */
Point point_between(Point from, Point to, double share);
