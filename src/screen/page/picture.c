#include "screen/page/picture.h"

#include "print/parts/parts.h"
#include "print/web/web.h"
#include "rules/battle/generals.h"
#include "rules/map/contact.h"
#include "rules/table/positions.h"
#include "screen/page/deployment.h"
#include "screen/page/html.h"
#include "screen/page/steps.h"
#include "view/pages/fields.h"
#include "view/pages/pages.h"
#include "view/pages/position_fields.h"

#include <math.h>

/* In points. The drawing's own size is fixed, and the browser magnifies it. */
#define TABLE_INCH 7.0
#define TABLE_TYPE 8.5
#define TYPES_ACROSS 34 /* a table that is seen whole on a phone, with names that can be read */
#define MAP_HEX 22.0
#define MAP_TYPE 9.0
#define WIDEST_MAP 2400.0

typedef struct {
    const Scene *scene;
    Flow *flow;
    GArray *handles; /* Handle */
    GString *overlay;
    GArray *foci;  /* Point: what the player will want in view now */
    GArray *homes; /* and when he first looks */
    double width, height;
} Canvas;

static void canvas_clear(Canvas *canvas)
{
    flow_free(canvas->flow);
    g_array_unref(canvas->handles);
    g_string_free(canvas->overlay, TRUE);
    g_array_unref(canvas->foci);
    g_array_unref(canvas->homes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Canvas, canvas_clear)

static Canvas draw(const Scene *scene, double (*part)(const Drawing *), json_t *fields, Area area,
                   double type)
{
    Canvas canvas = {scene,
                     flow_new(),
                     g_array_new(FALSE, FALSE, sizeof(Handle)),
                     g_string_new(NULL),
                     shape_new(),
                     shape_new(),
                     area.width,
                     0};
    g_autoptr(Faults) ignored = faults_new();
    const LayoutContext context = {scene->metrics, canvas.flow, ignored, .handles = canvas.handles};
    canvas.height = part(&(Drawing){&context,
                                    &(Scope){.fields = fields},
                                    {.size = type, .leading = 1.2, .shade = BLACK},
                                    area});
    return canvas;
}

static Point middle_of(Area area)
{
    return (Point){area.x + area.width / 2, area.y + area.height / 2};
}

static const Handle *find_handle(const Canvas *canvas, HandleKind kind, const char *id)
{
    for (guint i = 0; id && i < canvas->handles->len; i++) {
        const Handle *handle = &g_array_index(canvas->handles, Handle, i);
        if (handle->kind == kind && g_str_equal(handle->id, id))
            return handle;
    }
    return NULL;
}

/* The caller adds what touching it does, and ends the element. */
static void begin_handle(const Canvas *canvas, const Handle *handle, const char *label)
{
    const Visit visit = canvas->scene->visit;
    const Area at = handle->area;
    const bool chosen =
        handle->kind != HANDLE_DIVISION &&
        (g_strcmp0(handle->id, visit.chosen) == 0 || g_strcmp0(handle->id, visit.target) == 0);
    html_add(canvas->overlay,
             "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"2\" role=\"button\" "
             "tabindex=\"0\" aria-label=\"%s\"%s",
             at.x - 1, at.y - 1, at.width + 2, at.height + 2, label,
             chosen ? " aria-current=true" : "");
}

static json_t *middle_json(const GArray *points)
{
    Point least;
    Point most;
    if (points->len == 0)
        return json_null();
    shape_bounds(points, &least, &most);
    return map_fields_point(point_between(least, most, 0.5));
}

static json_t *finish(const Canvas *canvas, const char *name, const Visit *ground)
{
    const Area unit = find_handle(canvas, HANDLE_GROUND, "")->area;
    GString *marks = g_string_new(NULL);
    svg_append_marks(marks, canvas->flow);
    return TREE(
        {"name", tree_string(name)}, {"width", json_real(canvas->width)},
        {"height", json_real(canvas->height)}, {"marks", tree_take(g_string_free(marks, FALSE))},
        {"overlay", tree_string(canvas->overlay->str)},
        {"origin", map_fields_point((Point){unit.x, unit.y})}, {"unit", json_real(unit.width)},
        {"focus", middle_json(canvas->foci)}, {"home", middle_json(canvas->homes)},
        {"ground", tree_take(ground ? visit_query(*ground) : NULL)});
}

static json_t *plan_of(const State *state)
{
    const Battle *battle = state_open_battle(state);
    if (state->campaign && !battle)
        return json_null();
    if (battle && generals_command_in(battle))
        return position_fields_now(state);
    const Battle *last = state_latest_battle(state);
    if (battle || !last || !positions_are_kept(last))
        return pages_table_plan(state, last);
    g_autoptr(Tally) tally = tally_new(state, last);
    return position_fields_after(state, tally, battle_bound(last->half), battle_bound(last->half));
}

bool picture_has_table(const State *state)
{
    g_autoptr(json_t) plan = plan_of(state);
    return json_is_object(plan);
}

static bool is_the_players(const State *state, const char *id)
{
    const Battle *battle = state_open_battle(state);
    const Participant *part = battle_participant(battle, roster_unit(state->roster, id));
    return part && !generals_of(battle, part->camp).appointed;
}

/* A unit of the general's is dragged only once it is chosen, so that panning does not move it. */
static void add_table_handle(const Canvas *canvas, const Handle *handle)
{
    const Scene *scene = canvas->scene;
    const bool deploying = deployment_is_open(scene);
    const bool is_unit = handle->kind == HANDLE_UNIT;
    const bool own = is_the_players(scene->state, handle->id);
    if (handle->kind == HANDLE_GROUND || (is_unit && deploying) || (!is_unit && !own))
        return;
    begin_handle(canvas, handle,
                 is_unit ? handle->id : scene_text(scene, "The division of %s", handle->id));
    if (deploying)
        html_add(canvas->overlay, " data-drop-show=\"%s\"",
                 scene_keep(scene, visit_query(deployment_place(scene, handle->id))));
    else if (own || g_strcmp0(handle->id, scene->visit.chosen) == 0)
        html_add(
            canvas->overlay, " data-drop-enter=\"%s\"",
            scene_text(scene, is_unit ? "set %s at=%s" : "deploy %s %s", handle->id, VISIT_POINT));
    if (is_unit)
        html_add_show(canvas->overlay, unit_steps_touch(scene, handle->id));
    g_string_append(canvas->overlay, "/>");
}

/* A line for each shot and charge of the entry whose dice are being given. */
static void add_aims(const Canvas *canvas)
{
    const State *tried = canvas->scene->trial.state;
    for (guint i = 0; canvas->scene->trial.questions.asked->len > 0 && i < tried->events->len;
         i++) {
        const Event *event = state_event(tried, i);
        if (event->kind != EVENT_FIRE && event->kind != EVENT_CONTACT)
            continue;
        const Handle *from = find_handle(canvas, HANDLE_UNIT, event->unit->id);
        const Handle *to = find_handle(canvas, HANDLE_UNIT, event->other->id);
        if (!from || !to)
            continue;
        const Point ends[] = {middle_of(from->area), middle_of(to->area)};
        const double clear = fmin(TABLE_INCH / fmax(point_distance(ends[0], ends[1]), 1), 0.4);
        const Point start = point_between(ends[0], ends[1], clear);
        const Point end = point_between(ends[0], ends[1], 1 - clear);
        html_add(canvas->overlay, "<path class=\"%s\" d=\"M%.1f %.1f %.1f %.1f\"/>",
                 event->kind == EVENT_FIRE ? "shot" : "charge", start.x, start.y, end.x, end.y);
        g_array_append_vals(canvas->foci, ends, G_N_ELEMENTS(ends));
    }
}

json_t *picture_of_table(const Scene *scene)
{
    const bool deploying = deployment_is_open(scene);
    g_autoptr(json_t) plan = plan_of(deploying ? scene->trial.state : scene->state);
    g_autoptr(json_t) fields = TREE({"plan", json_incref(plan)});
    const bool whole = deploying || json_array_size(json_object_get(plan, "units")) == 0;
    const double width = TABLE_INCH * tree_int(plan, "width");
    g_auto(Canvas) canvas = draw(scene, part_plan, fields, (Area){0, 0, width, G_MAXINT},
                                 whole ? width / TYPES_ACROSS : TABLE_TYPE);
    add_aims(&canvas);
    for (guint i = 0; state_open_battle(scene->state) && !visit_has_dice(scene->visit) &&
                      i < canvas.handles->len;
         i++)
        add_table_handle(&canvas, &g_array_index(canvas.handles, Handle, i));
    const Visit ground = deploying ? deployment_place(scene, NULL) : scene_plain_visit(scene);
    json_t *tree = finish(&canvas, "table", deploying || scene->visit.chosen ? &ground : NULL);
    json_object_set_new(tree, "whole", json_boolean(whole));
    json_object_set_new(tree, "decimals", json_integer(0));
    return tree;
}

/* The way that the order which the scene has tried would take. */
static void add_way(const Scene *scene, json_t *map)
{
    const State *tried = scene->trial.state;
    const HexMap *hexes = scene->state->campaign->map;
    for (guint i = 0; scene->trial.taken && i < tried->events->len; i++) {
        const Event *event = state_event(tried, i);
        const CampaignEvent *order = &event->campaign;
        if (!event_is_campaign(event, CAMPAIGN_WAY) || order->way.route.steps == 0 ||
            g_strcmp0(order->force->id, scene->visit.chosen) != 0)
            continue;
        json_t *points = json_pack("[o]", map_fields_point(hexmap_middle(hexes, order->force->at)));
        for (guint step = 0; step < order->way.route.steps; step++)
            json_array_append_new(
                points, map_fields_point(hexmap_middle(hexes, order->way.route.hexes[step])));
        json_array_append_new(
            tree_list(map, "trails"),
            TREE({"camp", json_integer(campaign_camp(tried->campaign, order->side) == 1)},
                 {"at", points}));
    }
}

static void add_map_handle(const Canvas *canvas, const Handle *handle, Visit ground)
{
    const Scene *scene = canvas->scene;
    const Force *force =
        handle->kind == HANDLE_FORCE ? roster_force(scene->state->roster, handle->id) : NULL;
    if (handle->kind == HANDLE_GROUND || (handle->kind == HANDLE_PLACE && !ground.chosen))
        return;
    ground.target = handle->id;
    begin_handle(canvas, handle, handle->id);
    html_add_show(canvas->overlay,
                  handle->kind == HANDLE_FORCE ? force_steps_touch(scene, handle->id) : ground);
    g_string_append(canvas->overlay, "/>");
    if (force && !force->side->general.appointed && !force->garrison && !force->side->neutral)
        shape_add(canvas->homes, middle_of(handle->area));
    if (handle->kind == HANDLE_FORCE && !scene->visit.target &&
        (scene->visit.chosen ? g_str_equal(handle->id, scene->visit.chosen)
                             : force && contact_is_at(scene->state, force->at)))
        shape_add(canvas->foci, middle_of(handle->area));
}

json_t *picture_of_map(const Scene *scene)
{
    const HexMap *hexes = scene->state->campaign->map;
    g_autoptr(json_t) map = map_fields_now(scene->state);
    json_object_del(map, "numbered");
    add_way(scene, map);
    g_autoptr(json_t) fields = TREE({"map", json_incref(map)});
    const double width = fmin(MAP_HEX * COLUMN_PITCH * (hexes->columns + 1.0 / 3), WIDEST_MAP);
    g_auto(Canvas) canvas = draw(scene, part_map, fields, (Area){0, 0, width, G_MAXINT}, MAP_TYPE);
    const Visit ground = force_steps_touch(scene, VISIT_POINT);
    for (guint i = 0; !visit_has_dice(scene->visit) && i < canvas.handles->len; i++)
        add_map_handle(&canvas, &g_array_index(canvas.handles, Handle, i),
                       ground.target ? ground : scene_plain_visit(scene));
    const Visit plain = scene_plain_visit(scene);
    json_t *tree = finish(&canvas, "map",
                          ground.target         ? &ground
                          : scene->visit.chosen ? &plain
                                                : NULL);
    json_object_set_new(tree, "decimals", json_integer(2));
    return tree;
}
