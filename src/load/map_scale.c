#include "load/map_scale.h"

#include "base/text.h"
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

bool map_scale_read_kilometres(Value value, double *kilometres, Faults *faults)
{
    const double least = 0.01;
    g_autofree char *text = g_strdelimit(g_strdup(value.text), ",", '.');
    char *end = NULL;
    const double read = g_ascii_strtod(text, &end);
    if (text_index(g_strchug(end), NAMES("", "km")) >= 0 && read >= least &&
        read <= MAP_LONGEST_SIDE) {
        *kilometres = read;
        return true;
    }
    faults_error(faults, value.at, "%s cannot be \"%s\"", value.key, value.text);
    faults_help(faults, "give a number from 0.01 to %d, such as 8 or 0.5", MAP_LONGEST_SIDE);
    return false;
}
