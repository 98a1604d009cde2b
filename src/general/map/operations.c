#include "general/map/operations.h"

#include "base/each.h"
#include "general/map/goals.h"
#include "general/map/map_view.h"
#include "rules/campaign/mobilization.h"

enum { MOST_OPERATIONS = 6, HEXES_ADDED = 6 };

/* An operation, and a rough guess at its promise, by which only the likeliest are weighed. */
typedef struct {
    Operation operation;
    gint64 promise;
} Lead;

static int most_promising_first(gconstpointer one, gconstpointer other)
{
    const Lead *a = one;
    const Lead *b = other;
    return a->promise != b->promise ? (a->promise < b->promise ? 1 : -1)
                                    : a->operation.target - b->operation.target;
}

static void add_once(GArray *operations, Operation operation)
{
    for (guint i = 0; i < operations->len; i++)
        if (g_array_index(operations, Operation, i).kind == operation.kind &&
            g_array_index(operations, Operation, i).target == operation.target &&
            g_array_index(operations, Operation, i).policy == operation.policy)
            return;
    g_array_append_val(operations, operation);
}

/* The nth of its kind, from 0, if there are so many. It keeps the policy that he has. */
static void add_nth(GArray *operations, const GArray *leads, TaskKind kind, int nth)
{
    for (guint i = 0; i < leads->len; i++) {
        Operation operation = g_array_index(leads, Lead, i).operation;
        operation.policy = g_array_index(operations, Operation, 0).policy;
        if (operation.kind == kind && nth-- == 0)
            add_once(operations, operation);
    }
}

/* What he is doing, with each policy that would make a difference. */
static void add_policies(GArray *operations, const State *state, int camp)
{
    Operation operation = g_array_index(operations, Operation, 0);
    for (operation.policy = 0; operation.policy < POLICIES; operation.policy++)
        if (operation.policy == POLICY_USUAL || map_view_temper(state, camp, operation.policy) !=
                                                    map_view_temper(state, camp, POLICY_USUAL))
            add_once(operations, operation);
}

static int hexes_to_the_enemy(const Theatre *theatre, Location at)
{
    int least = G_MAXINT16;
    FOR_EACH_FOE (foe, theatre)
        least = foe->fixed ? least : MIN(least, location_distance(foe->at, at));
    return least;
}

static void add_lead(GArray *leads, TaskKind kind, int target, gint64 worth, int hexes)
{
    g_array_append_vals(
        leads, &(Lead){{.kind = kind, .target = target}, 1000 * worth / (hexes + HEXES_ADDED)}, 1);
}

GArray *operations_open_to(const State *state, int camp)
{
    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_auto(Theatre) theatre = map_view(state, camp, forces);
    GArray *operations = g_array_new(FALSE, FALSE, sizeof(Operation));
    if (theatre.effort.kind != TASK_NONE)
        add_once(operations, state->campaign->camps[camp].operation);
    add_once(operations, (Operation){.policy = state->campaign->camps[camp].operation.policy});
    const Column *army = theatre_main_body(&theatre);
    if (!army)
        return operations;

    g_autoptr(GArray) leads = g_array_new(FALSE, FALSE, sizeof(Lead));
    bool has_aims = false;
    FOR_EACH_TOWN (town, &theatre)
        has_aims |= town->aim > 0;
    FOR_EACH_TOWN (town, &theatre)
        if (town->at.land == army->at.land && (town->aim > 0 || town->capital || !has_aims))
            add_lead(leads, town->ours ? TASK_GUARD : TASK_TAKE, town->at.hex,
                     goals_town_worth(&theatre, town),
                     location_distance(army->at, town->at) +
                         town->ours * hexes_to_the_enemy(&theatre, town->at));
    FOR_EACH_FOE (foe, &theatre)
        if (!foe->fixed && !foe->left && foe->at.land == army->at.land)
            add_lead(leads, TASK_ATTACK, foe->force,
                     (gint64)foe->strength * (1 + foe->prize) * MAX(foe->trust, 1),
                     2 * location_distance(army->at, foe->at));
    g_array_sort(leads, most_promising_first);
    static const TaskKind kinds[] = {TASK_TAKE, TASK_ATTACK, TASK_GUARD};
    enum { KINDS = G_N_ELEMENTS(kinds) };
    for (int i = 0; i < MOST_OPERATIONS; i++) {
        if (i == KINDS)
            add_policies(operations, state, camp);
        add_nth(operations, leads, kinds[i % KINDS], i / KINDS);
    }
    return operations;
}

/* Whether an enemy in sight, who is worth a battle, could soon meet the main body. */
static bool is_near_battle(const Theatre *theatre)
{
    const Column *army = theatre_main_body(theatre);
    FOR_EACH_FOE (foe, theatre)
        if (army && foe->age <= 1 && !foe->fixed && 3 * foe->strength >= army->strength &&
            location_distance(army->at, foe->at) <= army->speed + foe->speed)
            return true;
    return false;
}

bool operations_are_due(const State *state, int camp)
{
    enum { LEAST_TURNS = 2 };
    const Belligerent *own = &state->campaign->camps[camp];
    if (state->rules.mobilization.on && !mobilization_may_replan(&own->mobilization))
        return false;
    if (state->rules.mobilization.on && own->operation.kind != TASK_GUARD)
        return true;
    const int age = state->campaign->turn - own->operation_in;
    if (own->operation_in == 0 || age * state->rules.movement.foot >= state->rules.strategy.review)
        return true;
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->side == own->side && force->fought_in >= own->operation_in)
            return true;
    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_auto(Theatre) theatre = map_view(state, camp, forces);
    return theatre.effort.kind != own->operation.kind ||
           (age >= LEAST_TURNS && is_near_battle(&theatre));
}
