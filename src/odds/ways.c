#include "odds/ways.h"

#include "battle/melee.h"
#include "battle/morale.h"

int ways_to_pass(int level, const Rulebook *rules)
{
    /* The faces that pass are the lowest, and end at or just under the level. */
    int faces = CLAMP(level, 0, D100);
    while (faces > 0 && !morale_passes(faces, level, rules))
        faces--;
    return faces;
}

ContestWays ways_to_win(Contest contest)
{
    const int given[2] = {contest.faces[0], contest.faces[1]};
    int *faces = contest.faces;
    ContestWays ways = {0};
    for (faces[0] = MAX(given[0], 1); faces[0] <= (given[0] ? given[0] : D10); faces[0]++)
        for (faces[1] = MAX(given[1], 1); faces[1] <= (given[1] ? given[1] : D10); faces[1]++) {
            const int winner = melee_judge(&contest);
            *(winner == TIE ? &ways.ties : &ways.wins[winner]) += 1;
        }
    return ways;
}
