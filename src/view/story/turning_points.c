#include "view/story/episodes.h"

#include "base/each.h"

enum { FEWEST = 3, MOST = 5, BOUNDS_EACH = 2 };

/* What each counts for, beside a percent of an army's boxes. */
enum {
    FOR_A_MELEE = 1,
    FOR_A_UNIT = 3,
    FOR_AN_ARRIVAL = 2,
    FOR_A_DIVISION = 5,
    FOR_AN_OBJECTIVE = 8
};

static int weight_of(const Event *event)
{
    if (event->kind == EVENT_HITS)
        return event->hits.destroyed ? FOR_A_UNIT : 0;
    if (event->kind == EVENT_DIVISION)
        return FOR_A_DIVISION * ABS((int)event->division.after - (int)event->division.before);
    if (event->kind == EVENT_MELEE || event->kind == EVENT_WON || event->kind == EVENT_STATE)
        return FOR_A_MELEE;
    if (event->kind == EVENT_ARRIVAL)
        return FOR_AN_ARRIVAL;
    return event->kind == EVENT_TAKE ? FOR_AN_OBJECTIVE : 0;
}

/* By bound, from 1. Losses that are even count for a little, and a swing for much more. */
static double *weigh_bounds(const State *state, const Tally *tally, int bounds)
{
    double *weights = g_new0(double, (gsize)bounds + 1);
    const Rulebook *rules = state_rules_at(state, tally->battle->last_line);
    int boxes[CAMPS] = {1, 1};
    FOR_EACH (const Participant, part, tally->battle->participants)
        boxes[part->camp] += unit_boxes(part->unit, rules, tally->battle->last_line);
    for (int half = 0; half < tally->halves; half += CAMPS) {
        double lost[CAMPS];
        for (int camp = 0; camp < CAMPS; camp++)
            lost[camp] =
                100.0 * (tally->hits[camp][half] + tally->hits[camp][half + 1]) / boxes[camp];
        weights[battle_bound(half)] = ABS(lost[0] - lost[1]) + ABS(lost[0] + lost[1]) / 4;
    }
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        if (tally_includes(tally, event))
            weights[MIN(battle_bound(event->half), bounds)] += weight_of(event);
    }
    return weights;
}

/* Whether each bound, from 1, is a turning point. One beside another counts for less, so that they
 * are spread through the day. */
static bool *choose(double *weights, int bounds)
{
    const double beside = 0.6;
    bool *chosen = g_new0(bool, (gsize)bounds + 1);
    for (int count = CLAMP(bounds / BOUNDS_EACH, FEWEST, MOST); count > 0; count--) {
        int best = 0;
        for (int bound = 1; bound <= bounds; bound++)
            best = weights[bound] > weights[best] ? bound : best;
        if (best == 0)
            break;
        chosen[best] = true;
        weights[best] = 0;
        weights[best - 1] *= beside;
        weights[MIN(best + 1, bounds)] *= beside;
    }
    return chosen;
}

GArray *turning_points(const State *state, const Tally *tally)
{
    const int bounds = battle_bound(MAX(tally->halves - 1, 0));
    g_autofree double *weights = weigh_bounds(state, tally, bounds);
    g_autofree bool *chosen = choose(weights, bounds);
    GArray *episodes = g_array_new(FALSE, FALSE, sizeof(Episode));
    for (int bound = 1, first = 1; bound <= bounds; bound++)
        if (chosen[bound]) {
            g_array_append_vals(episodes, &(Episode){first, bound, 0, 0}, 1);
            first = bound + 1;
        }
    guint next = tally->from;
    while (next < tally->to && !tally_includes(tally, state_event(state, next)))
        next++;
    for (guint i = 0; i < episodes->len; i++) {
        Episode *episode = &g_array_index(episodes, Episode, i);
        const bool last = i + 1 == episodes->len;
        episode->last = last ? bounds : episode->last;
        episode->from = next;
        while (next < tally->to && tally_includes(tally, state_event(state, next)) &&
               (last || battle_bound(state_event(state, next)->half) <= episode->last))
            next++;
        episode->to = next;
    }
    return episodes;
}
