/* A map of hexes, in columns that are numbered from the west; the even ones stand half a hex lower.
 * Points on it are measured in hexes from the middle of the first. */
#pragma once

#include "model/shape.h"
#include "model/unit.h"

typedef int Hex;
enum { NO_HEX = -1, HEX_SIDES = 6, MAP_MOST_HEXES = 250000, FOOD_MOST = 9999999 };

#define COLUMN_PITCH 0.8660254037844386

/* In the order they are drawn. No force enters the first two. */
typedef enum {
    LAND_SEA,
    LAND_MOUNTAINS,
    LAND_BORDER,
    LAND_ROAD,
    LAND_RIVER,
    LAND_REGION,
    LAND_ZONE,
    LAND_COUNT
} Land;

/* By Land, and NULL-terminated. */
extern const char *const LAND_NAMES[];

typedef struct {
    Land land;
    const char *name; /* or NULL */
    GArray *shape;
    GArray *label;    /* the one point where its name goes; or NULL */
    const Side *side; /* whose country a zone is; or NULL */
} Landmark;

typedef struct Force Force;

/* A town, or a mere spot with a name. */
typedef struct {
    const char *name;
    Hex hex;
    Point at;
    bool town;
    const Landmark *zone; /* or NULL */
    const Side *owner;    /* its holder at the start; or NULL */
    const Side *holder;
    int decreed; /* if the player set its holder, the first Force.arrival that can change it */
    int food;
    bool besieged;
    int assaulted_in;   /* the last turn in which its siege was pressed */
    Force *recruits_to; /* or NULL */
    guint number;       /* its place among the map's */
} Place;

typedef struct {
    int columns, rows;
    int kilometres;       /* across a hex; or 0 */
    GPtrArray *landmarks; /* Landmark */
    GPtrArray *places;    /* Place */
    GHashTable *by_hex;   /* of Place */
    GHashTable *by_name;  /* folded */
    guint16 *flags;       /* by Hex */
} HexMap;

HexMap *hexmap_new(int columns, int rows);
void hexmap_free(HexMap *map);

/* Each takes what it is given. */
void hexmap_add_landmark(HexMap *map, Landmark landmark);
Place *hexmap_add_place(HexMap *map, Place place);

/* Columns and rows count from 0 here. NO_HEX if that is off the map. */
Hex hexmap_hex(const HexMap *map, int column, int row);
Hex hexmap_hex_at(const HexMap *map, Point point);
Hex hexmap_neighbour(const HexMap *map, Hex hex, int side);
Point hexmap_middle(const HexMap *map, Hex hex);
Point hexmap_middle_of(int column, int row);
int hexmap_distance(const HexMap *map, Hex a, Hex b);

/* NULL if there is none. */
Place *hexmap_place(const HexMap *map, Hex hex);
Place *hexmap_town(const HexMap *map, Hex hex);
Place *hexmap_named(const HexMap *map, const char *name);
const Landmark *hexmap_zone(const HexMap *map, Hex hex);

bool hexmap_is_passable(const HexMap *map, Hex hex);
bool hexmap_has_river(const HexMap *map, Hex hex);

/* Whether a river runs between the middles of two neighbours. */
bool hexmap_crosses_river(const HexMap *map, Hex from, Hex to);

/* Column and row from 1, as in 0812. Interned, as is the next: its place's name, if it has one. */
const char *hexmap_number(const HexMap *map, Hex hex);
const char *hexmap_name(const HexMap *map, Hex hex);

/* A place's name or a hex's number. Otherwise NO_HEX, and a fault of this severity. */
Hex hexmap_find(const HexMap *map, Value value, Severity severity, Faults *faults);

/* An array of Hex. */
GArray *hexes_new(void);
Hex hexes_at(const GArray *hexes, guint index);
