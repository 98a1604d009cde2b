#include "view/pages/fields.h"

#include "view/common/tree.h"

/* In hexes. */
#define MARGIN 2.0
#define LEAST_WIDTH 14.0
#define LEAST_HEIGHT 9.0

/* Consecutive marches make one trail. `ends` maps each force to its latest trail's points. */
static void extend_trail(const State *state, const CampaignEvent *move, json_t *trails,
                         GHashTable *ends, GArray *seen)
{
    const HexMap *map = state->campaign->map;
    json_t *points = g_hash_table_lookup(ends, move->force);
    if (!points) {
        points = json_pack("[o]", map_fields_point(hexmap_middle(map, move->move.from)));
        json_array_append_new(
            trails, TREE({"camp", json_integer(campaign_camp(state->campaign, move->side) == 1)},
                         {"at", points}));
        g_hash_table_insert(ends, (Force *)move->force, points);
        shape_add(seen, hexmap_middle(map, move->move.from));
    }
    for (guint i = 0; i < move->move.route.steps; i++) {
        json_array_append_new(points,
                              map_fields_point(hexmap_middle(map, move->move.route.hexes[i])));
        shape_add(seen, hexmap_middle(map, move->move.route.hexes[i]));
    }
}

static Point point_at(const json_t *points, size_t index)
{
    const json_t *pair = json_array_get(points, index);
    return (Point){json_number_value(json_array_get(pair, 0)),
                   json_number_value(json_array_get(pair, 1))};
}

/* Adds the points after `first`, up to `last`, that the line needs to keep its shape. That takes
 * out the zigzag from hex to hex. */
static void straighten(const json_t *points, size_t first, size_t last, json_t *kept)
{
    const double tolerance = 0.6;
    g_autoptr(GArray) chord = shape_new();
    shape_add(chord, point_at(points, first));
    shape_add(chord, point_at(points, last));
    size_t farthest = first;
    double most = tolerance;
    for (size_t i = first + 1; i < last; i++) {
        const double distance = shape_distance(chord, point_at(points, i), NULL);
        farthest = distance > most ? i : farthest;
        most = MAX(most, distance);
    }
    if (farthest == first) {
        json_array_append(kept, json_array_get(points, last));
        return;
    }
    straighten(points, first, farthest, kept);
    straighten(points, farthest, last, kept);
}

static bool has_the_ends_of(const json_t *one, const json_t *other)
{
    const double close = 1.1;
    return point_distance(point_at(one, 0), point_at(other, 0)) < close &&
           point_distance(point_at(one, json_array_size(one) - 1),
                          point_at(other, json_array_size(other) - 1)) < close;
}

/* Each camp's longest trails, straightened, and without those that go where another does. */
static json_t *chief_trails(const json_t *trails)
{
    enum { MOST_A_CAMP = 6 };
    json_t *chosen = json_array();
    int counts[CAMPS] = {0};
    size_t longest = 0;
    FOR_EACH_JSON (trail, trails)
        longest = MAX(longest, json_array_size(json_object_get(trail, "at")));
    for (size_t length = longest; length > 1; length--)
        FOR_EACH_JSON (trail, trails) {
            const json_t *points = json_object_get(trail, "at");
            bool wanted =
                json_array_size(points) == length && counts[tree_int(trail, "camp")] < MOST_A_CAMP;
            FOR_EACH_JSON (other, chosen)
                wanted = wanted && !(tree_int(other, "camp") == tree_int(trail, "camp") &&
                                     has_the_ends_of(points, json_object_get(other, "at")));
            if (!wanted)
                continue;
            json_t *kept = json_pack("[O]", json_array_get(points, 0));
            straighten(points, 0, length - 1, kept);
            json_array_append_new(
                chosen, TREE({"camp", json_incref(json_object_get(trail, "camp"))}, {"at", kept}));
            counts[tree_int(trail, "camp")]++;
        }
    return chosen;
}

static json_t *window_json(const GArray *seen)
{
    Point least;
    Point most;
    shape_bounds(seen, &least, &most);
    const Point reach = {MAX((most.x - least.x) / 2 + MARGIN, LEAST_WIDTH / 2),
                         MAX((most.y - least.y) / 2 + MARGIN, LEAST_HEIGHT / 2)};
    const Point middle = {(least.x + most.x) / 2, (least.y + most.y) / 2};
    return tree_pair(map_fields_point((Point){middle.x - reach.x, middle.y - reach.y}),
                     map_fields_point((Point){middle.x + reach.x, middle.y + reach.y}));
}

static Hex scene_of_fighting(const Event *event)
{
    if (event->kind == EVENT_BATTLE)
        return event->battle->hex;
    if (event_is_campaign(event, CAMPAIGN_FIGHT))
        return event->campaign.fight.hex;
    return event_is_campaign(event, CAMPAIGN_SIEGE) && event->campaign.siege.pressed
               ? event->campaign.siege.town
               : NO_HEX;
}

/* Whether a move took the force across the map, rather than just putting it somewhere. */
static bool is_march(const CampaignEvent *event)
{
    const Cause cause = event->move.cause;
    return (cause == CAUSE_MARCH || cause == CAUSE_FORCED_MARCH || cause == CAUSE_GUNS ||
            cause == CAUSE_RETREAT) &&
           event->move.from != NO_HEX && event->move.to != event->move.from;
}

json_t *march_fields(const State *state, guint from, guint to, const Side *only)
{
    g_autoptr(json_t) map = map_fields_before(state, from, to);
    g_autoptr(GHashTable) ends = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) seen = shape_new();
    for (guint i = from; i < to; i++) {
        const Event *event = state_event(state, i);
        const CampaignEvent *move = &event->campaign;
        if (scene_of_fighting(event) != NO_HEX) {
            shape_add(seen, hexmap_middle(state->campaign->map, scene_of_fighting(event)));
            json_array_append_new(tree_list(map, "fights"),
                                  map_fields_point(shape_point(seen, seen->len - 1)));
        } else if (event_is_campaign(event, CAMPAIGN_MOVE) && is_march(move) &&
                   (!only || move->side == only)) {
            extend_trail(state, move, tree_list(map, "trails"), ends, seen);
        } else if (event_is_campaign(event, CAMPAIGN_MOVE)) {
            g_hash_table_remove(ends, move->force);
        }
    }
    if (seen->len == 0)
        return json_null();
    json_object_set_new(map, "window", window_json(seen));
    if (json_object_get(map, "trails"))
        json_object_set_new(map, "trails", chief_trails(json_object_get(map, "trails")));
    return g_steal_pointer(&map);
}
