/* From latitude and longitude to a map of hexes. */
#pragma once

#include "base/value.h"
#include "model/shape.h"

#define KILOMETRES_A_DEGREE 111.2

enum { MAP_LONGEST_SIDE = 999 };

typedef struct {
    int columns, rows;
    double kilometres; /* across a hex */
    Point centre;      /* degrees east and north */
} MapScale;

Point map_scale_project(MapScale scale, Point degrees);

/* Reads the width of a hex, which may have decimals. */
bool map_scale_read_kilometres(Value value, double *kilometres, Faults *faults);
