#include "load/map_scale.h"

#include "model/hexmap.h"

#include <math.h>

/* Sinusoidal, which keeps distances true to within a few percent over a theatre of war. */
Point map_scale_project(MapScale scale, Point degrees)
{
    const double hexes = KILOMETRES_A_DEGREE / scale.kilometres;
    return (Point){(scale.columns - 1) * COLUMN_PITCH / 2 +
                       (degrees.x - scale.centre.x) * cos(degrees.y * G_PI / 180) * hexes,
                   (scale.rows - 0.5) / 2 - (degrees.y - scale.centre.y) * hexes};
}
