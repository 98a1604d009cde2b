#include "view/json/answers_json.h"

#include "view/common/labels.h"
#include "view/json/status_json.h"

#include <math.h>

#define Z_95 1.959964 /* standard deviations that hold 95% of a normal distribution */

/* With Wilson's interval, which stays between 0 and 1 even for a result that is rare. */
static json_t *outcome_json(json_t *winner, char *result, int count, int games)
{
    const double share = (double)count / games;
    const double spread = Z_95 * Z_95 / games;
    const double middle = (share + spread / 2) / (1 + spread);
    const double half = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    return TREE({"winner", winner}, {"result", tree_take(result)}, {"games", json_integer(count)},
                {"share", json_real(share)}, {"low", json_real(CLAMP(middle - half, 0, share))},
                {"high", json_real(CLAMP(middle + half, share, 1))});
}

/* From bound or turn 1. */
static json_t *lengths_json(const Simulation *simulation)
{
    json_t *games = json_array();
    for (guint bound = 1; bound < simulation->lengths->len; bound++)
        json_array_append_new(games, json_integer(g_array_index(simulation->lengths, int, bound)));
    return games;
}

static json_t *camp_json(const State *state, int camp)
{
    if (state_open_battle(state) || camp == NO_CAMP)
        return status_camp_json(state_open_battle(state), camp);
    return json_string(state->campaign->camps[camp].side->name);
}

static char *result_of(const Battle *battle, const Ending *outcome)
{
    if (!battle)
        return g_strdup(outcome->result);
    return outcome->winner == NO_CAMP ? g_strdup("A draw")
                                      : label_victory(battle, outcome->winner, outcome->severe);
}

json_t *simulation_json(const State *state, const Simulation *simulation)
{
    const Battle *battle = state_open_battle(state);
    json_t *outcomes = json_array();
    for (guint i = 0; i < simulation->outcomes->len; i++) {
        const Ending *outcome = &g_array_index(simulation->outcomes, Ending, i);
        json_array_append_new(outcomes, outcome_json(camp_json(state, outcome->winner),
                                                     result_of(battle, outcome), outcome->games,
                                                     simulation->games));
    }
    json_t *losses = json_object();
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(json_t) name = camp_json(state, camp);
        json_object_set_new(
            losses, json_string_value(name),
            json_integer(lround((double)simulation->losses[camp] / simulation->games)));
    }
    return TREE({"games", json_integer(simulation->games)},
                {battle ? "battle" : "campaign", tree_string(battle ? battle->name : state->title)},
                {"outcomes", outcomes},
                {battle ? "bounds" : "turns",
                 TREE({"low", json_integer(simulation_length(simulation, 10))},
                      {"games", lengths_json(simulation)},
                      {"median", json_integer(simulation_length(simulation, 50))},
                      {"high", json_integer(simulation_length(simulation, 90))})},
                {"losses", losses});
}
