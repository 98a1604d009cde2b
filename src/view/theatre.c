#include "view/theatre.h"

#include "campaign/contact.h"
#include "campaign/food.h"
#include "campaign/forces.h"
#include "campaign/politics.h"
#include "campaign/victory.h"
#include "text/columns.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/tidings.h"

enum { LONGEST_NAME = 34, TURNS_FORESEEN = 12 };

static json_t *side_json(const Side *side)
{
    return tree_string(side && !side->neutral ? side->name : NULL);
}

char *theatre_strength(const State *state, const Force *force)
{
    static const char *const words[][2] = {
        {"battalion", "battalions"}, {"regiment", "regiments"}, {"battery", "batteries"}};
    const int men = force_men(force, &state->rules);
    const int guns = force_guns(force, &state->rules);
    int stands[ARM_ARTILLERY + 1] = {0};
    FOR_EACH (const Unit, unit, force->units)
        stands[unit->arm] +=
            unit_is_destroyed(unit, &state->rules) ? 0 : unit_full_stands(unit, &state->rules);
    g_autoptr(GPtrArray) parts = plain_strings();
    if (men != UNSTATED)
        g_ptr_array_add(parts, g_strdup_printf("%d men", men));
    if (guns > 0)
        g_ptr_array_add(parts, g_strdup_printf("%d gun%s", guns, plain_s(guns)));
    for (int arm = 0; guns == UNSTATED && arm <= ARM_ARTILLERY; arm++)
        if (stands[arm] > 0)
            g_ptr_array_add(parts,
                            g_strdup_printf("%d %s", stands[arm], words[arm][stands[arm] > 1]));
    return g_strjoinv(", ", (char **)parts->pdata);
}

/* Null too where it would give a face-down plan away. */
static json_t *order_json(const State *state, const Force *force)
{
    const int camp = forces_camp(state, force);
    const GArray *waypoints = force->order.waypoints;
    if (waypoints->len == 0 || (force->duty != DUTY_NONE && camp != NO_CAMP &&
                                state->campaign->camps[camp].mobilization.face_down))
        return json_null();
    return json_string(hexmap_name(state->campaign->map, hexes_at(waypoints, waypoints->len - 1)));
}

static json_t *force_json(const State *state, const Force *force, int turns_fed)
{
    const Rulebook *rules = &state->rules;
    const HexMap *map = state->campaign->map;
    const Landmark *zone = hexmap_zone(map, force->at);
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
        {"zone", tree_string(zone ? zone->name : NULL)},
        {"men", tree_number_if(men != UNSTATED, men)},
        {"guns", tree_number_if(guns != UNSTATED, guns)},
        {"food", tree_number_if(rules->food.on, force->food)},
        {"eats", tree_number_if(rules->food.on, food_eaten_by(state, force))},
        {"turns_fed", tree_number_if(turns_fed < TURNS_FORESEEN, turns_fed)},
        {"activated",
         rules->activation.on ? json_boolean(force->activation == ACTIVATION_PASSED) : json_null()},
        {"order", order_json(state, force)}, {"efficiency", tree_positive(force->efficiency)},
        {"units", units});
}

static json_t *campaign_json(const State *state)
{
    const Campaign *campaign = state->campaign;
    const Victory *standing = campaign->over ? NULL : victory_standing(state, true);
    json_t *zones = json_array();
    FOR_EACH (const Landmark, zone, campaign->map->landmarks) {
        if (zone->land != LAND_ZONE)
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
        json_array_append_new(
            plans, TREE({"side", side_json(campaign->camps[camp].side)},
                        {"plan", tree_string(mobilization->strategy && !mobilization->face_down
                                                 ? mobilization->strategy->name
                                                 : NULL)},
                        {"face_down", json_boolean(mobilization->face_down)},
                        {"mustered", json_boolean(mobilization->has_left)},
                        {"stopped", json_boolean(mobilization->stopped)}));
    }
    return TREE(
        {"turn", json_integer(campaign->turn)},
        {"date", tree_string(campaign_date_text(campaign, &state->rules, campaign->turn))},
        {"weather", tree_string(state->rules.weather.on ? WEATHER_NAMES[campaign->weather] : NULL)},
        {"initiative",
         side_json(campaign->initiative == NO_CAMP ? NULL
                                                   : campaign->camps[campaign->initiative].side)},
        {"over", json_boolean(campaign->over)}, {"winner", side_json(campaign->winner)},
        {"result", tree_string(campaign->result)},
        {"standing", tree_string(standing ? standing->result : NULL)}, {"zones", zones},
        {"plans", plans});
}

json_t *theatre_json(const State *state)
{
    json_t *theatre =
        TREE({"campaign", state->campaign ? campaign_json(state) : json_null()},
             {"forces", json_array()}, {"places", json_array()}, {"nations", json_array()});
    if (!state->campaign)
        return theatre;
    const Rulebook *rules = &state->rules;
    g_autofree int *fed = rules->food.on ? food_forecast(state, TURNS_FORESEEN) : NULL;
    FOR_EACH (const Force, force, state->roster->forces)
        json_array_append_new(tree_list(theatre, "forces"),
                              force_json(state, force, fed ? fed[force_at] : TURNS_FORESEEN));
    FOR_EACH (const Place, place, state->campaign->map->places)
        json_array_append_new(
            tree_list(theatre, "places"),
            TREE({"name", tree_string(place->name)},
                 {"hex", tree_string(hexmap_number(state->campaign->map, place->hex))},
                 {"town", json_boolean(place->town)}, {"holder", side_json(place->holder)},
                 {"zone", tree_string(place->zone ? place->zone->name : NULL)},
                 {"food", tree_number_if(rules->food.on && place->town, place->food)},
                 {"besieged", json_boolean(place->town && contact_is_siege(state, place->hex))}));
    FOR_EACH (const Nation, nation, state->roster->nations) {
        const bool gauged = nation->temperature != UNSTATED;
        json_array_append_new(
            tree_list(theatre, "nations"),
            TREE({"name", tree_string(nation->name)}, {"side", side_json(nation->side)},
                 {"temperature", tree_number_if(gauged, nation->temperature)},
                 {"band", tree_string(gauged ? BAND_NAMES[politics_band(rules, nation->temperature)]
                                             : NULL)},
                 {"settled", json_boolean(nation->settled)}));
    }
    return theatre;
}

