/* Prints the microseconds that it takes to copy the state of the game in a folder. */
#include "game/game.h"
#include "model/state_copy.h"

#include <stdio.h>

enum { COPIES = 20000 };

int main(int count, char **words)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Game) game =
        count == 2 ? game_open(words[1], GAME_READ, g_getenv("HALFBOUND_DATA"), faults) : NULL;
    if (!game)
        return 1;
    g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, faults);
    const gint64 start = g_get_monotonic_time();
    for (int i = 0; i < COPIES; i++)
        state_free(state_copy(state));
    printf("%.1f\n", (double)(g_get_monotonic_time() - start) / COPIES);
    return 0;
}
