#include "general/play/deliberation.h"

#include "general/map/operations.h"
#include "general/play/guess.h"
#include "general/play/war_playout.h"

/* In thousandths of a win: what a change must gain, and what is as good as the best. */
enum { WORTH_A_CHANGE = 20, NEARLY = 15 };
enum { LEAST_OPERATIONS = 4 };

typedef struct {
    const State *war;
    int camp;
    const GArray *operations;
} Choice;

static Worth play_choice(const void *context, int candidate, int sample)
{
    const Choice *choice = context;
    return war_playout(choice->war, choice->camp,
                       g_array_index(choice->operations, Operation, candidate), sample);
}

static int allowance_for(const View *view)
{
    const Rulebook *rules = &view->state->rules;
    const Skill skill = general_skill(view_side(view)->general, view->actor->skips_copies);
    const int playouts = skill == SKILL_MASTER    ? rules->strategy.master
                         : skill == SKILL_REGULAR ? rules->strategy.regular
                                                  : 0;
    return (playouts * war_playout_share(view->state, view->camp) + 99) / 100;
}

/* The part of the playouts' worth in which one operation gained most on another. */
static Motive motive_for(Worth best, Worth other)
{
    static const WorthPart parts[] = {[MOTIVE_VICTORY] = WORTH_RESULT,
                                      [MOTIVE_GROUND] = WORTH_GROUND,
                                      [MOTIVE_FEWER_LOSSES] = WORTH_OWN_LOSSES,
                                      [MOTIVE_MORE_HARM] = WORTH_ENEMY_LOSSES,
                                      [MOTIVE_BATTLE] = WORTH_BATTLE};
    Motive most = MOTIVE_VICTORY;
    for (Motive motive = 0; motive < G_N_ELEMENTS(parts); motive++)
        if (best.parts[parts[motive]] - other.parts[parts[motive]] >
            best.parts[parts[most]] - other.parts[parts[most]])
            most = motive;
    return most;
}

GArray *deliberation_run(const View *view)
{
    const int playouts = allowance_for(view);
    if (playouts == 0 || !operations_are_due(view->state, view->camp))
        return NULL;
    g_autoptr(GArray) operations = operations_open_to(view->state, view->camp);
    hexmap_fill_caches(view->state->campaign->map);
    g_autoptr(State) war = guess_war(view->state, view->camp);
    const Choice choice = {war, view->camp, operations};
    /* With too few playouts for rounds, the likeliest operations have one batch each. */
    const guint batches = (guint)MAX(playouts / WAR_REPLIES, LEAST_OPERATIONS);
    g_array_set_size(operations, MIN(operations->len, batches));
    const int finalists = operations->len == batches ? (int)batches : 2;
    g_autofree Ranked *ranked = search_rank(
        (Search){play_choice, &choice, (int)operations->len, playouts, WAR_REPLIES,
                 war->campaign->turn * playouts * WAR_REPLIES, finalists, view->actor->threads});
    const Ranked *old = search_first_candidate(ranked);

    GArray *best = g_array_new(FALSE, FALSE, sizeof(Operation));
    const int least = MAX(worth_total(ranked->mean) - NEARLY,
                          worth_total(old->mean) + WORTH_A_CHANGE + ranked->doubt);
    for (const Ranked *each = ranked; each < old && worth_total(each->mean) >= least; each++) {
        Operation operation = g_array_index(operations, Operation, each->candidate);
        operation.motive = motive_for(each->mean, old->mean);
        g_array_append_val(best, operation);
    }
    return best->len > 0 ? best : g_array_append_vals(best, operations->data, 1);
}
