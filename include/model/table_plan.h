/* Table plans: those that come with the program, and a scenario's own. See docs/setting-up.md. */
#pragma once

#include <glib.h>
#include <stdbool.h>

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

/* Whether it is drawn as a curve through its points. */
bool terrain_is_smooth(Terrain terrain);

enum { USUAL_WIDTH = 72, USUAL_DEPTH = 48 };

/* Lengths are in inches, from the left corner of the defender's edge. */
typedef struct {
    Terrain terrain;
    const char *name; /* or NULL */
    GArray *shape;
    GArray *label;              /* the one point where its name goes; or NULL */
    bool objective;             /* it is fought for, and so has a name */
    bool objective_for_general; /* likewise, but only in a battle with a general */
} TableFeature;

void table_feature_free(gpointer data);

typedef struct {
    const char *key; /* as the journal names it: position-3, or else its name */
    const char *name;
    const char *about; /* or NULL */
    BattleType type;   /* this and `number` say which throw of the d10 picks it */
    int number;        /* or 0 */
    int width, depth;
    GPtrArray *features; /* TableFeature */
    struct Field *field; /* NULL until it is needed: see rules/table/plan_field.h */
    GDestroyNotify free_field;
} TablePlan;

/* No plan changes once it is made, so copies of a state share the arrays. */
typedef struct {
    GPtrArray *own;     /* TablePlan: the scenario's */
    GPtrArray *shipped; /* TablePlan: those that have been read; see load/shipped.h */
    GPtrArray
        *drawn; /* TablePlan: open ground, and then the table as each `ground` entry left it */
} TablePlans;

TablePlans table_plans_new(void);
void table_plans_clear(TablePlans *plans);

/* A new plan among the `drawn`, with the features of `original`, or none if that is NULL. */
TablePlan *table_plans_redraw(TablePlans *plans, const TablePlan *original, const char *name);

/* The table of a battle that has no plan. */
const TablePlan *table_plans_open_ground(const TablePlans *plans);

/* As in position-3. */
char *table_plan_key(BattleType type, int number);

/* By its key or its name; NULL if there is none. table_plans_find_own ignores shipped plans. */
const TablePlan *table_plans_find(const TablePlans *plans, const char *key);
const TablePlan *table_plans_find_own(const TablePlans *plans, const char *key);

/* The scenario's unnumbered plans, then each type's by number, as an array of TablePlan. */
GPtrArray *table_plans_all(const TablePlans *plans);

/* The scenario's plan of this name or, for a game's `first` battle, its first unnumbered one. */
const TablePlan *table_plans_for_battle(const TablePlans *plans, const char *name, bool first);
