/* The map with its tables, and the forces' cards. */
#include "view/pages.h"

#include "campaign/forces.h"
#include "campaign/mobilization.h"
#include "campaign/politics.h"
#include "campaign/reinforcements.h"
#include "campaign/route.h"
#include "text/date.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/ground.h"
#include "view/theatre.h"
#include "view/tidings.h"

enum { GAUGES_A_ROW = 4, TRACK_COLUMNS = 4, TRACK_TURNS = 52, LINES_A_CARD = 12 };

/* A line of a force's card: a division or, if it is in none, a unit. */
static json_t *troops_json(const State *state, const Force *force)
{
    json_t *troops = json_array();
    g_autoptr(GPtrArray) units = force_survivors(force, &state->rules);
    for (guint i = 0; i < units->len;) {
        const Unit *first = units->pdata[i];
        const Formation *division = units->len > LINES_A_CARD ? unit_division(first) : NULL;
        g_autoptr(GPtrArray) members = g_ptr_array_new();
        do
            g_ptr_array_add(members, units->pdata[i++]);
        while (i < units->len && ((division && unit_division(units->pdata[i]) == division) ||
                                  json_array_size(troops) == LINES_A_CARD - 1));
        const bool mixed =
            members->len > 1 &&
            (!division || unit_division(members->pdata[members->len - 1]) != division);
        const char *name = division ? division->name : first->name;
        const Force part = {.units = members};
        json_array_append_new(
            troops,
            TREE({"id", tree_string(members->len == 1 ? first->id : NULL)},
                 {"name", mixed ? json_sprintf("%u other units", members->len) : tree_string(name)},
                 {"strength", tree_take(theatre_strength(state, &part))}));
    }
    return troops;
}

static json_t *force_json(const State *state, const json_t *theatre, const Force *force)
{
    guint index = 0;
    g_ptr_array_find(state->roster->forces, force, &index);
    json_t *fields = json_incref(json_array_get(json_object_get(theatre, "forces"), index));
    const json_t *fed = json_object_get(fields, "turns_fed");
    json_object_update_new(
        fields,
        TREE({"strength", tree_take(theatre_strength(state, force))},
             {"speed", json_integer(forces_speed(state, force))},
             {"troops", troops_json(state, force)},
             {"lasts", json_is_integer(fed) ? json_sprintf("%d", tree_int(fields, "turns_fed"))
                                            : json_string("many")}));
    return fields;
}

static json_t *campaign_page(const Game *game, const State *state)
{
    json_t *page = pages_common(game, state, NULL);
    json_object_set_new(page, "when", tree_take(tidings_when(state, state->campaign->turn)));
    return page;
}

json_t *pages_forces(const Game *game, const State *state, const GPtrArray *forces)
{
    json_t *page = campaign_page(game, state);
    g_autoptr(json_t) theatre = theatre_json(state);
    json_t *list = tree_list(page, "forces");
    FOR_EACH (const Force, force, forces)
        json_array_append_new(list, force_json(state, theatre, force));
    return page;
}

static json_t *gauges_json(const State *state)
{
    const Rulebook *rules = &state->rules;
    json_t *gauges = json_array();
    FOR_EACH (const Nation, nation, state->roster->nations) {
        if (!rules->politics.on || nation->temperature == UNSTATED)
            continue;
        json_t *bands = json_array();
        for (int temperature = 0; temperature <= rules->politics.breaks; temperature++)
            json_array_append_new(bands, json_integer(politics_band(rules, temperature)));
        const char *fate = nation->side ? "has joined" : "has left";
        const char *threat = politics_is_member(state, nation) ? "may leave" : "may join";
        json_array_append_new(
            gauges, TREE({"name", tree_string(nation->name)},
                         {"temperature", json_integer(nation->temperature)}, {"bands", bands},
                         {"stance", tree_string(nation->settled ? fate : threat)}));
    }
    return tree_rows(gauges, GAUGES_A_ROW);
}

static char *reinforcement_text(const Reinforcement *due)
{
    if (due->men && due->guns)
        return g_strdup_printf("%d %s with %d gun%s", due->men, due->name, due->guns,
                               plain_s(due->guns));
    return g_strdup_printf("%d %s", due->men ? due->men : due->guns, due->name);
}

static json_t *track_json(const State *state)
{
    const Rulebook *rules = &state->rules;
    const int turn_now = state->campaign->turn;
    const int first =
        rules->campaign.turns > 0 && rules->campaign.turns <= TRACK_TURNS ? 1 : turn_now;
    json_t *turns = json_array();
    for (int turn = first; rules->reinforcements.on && turn < first + TRACK_TURNS &&
                           (!rules->campaign.turns || turn <= rules->campaign.turns);
         turn++) {
        g_autoptr(GPtrArray) coming = plain_strings();
        if (reinforcements_recruits_due(state, turn))
            g_ptr_array_add(coming, g_strdup("recruits"));
        FOR_EACH (const Reinforcement, due, state->campaign->reinforcements)
            if (reinforcements_due(state, due, turn))
                g_ptr_array_add(coming, reinforcement_text(due));
        const char *date = campaign_date_text(state->campaign, rules, turn);
        json_array_append_new(
            turns, TREE({"turn", json_integer(turn)}, {"past", json_boolean(turn < turn_now)},
                        {"date", tree_take(date ? date_in_words(date) : NULL)},
                        {"coming", tree_take(g_strjoinv(", ", (char **)coming->pdata))}));
    }
    return tree_rows(turns, TRACK_COLUMNS);
}

