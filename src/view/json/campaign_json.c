#include "view/json/campaign_json.h"

#include "base/each.h"
#include "model/event_descriptors.h"
#include "rules/campaign/food.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/siege.h"
#include "rules/campaign/victory.h"
#include "rules/common/knowledge.h"
#include "rules/map/contact.h"
#include "rules/map/neutrals.h"
#include "rules/map/strength.h"
#include "view/common/labels.h"

enum { TURNS_FORESEEN = 12 };

static json_t *side_json(const Side *side)
{
    return tree_string(side && !side->neutral ? side->name : NULL);
}

/* A neutral holder is named only where that closes the town. */
static json_t *holder_json(const State *state, const Place *place)
{
    return place->holder && neutrals_ground(state, place->hex) ? tree_string(place->holder->name)
                                                               : side_json(place->holder);
}

static bool knows_food(const State *state, const Place *place)
{
    const Side *veiled = knowledge_veiled_side(state);
    return state->rules.food.on && place->town &&
           (!veiled ||
            (place->holder != veiled && campaign_camp(state->campaign, place->holder) != NO_CAMP));
}

static json_t *siege_json(const State *state, const Place *place)
{
    if (!place->town || !contact_is_siege(state, place->hex))
        return json_null();
    const int besieger = !contact_defender(state, place->hex);
    return TREE({"by", tree_string(state->campaign->camps[besieger].side->name)},
                {"strength", json_integer(strength_in_men(state, place->hex, besieger))},
                {"enemy_strength", json_integer(strength_in_men(state, place->hex, !besieger))},
                {"pressable", json_boolean(siege_can_be_pressed(state, place->hex))});
}

static json_t *force_json(const State *state, const Force *force, int turns_fed)
{
    const Rulebook *rules = &state->rules;
    const HexMap *map = state->campaign->map;
    const MapFeature *zone = hexmap_zone(map, force->at);
    const bool own = force->side != knowledge_veiled_side(state);
    const bool eats = rules->food.on && own;
    const int men = force_men(force, rules);
    const int guns = force_guns(force, rules);
    json_t *units = json_array();
    FOR_EACH (const Unit, unit, force->units)
        if (!unit_is_destroyed(unit, rules))
            json_array_append_new(units, json_string(unit->id));
    return TREE(
        {"id", tree_string(force->id)}, {"name", tree_string(force->name)},
        {"side", tree_string(force->side->name)}, {"leader", tree_take(force_leaders(force))},
        {"at", tree_string(hexmap_name(map, force->at))},
        {"hex", tree_string(force->at == NO_HEX ? NULL : hexmap_number(map, force->at))},
        {"arrives", tree_positive(force->arrives_in)},
        {"arrives_at", tree_string(force->arrives_in ? hexmap_name(map, force->entry) : NULL)},
        {"zone", tree_string(zone ? zone->name : NULL)},
        {"men", tree_number_if(men != UNSTATED, men)},
        {"guns", tree_number_if(guns != UNSTATED, guns)},
        {"food", tree_number_if(eats, force->food)},
        {"eats", tree_number_if(eats, food_eaten_by(state, force))},
        {"turns_fed", tree_number_if(own && turns_fed < TURNS_FORESEEN, turns_fed)},
        {"activated", rules->activation.on && own
                          ? json_boolean(force->activation == ACTIVATION_PASSED)
                          : json_null()},
        {"order", tree_string(hexmap_name(map, knowledge_goal(state, ONLOOKER, force)))},
        {"follows", tree_string(force->order.target ? force->order.target->id : NULL)},
        {"joins", json_boolean(force->order.joins)},
        {"forced", json_boolean(force->order.forced && force_has_order(force))},
        {"intercepts", json_boolean(force->order.intercepts)},
        {"task", tree_string(force->task.kind == TASK_NONE ? NULL : TASK_NAMES[force->task.kind])},
        {"goal",
         tree_string(force->task.kind == TASK_NONE ? NULL : hexmap_name(map, force->task.goal))},
        {"efficiency", tree_positive(force->efficiency)}, {"units", units});
}

