/* Points and directions on the table, in whole inches and degrees, so that every machine measures
 * alike. A point is counted from the top left of the plan; a bearing, clockwise from its top. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int x, y;
} Spot;

#define NO_SPOT ((Spot){-1, -1})

/* Every bearing is a multiple of this. */
enum { BEARING_STEP = 15, ABOUT_TURN = 180, FULL_TURN = 360 };

static inline bool spot_is(Spot spot)
{
    return spot.x >= 0;
}

static inline bool spot_same(Spot a, Spot b)
{
    return a.x == b.x && a.y == b.y;
}

/* The square of the distance. */
static inline int spot_square(Spot a, Spot b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline bool spot_within(Spot a, Spot b, int inches)
{
    return spot_square(a, b) <= inches * inches;
}

/* To the nearest inch. */
int spot_distance(Spot a, Spot b);

/* To the nearest step; 0 if the two are the same. */
int spot_bearing(Spot from, Spot to);

/* The nearest multiple of `step`, from 0 to under a full turn. */
int bearing_rounded(int degrees, int step);

/* The point so many inches off, which may be beyond the table. */
Spot spot_step(Spot from, int bearing, int inches);

/* How far `to` lies ahead of `from`, and how far to its right, in thousandths of an inch. */
int spot_ahead(Spot from, int bearing, Spot to);
int spot_aside(Spot from, int bearing, Spot to);

/* Whether `to` is no more than `arc` degrees, up to 90, to either side of the bearing. */
bool spot_in_arc(Spot from, int bearing, int arc, Spot to);

/* The ground that a unit covers: a circle as wide as its front, so that it always has room to
 * turn. */
typedef struct {
    Spot at;
    int width;
} Footprint;

/* Whether there is less than this gap between the two. */
static inline bool footprints_within(Footprint a, Footprint b, int gap)
{
    const int apart = a.width + b.width + 2 * gap;
    return 4 * spot_square(a.at, b.at) < apart * apart;
}

/* In inches: units never stand nearer than the first, and enemies within the second are in
 * contact. */
enum { GAP_LEAST = 1, GAP_CONTACT = 2 };
enum { WIDEST_UNIT = 8 }; /* inches */

typedef enum { PRESENCE_UNPLACED, PRESENCE_ON, PRESENCE_OFF } Presence;

/* Where a unit stands. The rest means nothing unless it is on the table. */
typedef struct {
    Presence presence;
    Spot at; /* its centre */
    int facing;
} Stance;
