#include "base/spot.h"

#include <math.h>

enum { STEPS = FULL_TURN / BEARING_STEP, QUARTER = STEPS / 4, UNIT = 1000 };

/* In thousandths, by steps of bearing; with a further quarter, for the cosines. */
static const int SINES[STEPS + QUARTER] = {
    0,    259,  500,  707,   866,  966,  1000, 966,  866,  707, 500, 259, 0,   -259, -500,
    -707, -866, -966, -1000, -966, -866, -707, -500, -259, 0,   259, 500, 707, 866,  966};

static int sine(int bearing)
{
    return SINES[(unsigned)bearing / BEARING_STEP];
}

static int cosine(int bearing)
{
    return SINES[(unsigned)bearing / BEARING_STEP + QUARTER];
}

/* A square root is exactly rounded on every machine. */
int spot_distance(Spot a, Spot b)
{
    return (int)(sqrtf((float)(4 * spot_square(a, b))) + 1) / 2;
}

int spot_bearing(Spot from, Spot to)
{
    /* Of the angles halfway between steps, in thousandths. */
    static const int tangents[QUARTER] = {132, 414, 767, 1303, 2414, 7596};
    const int east = to.x - from.x;
    const int north = from.y - to.y;
    int steps = 0;
    for (int i = 0; i < QUARTER; i++)
        steps += UNIT * ABS(east) > tangents[i] * ABS(north);
    steps = north < 0 ? 2 * QUARTER - steps : steps;
    return (east < 0 ? STEPS - steps : steps) % STEPS * BEARING_STEP;
}

int bearing_rounded(int degrees, int step)
{
    return (degrees % FULL_TURN + FULL_TURN + step / 2) / step * step % FULL_TURN;
}

static int in_inches(int thousandths)
{
    return (thousandths + (thousandths < 0 ? -UNIT : UNIT) / 2) / UNIT;
}

Spot spot_step(Spot from, int bearing, int inches)
{
    return (Spot){from.x + in_inches(sine(bearing) * inches),
                  from.y - in_inches(cosine(bearing) * inches)};
}

int spot_ahead(Spot from, int bearing, Spot to)
{
    return (to.x - from.x) * sine(bearing) - (to.y - from.y) * cosine(bearing);
}

int spot_aside(Spot from, int bearing, Spot to)
{
    return (to.x - from.x) * cosine(bearing) + (to.y - from.y) * sine(bearing);
}

bool spot_in_arc(Spot from, int bearing, int arc, Spot to)
{
    return (gint64)spot_ahead(from, bearing, to) * sine(arc) >=
           (gint64)ABS(spot_aside(from, bearing, to)) * cosine(arc);
}