json_t *campaign_sighting_json(const HexMap *map, const Force *force, Sighting sighting)
{
    g_assert(force);
    return TREE({"force", tree_string(force->id)}, {"name", tree_string(force->name)},
                {"side", tree_string(force->side->name)},
                {"at", tree_string(hexmap_name(map, sighting.hex))},
                {"hex", tree_string(hexmap_number(map, sighting.hex))},
                {"turn", json_integer(sighting.turn)},
                {"men", tree_number_if(sighting.men != UNSTATED, sighting.men)},
                {"guns", tree_number_if(sighting.guns != UNSTATED, sighting.guns)},
                {"stands", tree_number_if(sighting.men == UNSTATED, sighting.stands)},
                {"prize", tree_string(sighting.prize)}, {"exact", json_boolean(sighting.exact)},
                {"left", json_boolean(sighting.left)},
                {"strength", tree_take(label_sighting(sighting))});
}

static json_t *summary_json(const State *state)
{
    const Campaign *campaign = state->campaign;
    const Victory *standing = campaign->over ? NULL : victory_standing(state, true);
    json_t *zones = json_array();
    FOR_EACH (const MapFeature, zone, campaign->map->features) {
        if (zone->kind != FEATURE_ZONE)
            continue;
        const Side *invader = campaign->camps[campaign->attacker].side;
        json_array_append_new(
            zones, TREE({"name", tree_string(zone->name)},
                        {"occupied", json_boolean(state->rules.victory.on &&
                                                  victory_occupies(state, invader, zone))}));
    }
    json_t *plans = json_array();
    for (int camp = 0; camp < CAMPS && state->rules.mobilization.on; camp++) {
        const Mobilization *mobilization = &campaign->camps[camp].mobilization;
        const CampaignPlan *plan = knowledge_plan(state, ONLOOKER, camp);
        json_array_append_new(
            plans, TREE({"side", side_json(campaign->camps[camp].side)},
                        {"plan", tree_string(plan ? plan->name : NULL)},
                        {"face_down", json_boolean(knowledge_hides_plan(state, ONLOOKER, camp))},
                        {"mustered", json_boolean(mobilization->has_left)},
                        {"stopped", json_boolean(mobilization->stopped)}));
    }
    return TREE(
        {"turn", json_integer(campaign->turn)},
        {"date", tree_take(campaign_date_text(campaign, &state->rules, campaign->turn))},
        {"weather", tree_string(state->rules.weather.on ? WEATHER_NAMES[campaign->weather] : NULL)},
        {"initiative",
         side_json(campaign->initiative == NO_CAMP ? NULL
                                                   : campaign->camps[campaign->initiative].side)},
        {"over", json_boolean(campaign->over)}, {"winner", side_json(campaign->winner)},
        {"result", tree_string(campaign->result)},
        {"standing", tree_string(standing ? standing->result : NULL)},
        {"fog", json_boolean(knowledge_veiled_side(state))}, {"zones", zones}, {"plans", plans});
}

