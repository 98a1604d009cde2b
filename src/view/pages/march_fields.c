#include "view/pages/fields.h"

#include "base/each.h"
#include "view/common/tree.h"
#include "view/story/ventures.h"

/* In hexes. */
#define MARGIN 2.0
#define LEAST_WIDTH 14.0
#define LEAST_HEIGHT 9.0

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
    const double tolerance = 0.9;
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

/* The last step at which the route is still beside this one, so that its loops are left out. */
static guint past_loop(const HexMap *map, const GArray *route, guint step)
{
    guint last = route->len - 1;
    while (last > step + 1 &&
           hexmap_distance(map, hexes_at(route, step), hexes_at(route, last)) > 1)
        last--;
    return MAX(last, step + 1);
}

static json_t *trail_json(const State *state, const Venture *venture, GArray *seen)
{
    g_autoptr(json_t) points = json_array();
    for (guint i = 0; i < venture->route->len;
         i = past_loop(state->campaign->map, venture->route, i)) {
        shape_add(seen, hexmap_middle(state->campaign->map, hexes_at(venture->route, i)));
        json_array_append_new(points, map_fields_point(shape_point(seen, seen->len - 1)));
    }
    json_t *kept = json_pack("[O]", json_array_get(points, 0));
    straighten(points, 0, json_array_size(points) - 1, kept);
    return TREE({"camp", json_integer(campaign_camp(state->campaign, venture->last->side) == 1)},
                {"at", kept});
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

json_t *march_fields(const State *state, guint from, guint to, const Side *only)
{
    g_autoptr(GPtrArray) ventures = ventures_find(state, from, to, only);
    g_autoptr(GPtrArray) featured = g_ptr_array_new();
    FOR_EACH (const Venture, venture, ventures)
        g_ptr_array_add(featured, (Force *)venture->last->force);
    g_autoptr(json_t) map = map_fields_before(state, from, to, featured);
    g_autoptr(GArray) seen = shape_new();
    FOR_EACH (const Venture, venture, ventures)
        json_array_append_new(tree_list(map, "trails"), trail_json(state, venture, seen));
    for (guint i = from; i < to; i++)
        if (ventures_scene_of_fighting(state_event(state, i)) != NO_HEX) {
            shape_add(seen, hexmap_middle(state->campaign->map,
                                          ventures_scene_of_fighting(state_event(state, i))));
            json_array_append_new(tree_list(map, "fights"),
                                  map_fields_point(shape_point(seen, seen->len - 1)));
        }
    if (seen->len == 0)
        return json_null();
    json_object_set_new(map, "window", window_json(seen));
    return g_steal_pointer(&map);
}
