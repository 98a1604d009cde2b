#include "view/pages.h"

#include "battle/fire.h"
#include "battle/opportunity.h"
#include "model/rule_keys.h"
#include "text/date.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/ground.h"
#include "view/labels.h"
#include "view/status.h"

#include <string.h>

enum { HALVES_ON_A_SHEET = 4 };

static bool is_the_players(const RuleKey *key, const Game *game, const State *state)
{
    return rule_key_is_of_play(key) && rule_key_differs(key, &game->standard, &state->rules);
}

/* Marks a figure that is not the author's own: our reading, our house value, or the player's. */
static const char *mark_for(const RuleKey *key, const Game *game, const State *state)
{
    if (is_the_players(key, game, state))
        return "‡";
    return key->origin == ORIGIN_AUTHOR ? "" : "†";
}

const char *pages_mark(const Game *game, const State *state, const char *key)
{
    return mark_for(rule_key_find(key, NOWHERE, NULL), game, state);
}

static json_t *rules_json(const Game *game, const State *state, bool *changed)
{
    json_t *sections = json_object();
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        g_auto(GStrv) path = g_strsplit(key->name, ".", 2);
        g_autofree char *plain = rule_key_text(key, &state->rules, ", ");
        g_autofree char *value = label_rule_value(plain);
        if (!json_object_get(sections, path[0]))
            json_object_set_new(sections, path[0], json_object());
        json_object_set_new(json_object_get(sections, path[0]), path[1],
                            json_sprintf("%s%s", value, mark_for(key, game, state)));
        *changed = *changed || is_the_players(key, game, state);
    }
    return sections;
}

static json_t *blocks_json(const Rulebook *rules)
{
    json_t *blocks = json_array();
    for (int i = 0; i < rules->sheet.boxes.count; i++)
        json_array_append_new(blocks, TREE({"boxes", json_integer(rules->sheet.boxes.at[i])},
                                           {"morale", json_integer(rules->sheet.morale.at[i])},
                                           {"strength", json_integer(rules->sheet.strength.at[i])},
                                           {"losses", json_integer(rules->sheet.losses.at[i])}));
    return blocks;
}

static json_t *modifier_json(int modifier)
{
    return tree_take(modifier == 0 ? NULL : label_signed(modifier));
}

static json_t *ladder_json(const Rulebook *rules)
{
    json_t *ladder = json_array();
    const Numbers *from = &rules->classes.from;
    for (int i = 0; i < from->count; i++)
        json_array_append_new(ladder,
                              TREE({"name", tree_string(rules->classes.names.at[i])},
                                   {"from", json_integer(from->at[i])},
                                   {"to", json_integer(i + 1 < from->count ? from->at[i + 1] - 1
                                                                           : rules->classes.top)},
                                   {"modifier", modifier_json(rules->classes.modifier.at[i])}));
    return ladder;
}

/* The d6, with faces that allow the same run together. */
static json_t *opportunity_json(const Rulebook *rules)
{
    json_t *rows = json_array();
    for (int face = 1, first = 1; face <= D6; face++) {
        g_autofree char *allows = opportunity_in_words(opportunity_allowance(rules, face));
        g_autofree char *next =
            face < D6 ? opportunity_in_words(opportunity_allowance(rules, face + 1)) : NULL;
        if (g_strcmp0(allows, next) == 0)
            continue;

        json_array_append_new(rows, TREE({"faces", tree_take(label_range(first, face))},
                                         {"allows", tree_string(allows)}));
        first = face + 1;
    }
    return rows;
}

/* Whether there is a map, and each of its mechanisms by its section. */
static json_t *switches_json(const State *state)
{
    json_t *switches =
        TREE({"map", json_boolean(state->campaign)},
             {"forced", json_boolean(state->campaign && state->rules.movement.forced)});
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        g_autofree char *section = g_strndup(key->name, strcspn(key->name, "."));
        g_autofree char *value =
            g_str_has_suffix(key->name, ".on") ? rule_key_text(key, &state->rules, "") : NULL;
        if (value)
            json_object_set_new(switches, section,
                                json_boolean(state->campaign && g_str_equal(value, "yes")));
    }
    return switches;
}

json_t *pages_common(const Game *game, const State *state, const Battle *battle)
{
    const Rulebook *rules = &state->rules;
    bool changed = false;
    json_t *figures = rules_json(game, state, &changed);
    return TREE({"title", tree_string(state->title)},
                {"battle", tree_string(battle ? battle->name : state->title)},
                {"date", tree_take(battle && battle->date ? date_in_words(battle->date) : NULL)},
                {"rules", figures}, {"own_rules", json_boolean(changed)},
                {"on", switches_json(state)},
                {"equal_passes", json_boolean(rules->test.equal_passes)},
                {"unmarked_test", json_boolean(rules->admin.unmarked)},
                {"boxes", json_integer(rulebook_boxes(rules))}, {"blocks", blocks_json(rules)},
                {"ladder", ladder_json(rules)}, {"opportunity", opportunity_json(rules)});
}