json_t *campaign_json(const State *state)
{
    json_t *war = TREE({"campaign", state->campaign ? summary_json(state) : json_null()},
                       {"forces", json_array()}, {"sightings", json_array()},
                       {"places", json_array()}, {"nations", json_array()});
    if (!state->campaign)
        return war;
    const Rulebook *rules = &state->rules;
    g_autofree int *fed = rules->food.on ? food_forecast(state, TURNS_FORESEEN) : NULL;
    FOR_EACH (const Force, force, state->roster->forces)
        json_array_append_new(tree_list(war, "forces"),
                              force_json(state, force, fed ? fed[force_at] : TURNS_FORESEEN));
    FOR_EACH (const Force, force, state->roster->withheld)
        if (force->sighting.turn > 0)
            json_array_append_new(
                tree_list(war, "sightings"),
                campaign_sighting_json(state->campaign->map, force, force->sighting));
    FOR_EACH (const Place, place, state->campaign->map->places)
        json_array_append_new(
            tree_list(war, "places"),
            TREE({"name", tree_string(place->name)},
                 {"hex", tree_string(hexmap_number(state->campaign->map, place->hex))},
                 {"town", json_boolean(place->town)}, {"holder", holder_json(state, place)},
                 {"points", json_integer(place->points)},
                 {"fortress", json_boolean(place->fortress)},
                 {"zone", tree_string(place->zone ? place->zone->name : NULL)},
                 {"food", tree_number_if(knows_food(state, place), place->food)},
                 {"besieged", json_boolean(place->town && contact_is_siege(state, place->hex))},
                 {"siege", siege_json(state, place)}));
    FOR_EACH (const Nation, nation, state->roster->nations) {
        const bool gauged = nation->temperature != UNSTATED;
        json_array_append_new(
            tree_list(war, "nations"),
            TREE({"name", tree_string(nation->name)}, {"side", side_json(nation->side)},
                 {"temperature", tree_number_if(gauged, nation->temperature)},
                 {"band", tree_string(gauged ? BAND_NAMES[politics_band(rules, nation->temperature)]
                                             : NULL)},
                 {"settled", json_boolean(nation->settled)}));
    }
    return war;
}

static json_t *route_json(const HexMap *map, Route route)
{
    json_t *names = json_array();
    for (guint i = 0; i < route.steps; i++)
        json_array_append_new(names, tree_string(hexmap_name(map, route.hexes[i])));
    return names;
}

static json_t *field_json(const HexMap *map, const CampaignEvent *event, const EventField *field)
{
    const void *value = (const char *)event + field->offset;
    switch (field->type) {
    case EVENT_FIELD_NUMBER:
        return json_integer(*(const int *)value);
    case EVENT_FIELD_OPTIONAL:
        return tree_number_if(*(const int *)value != UNSTATED, *(const int *)value);
    case EVENT_FIELD_FACE:
    case EVENT_FIELD_SECRET_FACE:
        return tree_positive(*(const int *)value);
    case EVENT_FIELD_SWITCH:
        return json_boolean(*(const bool *)value);
    case EVENT_FIELD_CHOICE:
    case EVENT_FIELD_CAUSE:
        return tree_string(event_field_name(event, field));
    case EVENT_FIELD_TEXT:
        return tree_string(*(const char *const *)value);
    case EVENT_FIELD_HEX:
        return tree_string(hexmap_name(map, *(const Hex *)value));
    case EVENT_FIELD_ROUTE:
        return route_json(map, *(const Route *)value);
    case EVENT_FIELD_FORCE:
        return tree_string(*(const Force *const *)value ? (*(const Force *const *)value)->id
                                                        : NULL);
    case EVENT_FIELD_SIDE:
        return tree_string(*(const Side *const *)value ? (*(const Side *const *)value)->name
                                                       : NULL);
    case EVENT_FIELD_NATION:
        return tree_string((*(const Nation *const *)value)->name);
    case EVENT_FIELD_SIGHTING:
        return campaign_sighting_json(map, event->force, *(const Sighting *)value);
    }
    g_assert_not_reached();
}

json_t *campaign_event_json(const State *state, const Event *event)
{
    const CampaignEvent *own = &event->campaign;
    const EventDescriptor *descriptor = event_descriptor(own->kind);
    json_t *object = TREE({"event", json_string(descriptor->name)},
                          {"line", json_integer(event->line)}, {"turn", json_integer(event->turn)});
    if (own->force)
        json_object_set_new(object, "force", tree_string(own->force->id));
    if (event->unit)
        json_object_set_new(object, "unit", tree_string(event->unit->id));
    if (own->side)
        json_object_set_new(object, "side", tree_string(own->side->name));
    for (const EventField *field = descriptor->fields; field->key; field++)
        json_object_set_new(object, field->key, field_json(state->campaign->map, own, field));
    return object;
}
