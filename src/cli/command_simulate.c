#include "cli/commands.h"
#include "entry/entries.h"
#include "load/shipped.h"
#include "rules/common/knowledge.h"
#include "view/json/answers_json.h"
#include "view/terminal/answer.h"
#include "view/terminal/listings.h"

enum { USUAL_GAMES = 200, USUAL_SEED = 1 };

/* Applies the command's entries, which are not stored. False after a fault. */
static bool suppose(Invocation *invocation, const Game *game, State *state)
{
    if (invocation->arguments->len == 0)
        return true;
    g_autoptr(Source) line = NULL;
    const Position entries = command_inner_entry(invocation, 0, &line);
    shipped_read_plans_for(state, game->data, entries.text, invocation->faults);
    /* Dice of its own, so that no entry here shows how the game's next would fall. */
    dice_free(state->dice);
    state->dice = dice_new(G_MAXUINT64);
    g_autofree char *stored = entries_apply(state, entries, NULL, invocation->faults);
    return stored != NULL;
}

bool command_simulate(Invocation *invocation)
{
    int games = USUAL_GAMES;
    int seed = USUAL_SEED;
    g_autofree char *seed_text = invocation_option(invocation, "--seed")
                                     ? invocation_clean(invocation_option(invocation, "--seed"))
                                     : NULL;
    if (!invocation_number(invocation, "--games", SIMULATION_MOST_GAMES, &games) ||
        (seed_text && !value_number((Value){"--seed", seed_text, NOWHERE}, 0, G_MAXINT, &seed,
                                    invocation->faults)))
        return false;
    g_autoptr(Game) game = invocation_open(invocation, GAME_LOOK_AHEAD);
    g_autoptr(State) state = invocation_replay_truth(invocation, game);
    if (state && knowledge_hides_anything(state) && !invocation->reveal) {
        faults_error(invocation->faults, NOWHERE, "%s, and the results could give it away",
                     knowledge_veiled_side(state) ? "the enemy's army is in the fog"
                                                  : "a temper, plan, card or roll is face down");
        faults_help(invocation->faults, "add --reveal to simulate it all the same");
        return false;
    }
    if (!state || !suppose(invocation, game, state))
        return false;
    if (!state_open_battle(state) && (!state->campaign || state->campaign->over)) {
        faults_error(invocation->faults, NOWHERE,
                     state->campaign ? "the campaign is over" : "no battle is open");
        faults_help(invocation->faults,
                    state->campaign ? "undo takes its end back"
                                    : "open one, or suppose one, as in: simulate battle Trial");
        return false;
    }
    if (!state_open_battle(state))
        shipped_read_plans(state, game->data, invocation->faults);
    g_auto(Simulation) simulation =
        simulation_run(state, games, (guint32)seed, MIN((int)g_get_num_processors(), games),
                       &invocation->progress);
    g_autoptr(json_t) found = simulation_json(state, &simulation);
    json_object_set_new(found, "novices", json_boolean(general_answer_has_novices(state)));
    if (invocation->json)
        invocation_json(invocation, json_incref(found));
    else {
        simulation_rows_append(invocation->out, found);
        if (json_is_true(json_object_get(found, "novices")))
            g_string_append(invocation->out,
                            "A general is a novice here, unless he was given a skill.\n");
    }
    return true;
}
