#include "rules/battle/ending.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/table/positions.h"

DivisionState ending_division_state(const Rulebook *rules, Losses losses)
{
    const int percent = losses_percent(losses);
    if (percent >= rules->ending.broken)
        return DIVISION_BROKEN;
    return percent >= rules->ending.shaken ? DIVISION_SHAKEN : DIVISION_STEADY;
}

bool ending_is_severe(const Rulebook *rules, const Battle *battle, const int losses[CAMPS],
                      int loser)
{
    return losses[loser] - losses[!loser] >= rules->ending.severe &&
           100 * battle_weight(battle, loser) >= rules->ending.share * battle->whole_sides[loser];
}

/* A general plays to a nightfall, so his battles have one. Those of 0.2.0, which kept no positions,
 * stand as they were scored. */
static int night_of(const Rulebook *rules, const Battle *battle)
{
    if (battle->bounds > 0 || !rules->ending.on)
        return battle->bounds;
    const bool planned = battle->headquarters[0].planned || battle->headquarters[1].planned;
    return planned && positions_are_kept(battle) ? rules->resolve.night : 0;
}

static void judge(Score *score, const Rulebook *rules, const Battle *battle)
{
    const bool night = score->night > 0 && battle_bound(battle->half) > score->night;
    const bool beaten[CAMPS] = {score->losses[0] >= rules->ending.beaten,
                                score->losses[1] >= rules->ending.beaten};
    const int lead = score->losses[1] - score->losses[0];
    if (beaten[0] && beaten[1]) {
        score->verdict = VERDICT_BOTH_BEATEN;
    } else if (beaten[0] || beaten[1]) {
        score->verdict = VERDICT_BEATEN;
        score->winner = beaten[0];
    } else if (night && score->objectives[0] != score->objectives[1]) {
        score->verdict = VERDICT_OBJECTIVES;
        score->winner = score->objectives[1] > score->objectives[0];
    } else if (night && ABS(lead) >= rules->ending.margin) {
        score->verdict = VERDICT_LOSSES;
        score->winner = lead < 0;
    } else if (night) {
        score->verdict = VERDICT_EVEN;
    }
    score->severe =
        score->winner != NO_CAMP && ending_is_severe(rules, battle, score->losses, !score->winner);
}

Score ending_score(const State *state, const Battle *battle)
{
    const Rulebook *rules = state_rules_at(state, battle->last_line);
    Losses losses[CAMPS];
    losses_in_battle(state, battle, losses, NULL);
    Score score = {{losses_percent(losses[0]), losses_percent(losses[1])},
                   .night = night_of(rules, battle),
                   .winner = NO_CAMP};
    for (guint i = 0; i < battle->objectives->len; i++) {
        const int holder = g_array_index(battle->objectives, Objective, i).holder;
        if (holder != NO_CAMP)
            score.objectives[holder]++;
    }
    if (rules->ending.on)
        judge(&score, rules, battle);
    return score;
}

Score ending_score_by(const State *state, const Battle *battle, int night)
{
    Score score = ending_score(state, battle);
    score.night = night;
    score.verdict = VERDICT_NONE;
    score.winner = NO_CAMP;
    if (!state->rules.ending.on)
        score.objectives[0] = score.objectives[1] = 0;
    judge(&score, &state->rules, battle);
    return score;
}

void ending_record_divisions(State *state)
{
    const Battle *battle = state_open_battle(state);
    if (!state->rules.ending.on || !state->keeps_events)
        return;
    Losses camps[CAMPS];
    g_autofree Losses *losses = g_new(Losses, battle->divisions->len);
    losses_in_battle(state, battle, camps, losses);
    for (guint i = 0; i < battle->divisions->len; i++) {
        Division *division = &g_array_index(battle->divisions, Division, i);
        const DivisionState now = ending_division_state(&state->rules, losses[i]);
        if (now == division->announced || losses[i].boxes == 0)
            continue;
        Event *event = state_record(state, EVENT_DIVISION, NULL, NULL);
        event->division.formation = division->formation;
        event->division.side = division->side;
        event->division.before = division->announced;
        event->division.after = division->announced = now;
        event->division.losses = losses_percent(losses[i]);
    }
}

void ending_record_score(State *state)
{
    if (!state->rules.ending.on || !state->keeps_events)
        return;
    const Score score = ending_score(state, state_open_battle(state));
    state_record(state, EVENT_SCORE, NULL, NULL)->score = score;
}

void ending_check_on(Umpire *umpire)
{
    if (!umpire->state->rules.ending.on)
        umpire_object(umpire, NULL, "switch it on with rule ending.on=yes",
                      "this game is played without a score or an ending");
}

void ending_add_objective(Battle *battle, const char *name)
{
    g_array_append_vals(battle->objectives, &(Objective){name, battle->defender, false}, 1);
}

void ending_use_plan_objectives(Battle *battle)
{
    if (battle->own_objectives || !battle->plan)
        return;
    g_array_set_size(battle->objectives, 0);
    FOR_EACH (const TableFeature, feature, battle->plan->features)
        if (feature->objective)
            ending_add_objective(battle, feature->name);
}

/* Nobody holds them at the start of an encounter. */
void ending_add_generals_objectives(Battle *battle)
{
    if (battle->own_objectives || !battle->plan || battle_has_begun(battle))
        return;
    const int holder = battle->plan->type == BATTLE_ENCOUNTER ? NO_CAMP : battle->defender;
    FOR_EACH (const TableFeature, feature, battle->plan->features)
        if (feature->objective_for_general && !ending_objective(battle, feature->name))
            g_array_append_vals(battle->objectives, &(Objective){feature->name, holder, true}, 1);
}

Objective *ending_objective(const Battle *battle, const char *name)
{
    for (guint i = 0; i < battle->objectives->len; i++)
        if (text_same(name, g_array_index(battle->objectives, Objective, i).name))
            return &g_array_index(battle->objectives, Objective, i);
    return NULL;
}

void ending_take(Umpire *umpire, Objective *objective, int camp)
{
    if (objective->holder == camp)
        umpire_object(umpire, NULL, "name the side that has taken it", "that side holds %s already",
                      objective->name);
    objective->holder = camp;
    Event *event = state_record(umpire->state, EVENT_TAKE, NULL, NULL);
    event->take.objective = objective->name;
    event->take.camp = camp;
}
