#include "rules/table/plan_field.h"

#include "base/each.h"
#include "model/shape.h"
#include "rules/table/raster.h"

#include <math.h>

enum { LEAST_REACH = 5, MOST_REACH = 9, CROSSING_END = 3 }; /* inches */

static void field_free(gpointer data)
{
    Field *field = data;
    for (int i = 0; i < field_size(field); i++)
        g_free(field->routes[i]);
    for (guint i = 0; i < 2 * field->sites->len; i++)
        g_free(field_site(field, i / 2)->posts[i % 2]);
    g_free(field->routes);
    g_free(field->squares);
    g_array_unref(field->crossings);
    g_array_unref(field->sites);
    g_string_chunk_free(field->names);
    g_free(field);
}

static Spot spot_of(Point point)
{
    return (Spot){(int)lround(point.x), (int)lround(point.y)};
}

static const char *name_of(Field *field, const TableFeature *feature, Spot at)
{
    if (feature->name)
        return feature->name;
    g_autofree char *name = g_strdup_printf(
        "the %s at %d,%d",
        feature->terrain == TERRAIN_TOWN ? "village" : TERRAIN_NAMES[feature->terrain], at.x, at.y);
    return g_string_chunk_insert(field->names, name);
}

static Site site_of(Field *field, const TableFeature *feature, const GArray *shape)
{
    Point least;
    Point most;
    shape_bounds(shape, &least, &most);
    LinePoint middle = {.at = point_between(least, most, 0.5)};
    const bool encloses = feature->terrain == TERRAIN_WORKS && shape_contains(shape, middle.at);
    if (terrain_is_line(feature->terrain) && !encloses)
        shape_distance(shape, middle.at, &middle);
    const Spot at = field_clamp(field, spot_of(middle.at));
    const int reach = (int)(most.x - least.x + most.y - least.y) / 4 + 1;
    return (Site){name_of(field, feature, at),
                  feature->terrain,
                  at,
                  CLAMP(reach, LEAST_REACH, MOST_REACH),
                  {NULL, NULL}};
}

/* Those with names come first, so that of two at one spot the named one is found. */
static void add_sites(Field *field, const TablePlan *plan, const GPtrArray *shapes,
                      GPtrArray *crossings)
{
    for (int named = 1; named >= 0; named--)
        FOR_EACH (const TableFeature, feature, plan->features) {
            const Terrain terrain = feature->terrain;
            const bool covers = terrain == TERRAIN_HILL || terrain == TERRAIN_WOOD ||
                                terrain == TERRAIN_TOWN || terrain == TERRAIN_WALL ||
                                terrain == TERRAIN_WORKS;
            guint index = 0;
            const bool crosses = g_ptr_array_find(crossings, feature, &index);
            if ((feature->name != NULL) != named || terrain_is_zone(terrain) ||
                !(named || covers || crosses))
                continue;
            const Site site = site_of(field, feature, shapes->pdata[feature_at]);
            if (crosses)
                g_array_index(field->crossings, Crossing, index).name = site.name;
            if (named || !field_site_at(field, site.middle))
                g_array_append_val(field->sites, site);
        }
}

static void find_ends(Field *field, const GArray *across)
{
    for (guint i = 0; i < field->crossings->len; i++) {
        Crossing *crossing = &g_array_index(field->crossings, Crossing, i);
        const Point step = g_array_index(across, Point, i);
        for (int end = 0; end < 2; end++) {
            const double inches = end ? CROSSING_END : -CROSSING_END;
            crossing->ends[end] =
                field_nearest_room(field, spot_of((Point){crossing->at.x + step.x * inches,
                                                          crossing->at.y + step.y * inches}));
        }
    }
}

/* The mean of the zone's squares that have room; NO_SPOT if none has. */
static Spot zone_middle(const Field *field, Terrain zone)
{
    gint64 sums[2] = {0};
    int count = 0;
    for (int i = 0; i < field_size(field); i++)
        if (field->squares[i].roomy && square_has(&field->squares[i], zone)) {
            sums[0] += field_spot(field, i).x;
            sums[1] += field_spot(field, i).y;
            count++;
        }
    return count > 0 ? (Spot){(int)(sums[0] / count), (int)(sums[1] / count)} : NO_SPOT;
}

/* A side that the plan gives no zone has a strip along its edge, which for a defender reaches the
 * ground that he is to hold. */
static void find_zones(Field *field, const TablePlan *plan)
{
    bool holds = false;
    FOR_EACH (const TableFeature, feature, plan->features)
        holds |= feature->objective;
    for (int defends = 0; defends < 2; defends++) {
        const Terrain zone = defends ? TERRAIN_DEFENDER : TERRAIN_ATTACKER;
        const int strip = field->depth * (defends && holds ? 2 : 1) / 5;
        const bool given = spot_is(zone_middle(field, zone));
        for (int i = 0; !given && i < field_size(field); i++)
            if ((defends ? field_spot(field, i).y : field->depth - field_spot(field, i).y) <= strip)
                field->squares[i].terrain |= (guint16)(1U << zone);
        field->zones[defends].middle = field_clamp(field, zone_middle(field, zone));
    }
    const Spot from = field->zones[0].middle;
    const Spot to = field->zones[1].middle;
    /* Zones that are only a little out of line still face straight up the table. */
    const int facing = 4 * ABS(to.x - from.x) < 3 * (from.y - to.y)
                           ? 0
                           : bearing_rounded(spot_bearing(from, to), 45);
    field->zones[0].facing = facing;
    field->zones[1].facing = (facing + ABOUT_TURN) % FULL_TURN;
}

static Field *field_new(const TablePlan *plan)
{
    Field *field = g_new0(Field, 1);
    field->width = plan->width;
    field->depth = plan->depth;
    field->squares = g_new0(Square, (gsize)field_size(field));
    field->routes = g_new0(guint16 *, (gsize)field_size(field));
    field->crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    field->sites = g_array_new(FALSE, FALSE, sizeof(Site));
    field->names = g_string_chunk_new(64);
    g_autoptr(GPtrArray) shapes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    FOR_EACH (const TableFeature, feature, plan->features)
        g_ptr_array_add(shapes,
                        terrain_is_smooth(feature->terrain)
                            ? shape_smooth(feature->shape, terrain_is_area(feature->terrain))
                            : g_array_ref(feature->shape));
    g_autoptr(GArray) across = g_array_new(FALSE, FALSE, sizeof(Point));
    g_autoptr(GPtrArray) crossings = g_ptr_array_new();
    raster_mark(field, plan, shapes, across, crossings);
    find_ends(field, across);
    add_sites(field, plan, shapes, crossings);
    find_zones(field, plan);
    return field;
}

/* Two threads may both work it out, and then one's is dropped. */
const Field *field_of_plan(const TablePlan *plan)
{
    TablePlan *keeper = (TablePlan *)plan;
    if (!g_atomic_pointer_get(&keeper->field)) {
        Field *field = field_new(plan);
        if (g_atomic_pointer_compare_and_exchange(&keeper->field, NULL, field))
            keeper->free_field = field_free;
        else
            field_free(field);
    }
    return g_atomic_pointer_get(&keeper->field);
}

const Field *field_of(const State *state, const Battle *battle)
{
    return field_of_plan(battle->plan ? battle->plan : table_plans_open_ground(&state->plans));
}
