/* Prints the worth of the first and the third course that a camp's general picks in the open battle
 * of a game, by other playouts than those that he picked them by. */
#include "general/table/courses.h"
#include "game/game.h"
#include "general/table/playout.h"
#include "model/state_copy.h"
#include "rules/battle/commands.h"
#include "rules/common/seen.h"

#include <stdio.h>

enum { FRESH_FROM = 1000000, FRESH_PLAYOUTS = 200 };

static int fresh_worth(const State *seen, int camp, Course course)
{
    g_autoptr(State) opening = courses_set_out(seen, camp, course);
    int total = 0;
    for (int sample = FRESH_FROM; sample < FRESH_FROM + FRESH_PLAYOUTS; sample++) {
        g_autoptr(State) state = state_copy(opening);
        total += playout_run(state, camp, sample).parts[WORTH_RESULT];
    }
    return total / FRESH_PLAYOUTS;
}

int main(int count, char **words)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Game) game =
        count == 3 ? game_open(words[1], GAME_READ, g_getenv("HALFBOUND_DATA"), faults) : NULL;
    if (!game)
        return 1;
    const int camp = g_str_equal(words[2], "1");
    g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, faults);
    commands_form(state);
    const Appreciation plan =
        courses_weigh(&(Actor){&PLAIN_ACTOR, &(Umpire){.state = state}, false, 1}, camp, 1, 1);
    g_autoptr(State) seen = state_as_seen_by_general(state, camp);
    printf("%d %d\n", fresh_worth(seen, camp, plan.weighed[0]),
           fresh_worth(seen, camp, plan.weighed[2]));
    return 0;
}
