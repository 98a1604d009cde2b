#include "general/ground/field.h"

#include "base/each.h"
#include "base/text.h"
#include "model/shape.h"

enum { OPEN_START = 9, NEAR_ENOUGH = 2, HALF_A_FRONT = 4 }; /* inches */

int field_middle(const Field *field, int lane)
{
    return (2 * lane + 1) * field->width / (2 * LANES);
}

int field_lane(const Field *field, Post post)
{
    return CLAMP(post.across * LANES / field->width, 0, LANES - 1);
}

const Site *field_site(const Field *field, guint index)
{
    return &g_array_index(field->sites, Site, index);
}

static void set_depths(const Field *field, int depths[CAMPS], int y)
{
    depths[field->defender] = y;
    depths[!field->defender] = field->depth - y;
}

static int cover_of(Terrain terrain, const Rulebook *rules)
{
    const int covers[TERRAIN_COUNT] = {[TERRAIN_HILL] = rules->resolve.hill,
                                       [TERRAIN_WOOD] = rules->resolve.wood,
                                       [TERRAIN_TOWN] = rules->resolve.town,
                                       [TERRAIN_WALL] = rules->resolve.wall,
                                       [TERRAIN_WORKS] = rules->resolve.works};
    return covers[terrain];
}

static int objective_named(const char *name, const char *const *objectives)
{
    for (int i = 0; name && objectives[i]; i++)
        if (text_same(name, objectives[i]))
            return i;
    return NO_OBJECTIVE;
}

/* Where the feature lies in this lane. False unless its middle is there, or it reaches across the
 * middle of the lane. */
static bool lies_in(const Field *field, const TableFeature *feature, int lane, int *y, int *reach)
{
    Point least;
    Point most;
    shape_bounds(feature->shape, &least, &most);
    const int middle = field_middle(field, lane);
    if (field_lane(field, (Post){(int)((least.x + most.x) / 2), 0}) != lane &&
        (least.x > middle || most.x < middle))
        return false;
    *y = (int)((least.y + most.y) / 2);
    *reach = terrain_is_line(feature->terrain) ? 1 : (int)((most.y - least.y) / 2);
    for (guint i = 1; terrain_is_line(feature->terrain) && i < feature->shape->len; i++) {
        const Point a = shape_point(feature->shape, i - 1);
        const Point b = shape_point(feature->shape, i);
        if ((a.x < middle) != (b.x < middle))
            *y = (int)(a.y + (b.y - a.y) * (middle - a.x) / (b.x - a.x));
    }
    return true;
}

/* One that runs from edge to edge of the lane, rather than along it. */
static bool bars_lane(const Field *field, const TableFeature *river, int lane)
{
    Point least;
    Point most;
    shape_bounds(river->shape, &least, &most);
    const int quarter = field->width / LANES / 4;
    return least.x <= field_middle(field, lane) - quarter &&
           most.x >= field_middle(field, lane) + quarter;
}

static bool has_site_for(const Field *field, int objective)
{
    for (guint i = 0; i < field->sites->len; i++)
        if (field_site(field, i)->objective == objective)
            return true;
    return false;
}

static void read_feature(Field *field, const TableFeature *feature, int lane, int objective,
                         const Rulebook *rules)
{
    const Terrain terrain = feature->terrain;
    Lane *own = &field->lanes[lane];
    Site site = {{feature->name, feature->name},
                 terrain,
                 lane,
                 .cover = cover_of(terrain, rules),
                 .objective = objective};
    int y = 0;
    if (!lies_in(field, feature, lane, &y, &site.reach))
        return;
    set_depths(field, site.depth, y);
    const bool crosses = terrain == TERRAIN_BRIDGE || terrain == TERRAIN_FORD;
    if (terrain == TERRAIN_RIVER && bars_lane(field, feature, lane))
        set_depths(field, own->river, y);
    if (crosses && (!own->crossing || feature->name))
        own->crossing = feature->name             ? feature->name
                        : terrain == TERRAIN_FORD ? "the ford"
                                                  : "the bridge";
    own->narrow |= (terrain == TERRAIN_LAKE || terrain == TERRAIN_MARSH) &&
                   ABS(2 * y - field->depth) < field->depth / 2;
    site.objective =
        objective != NO_OBJECTIVE && has_site_for(field, objective) ? NO_OBJECTIVE : objective;
    if (site.cover != 0 || crosses || site.objective != NO_OBJECTIVE)
        g_array_append_val(field->sites, site);
}

static bool is_in_zone(const TablePlan *plan, Terrain zone, Point point)
{
    FOR_EACH (const TableFeature, feature, plan->features)
        if (feature->terrain == zone && shape_contains(feature->shape, point))
            return true;
    return false;
}

/* The far side of the first stretch of the camp's zone, straight up the table; 0 if it has none. */
static int zone_front(const Field *field, const TablePlan *plan, int camp, int across)
{
    const bool defends = camp == field->defender;
    int front = 0;
    for (int depth = 1; depth < field->depth * 2 / 3 && (front == 0 || front == depth - 1); depth++)
        if (is_in_zone(plan, defends ? TERRAIN_DEFENDER : TERRAIN_ATTACKER,
                       (Point){across, defends ? depth - 0.25 : field->depth - depth + 0.25}))
            front = depth;
    return front;
}

