#include "entry/general/step_words.h"

#include "formats/words.h"

static void add_name(GString *words, const char *before, const char *name)
{
    words_append(g_string_append(words, before), name);
}

static void add_way(GString *words, const HexMap *map, const GArray *route)
{
    add_name(words, " ", hexmap_number(map, hexes_at(route, route->len - 1)));
    for (guint i = 0; i + 1 < route->len; i++)
        add_name(words, i == 0 ? " via=" : ",", hexmap_number(map, hexes_at(route, i)));
}

/* The word of the entry. Its first argument follows from the step. */
static const char *const VERBS[] = {
    [STEP_PHASE] = "phase",         [STEP_ACTIVATE] = "activate",
    [STEP_OPERATION] = "operation", [STEP_TASK] = "task",
    [STEP_MOVE] = "move",           [STEP_FORCED_MARCH] = "march",
    [STEP_DETACH] = "detach",       [STEP_JOIN] = "join",
    [STEP_SUPPLY] = "supply",       [STEP_RECRUITS] = "recruits",
    [STEP_WRITE_PLAN] = "plan",     [STEP_ROLL_PLAN] = "plan",
    [STEP_REACTION] = "reaction",   [STEP_EFFICIENCY] = "efficiency",
    [STEP_REFUSE] = "refuse",       [STEP_RETREAT] = "retreat",
    [STEP_SURRENDER] = "retreat",   [STEP_FIGHT] = "fight",
    [STEP_SIEGE] = "siege",         [STEP_CAPTURE] = "capture",
    [STEP_POLITICS] = "politics"};

void step_words_add_operation(GString *words, const State *state, Operation operation)
{
    g_string_append_printf(words, " %s", TASK_NAMES[operation.kind]);
    if (operation.kind == TASK_ATTACK)
        add_name(words, " ", ((const Force *)state->roster->forces->pdata[operation.target])->id);
    else if (operation.kind != TASK_NONE)
        add_name(words, " ", hexmap_name(state->campaign->map, operation.target));
    if (operation.policy != POLICY_USUAL)
        g_string_append_printf(words, " policy=%s", POLICY_NAMES[operation.policy]);
    g_string_append_printf(words, " why=%s", MOTIVE_NAMES[operation.motive]);
}

char *step_words(const State *state, MapStep step)
{
    const HexMap *map = state->campaign->map;
    GString *words = g_string_new(VERBS[step.kind]);
    if (step.kind == STEP_PHASE || step.kind == STEP_OPERATION || step.kind == STEP_WRITE_PLAN ||
        step.kind == STEP_ROLL_PLAN)
        add_name(words, " ", state->campaign->camps[step.camp].side->name);
    if (step.town)
        add_name(words, " ", hexmap_number(map, step.town->hex));
    if (step.force)
        add_name(words, " ", step.force->id);
    if (step.other)
        add_name(words, " ", step.other->id);

    if (step.kind == STEP_REFUSE)
        add_name(words, " to=", hexmap_number(map, hexes_at(step.route, 0)));
    else if (step.route)
        add_way(words, map, step.route);
    else if (step.kind == STEP_TASK)
        g_string_append_printf(words, " %s %s", TASK_NAMES[step.task.kind],
                               step.task.kind == TASK_NONE ? ""
                                                           : hexmap_number(map, step.task.goal));
    else if (step.kind == STEP_OPERATION)
        step_words_add_operation(words, state, step.operation);
    else if (step.kind == STEP_DETACH)
        g_string_append_printf(words, " men=%d food=%d", step.count, step.food);
    else if (step.kind == STEP_SUPPLY)
        g_string_append_printf(words, " %d", step.count);
    else if (step.kind == STEP_SURRENDER)
        g_string_append(words, " none");
    if (step.kind == STEP_WRITE_PLAN) {
        add_name(words, " add ", step.name);
        g_string_append_printf(words, " route=%s partial", hexmap_number(map, step.task.goal));
    }
    /* He keeps the rules. If a game has been edited so that he cannot, a ruling is better than a
     * turn that never ends; but to a forced march `anyway` means going beyond its die. */
    return g_string_free(
        g_string_append(words, step.kind == STEP_FORCED_MARCH ? " roll" : " roll anyway"), FALSE);
}
