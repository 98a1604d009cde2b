#include "screen/page/steps.h"

#include "base/each.h"
#include "rules/common/knowledge.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "view/common/labels.h"

/* NULL unless it is on the map, and the player's to command. */
static const Force *find_own(const State *state, const char *id)
{
    const Force *force =
        state->campaign && !state->campaign->over && id ? roster_force(state->roster, id) : NULL;
    return force && force->at != NO_HEX && !force->side->general.appointed && !force->side->neutral
               ? force
               : NULL;
}

/* Any that the player knows of, even from an old sighting; or NULL. */
static const Force *find_known(const State *state, const char *id)
{
    if (!state->campaign || !id)
        return NULL;
    FOR_EACH (const Force, force, state->roster->withheld)
        if (force->sighting.turn > 0 && g_str_equal(force->id, id))
            return force;
    const Force *force = roster_force(state->roster, id);
    return force && force->at != NO_HEX ? force : NULL;
}

static Hex hex_of(const State *state, const Force *force)
{
    return force->side == knowledge_veiled_side(state) ? knowledge_last_seen(state, force)
                                                       : force->at;
}

Visit force_steps_touch(const Scene *scene, const char *id)
{
    const Force *chosen = find_own(scene->state, scene->visit.chosen);
    Visit visit = scene_plain_visit(scene);
    if (chosen && !g_str_equal(chosen->id, id)) {
        visit.chosen = chosen->id;
        visit.target = id;
    } else if (!chosen) {
        visit.chosen = id;
    }
    return visit;
}

/* Of a force, a place, or a point of the map; or NO_HEX. */
static Hex find_target(const State *state, const char *target)
{
    const HexMap *map = state->campaign->map;
    if (find_known(state, target))
        return hex_of(state, find_known(state, target));
    if (hexmap_named(map, target))
        return hexmap_named(map, target)->hex;
    char *end = NULL;
    Point point = {g_ascii_strtod(target, &end), 0};
    point.y = *end == ',' ? g_ascii_strtod(end + 1, NULL) : -1;
    const bool on_the_map =
        point.x > -1 && point.x < map->columns && point.y > -1 && point.y < map->rows;
    return on_the_map ? hexmap_hex_at(map, point) : NO_HEX;
}

static void add_marches(const Scene *scene, GPtrArray *steps, const Force *force, Hex hex)
{
    const State *state = scene->state;
    const Force *other = find_known(state, scene->visit.target);
    const char *name = hexmap_name(state->campaign->map, hex);
    const char *words = scene_text(scene, "%s %s", force->id, scene_word(scene, name));
    Step *step = steps_add(steps, scene_text(scene, "%s to %s", force->id, name));
    if (force->must_retreat || contact_may_break_off(state, force))
        step_add(step, ACTION_ENTER, "Retreat there", scene_text(scene, "retreat %s", words));
    step_add(step, ACTION_TRY, "March there", scene_text(scene, "order %s", words));
    if (state->rules.movement.forced)
        step_add(step, ACTION_TRY, "By forced marches",
                 scene_text(scene, "order %s forced=yes", words))
            ->heading = scene_text(scene, "%s, by forced marches", step->heading);
    if (other && other->side == force->side)
        step_add(step, ACTION_TRY, scene_text(scene, "Join %s", other->id),
                 scene_text(scene, "order %s join=%s", force->id, other->id))
            ->heading = scene_text(scene, "%s joins %s", force->id, other->id);
    if (other)
        step_add(step, ACTION_TRY, scene_text(scene, "Follow %s", other->id),
                 scene_text(scene, "order %s follow=%s", force->id, other->id))
            ->heading = scene_text(scene, "%s follows %s", force->id, other->id);
    step_add(step, ACTION_ENTER, "Move now", scene_text(scene, "move %s", words));
    if (state->rules.movement.forced)
        step_add(step, ACTION_ENTER, "Force a march now", scene_text(scene, "march %s", words));
}

static void add_housekeeping(const Scene *scene, Step *step, const Force *force)
{
    const State *state = scene->state;
    const Place *town = hexmap_town(state->campaign->map, force->at);
    if (force_has_order(force) || force->order.intercepts)
        step_add(step, ACTION_ENTER, "Cancel its order",
                 scene_text(scene, "order %s none", force->id));
    if (state->rules.movement.intercept > 0 && !force->order.intercepts)
        step_add(step, ACTION_ENTER, "Stand, and intercept",
                 scene_text(scene, "order %s intercept", force->id));
    FOR_EACH (const Force, other, roster_forces_at(state->roster, force->at))
        if (other != force && other->side == force->side)
            step_add(step, ACTION_ENTER, scene_text(scene, "Join %s", other->id),
                     scene_text(scene, "join %s %s", force->id, other->id));
    step_add(step, ACTION_TYPE, "Detach a part", scene_text(scene, "detach %s ", force->id));
    if (state->rules.food.on && town && town->holder == force->side)
        step_add(step, ACTION_TYPE,
                 scene_text(scene, "Take food (%s has %d)", town->name, town->food),
                 scene_text(scene, "supply %s %s ", scene_word(scene, town->name), force->id));
}

GPtrArray *force_steps(const Scene *scene)
{
    const State *state = scene->state;
    const Force *force = find_known(state, scene->visit.chosen);
    if (!force)
        return NULL;
    GPtrArray *steps = steps_new();
    const bool own = find_own(state, force->id) != NULL;
    const Hex target =
        own && scene->visit.target ? find_target(state, scene->visit.target) : NO_HEX;
    if (target != NO_HEX) {
        add_marches(scene, steps, force, target);
        return steps;
    }
    const bool reported =
        force->side == knowledge_veiled_side(state) && !roster_force(state->roster, force->id);
    const char *at = hexmap_name(state->campaign->map, hex_of(state, force));
    Step *step = steps_add(steps, scene_text(scene, "%s %s", force->id, force->name));
    step->note =
        reported
            ? scene_text(scene, "Seen at %s in turn %d: %s.", at, force->sighting.turn,
                         scene_keep(scene, label_sighting(force->sighting)))
            : scene_text(scene, "At %s: %s.%s", at, scene_keep(scene, label_strength(state, force)),
                         own ? " Tap where it is to go." : "");
    step->even = true;
    if (own)
        add_housekeeping(scene, step, force);
    return steps;
}
