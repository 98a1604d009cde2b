#include "view/pages/pages.h"

#include "base/date.h"
#include "base/each.h"
#include "base/text.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/reinforcements.h"
#include "rules/common/knowledge.h"
#include "rules/map/forces.h"
#include "view/common/labels.h"
#include "view/json/campaign_json.h"
#include "view/pages/fields.h"
#include "view/pages/page.h"

enum { GAUGES_A_ROW = 4, TRACK_COLUMNS = 4, TRACK_TURNS = 52, LINES_A_CARD = 12 };

/* What battles and marches have cost these units (Unit) in size; NULL if nothing. */
static char *wear_of(const State *state, const GPtrArray *units)
{
    int full = 0;
    int now = 0;
    int worn = 0;
    FOR_EACH (const Unit, unit, units) {
        full += unit_full_stands(unit, &state->rules);
        now += unit_stands(unit, &state->rules);
        worn += unit_size(unit) > SIZE_STANDARD;
    }
    const char *size = SIZE_NAMES[unit_size(units->pdata[0])];
    if (worn == 0)
        return NULL;
    g_autofree char *which = units->len == 1 ? g_strdup(size) : g_strdup_printf("%d worn", worn);
    return now < full ? g_strdup_printf("%s, from %d", which, full) : g_steal_pointer(&which);
}

/* The lines of a force's card: one for each unit or, if they are too many, each division. */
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
        Force part = {.units = members};
        json_array_append_new(
            troops,
            TREE({"id", tree_string(members->len == 1 ? first->id : NULL)},
                 {"name", mixed ? json_sprintf("%u other units", members->len) : tree_string(name)},
                 {"strength", tree_take(label_strength(state, &part))},
                 {"wear", tree_take(wear_of(state, members))}));
    }
    return troops;
}

static json_t *force_json(const State *state, const json_t *war, const Force *force)
{
    guint index = 0;
    g_ptr_array_find(state->roster->forces, force, &index);
    json_t *fields = json_incref(json_array_get(json_object_get(war, "forces"), index));
    const json_t *fed = json_object_get(fields, "turns_fed");
    json_object_update_new(
        fields,
        TREE({"strength", tree_take(label_strength(state, force))},
             {"speed", json_integer(forces_speed(state, force))},
             {"troops", troops_json(state, force)},
             {"lasts",
              json_is_integer(fed)
                  ? json_sprintf("%d", tree_int(fields, "turns_fed"))
                  : tree_string(force->side == knowledge_veiled_side(state) ? NULL : "many")}));
    return fields;
}

static json_t *campaign_page(const Game *game, const State *state)
{
    json_t *page = pages_common(game, state, NULL);
    json_object_set_new(page, "when", tree_take(label_turn(state, state->campaign->turn)));
    return page;
}

json_t *pages_forces(const Game *game, const State *state, const GPtrArray *forces)
{
    json_t *page = campaign_page(game, state);
    g_autoptr(json_t) war = campaign_json(state);
    json_t *list = tree_list(page, "forces");
    FOR_EACH (const Force, force, forces)
        json_array_append_new(list, force_json(state, war, force));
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
                               plural_s(due->guns));
    return g_strdup_printf("%d %s", due->men ? due->men : due->guns, due->name);
}

static json_t *track_json(const State *state)
{
    const Rulebook *rules = &state->rules;
    const int turn_now = state->campaign->turn;
    const int first =
        rules->campaign.turns > 0 && rules->campaign.turns <= TRACK_TURNS ? 1 : turn_now;
    json_t *turns = json_array();
    bool any = rules->reinforcements.on;
    FOR_EACH (const Force, force, state->roster->forces)
        any |= force->arrives_in > 0;
    for (int turn = first; any && turn < first + TRACK_TURNS &&
                           (!rules->campaign.turns || turn <= rules->campaign.turns);
         turn++) {
        g_autoptr(GPtrArray) coming = strings_new();
        if (reinforcements_recruits_due(state, turn))
            g_ptr_array_add(coming, g_strdup("recruits"));
        FOR_EACH (const Reinforcement, due, state->campaign->reinforcements)
            if (reinforcements_due(state, due, turn))
                g_ptr_array_add(coming, reinforcement_text(due));
        FOR_EACH (const Force, force, state->roster->forces)
            if (force->arrives_in == turn)
                g_ptr_array_add(coming,
                                g_strdup_printf("%s at %s", force->id,
                                                hexmap_name(state->campaign->map, force->entry)));
        g_autofree char *date = campaign_date_text(state->campaign, rules, turn);
        json_array_append_new(
            turns, TREE({"turn", json_integer(turn)}, {"past", json_boolean(turn < turn_now)},
                        {"date", tree_take(date ? date_in_words(date) : NULL)},
                        {"coming", tree_take(g_strjoinv(", ", (char **)coming->pdata))}));
    }
    return tree_rows(turns, TRACK_COLUMNS);
}

json_t *pages_map(const Game *game, const State *state)
{
    json_t *page = campaign_page(game, state);
    g_autoptr(json_t) war = campaign_json(state);
    json_t *forces = json_array();
    FOR_EACH (const Side, side, state->roster->sides)
        FOR_EACH (const Force, force, state->roster->forces)
            if (force->side == side && force->at != NO_HEX)
                json_array_append_new(forces, force_json(state, war, force));
    json_t *towns = json_array();
    FOR_EACH_JSON (place, json_object_get(war, "places"))
        if (json_is_integer(json_object_get(place, "food")))
            json_array_append(towns, place);
    json_object_update_new(page, TREE({"map", map_fields_now(state)},
                                      {"campaign", json_incref(json_object_get(war, "campaign"))},
                                      {"gauges", gauges_json(state)}, {"forces", forces},
                                      {"sightings", json_incref(json_object_get(war, "sightings"))},
                                      {"towns", towns}, {"track", track_json(state)},
                                      {"timetables", timetables_json(state)}));
    return page;
}
