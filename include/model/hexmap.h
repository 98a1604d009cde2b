/* A map of hexes, in columns that are numbered from the west; the even ones stand half a hex lower.
 * Points on it are measured in hexes from the middle of the first. */
#pragma once

#include "base/arena.h"
#include "base/pool.h"
#include "base/value.h"
#include "model/camp.h"
#include "model/hex_point.h"
#include "model/shape.h"
#include "model/unit.h"

typedef int Hex;
enum { NO_HEX = -1, HEX_SIDES = 6, MAP_MOST_HEXES = 250000, FOOD_MOST = 9999999 };

#define COLUMN_PITCH 0.8660254037844386

/* Where two kinds of ground overlap, the first counts. No force enters the first three. */
typedef enum {
    FEATURE_SEA,
    FEATURE_LAKE,
    FEATURE_MOUNTAINS,
    FEATURE_MARSH,
    FEATURE_FOREST,
    FEATURE_HILLS,
    FEATURE_BORDER,
    FEATURE_ROAD,
    FEATURE_RAILWAY,
    FEATURE_RIVER,
    FEATURE_REGION,
    FEATURE_ZONE,
    FEATURE_COUNTRY, /* of a nation; it is not drawn */
    FEATURE_COUNT
} MapFeatureKind;

/* By MapFeatureKind, and NULL-terminated. */
extern const char *const FEATURE_NAMES[];

static inline bool feature_is_ground(MapFeatureKind kind)
{
    return kind <= FEATURE_HILLS;
}

static inline bool feature_is_line(MapFeatureKind kind)
{
    return kind >= FEATURE_BORDER && kind <= FEATURE_RIVER;
}

typedef struct {
    MapFeatureKind kind;
    const char *name; /* of a country, its nation's; or NULL */
    GArray *shape;
    GArray *label;    /* the one point where its name goes; or NULL */
    const Side *side; /* whose country a zone is; or NULL */
} MapFeature;

typedef struct Force Force;

/* What one camp knows of a town, in the fog of war. */
typedef struct {
    const Side *holder;
    int food;
    bool watched; /* it was in sight at the last look */
    int news_in;  /* the turn in which a rider will tell of its loss; or 0 */
} TownSeen;

/* A town, or a mere spot with a name. */
typedef struct {
    const char *name;
    Hex hex;
    Point at;
    bool town;
    bool fortress;
    int points;             /* toward the verdict after the last turn */
    const MapFeature *zone; /* or NULL */
    const Side *owner;      /* its holder at the start; or NULL */
    const Side *holder;
    int holder_set_at; /* if the player set `holder`, the least Force.arrival that may take it */
    int food;
    bool invested;      /* the enemy is before it, and its garrison within */
    bool besieged;      /* and a turn has ended so, or the siege has been rolled for */
    int assaulted_in;   /* the last turn in which its siege was pressed */
    Force *recruits_to; /* or NULL */
    guint number;       /* its index in HexMap.places */
    TownSeen seen[CAMPS];
} Place;

/* What is known of one hex. The last four are worked out on first use, and are 0 until then. */
typedef struct {
    HexPoint point;
    char number[sizeof "999999"];
    guint8 rivers;     /* bit N for one toward neighbour N, and bit HEX_SIDES for one in the hex */
    guint8 roads;      /* bit N for one to neighbour N */
    int place;         /* 1 + its index; or 0 */
    int ground;        /* 1 + hexmap_ground */
    int zone, country; /* 1 if it is in none, else 2 + the feature's index */
    int land;          /* see hexmap_land */
} HexFacts;

typedef struct {
    int columns, rows;
    double kilometres; /* across a hex; or 0 */
    bool has_roads, has_fortresses;
    int points;          /* of all its towns */
    GPtrArray *features; /* MapFeature, in the arena */
    GPtrArray *places;   /* Place, likewise */
    Arena *arena;        /* the state's */
    /* These are in the pool, and copies share them. */
    Pool *pool;
    HexFacts *hexes;     /* by Hex */
    GHashTable *by_name; /* folded name -> 1 + the place's index */
} HexMap;

HexMap *hexmap_new(int columns, int rows, Arena *arena, Pool *pool);
void hexmap_free(HexMap *map);

/* Each keeps a copy of the struct. The map takes ownership of a feature's arrays. */
void hexmap_add_feature(HexMap *map, MapFeature feature);
Place *hexmap_add_place(HexMap *map, Place place);

/* Columns and rows count from 0 here. NO_HEX if that is off the map. */
Hex hexmap_hex(const HexMap *map, int column, int row);
Hex hexmap_hex_at(const HexMap *map, Point point);
Hex hexmap_neighbour(const HexMap *map, Hex hex, int side);
Point hexmap_middle(const HexMap *map, Hex hex);
Point hexmap_middle_of(int column, int row);

static inline HexPoint hexmap_point(const HexMap *map, Hex hex)
{
    return hex == NO_HEX ? (HexPoint){0, -1} : map->hexes[hex].point;
}

static inline int hexmap_distance(const HexMap *map, Hex a, Hex b)
{
    return hex_point_distance(hexmap_point(map, a), hexmap_point(map, b));
}

/* The straight line between their middles, in 2048ths of a hex, rounded down. It is a whole number
 * so that routes are the same on every processor. */
int hexmap_straight_line(const HexMap *map, Hex a, Hex b);

/* NULL if there is none. */
Place *hexmap_place(const HexMap *map, Hex hex);
Place *hexmap_town(const HexMap *map, Hex hex);
Place *hexmap_nearest_place(const HexMap *map, Hex hex);
Place *hexmap_named(const HexMap *map, const char *name);
const MapFeature *hexmap_zone(const HexMap *map, Hex hex);

/* The country, or the zone of a neutral side, that the hex is in; or NULL. */
const MapFeature *hexmap_country(const HexMap *map, Hex hex);

/* The kind of ground at the hex's middle; FEATURE_COUNT if it is open. */
MapFeatureKind hexmap_ground(const HexMap *map, Hex hex);

/* Whether there is any way into it: a road is one through mountains. */
bool hexmap_is_passable(const HexMap *map, Hex hex);
/* A number that two hexes share if there is a way between them by land. */
int hexmap_land(const HexMap *map, Hex hex);
/* Works out all that is otherwise cached on first use, so that copies on other threads only read
 * it. */
void hexmap_fill_caches(const HexMap *map);
bool hexmap_has_river(const HexMap *map, Hex hex);

bool hexmap_has_road_between(const HexMap *map, Hex from, Hex to);

/* The side of `from` on which `to` lies; HEX_SIDES if they are not neighbours. */
int hexmap_side_toward(const HexMap *map, Hex from, Hex to);

/* Whether a river runs between the middles of two neighbours. */
bool hexmap_crosses_river(const HexMap *map, Hex from, Hex to);

/* Column and row from 1, as in 0812. */
const char *hexmap_number(const HexMap *map, Hex hex);

/* The name of its place, or else its number; NULL for NO_HEX. */
const char *hexmap_name(const HexMap *map, Hex hex);

/* A place's name or a hex's number. Otherwise NO_HEX, and a fault of this severity. */
Hex hexmap_find(const HexMap *map, Value value, Severity severity, Faults *faults);

/* An array of Hex. */
GArray *hexes_new(void);
Hex hexes_at(const GArray *hexes, guint index);
bool hexes_has(const GArray *hexes, Hex hex);
