/* Drawing the fixed part of a campaign's map: its hexes, water and borders. */
#pragma once

#include "print/parts/drawing.h"

/* A window on the map, and where it falls on the page. */
typedef struct {
    const Drawing *drawing;
    const json_t *map;
    Area frame;
    Point corner; /* of the window, in hexes */
    double hex;   /* the size of a hex, in points */
} MapView;

/* Fits the map, or its "window", to the drawing's area. */
MapView map_view_fit(const Drawing *drawing, const json_t *map);

/* From [x, y] on the map to the page. */
Point map_view_point(const MapView *view, const json_t *pair);
GArray *map_view_points(const MapView *view, const json_t *pairs);
bool map_view_shows(const MapView *view, Point point);

/* The parts of a line on the page that are inside the frame. */
void map_view_line(const MapView *view, const GArray *line, Pen pen);

void map_view_draw_ground(const MapView *view);

/* The hexes' numbers, but for those that would be under a name or counter in `taken` (Area). */
void map_view_draw_numbers(const MapView *view, const GArray *taken);
