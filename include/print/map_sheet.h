/* Drawing the fixed part of a campaign's map: its hexes, water and borders. */
#pragma once

#include "print/parts.h"

/* A window on the map, and where it falls on the page. */
typedef struct {
    const Drawing *drawing;
    const json_t *map;
    Area frame;
    Point corner; /* of the window, in hexes */
    double hex;   /* points across one */
} Sheet;

/* Fits the map, or its "window", to the drawing's area. */
Sheet sheet_fit(const Drawing *drawing, const json_t *map);

/* From [x, y] on the map to the page. */
Point sheet_point(const Sheet *sheet, const json_t *pair);
GArray *sheet_points(const Sheet *sheet, const json_t *pairs);
bool sheet_shows(const Sheet *sheet, Point point);

/* The parts of a line on the page that are inside the frame. */
void sheet_line(const Sheet *sheet, const GArray *line, Pen pen);

void sheet_draw_ground(const Sheet *sheet);

/* The hexes' numbers, but for those that would be under a name or counter in `taken` (Area). */
void sheet_draw_numbers(const Sheet *sheet, const GArray *taken);