static void append_force(GString *rows, const State *state, const Force *force,
                         const json_t *fields)
{
    g_autofree char *whole = g_strjoin(
        ", ", force->name, *tree_text(fields, "leader") ? tree_text(fields, "leader") : NULL, NULL);
    g_autofree char *name = plain_abridge(whole, LONGEST_NAME);
    g_autofree char *strength = theatre_strength(state, force);
    g_autoptr(GPtrArray) notes = plain_strings();
    if (state->rules.food.on && (force->food > 0 || tree_int(fields, "eats") > 0))
        g_ptr_array_add(notes,
                        g_strdup_printf("food %d, eats %d", force->food, tree_int(fields, "eats")));
    if (force->activation != ACTIVATION_UNROLLED)
        g_ptr_array_add(notes,
                        g_strdup(force->activation == ACTIVATION_PASSED ? "active" : "idle"));
    if (force->moved > 0)
        g_ptr_array_add(notes, g_strdup("moved"));
    if (*tree_text(fields, "order"))
        g_ptr_array_add(notes, g_strconcat("to ", tree_text(fields, "order"), NULL));
    g_autofree char *said = g_strjoinv("; ", (char **)notes->pdata);
    g_string_append_printf(rows, "  %s\t%s\t%s\t%s\t%s\n", force->id, name, tree_text(fields, "at"),
                           strength, said);
}

static void append_forces(GString *out, const State *state, const json_t *forces,
                          const GPtrArray *units)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    if (units)
        FOR_EACH (const Unit, unit, units)
            g_hash_table_add(wanted, unit->force);
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH (const Side, side, state->roster->sides) {
        bool headed = false;
        FOR_EACH (const Force, force, state->roster->forces) {
            if (force->side != side || force->at == NO_HEX ||
                (units && !g_hash_table_contains(wanted, force)))
                continue;
            if (!headed)
                g_string_append_printf(rows, "%s\n", side->name);
            headed = true;
            append_force(rows, state, force, json_array_get(forces, force_at));
        }
    }
    columns_append(out, rows->str, "");
}

static void append_list(GString *out, const char *heading, GPtrArray *items)
{
    columns_append_list(out, heading, plain_items(items));
    g_ptr_array_set_size(items, 0);
}

static void append_lists(GString *out, const State *state, const json_t *theatre)
{
    const json_t *campaign = json_object_get(theatre, "campaign");
    g_autoptr(GPtrArray) items = plain_strings();
    FOR_EACH (const Nation, nation, state->roster->nations) {
        if (politics_is_wavering(state, nation))
            g_ptr_array_add(
                items,
                g_strdup_printf("%s %d %s", nation->name, nation->temperature,
                                BAND_NAMES[politics_band(&state->rules, nation->temperature)]));
        else if (nation->settled)
            g_ptr_array_add(items, g_strdup_printf("%s has %s", nation->name,
                                                   nation->side ? "joined" : "left"));
    }
    append_list(out, "Gauges:", items);
    FOR_EACH_JSON (place, json_object_get(theatre, "places"))
        if (json_is_integer(json_object_get(place, "food")))
            g_ptr_array_add(
                items, g_strdup_printf(
                           "%s %d (%s)", tree_text(place, "name"), tree_int(place, "food"),
                           *tree_text(place, "holder") ? tree_text(place, "holder") : "nobody's"));
    append_list(out, "Food:", items);
    FOR_EACH_JSON (plan, json_object_get(campaign, "plans"))
        if (*tree_text(plan, "plan") || json_is_true(json_object_get(plan, "face_down")))
            g_ptr_array_add(
                items,
                g_strdup_printf("%s, %s", tree_text(plan, "side"),
                                *tree_text(plan, "plan") ? tree_text(plan, "plan") : "face down"));
    append_list(out, "Plans:", items);
    FOR_EACH_JSON (zone, json_object_get(campaign, "zones"))
        if (json_is_true(json_object_get(zone, "occupied")))
            g_ptr_array_add(items, g_strdup(tree_text(zone, "name")));
    append_list(out, "Zones occupied:", items);
    if (*tree_text(campaign, "standing"))
        g_string_append_printf(out, "If it ended now: %s.\n", tree_text(campaign, "standing"));
}

void theatre_append(GString *out, const State *state, const GPtrArray *units)
{
    const Campaign *campaign = state->campaign;
    g_autoptr(json_t) theatre = theatre_json(state);
    g_autofree char *when = tidings_when(state, campaign->turn);
    g_string_append_printf(out, "%s: %s", state->title, when);
    if (state->rules.weather.on)
        g_string_append_printf(out, "; %s weather", WEATHER_NAMES[campaign->weather]);
    if (campaign->initiative != NO_CAMP)
        g_string_append_printf(out, "; initiative %s",
                               campaign->camps[campaign->initiative].side->name);
    if (campaign->over)
        g_string_append_printf(out, "; over: %s%s%s", campaign->result,
                               campaign->winner ? ", won by " : "",
                               campaign->winner ? campaign->winner->name : "");
    g_string_append_c(out, '\n');
    append_forces(out, state, json_object_get(theatre, "forces"), units);
    if (!units)
        append_lists(out, state, theatre);
}
