#include "view/ground.h"

#include "text/each.h"

/* In hexes. */
#define MARGIN 2.0
#define LEAST_WIDTH 14.0
#define LEAST_HEIGHT 9.0

/* Where the forces stood, and who held the towns, just before some event. */
typedef struct {
    GHashTable *moves;   /* Force -> its last Tiding */
    GHashTable *holders; /* Hex -> the last Tiding of its being taken */
} Moment;

static json_t *point_json(Point point)
{
    return tree_pair(json_real(point.x), json_real(point.y));
}

static json_t *camp_json(const State *state, const Side *side)
{
    const int camp = campaign_camp(state->campaign, side);
    return tree_number_if(camp != NO_CAMP, camp);
}

static json_t *landmarks_json(const HexMap *map)
{
    json_t *list = json_array();
    FOR_EACH (const Landmark, landmark, map->landmarks)
        json_array_append_new(list, TREE({"land", tree_string(LAND_NAMES[landmark->land])},
                                         {"name", landmark->land == LAND_ZONE && !landmark->side
                                                      ? json_sprintf("Zone %s", landmark->name)
                                                      : tree_string(landmark->name)},
                                         {"at", ground_points(landmark->shape)},
                                         {"label", ground_points(landmark->label)}));
    return list;
}

static json_t *places_json(const State *state, Moment moment)
{
    json_t *list = json_array();
    FOR_EACH (const Place, place, state->campaign->map->places) {
        const Tiding *taken = g_hash_table_lookup(moment.holders, GINT_TO_POINTER(place->hex));
        json_array_append_new(
            list, TREE({"name", tree_string(place->name)}, {"at", point_json(place->at)},
                       {"town", json_boolean(place->town)},
                       {"camp", camp_json(state, taken ? taken->side : place->owner)}));
    }
    return list;
}

/* One counter for all of a side's forces in a hex. */
static json_t *counters_json(const State *state, Moment moment)
{
    const HexMap *map = state->campaign->map;
    g_autoptr(json_t) by_place = json_object();
    json_t *list = json_array();
    FOR_EACH (const Force, force, state->roster->forces) {
        const Tiding *move = g_hash_table_lookup(moment.moves, force);
        const Hex hex = move ? move->to : force->start;
        const Side *side = move ? move->side : force->first_side;
        if (hex == NO_HEX)
            continue;
        g_autofree char *key = g_strdup_printf("%d %s", hex, side->name);
        json_t *counter = json_object_get(by_place, key);
        if (counter) {
            json_object_set_new(counter, "text",
                                json_sprintf("%s %s", tree_text(counter, "text"), force->id));
            continue;
        }
        counter =
            TREE({"text", tree_string(force->id)}, {"at", point_json(hexmap_middle(map, hex))},
                 {"camp", camp_json(state, side)});
        json_object_set(by_place, key, counter);
        json_array_append_new(list, counter);
    }
    return list;
}

static json_t *map_json(const State *state, guint before)
{
    const HexMap *map = state->campaign->map;
    g_autoptr(GHashTable) moves = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) holders = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < before; i++) {
        const Event *event = state_event(state, i);
        if (event->kind == EVENT_MOVE)
            g_hash_table_insert(moves, (Force *)event->tiding.force, (Tiding *)&event->tiding);
        else if (event->kind == EVENT_TAKEN)
            g_hash_table_insert(holders, GINT_TO_POINTER(event->tiding.to),
                                (Tiding *)&event->tiding);
    }
    const Moment moment = {moves, holders};
    return TREE({"columns", json_integer(map->columns)}, {"rows", json_integer(map->rows)},
                {"km", tree_positive(map->kilometres)}, {"landmarks", landmarks_json(map)},
                {"places", places_json(state, moment)}, {"counters", counters_json(state, moment)},
                {"first_side", tree_string(state->campaign->camps[0].side->name)},
                {"second_side", tree_string(state->campaign->camps[1].side->name)});
}

json_t *ground_map(const State *state)
{
    json_t *map = map_json(state, state->events->len);
    const GArray *couriers = state->campaign->couriers;
    for (guint i = 0; i < couriers->len; i++)
        json_array_append_new(tree_list(map, "couriers"),
                              point_json(hexmap_middle(state->campaign->map,
                                                       g_array_index(couriers, Courier, i).at)));
    json_object_set_new(map, "numbered", json_true());
    return map;
}

/* Marches that follow on from each other make one trail. `ends` has each force's latest. */
static void extend_trail(const State *state, const Tiding *move, json_t *trails, GHashTable *ends,
                         GArray *seen)
{
    const HexMap *map = state->campaign->map;
    json_t *points = g_hash_table_lookup(ends, move->force);
    if (!points) {
        points = json_pack("[o]", point_json(hexmap_middle(map, move->from)));
        json_array_append_new(trails, TREE({"camp", camp_json(state, move->side)}, {"at", points}));
        g_hash_table_insert(ends, (Force *)move->force, points);
        shape_add(seen, hexmap_middle(map, move->from));
    }
    for (guint i = 0; i < move->route->len; i++) {
        json_array_append_new(points, point_json(hexmap_middle(map, hexes_at(move->route, i))));
        shape_add(seen, hexmap_middle(map, hexes_at(move->route, i)));
    }
}

static json_t *window_json(const GArray *seen)
{
    Point least;
    Point most;
    shape_bounds(seen, &least, &most);
    const Point reach = {MAX((most.x - least.x) / 2 + MARGIN, LEAST_WIDTH / 2),
                         MAX((most.y - least.y) / 2 + MARGIN, LEAST_HEIGHT / 2)};
    const Point middle = {(least.x + most.x) / 2, (least.y + most.y) / 2};
    return tree_pair(point_json((Point){middle.x - reach.x, middle.y - reach.y}),
                     point_json((Point){middle.x + reach.x, middle.y + reach.y}));
}

static Hex scene_of_fighting(const Event *event)
{
    if (event->kind == EVENT_BATTLE)
        return event->battle->hex;
    return event->kind == EVENT_FIGHT || (event->kind == EVENT_SIEGE && event->tiding.cause)
               ? event->tiding.to
               : NO_HEX;
}

json_t *ground_marches(const State *state, guint from, guint to)
{
    g_autoptr(json_t) map = map_json(state, to);
    g_autoptr(GHashTable) ends = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) seen = shape_new();
    for (guint i = from; i < to; i++) {
        const Event *event = state_event(state, i);
        const Tiding *move = &event->tiding;
        if (scene_of_fighting(event) != NO_HEX) {
            shape_add(seen, hexmap_middle(state->campaign->map, scene_of_fighting(event)));
            json_array_append_new(tree_list(map, "fights"),
                                  point_json(shape_point(seen, seen->len - 1)));
        } else if (event->kind == EVENT_MOVE && move->cause <= CAUSE_RETREAT &&
                   move->from != NO_HEX && move->to != move->from) {
            extend_trail(state, move, tree_list(map, "trails"), ends, seen);
        } else if (event->kind == EVENT_MOVE) {
            g_hash_table_remove(ends, move->force);
        }
    }
    if (seen->len == 0)
        return json_null();
    json_object_set_new(map, "window", window_json(seen));
    return g_steal_pointer(&map);
}