/* The turns that it takes at that speed; UNSTATED if there is no way. */
static int turns_between(const State *state, Hex from, Hex to, int speed)
{
    g_autoptr(GArray) way = route_find(state, NULL, from, to, HEED_NOTHING);
    return way ? ((int)way->len + speed - 1) / speed : UNSTATED;
}

static int expected_call(const State *state, const Force *force, int camp)
{
    const GArray *couriers = state->campaign->couriers;
    const Force *general = mobilization_headquarters(state, camp);
    for (guint i = 0; i < couriers->len; i++)
        if (g_array_index(couriers, Courier, i).to == force &&
            !g_array_index(couriers, Courier, i).news)
            return state->campaign->turn +
                   turns_between(state, g_array_index(couriers, Courier, i).at, force->at,
                                 state->rules.mobilization.courier);
    const int begins = mobilization_begins(state, camp);
    return begins && general && !state->campaign->camps[camp].mobilization.couriers_sent
               ? begins +
                     turns_between(state, general->at, force->at, state->rules.mobilization.courier)
               : 0;
}

/* What has happened, or else in brackets the earliest that it can. */
static json_t *turn_json(int happened, int expected)
{
    if (happened)
        return json_sprintf("%d", happened);
    return expected > 0 ? json_sprintf("(%d)", expected) : json_null();
}

static json_t *call_json(const State *state, const Force *force, int camp)
{
    const Mobilization *mobilization = &state->campaign->camps[camp].mobilization;
    const int turn = state->campaign->turn;
    const int called = force->called_in ? force->called_in : expected_call(state, force, camp);
    const int sets_out = force->sets_out_in ? force->sets_out_in : (called > 0) * MAX(called, turn);
    const int march =
        sets_out && mobilization->strategy && !mobilization->face_down &&
                force->duty != DUTY_FOLLOWS_PLAN
            ? turns_between(state, force->at, mobilization->muster, forces_speed(state, force))
            : UNSTATED;
    return TREE(
        {"id", tree_string(force->id)}, {"name", tree_string(force->name)},
        {"at", tree_string(hexmap_name(state->campaign->map, force->at))},
        {"called", turn_json(force->called_in, called)},
        {"efficiency", tree_positive(force->efficiency)},
        {"sets_out", turn_json(force->sets_out_in, sets_out)},
        {"mustered", turn_json(force->mustered_in,
                               march == UNSTATED ? 0 : MAX(sets_out, turn) + MAX(march - 1, 0))});
}

static json_t *strategy_json(const State *state, const Mobilization *mobilization, int number)
{
    const Strategy *strategy = mobilization_choice(mobilization, number);
    const HexMap *map = state->campaign->map;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Muster at %s%s.",
                    strategy->muster == NO_HEX ? "the general’s camp"
                                               : hexmap_name(map, strategy->muster),
                    strategy->partial ? ", and wait for no latecomer" : "");
    FOR_EACH (const Column, column, strategy->columns) {
        FOR_EACH (const Force, force, column->forces)
            g_string_append_printf(text, "%s%s", force_at ? ", " : " ", force->id);
        g_string_append(text, column->forces->len > 0 ? " to " : " Then to ");
        for (guint i = 0; i < column->route->len; i++)
            g_string_append_printf(text, "%s%s", i > 0 ? ", " : "",
                                   hexmap_name(map, hexes_at(column->route, i)));
        g_string_append_c(text, '.');
    }
    return TREE(
        {"number", json_integer(number)}, {"name", tree_string(strategy->name)},
        {"text", tree_string(text->str)},
        {"chosen", json_boolean(strategy == mobilization->strategy && !mobilization->face_down)});
}

static json_t *timetables_json(const State *state)
{
    json_t *list = json_array();
    for (int camp = 0; camp < CAMPS && state->rules.mobilization.on; camp++) {
        const Belligerent *belligerent = &state->campaign->camps[camp];
        json_t *table = TREE({"side", tree_string(belligerent->side->name)},
                             {"begins", tree_positive(mobilization_begins(state, camp))},
                             {"face_down", json_boolean(belligerent->mobilization.face_down)},
                             {"plans", json_array()}, {"calls", json_array()});
        for (int number = 1; number <= mobilization_choices(&belligerent->mobilization); number++)
            json_array_append_new(tree_list(table, "plans"),
                                  strategy_json(state, &belligerent->mobilization, number));
        FOR_EACH (const Force, force, state->roster->forces)
            if (force->side == belligerent->side && !force->garrison &&
                force_can_fight(force, &state->rules))
                json_array_append_new(tree_list(table, "calls"), call_json(state, force, camp));
        json_array_append_new(list, table);
    }
    return list;
}

json_t *pages_map(const Game *game, const State *state)
{
    json_t *page = campaign_page(game, state);
    g_autoptr(json_t) theatre = theatre_json(state);
    json_t *forces = json_array();
    FOR_EACH (const Side, side, state->roster->sides)
        FOR_EACH (const Force, force, state->roster->forces)
            if (force->side == side && force->at != NO_HEX)
                json_array_append_new(forces, force_json(state, theatre, force));
    json_t *towns = json_array();
    FOR_EACH_JSON (place, json_object_get(theatre, "places"))
        if (json_is_integer(json_object_get(place, "food")))
            json_array_append(towns, place);
    json_object_update_new(
        page, TREE({"map", ground_map(state)},
                   {"campaign", json_incref(json_object_get(theatre, "campaign"))},
                   {"gauges", gauges_json(state)}, {"forces", forces}, {"towns", towns},
                   {"track", track_json(state)}, {"timetables", timetables_json(state)}));
    return page;
}
