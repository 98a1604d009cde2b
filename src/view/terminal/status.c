#include "view/terminal/status.h"

#include "base/columns.h"
#include "base/each.h"
#include "base/text.h"
#include "rules/common/knowledge.h"
#include "rules/table/positions.h"
#include "view/common/labels.h"
#include "view/json/status_json.h"
#include "view/prose/reminders.h"
#include <string.h>

enum { LONGEST_NAME = 34 };

static void append_whereabouts(GString *rows, const State *state, const Unit *unit)
{
    const Reserve *march = state_guns_march(state, unit);
    if (march)
        g_string_append_printf(rows, "(bound %d, %s edge)", march->bound, march->edge);
    else if (state_where(state, unit) == WHERE_HIDDEN)
        g_string_append(rows, "(face down)");
    else if (unit->sector != UNSTATED)
        g_string_append_printf(rows, "(sector %d)", unit->sector);
    else if (state_open_battle(state))
        g_string_append(rows, "(away)");
}

static void append_position(GString *rows, const State *state, const Unit *unit)
{
    const Battle *battle = state_open_battle(state);
    const Participant *part = battle ? battle_participant(battle, unit) : NULL;
    if (!positions_has(&state->rules, part))
        return;
    const Spot at = positions_shown(battle, part).at;
    g_string_append_printf(rows, "\t%d,%d", at.x, at.y);
}

static void append_unit_row(GString *rows, const State *state, const Unit *unit)
{
    const Rulebook *rules = &state->rules;
    const Where where = state_where(state, unit);
    const bool own = rulebook_is_own(rules);
    const char *nation = label_telling_nation(state, unit);
    g_autofree char *known_as =
        nation ? g_strdup_printf("%s (%s)", unit->name, nation) : g_strdup(unit->name);
    g_autofree char *whole = g_strjoin(", ", known_as, unit->commander, NULL);
    g_autofree char *name = text_abridge(whole, LONGEST_NAME);
    g_string_append_printf(rows, "  %s\t%s\t", unit->id, name);
    if (where == WHERE_GONE) {
        g_string_append(rows, unit_is_disbanded(unit) ? "disbanded\n" : "destroyed\n");
        return;
    }
    if (own)
        g_string_append(rows, ARM_NAMES[unit->arm]);
    else if (unit_is_battery(unit))
        g_string_append_printf(rows, "%d round%s", unit_ammo(unit, rules),
                               plural_s(unit_ammo(unit, rules)));
    else
        g_string_append_printf(rows, "%d %s", unit_stands(unit, rules), ARM_NAMES[unit->arm]);
    g_string_append_printf(rows, "\t%s%s\t%4d\t%*d\t", unit_fighting_class(unit, rules),
                           knowledge_hides_fragility(unit) ? "?" : "", unit->hits,
                           (int)strlen(own ? "boxes" : "morale"),
                           own ? unit_boxes(unit, rules, NOW) : unit_block(unit, rules).morale);
    g_autofree char *states = label_states(unit->states);
    if (unit->markers > 0)
        g_string_append_printf(rows, "%7d", unit->markers);
    else if (where != WHERE_TABLE)
        append_whereabouts(rows, state, unit);
    if (states)
        g_string_append_printf(rows, "%s%s", unit->markers > 0 || where != WHERE_TABLE ? " " : "",
                               states);
    append_position(rows, state, unit);
    g_string_append_c(rows, '\n');
}

static void append_units(GString *out, const State *state, const GPtrArray *units)
{
    const Battle *battle = state_open_battle(state);
    g_autoptr(GString) rows = g_string_new(NULL);
    g_string_printf(rows, "\t\t\tclass\thits\t%s%s\n",
                    rulebook_is_own(&state->rules) ? "boxes\t" : "morale\tmarkers",
                    battle && positions_are_kept(battle) ? "\tat" : "");
    const Unit *previous = NULL;
    FOR_EACH (const Unit, unit, units) {
        const Formation *division = unit_division(unit);
        if (!previous || !unit_same_division(previous, unit))
            g_string_append_printf(rows, "%s %s\n", unit->side->name,
                                   division ? division->name : "");
        append_unit_row(rows, state, unit);
        previous = unit;
    }
    columns_append(out, rows->str, "");
}

static void append_piles(GString *out, const State *state)
{
    const Battle *battle = state_open_battle(state);
    g_autoptr(json_t) piles = status_piles_json(state, battle);
    FOR_EACH_JSON (pile, piles) {
        const int cards = tree_int(pile, "cards");
        g_string_append_printf(out, "Pile of %s in sector %d (%s): %d card%s",
                               tree_text(pile, "side"), tree_int(pile, "sector"),
                               tree_text(pile, "direction"), cards, plural_s(cards));
        if (tree_int(pile, "marching") > 0)
            g_string_append_printf(out, ", and %d on the road for bound %d",
                                   tree_int(pile, "marching"),
                                   pile_last_bound(battle->reserves.piles->pdata[pile_at]));
        g_string_append_c(out, '\n');
    }
}

/* Lists only the units picked or in the battle, since all of them would bury the rest. */
static void append_campaign(GString *out, const State *state, const GPtrArray *units, bool picked)
{
    const Battle *battle = state_open_battle(state);
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    FOR_EACH (Unit, unit, units)
        if (picked ||
            (battle && (battle_participant(battle, unit) || state_guns_march(state, unit))))
            g_ptr_array_add(shown, unit);
    campaign_status_append(out, state, picked || battle ? shown : NULL);
    if (shown->len > 0)
        append_units(out, state, shown);
}

void status_append(GString *out, const State *state, const Source *journal, const GPtrArray *units,
                   bool picked)
{
    briefing_append(out, state, journal);
    if (state->campaign)
        append_campaign(out, state, units, picked);
    else if (units->len > 0)
        append_units(out, state, units);
    append_piles(out, state);
    reminders_append_next(out, state);
}