/* Whether a command fits there: within its zone, and clear of a river that runs up the table. */
static bool has_room_at(const Field *field, const TablePlan *plan, int camp, int across)
{
    FOR_EACH (const TableFeature, feature, plan->features) {
        if (feature->terrain != TERRAIN_RIVER)
            continue;
        Point least;
        Point most;
        shape_bounds(feature->shape, &least, &most);
        if (most.y - least.y > 2 * (most.x - least.x) && across > least.x - HALF_A_FRONT &&
            across < most.x + HALF_A_FRONT)
            return false;
    }
    return zone_front(field, plan, camp, across) > 0 &&
           zone_front(field, plan, camp, across - HALF_A_FRONT) > 0 &&
           zone_front(field, plan, camp, across + HALF_A_FRONT) > 0;
}

static void find_setup(Field *field, const TablePlan *plan, int camp, int lane)
{
    Lane *own = &field->lanes[lane];
    const int middle = field_middle(field, lane);
    own->start[camp] = MIN(OPEN_START, field->depth / 4);
    own->setup[camp] = (Post){middle, own->start[camp]};
    for (int step = 0; plan && step < 2 * field->width; step++) {
        const int across = middle + (step % 2 ? -(step + 1) / 2 : step / 2);
        if (across < 0 || across > field->width || !has_room_at(field, plan, camp, across))
            continue;
        own->setup[camp] = (Post){across, zone_front(field, plan, camp, across)};
        if (field_lane(field, own->setup[camp]) == lane)
            own->start[camp] = own->setup[camp].depth;
        return;
    }
}

static void name_site(const Field *field, Site *site)
{
    static const char *const names[TERRAIN_COUNT][3] = {
        [TERRAIN_HILL] = {"the hill", "the near hill", "the far hill"},
        [TERRAIN_WOOD] = {"the wood", "the near wood", "the far wood"},
        [TERRAIN_TOWN] = {"the village", "the near village", "the far village"},
        [TERRAIN_WALL] = {"the wall", "the near wall", "the far wall"},
        [TERRAIN_WORKS] = {"the works", "the near works", "the far works"},
        [TERRAIN_BRIDGE] = {"the bridge", "the near bridge", "the far bridge"},
        [TERRAIN_FORD] = {"the ford", "the near ford", "the far ford"}};
    for (int camp = 0; camp < CAMPS && !site->names[camp]; camp++) {
        int which = 0;
        for (guint i = 0; i < field->sites->len; i++) {
            const Site *other = field_site(field, i);
            const int lead = site->depth[camp] - other->depth[camp];
            if (other->lane == site->lane && other->terrain == site->terrain &&
                ABS(lead) > 2 * NEAR_ENOUGH)
                which = MAX(which, lead < 0 ? 1 : 2);
        }
        site->names[camp] = names[site->terrain][which];
    }
}

Field *field_new(const TablePlan *plan, int defender, const char *const *objectives,
                 const Rulebook *rules)
{
    Field *field = g_new0(Field, 1);
    *field = (Field){plan ? plan->width : USUAL_WIDTH, plan ? plan->depth : USUAL_DEPTH, defender,
                     .sites = g_array_new(FALSE, FALSE, sizeof(Site))};
    for (int lane = 0; lane < LANES; lane++) {
        for (int camp = 0; camp < CAMPS; camp++)
            find_setup(field, plan, camp, lane);
        for (guint i = 0; plan && i < plan->features->len; i++) {
            const TableFeature *feature = plan->features->pdata[i];
            if (!terrain_is_zone(feature->terrain))
                read_feature(field, feature, lane, objective_named(feature->name, objectives),
                             rules);
        }
    }
    for (guint i = 0; i < field->sites->len; i++)
        name_site(field, &g_array_index(field->sites, Site, i));
    for (int i = 0, unplaced = 0; objectives[i]; i++) {
        if (has_site_for(field, i))
            continue;
        Site site = {{objectives[i], objectives[i]},
                     TERRAIN_ROAD,
                     (WING_CENTRE + unplaced++) % LANES,
                     .reach = 1,
                     .objective = i};
        set_depths(field, site.depth, field->lanes[site.lane].start[defender]);
        g_array_append_val(field->sites, site);
    }
    return field;
}

void field_free(Field *field)
{
    g_array_unref(field->sites);
    g_free(field);
}

const Site *field_site_at(const Field *field, int camp, int lane, int depth)
{
    const Site *best = NULL;
    for (guint i = 0; i < field->sites->len; i++) {
        const Site *site = field_site(field, i);
        if (site->lane == lane && ABS(site->depth[camp] - depth) <= site->reach + NEAR_ENOUGH &&
            (!best || site->cover > best->cover))
            best = site;
    }
    return best;
}

int field_short_of(const Site *site, int camp)
{
    return MAX(site->depth[camp] - site->reach - NEAR_ENOUGH - 1, 0);
}

bool field_river_between(const Field *field, int camp, int lane, int from, int to)
{
    const int river = field->lanes[lane].river[camp];
    return river > 0 && from <= river && to > river;
}
