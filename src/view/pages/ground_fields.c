#include "view/pages/fields.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/setup/layout.h"
#include "view/common/labels.h"

enum { COLUMNS_SHOWN = 12, ROWS_SHOWN = 8, LONGEST_IN_A_ZONE = 24, INCHES_A_FOOT = 12 };

static char *zone_name(const Battle *battle, Terrain zone)
{
    const bool defends = zone == TERRAIN_DEFENDER;
    if (!battle)
        return g_strdup(defends ? "Defender" : "Attacker");
    g_autofree char *name = label_camp(battle, defends ? battle->defender : !battle->defender);
    return text_width(name) > LONGEST_IN_A_ZONE ? zone_name(NULL, zone) : g_steal_pointer(&name);
}

static json_t *feature_json(const TableFeature *feature, const Battle *battle)
{
    g_autofree char *camp =
        terrain_is_zone(feature->terrain) ? zone_name(battle, feature->terrain) : NULL;
    return TREE({"terrain", tree_string(TERRAIN_NAMES[feature->terrain])},
                {"name", camp && feature->name ? json_sprintf("%s: %s", camp, feature->name)
                                               : tree_string(camp ? camp : feature->name)},
                {"at", ground_points(feature->shape)}, {"label", ground_points(feature->label)});
}

static json_t *edge_json(const Battle *battle, Terrain zone)
{
    g_autofree char *camp = zone_name(battle, zone);
    return json_sprintf("%s: home edge", camp);
}

static json_t *size_json(const TablePlan *plan)
{
    if (plan->width % INCHES_A_FOOT || plan->depth % INCHES_A_FOOT)
        return json_sprintf("%d by %d inches", plan->width, plan->depth);
    return json_sprintf("%d by %d feet", plan->width / INCHES_A_FOOT, plan->depth / INCHES_A_FOOT);
}

/* The faces of the d10 that pick this plan, as in "3–4"; null if none does. */
static json_t *faces_json(const TablePlan *plan, const Rulebook *rules)
{
    int first = 0;
    int last = 0;
    for (int face = 1; face <= D10 && plan->number > 0; face++)
        if (layout_number(rules, plan->type, face) == plan->number) {
            first = first ? first : face;
            last = face;
        }
    return tree_take(first ? label_range(first, last) : NULL);
}

json_t *ground_plan(const TablePlan *plan, const Battle *battle, const Rulebook *rules)
{
    if (!plan)
        return json_null();
    json_t *features = json_array();
    FOR_EACH (const TableFeature, feature, plan->features)
        json_array_append_new(features, feature_json(feature, battle));
    return TREE({"name", tree_string(plan->name)}, {"about", tree_string(plan->about)},
                {"type", tree_string(BATTLE_TYPE_NAMES[plan->type])},
                {"number", tree_number_if(plan->number > 0, plan->number)},
                {"faces", faces_json(plan, rules)}, {"width", json_integer(plan->width)},
                {"depth", json_integer(plan->depth)}, {"size", size_json(plan)},
                {"far_edge", edge_json(battle, TERRAIN_DEFENDER)},
                {"near_edge", edge_json(battle, TERRAIN_ATTACKER)}, {"features", features});
}

/* The part of a big grid that is shown. */
typedef struct {
    const Grid *grid;
    int corner; /* the window's top left sector */
    int columns, rows;
} GridWindow;

static GridWindow window_on(const Grid *grid, int sector)
{
    GridWindow window = {grid, 1, MIN(grid->columns, COLUMNS_SHOWN), MIN(grid->rows, ROWS_SHOWN)};
    const GridStep at = grid_offset(grid, 1, MAX(sector, 1));
    window.corner =
        grid_step(grid, 1,
                  (GridStep){CLAMP(at.east - window.columns / 2, 0, grid->columns - window.columns),
                             CLAMP(at.south - window.rows / 2, 0, grid->rows - window.rows)});
    return window;
}

static json_t *place_json(const GridWindow *window, int sector)
{
    const GridStep at = grid_offset(window->grid, window->corner, sector);
    return TREE({"column", json_integer(at.east)}, {"row", json_integer(at.south)});
}

static json_t *sector_json(const GridWindow *window, const Battle *battle, int sector)
{
    json_t *piles = json_array();
    for (int camp = 0; battle && camp < CAMPS; camp++) {
        const Pile *pile = reserves_pile(&battle->reserves, camp, sector);
        if (pile)
            json_array_append_new(piles,
                                  TREE({"camp", json_integer(camp == battle->defender)},
                                       {"cards", json_integer(pile_count(pile, STAGE_IN_PILE))}));
    }
    json_t *fields = place_json(window, sector);
    json_object_update_new(
        fields,
        TREE({"number", json_integer(sector)},
             {"name", tree_string(grid_name(window->grid, sector))},
             {"impassable", json_boolean(grid_is_impassable(window->grid, sector))},
             {"battle", json_boolean(battle && battle->sector == sector)}, {"piles", piles}));
    return fields;
}

typedef bool Link(const Grid *grid, int a, int b);

static json_t *links_json(const GridWindow *window, Link *linked)
{
    json_t *links = json_array();
    const int count = window->columns * window->rows;
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++) {
            const int a = grid_step(window->grid, window->corner,
                                    (GridStep){i % window->columns, i / window->columns});
            const int b = grid_step(window->grid, window->corner,
                                    (GridStep){j % window->columns, j / window->columns});
            if (linked(window->grid, a, b))
                json_array_append_new(links,
                                      tree_pair(place_json(window, a), place_json(window, b)));
        }
    return links;
}

json_t *ground_grid(const State *state, const Battle *battle)
{
    if (!state->grid)
        return json_null();
    const GridWindow window = window_on(state->grid, battle ? battle->sector : 0);
    json_t *sectors = json_array();
    for (int row = 0; row < window.rows; row++)
        for (int column = 0; column < window.columns; column++)
            json_array_append_new(sectors, sector_json(&window, battle,
                                                       grid_step(state->grid, window.corner,
                                                                 (GridStep){column, row})));
    json_t *attacks = json_array();
    if (battle && battle->sector && battle->from &&
        grid_touches(state->grid, battle->from, battle->sector))
        json_array_append_new(attacks, tree_pair(place_json(&window, battle->from),
                                                 place_json(&window, battle->sector)));
    return TREE({"columns", json_integer(window.columns)}, {"rows", json_integer(window.rows)},
                {"sectors", sectors}, {"roads", links_json(&window, grid_has_road)},
                {"barriers", links_json(&window, grid_is_barred)}, {"attacks", attacks});
}

json_t *ground_points(const GArray *shape)
{
    json_t *points = json_array();
    for (guint i = 0; shape && i < shape->len; i++)
        json_array_append_new(points, tree_pair(json_real(shape_point(shape, i).x),
                                                json_real(shape_point(shape, i).y)));
    return points;
}
