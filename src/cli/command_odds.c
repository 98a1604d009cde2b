#include "cli/commands.h"
#include "entry/entries.h"
#include "odds/odds_model.h"
#include "view/json/answers_json.h"
#include "view/terminal/listings.h"

static void report_too_large(Invocation *invocation, const OddsQuery *query)
{
    faults_error(
        invocation->faults, NOWHERE,
        "that is over the limit for exact odds: %d states at once, or %d falls of the dice",
        ODDS_MOST_STATES, ODDS_MOST_PATHS);
    if (query->topic == ODDS_FOR_TABLE)
        faults_help(invocation->faults,
                    "ask about fewer units that fight one another%s, or give some of the dice",
                    query->repeat > 1 ? ", a lower --repeat" : "");
    else
        faults_help(invocation->faults, query->topic == ODDS_FOR_SIEGE
                                            ? "give a lower --repeat"
                                            : "give the dice of the largest piles");
}

bool command_odds(Invocation *invocation)
{
    int repeat = 0;
    if (!invocation_number(invocation, "--repeat", ODDS_MOST_REPEATS, &repeat))
        return false;
    g_autoptr(Game) game = invocation_open(invocation, GAME_LOOK_AHEAD);
    g_autoptr(State) state = invocation_replay(invocation, game);
    g_autoptr(Source) line = NULL;
    g_auto(OddsQuery) query = odds_query_begin(repeat);
    if (!state || !entries_read_query(state, command_inner_entry(invocation, 0, &line), &query,
                                      invocation->faults))
        return false;

    g_autoptr(json_t) odds = odds_json(state, &query);
    if (!odds)
        report_too_large(invocation, &query);
    else if (invocation->json)
        invocation_json(invocation, json_incref(odds));
    else
        odds_charts_append(invocation->out, odds);
    return odds != NULL;
}