static json_t *unit_json(const State *state, const Unit *unit)
{
    const Rulebook *rules = &state->rules;
    const bool battery = unit_is_battery(unit);
    const int stands = unit_stands(unit, rules);
    json_t *fields = status_unit_json(state, unit);
    json_object_update_new(
        fields, TREE({"strength_in_words",
                      tree_take(battery ? g_strdup("battery")
                                        : g_strdup_printf("%d stand%s", stands, plain_s(stands)))},
                     {"fire", tree_take(label_signed(fire_effect(unit, rules)))},
                     {"held", tree_take(battery ? label_signed(rules->fire.held) : NULL)},
                     {"modifier", modifier_json(unit_class_modifier(unit, rules))},
                     {"rounds", tree_number_if(battery, MAX(unit_allotment(unit, rules),
                                                            unit_ammo(unit, rules)))},
                     {"battery", json_boolean(battery)},
                     {"with", tree_string(unit->force ? unit->force->name : NULL)},
                     {"change", modifier_json(unit_fragility(unit, rules) - unit->fragility)},
                     {"destroyed", json_boolean(unit_is_destroyed(unit, rules))}));
    return fields;
}

bool pages_same_card(const State *then, const Unit *before, const State *now, const Unit *unit)
{
    g_autoptr(json_t) old = unit_json(then, before);
    g_autoptr(json_t) new = unit_json(now, unit);
    for (const char *const *unprinted = NAMES("markers", "where", "arrives", "today"); *unprinted;
         unprinted++) {
        json_object_del(old, *unprinted);
        json_object_del(new, *unprinted);
    }
    return json_equal(old, new);
}

json_t *pages_cards(const Game *game, const State *state, const GPtrArray *units)
{
    json_t *page = pages_common(game, state, state_open_battle(state));
    json_t *list = json_array();
    FOR_EACH (const Unit, unit, units)
        json_array_append_new(list, unit_json(state, unit));
    json_object_set_new(page, "units", list);
    return page;
}

static json_t *divisions_json(const State *state, const GPtrArray *units)
{
    json_t *divisions = json_array();
    json_t *members = NULL;
    const Unit *previous = NULL;
    FOR_EACH (const Unit, unit, units) {
        const Formation *division = unit_division(unit);
        if (!previous || !unit_same_division(previous, unit)) {
            members = json_array();
            json_array_append_new(
                divisions, TREE({"side", tree_string(unit->side->name)},
                                {"name", tree_string(division ? division->name : NULL)},
                                {"commander", tree_string(division ? division->commander : NULL)},
                                {"units", members}));
        }
        json_array_append_new(members, unit_json(state, unit));
        previous = unit;
    }
    return divisions;
}

/* A column is narrow, so allies go by the first of them. Before a battle is opened, the sides are
 * guessed as `battle` would choose them. */
static json_t *active_json(const State *state, int half)
{
    const Battle *battle = state_open_battle(state);
    const GPtrArray *sides =
        battle ? battle->camps[battle_active(battle, half)] : state->roster->sides;
    if (battle && sides->len > 0)
        return json_sprintf("%s%s", ((const Side *)sides->pdata[0])->name,
                            sides->len > 1 ? "+" : "");
    if (sides->len == CAMPS)
        return json_string(((const Side *)sides->pdata[half % CAMPS])->name);
    return json_string(half % CAMPS ? "second" : "first");
}

json_t *pages_sheet(const Game *game, const State *state, const GPtrArray *units)
{
    const Battle *battle = state_open_battle(state);
    const int first = battle ? battle->half : 0;
    json_t *halves = json_array();
    for (int half = first; half < first + HALVES_ON_A_SHEET; half++)
        json_array_append_new(halves, TREE({"current", json_boolean(half == first)},
                                           {"bound", json_integer(battle_bound(half))},
                                           {"active", active_json(state, half)}));

    const int from = battle_bound(first);
    const int to = battle_bound(first + HALVES_ON_A_SHEET - 1);
    json_t *page = pages_common(game, state, battle);
    json_object_set_new(page, "bounds",
                        json_sprintf("%d %s %d", from, to == from + 1 ? "and" : "to", to));
    json_object_set_new(page, "between_battles", json_boolean(!battle && state->battles->len > 0));
    json_object_set_new(page, "first_id",
                        json_string(units->len > 0 ? ((const Unit *)units->pdata[0])->id : ""));
    json_object_set_new(page, "halves", halves);
    json_object_set_new(page, "divisions", divisions_json(state, units));
    return page;
}

json_t *pages_plans(const Game *game, const State *state, Faults *faults)
{
    json_t *list = json_array();
    g_autoptr(GPtrArray) plans = plans_all(state->plans, faults);
    FOR_EACH (const Plan, plan, plans)
        json_array_append_new(list, TREE({"plan", ground_plan(plan, NULL, &state->rules)}));
    json_t *page = pages_common(game, state, NULL);
    json_object_set_new(page, "plans", list);
    return page;
}
