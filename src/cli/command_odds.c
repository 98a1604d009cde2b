#include "cli/commands.h"

#include "game/asking.h"
#include "odds/world.h"
#include "view/chances.h"

static void report_too_large(Call *call, const Question *question)
{
    faults_error(
        call->faults, NOWHERE,
        "that is over the limit for exact odds: %d states at once, or %d falls of the dice",
        WORLD_MOST_STATES, WORLD_MOST_PATHS);
    if (question->topic == TOPIC_TABLE)
        faults_help(call->faults,
                    "ask about fewer units that fight one another%s, or give some of the dice",
                    question->repeat > 1 ? ", a lower --repeat" : "");
    else
        faults_help(call->faults, question->topic == TOPIC_SIEGE
                                      ? "give a lower --repeat"
                                      : "give the dice of the largest piles");
}

bool command_odds(Call *call)
{
    int repeat = 0;
    g_autofree char *times =
        call_option(call, "--repeat") ? call_clean(call_option(call, "--repeat")) : NULL;
    if (times && !value_number((Value){"--repeat", times, NOWHERE}, 1, QUESTION_MOST_REPEATS,
                               &repeat, call->faults))
        return false;
    g_autoptr(Game) game = call_open(call, GAME_READ);
    g_autoptr(State) state = call_replay(call, game);
    g_autoptr(Source) line = NULL;
    g_auto(Question) question = question_begin(repeat);
    if (!state || !asking_read(state, command_inner_entry(call, 0, &line), &question, call->faults))
        return false;

    g_autoptr(json_t) odds = chances_json(state, &question);
    if (!odds)
        report_too_large(call, &question);
    else if (call->json)
        call_json(call, json_incref(odds));
    else
        chances_append(call->out, odds);
    return odds != NULL;
}
