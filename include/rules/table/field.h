/* A table plan as a square for every inch, with its crossings and the places worth naming. It is
 * worked out once for a plan, and any thread may read it. */
#pragma once

#include "base/spot.h"
#include "model/rulebook.h"
#include "model/table_plan.h"

enum { NO_CROSSING = -1 };

typedef struct {
    guint16 terrain;      /* a bit for each Terrain that it has */
    guint16 hill, screen; /* 1 + the index of the lowest hill there, and of the wood or town */
    guint16 crossing;     /* 1 + the index of the bridge or ford that it is on */
    guint16 bank;         /* the same for squares that no water parts; 0 in water */
    guint8 dry_for;       /* inches to the nearest water, counting a diagonal as one */
    guint8 clear_for;     /* and to the nearest hill, wood or town */
    bool roomy;           /* a whole unit can stand here, clear of water and the edge */
    bool slow;
} Square;

/* A bridge or ford over a river or lake. */
typedef struct {
    const char *name;
    Spot at, ends[2]; /* where a unit can stand, on either side */
} Crossing;

/* Ground that has a name, gives cover, or crosses water. */
typedef struct {
    const char *name; /* made up, if the plan gives none */
    Terrain terrain;
    Spot middle;
    int reach;      /* within which a unit is at it */
    Spot *posts[2]; /* by whether they are the defender's: see formation_posts */
} Site;

/* Where the attacker, or the defender, sets up. */
typedef struct {
    Spot middle;
    int facing; /* toward the other's */
} Zone;

typedef struct Field {
    int width, depth;
    Square *squares;   /* by rows, both edges included */
    GArray *crossings; /* Crossing */
    GArray *sites;     /* Site */
    Zone zones[2];     /* by whether it is the defender's */
    guint16 **routes;  /* by square: see route.c */
    GStringChunk *names;
} Field;

static inline bool field_has(const Field *field, Spot spot)
{
    return spot.x >= 0 && spot.y >= 0 && spot.x <= field->width && spot.y <= field->depth;
}

static inline int field_index(const Field *field, Spot spot)
{
    return spot.y * (field->width + 1) + spot.x;
}

static inline int field_size(const Field *field)
{
    return (field->width + 1) * (field->depth + 1);
}

static inline Spot field_spot(const Field *field, int index)
{
    return (Spot){index % (field->width + 1), index / (field->width + 1)};
}

static inline const Square *field_at(const Field *field, Spot spot)
{
    return &field->squares[field_index(field, spot)];
}

static inline bool square_has(const Square *square, Terrain terrain)
{
    return square->terrain & 1U << terrain;
}

/* Whether a unit may pass over it: it is dry, or is a crossing. */
static inline bool square_bears(const Square *square)
{
    return square->bank || square->crossing;
}

static inline bool field_is_roomy(const Field *field, Spot spot)
{
    return field_has(field, spot) && field_at(field, spot)->roomy;
}

/* Whether a unit of this width can stand there, with neither end off the table. */
static inline bool field_fits(const Field *field, Footprint unit)
{
    return 2 * unit.at.x >= unit.width && 2 * (field->width - unit.at.x) >= unit.width &&
           field_is_roomy(field, unit.at);
}

static inline const Site *field_site(const Field *field, guint index)
{
    return &g_array_index(field->sites, Site, index);
}

static inline const Crossing *field_crossing(const Field *field, int index)
{
    return &g_array_index(field->crossings, Crossing, index);
}

Spot field_clamp(const Field *field, Spot spot);

/* The nearest square with room for a unit; or, on a table that has none, the nearest at all. */
Spot field_nearest_room(const Field *field, Spot spot);

/* NULL if there is none. */
const Site *field_site_named(const Field *field, const char *name);
const Site *field_site_at(const Field *field, Spot middle);

/* The nearest site within whose reach the spot lies, other than a road or water; or NULL. */
const Site *field_site_around(const Field *field, Spot spot);

/* The terrain there that gives the best cover by these rules; TERRAIN_COUNT if none gives any. */
Terrain field_cover_at(const Field *field, const Rulebook *rules, Spot spot);

/* What it adds to a test. */
int terrain_cover(const Rulebook *rules, Terrain terrain);
