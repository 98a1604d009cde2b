/* A hex as two coordinates, for code that measures many distances. */
#pragma once

#include <stdlib.h>

typedef struct {
    int across, aslant;
} HexPoint;

static inline int hex_point_distance(HexPoint a, HexPoint b)
{
    const int across = a.across - b.across;
    const int aslant = a.aslant - b.aslant;
    return (abs(across) + abs(aslant) + abs(across + aslant)) / 2;
}
