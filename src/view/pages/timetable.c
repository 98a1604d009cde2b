#include "view/pages/fields.h"

#include "base/each.h"
#include "rules/campaign/mobilization.h"
#include "rules/common/knowledge.h"
#include "rules/turn/forecasts.h"

/* The turn in which something happened, or else in brackets the earliest in which it can. */
static json_t *turn_json(int happened, int expected)
{
    if (happened)
        return json_sprintf("%d", happened);
    return expected > 0 ? json_sprintf("(%d)", expected) : json_null();
}

static json_t *call_json(const State *state, const Force *force, int camp)
{

    const MusterForecast earliest =
        muster_forecast(state, force, knowledge_plan(state, ONLOOKER, camp));
    return TREE({"id", tree_string(force->id)}, {"name", tree_string(force->name)},
                {"at", tree_string(hexmap_name(state->campaign->map, force->at))},
                {"called", turn_json(force->called_in, earliest.called)},
                {"efficiency", tree_positive(force->efficiency)},
                {"sets_out", turn_json(force->sets_out_in, earliest.sets_out)},
                {"mustered", turn_json(force->mustered_in, earliest.musters)});
}

static json_t *plan_json(const State *state, int camp, int number)
{
    const CampaignPlan *plan =
        mobilization_choice(&state->campaign->camps[camp].mobilization, number);
    const HexMap *map = state->campaign->map;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Muster at %s%s.",
                    plan->muster == NO_HEX ? "the general’s camp" : hexmap_name(map, plan->muster),
                    plan->partial ? ", and leave without latecomers if need be" : "");
    FOR_EACH (const PlanColumn, column, plan->columns) {
        FOR_EACH (const Force, force, column->forces)
            g_string_append_printf(text, "%s%s", force_at ? ", " : " ", force->id);
        g_string_append(text, column->forces->len > 0 ? " to " : " Then to ");
        for (guint i = 0; i < column->route->len; i++)
            g_string_append_printf(text, "%s%s", i > 0 ? ", " : "",
                                   hexmap_name(map, hexes_at(column->route, i)));
        g_string_append_c(text, '.');
    }
    return TREE({"number", json_integer(number)}, {"name", tree_string(plan->name)},
                {"text", tree_string(text->str)},
                {"chosen", json_boolean(plan == knowledge_plan(state, ONLOOKER, camp))});
}

json_t *timetables_json(const State *state)
{
    json_t *list = json_array();
    for (int camp = 0; camp < CAMPS && state->rules.mobilization.on; camp++) {
        const Belligerent *belligerent = &state->campaign->camps[camp];
        if (belligerent->side == knowledge_veiled_side(state))
            continue;
        json_t *table = TREE(
            {"side", tree_string(belligerent->side->name)},
            {"begins", tree_positive(belligerent->mobilized_in ? belligerent->mobilized_in
                                                               : mobilization_begins(state, camp))},
            {"face_down", json_boolean(knowledge_hides_plan(state, ONLOOKER, camp))},
            {"plans", json_array()}, {"calls", json_array()});
        for (int number = 1; number <= mobilization_choices(&belligerent->mobilization); number++)
            json_array_append_new(tree_list(table, "plans"), plan_json(state, camp, number));
        FOR_EACH (const Force, force, state->roster->forces)
            if (force->side == belligerent->side && !force->garrison &&
                force_can_fight(force, &state->rules))
                json_array_append_new(tree_list(table, "calls"), call_json(state, force, camp));
        json_array_append_new(list, table);
    }
    return list;
}
