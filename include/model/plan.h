/* Table plans: those that come with the program, and a scenario's own. See docs/table-plans.md. */
#pragma once

#include "model/shape.h"
#include "text/xml.h"

typedef enum { BATTLE_ENCOUNTER, BATTLE_POSITION, BATTLE_FORTIFIED, BATTLE_UNTYPED } BattleType;

/* By BattleType; NULL for BATTLE_UNTYPED. */
extern const char *const BATTLE_TYPE_NAMES[];

/* In the order they are drawn: areas, then lines, then spots, and the zones over all. */
typedef enum {
    TERRAIN_HILL,
    TERRAIN_MARSH,
    TERRAIN_LAKE,
    TERRAIN_WOOD,
    TERRAIN_TOWN,
    TERRAIN_STREAM,
    TERRAIN_RIVER,
    TERRAIN_ROAD,
    TERRAIN_WALL,
    TERRAIN_WORKS,
    TERRAIN_BRIDGE,
    TERRAIN_FORD,
    TERRAIN_ATTACKER,
    TERRAIN_DEFENDER,
    TERRAIN_COUNT
} Terrain;

/* By Terrain, and NULL-terminated. */
extern const char *const TERRAIN_NAMES[];

bool terrain_is_area(Terrain terrain);
bool terrain_is_line(Terrain terrain);
bool terrain_is_zone(Terrain terrain);

/* Lengths are in inches, from the left corner of the defender's edge. */
typedef struct {
    Terrain terrain;
    const char *name; /* or NULL */
    GArray *shape;
    GArray *label; /* the one point where its name goes; or NULL */
} Feature;

void feature_free(gpointer data);

/* Its strings are interned. */
typedef struct {
    const char *key; /* as the journal names it: position-3, or else its name */
    const char *name;
    const char *about; /* or NULL */
    BattleType type;   /* with the number, which throw of the d10 picks it */
    int number;        /* or 0 */
    int width, depth;
    GPtrArray *features; /* Feature */
} Plan;

typedef struct {
    char *folder;       /* of the shipped plans; or NULL */
    GPtrArray *own;     /* Plan */
    GPtrArray *shipped; /* Plan; each is read when it is first asked for */
} Plans;

Plans *plans_new(void);
void plans_free(Plans *plans);

/* Adds a scenario's own <plan>. */
void plans_read(Plans *plans, const Xml *xml, xmlNode *element, Faults *faults);

char *plan_key(BattleType type, int number);

/* By its key or its name; NULL if there is none. */
const Plan *plans_find(Plans *plans, const char *key, Faults *faults);

/* The scenario's unnumbered plans, then each type's by number, as an array of Plan. */
GPtrArray *plans_all(Plans *plans, Faults *faults);

/* The scenario's plan of this name or, for a game's `first` battle, its first unnumbered one. */
const Plan *plans_for_battle(const Plans *plans, const char *name, bool first);
