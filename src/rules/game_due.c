#include "rules/game_due.h"

#include "base/each.h"
#include "rules/battle/commands.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"
#include "rules/campaign/food.h"
#include "rules/campaign/movement.h"
#include "rules/common/due.h"
#include "rules/setup/piles.h"
#include "rules/setup/review.h"
#include "rules/turn/turn.h"

static void add_hunger(GArray *list, const State *state)
{
    const int horizon = state->rules.food.warning;
    g_autofree int *fed = state->rules.food.on ? food_forecast(state, horizon + 1) : NULL;
    FOR_EACH (const Force, force, state->roster->forces)
        if (fed && fed[force_at] <= horizon && !force->side->general.appointed)
            due_add(list, (Due){DUE_HUNGER, .force = force, .count = fed[force_at]});
}

static void add_guns(GArray *list, const State *state, const Battle *battle)
{
    g_assert(state->campaign);
    FOR_EACH (const Force, force, state->roster->forces) {
        g_autoptr(GArray) route = movement_way_to_guns(state, force, battle->hex);
        if (route)
            due_add(list, (Due){DUE_GUNS, .force = force, .count = (int)route->len});
    }
}

static void add_piles(GArray *list, const State *state, const Battle *battle, int camp)
{
    g_autoptr(GPtrArray) piles = piles_of(battle, camp);
    if (piles->len == 0)
        return;
    const PileCalls *calls = &battle->pile_calls[camp];
    const int bound = battle_bound(battle->half);
    const int left = piles_attempts_left(state, camp);
    if (!battle_has_begun(battle) && calls->calls < calls->warning)
        due_add(list, (Due){DUE_CALL, .camp = camp});
    else if (bound == state->rules.reinforce.first && calls->attempted_in != bound)
        due_add(list, (Due){DUE_ATTEMPT, .camp = camp});
    else if (bound >= state->rules.reinforce.first && left > 0)
        due_add(list, (Due){DUE_LATER_ATTEMPT, .camp = camp, .count = left});
}

/* The published rules have no fragility roll before a unit's first battle. */
static void add_fragility(GArray *list, const Battle *battle)
{
    int waiting = 0;
    FOR_EACH (const Participant, part, battle->participants)
        waiting += part->unit->battles > 0 && !part->unit->today.rolled;
    if (waiting > 0)
        due_add(list, (Due){DUE_FRAGILITY, .count = waiting});
}

static void add_battle(GArray *list, const State *state, const Battle *battle)
{
    const bool setting_up = !battle_has_begun(battle);
    if (state->rules.ending.on && ending_score(state, battle).verdict != VERDICT_NONE)
        due_add(list, (Due){.kind = DUE_VERDICT});
    if (setting_up && battle->hex != NO_HEX)
        add_guns(list, state, battle);
    if (setting_up && !battle->plan && battle->type != BATTLE_UNTYPED)
        due_add(list, (Due){.kind = DUE_LAYOUT});
    for (int camp = 0; camp < CAMPS; camp++)
        add_piles(list, state, battle, camp);
    if (setting_up)
        add_fragility(list, battle);
    for (int camp = 0; camp < CAMPS; camp++) {
        if (generals_of(battle, camp).appointed && !battle->deployed) {
            due_add(list, (Due){DUE_DEPLOY, .camp = camp});
            break;
        }
        if (commands_break_off(battle, camp))
            due_add(list, (Due){DUE_RETIRING, .camp = camp});
    }
}

GArray *game_due(const State *state)
{
    const Campaign *campaign = state->campaign;
    const Battle *battle = state_open_battle(state);
    const bool on_the_map = campaign && !campaign->over && !battle;
    GArray *list = on_the_map ? turn_due(state) : due_list_new();
    if (on_the_map)
        add_hunger(list, state);
    if (battle)
        add_battle(list, state, battle);
    g_autoptr(GPtrArray) unreviewed = review_due(state);
    if (unreviewed->len > 0 && (!campaign || state_latest_battle(state)->turn == campaign->turn))
        due_add(list, (Due){DUE_REVIEW, .count = (int)unreviewed->len});
    return list;
}
