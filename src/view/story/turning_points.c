#include "view/story/turning_points.h"

#include "rules/battle/ending.h"
#include "rules/battle/generals.h"

#include <math.h>

/* The lead is in percent of losses. Holding every objective, and breaking every division of the
 * enemy's, count for so many. */
enum { ALL_OBJECTIVES = 20, ALL_DIVISIONS = 40, LEAST_SWING = 2, MOST_POINTS = 4 };

int turning_points_holder(const State *state, const Tally *tally, const Objective *objective,
                          int bound)
{
    const Battle *battle = tally->battle;
    int holder = objective->for_general && battle->plan && battle->plan->type == BATTLE_ENCOUNTER
                     ? NO_CAMP
                     : battle->defender;
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        if (event->kind == EVENT_TAKE && tally_includes(tally, event) &&
            battle_bound(event->half) <= bound &&
            g_str_equal(event->take.objective, objective->name))
            holder = event->take.camp;
    }
    return holder;
}

static void count_objectives(const State *state, const Tally *tally, const TurningPoints *turns)
{
    const Battle *battle = tally->battle;
    for (guint i = 0;
         state_rules_at(state, battle->last_line)->ending.on && i < battle->objectives->len; i++)
        for (int bound = 0; bound <= turns->bounds; bound++) {
            const int holder = turning_points_holder(
                state, tally, &g_array_index(battle->objectives, Objective, i), bound);
            if (holder != NO_CAMP)
                turns->after[bound].objectives[holder]++;
        }
}

/* An objective may change hands after the last shot. */
static int count_bounds(const State *state, const Tally *tally)
{
    int half = MAX(tally->halves - 1, 0);
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        half = event->kind == EVENT_TAKE && tally_includes(tally, event) ? MAX(half, event->half)
                                                                         : half;
    }
    return battle_bound(half);
}

/* `resolve` has always stopped at nightfall, even where the score has none. */
static VerdictCause cause_of(const State *state, const Battle *battle)
{
    Score score = ending_score(state, battle);
    if (score.verdict == VERDICT_NONE && !battle->bounds && generals_command_in(battle))
        score =
            ending_score_by(state, battle, state_rules_at(state, battle->last_line)->resolve.night);
    const bool decided = battle->result == RESULT_WON || battle->result == RESULT_DRAWN;
    return decided && score.winner == battle->winner ? score.verdict : VERDICT_NONE;
}

/* The share of the camp's divisions that stood broken as the bound ended. */
static double share_broken(const State *state, const Tally *tally, int camp, int bound)
{
    const Battle *battle = tally->battle;
    int divisions = 0;
    int broken = 0;
    for (guint i = 0; i < battle->divisions->len; i++)
        divisions +=
            battle_camp(battle, g_array_index(battle->divisions, Division, i).side) == camp;
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        if (event->kind == EVENT_DIVISION && tally_includes(tally, event) &&
            battle_bound(event->half) <= bound && battle_camp(battle, event->division.side) == camp)
            broken += (event->division.after == DIVISION_BROKEN) -
                      (event->division.before == DIVISION_BROKEN);
    }
    return (double)broken / MAX(divisions, 1);
}

static void weigh(const State *state, const Tally *tally, TurningPoints *turns)
{
    const Battle *battle = tally->battle;
    g_autofree double *one = tally_losses(state, tally, 0);
    g_autofree double *other = tally_losses(state, tally, 1);
    const Standing *end = &turns->after[turns->bounds];
    const int ahead = turns->ahead =
        battle->result == RESULT_WON ? battle->winner : other[tally->halves] < one[tally->halves];
    turns->by_objectives =
        turns->cause == VERDICT_OBJECTIVES ||
        (turns->cause == VERDICT_NONE && battle->objectives->len > 0 &&
         (battle->result != RESULT_WON || end->objectives[ahead] > end->objectives[!ahead]));
    for (int bound = 0; bound <= turns->bounds; bound++) {
        Standing *then = &turns->after[bound];
        const int half = MIN(CAMPS * bound, tally->halves);
        const double lost[CAMPS] = {one[half], other[half]};
        for (int camp = 0; camp < CAMPS; camp++)
            then->losses[camp] = (int)lost[camp];
        then->lead = lost[!ahead] - lost[ahead] +
                     ALL_DIVISIONS * (share_broken(state, tally, !ahead, bound) -
                                      share_broken(state, tally, ahead, bound));
        if (turns->by_objectives)
            then->lead += ALL_OBJECTIVES * (then->objectives[ahead] - then->objectives[!ahead]) /
                          (double)battle->objectives->len;
    }
}

static double swing_of(const TurningPoints *turns, int bound)
{
    return turns->after[bound].lead - turns->after[bound - 1].lead;
}

int turning_points_gainer(const TurningPoints *turns, int bound)
{
    return swing_of(turns, bound) >= 0 ? turns->ahead : !turns->ahead;
}

static bool holds_more(const TurningPoints *turns, int bound)
{
    return turns->after[bound].objectives[turns->ahead] >
           turns->after[bound].objectives[!turns->ahead];
}

/* The bound that gave the winner the objectives that he won by; or else his best after his worst
 * moment. */
static int find_decisive(const TurningPoints *turns)
{
    for (int bound = turns->bounds; turns->cause == VERDICT_OBJECTIVES && bound > 0; bound--)
        if (!holds_more(turns, bound - 1))
            return bound;
    int worst = 0;
    for (int bound = 1; bound < turns->bounds; bound++)
        worst = turns->after[bound].lead < MIN(turns->after[worst].lead, 0) ? bound : worst;
    int best = worst + 1;
    for (int bound = best; bound <= turns->bounds; bound++)
        best = swing_of(turns, bound) > swing_of(turns, best) ? bound : best;
    return swing_of(turns, best) > 0 && turns->after[turns->bounds].lead > 0 ? best : 0;
}

static void choose(TurningPoints *turns)
{
    g_autofree bool *chosen = g_new0(bool, (gsize)turns->bounds + 1);
    chosen[turns->decisive] = true;
    for (int count = turns->decisive > 0; count < MOST_POINTS; count++) {
        int best = 0;
        for (int bound = 1; bound <= turns->bounds; bound++)
            if (!chosen[bound] && fabs(swing_of(turns, bound)) > (best ? fabs(swing_of(turns, best))
                                                                  : count > 0 ? LEAST_SWING
                                                                              : 0))
                best = bound;
        chosen[best] = true;
    }
    for (int bound = 1; bound <= turns->bounds; bound++)
        if (chosen[bound])
            g_array_append_val(turns->points, bound);
}

TurningPoints turning_points_find(const State *state, const Tally *tally)
{
    const int bounds = count_bounds(state, tally);
    TurningPoints turns = {bounds, g_new0(Standing, (gsize)bounds + 1),
                           .cause = cause_of(state, tally->battle),
                           .points = g_array_new(FALSE, FALSE, sizeof(int))};
    count_objectives(state, tally, &turns);
    weigh(state, tally, &turns);
    turns.decisive = tally->battle->result == RESULT_WON ? find_decisive(&turns) : 0;
    choose(&turns);
    return turns;
}

void turning_points_clear(TurningPoints *turns)
{
    g_free(turns->after);
    g_array_unref(turns->points);
}
