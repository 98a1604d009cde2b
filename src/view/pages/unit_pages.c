#include "view/pages/pages.h"

#include "base/each.h"
#include "base/text.h"
#include "model/colour.h"
#include "model/stats.h"
#include "rules/battle/fire.h"
#include "view/common/labels.h"
#include "view/json/status_json.h"
#include "view/pages/fields.h"
#include "view/pages/order_fields.h"
#include "view/pages/page.h"
#include "view/prose/order_words.h"

enum { HALVES_ON_A_SHEET = 4 };

/* The player's own columns. Short ones are a list of `figures`, and the rest one text, `remarks`.
 * A word such as Tough is no figure: it would fill a figure's box. */
static json_t *stats_json(const Unit *unit)
{
    enum { LONGEST_FIGURE = 5, MOST_FIGURES = 7 };
    json_t *figures = json_array();
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(GString) all = g_string_new(NULL);
    g_autoptr(GPtrArray) pairs = stats_split(unit->stats);
    for (guint i = 0; i < pairs->len; i += 2) {
        const char *heading = pairs->pdata[i];
        const char *value = pairs->pdata[i + 1];
        const bool brief = text_width(value) <= LONGEST_FIGURE && !text_matches("\\pL{4}", value);
        g_string_append_printf(all, "%s%s%s %s", all->len > 0 ? " · " : "", heading,
                               brief ? "" : ":", value);
        if (brief && json_array_size(figures) < MOST_FIGURES)
            json_array_append_new(
                figures, TREE({"heading", tree_string(heading)}, {"value", tree_string(value)}));
        else
            g_string_append_printf(remarks, "%s%s: %s", remarks->len > 0 ? " · " : "", heading,
                                   value);
    }
    return TREE({"figures", figures}, {"remarks", tree_string(remarks->str)},
                {"stats_in_words", tree_string(all->str)});
}

static json_t *unit_json(const State *state, const Unit *unit)
{
    const Rulebook *rules = &state->rules;
    const bool battery = unit_is_battery(unit);
    const int stands = unit_stands(unit, rules);
    json_t *fields = status_unit_json(state, unit);
    json_object_update_new(
        fields,
        TREE({"strength_in_words",
              tree_take(battery ? g_strdup("battery")
                        : rulebook_is_own(rules) && unit->stands == UNSTATED
                            ? g_strdup(ARM_NAMES[unit->arm])
                            : g_strdup_printf("%d stand%s", stands, plural_s(stands)))},
             {"fire", tree_take(label_signed(fire_effect(unit, rules)))},
             {"held", tree_take(battery ? label_signed(rules->fire.held) : NULL)},
             {"modifier", pages_modifier(unit_class_modifier(unit, rules))},
             {"rounds",
              tree_number_if(battery, MAX(unit_allotment(unit, rules), unit_ammo(unit, rules)))},
             {"better", json_boolean(unit_fighting_class(unit, rules) != unit_class(unit, rules))},
             {"battery", json_boolean(battery)},
             {"with", tree_string(unit->force ? unit->force->name : NULL)},
             {"change", pages_modifier(unit_fragility(unit, rules) - unit->fragility)},
             {"destroyed", json_boolean(unit_is_destroyed(unit, rules))},
             {"telling_nation", tree_string(label_telling_nation(state, unit))},
             {"colour", json_integer(colour_of_side(state->roster, unit->side))},
             {"state", tree_take(label_states(unit->states))}));
    if (rulebook_is_own(rules))
        json_object_update_new(fields, stats_json(unit));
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

/* Gives the page its `armies`, and all their `divisions` in one list too. */
static void add_armies(json_t *page, const State *state, const GPtrArray *units)
{
    json_t *armies = tree_list(page, "armies");
    json_t *divisions = tree_list(page, "divisions");
    json_t *army = NULL;
    json_t *division = NULL;
    const Unit *previous = NULL;
    g_autoptr(GPtrArray) orders = state_open_battle(state)
                                      ? order_words_in_force(state, state_open_battle(state))
                                      : g_ptr_array_new();
    FOR_EACH (const Unit, unit, units) {
        const Formation *formation = unit_division(unit);
        if (!previous || previous->side != unit->side) {
            army = break_points_of_army(state, unit->side);
            json_object_set_new(army, "side", tree_string(unit->side->name));
            json_array_append_new(armies, army);
        }
        if (!previous || !unit_same_division(previous, unit)) {
            division = TREE({"side", tree_string(unit->side->name)},
                            {"name", tree_string(formation ? formation->name : NULL)},
                            {"commander", tree_string(formation ? formation->commander : NULL)},
                            {"orders", order_fields_in_force(state, orders, unit)});
            json_object_update_new(division, break_points_of_division(state, formation));
            json_array_append(tree_list(army, "divisions"), division);
            json_array_append_new(divisions, division);
        }
        json_array_append_new(tree_list(division, "units"), unit_json(state, unit));
        previous = unit;
    }
}

/* The heading of a half-bound's column: the active camp, by its first side alone to save room.
 * Before a battle is opened, the sides are guessed as `battle` would choose them. */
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
    add_armies(page, state, units);
    return page;
}
