#include "rules/common/choice.h"

Roll choice_roll(Umpire *umpire, RollKind kind, const char *whose, int choices)
{
    g_assert(choices >= 1 && choices <= D6);
    const int faces_each = D6 / choices;
    int numbers[D6] = {0};
    for (int i = 0; i < faces_each * choices; i++)
        numbers[i] = i / faces_each + 1;
    Roll roll = {kind, whose, faces_each * choices, numbers, .count = choices};
    umpire_roll(umpire, &roll);
    roll.results = NULL;
    return roll;
}
