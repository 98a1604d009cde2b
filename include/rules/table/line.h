/* The squares of a straight line, a step of one inch along its longer axis at a time. */
#pragma once

#include "base/spot.h"

typedef struct {
    int steps;
    int x, y, dx, dy; /* in 65,536ths of an inch */
} Line;

enum { LINE_ONE = 1 << 16 };

static inline Line line_between(Spot from, Spot to)
{
    const int steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
    return (Line){steps, from.x * LINE_ONE + LINE_ONE / 2, from.y * LINE_ONE + LINE_ONE / 2,
                  (to.x - from.x) * LINE_ONE / MAX(steps, 1),
                  (to.y - from.y) * LINE_ONE / MAX(steps, 1)};
}

static inline Spot line_at(Line line, int step)
{
    return (Spot){(line.x + step * line.dx) / LINE_ONE, (line.y + step * line.dy) / LINE_ONE};
}
