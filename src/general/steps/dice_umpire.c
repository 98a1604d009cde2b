#include "general/steps/dice_umpire.h"

#include "base/splitmix.h"
#include "rules/battle/melee.h"
#include "rules/battle/morale.h"

static int roll_die(Umpire *umpire, int faces)
{
    return (int)(splitmix_next(&((DiceUmpire *)umpire)->dice) % (guint64)faces) + 1;
}

static bool on_test(Umpire *umpire, G_GNUC_UNUSED const Unit *unit, Test *test)
{
    const int face = roll_die(umpire, D100);
    test->result = (TestResult){face, morale_passes(face, test->level, &umpire->state->rules)};
    return true;
}

static bool on_contest(Umpire *umpire, G_GNUC_UNUSED Unit *const units[2], Contest *contest)
{
    for (int i = 0; i < 2; i++)
        contest->faces[i] = roll_die(umpire, D10);
    contest->winner = melee_judge(contest);
    /* Under rules that make both multipliers 0, every throw would tie. */
    if (contest->multipliers[0] == 0 && contest->multipliers[1] == 0)
        contest->winner = contest->faces[0] % 2;
    return true;
}

static void on_roll(Umpire *umpire, Roll *roll)
{
    roll->face = roll->faces > 0 ? roll_die(umpire, roll->faces) : 0;
    if (roll->face && roll->results)
        roll->result = roll->results[roll->face - 1];
}

static void on_breach(G_GNUC_UNUSED Umpire *umpire, G_GNUC_UNUSED const Unit *unit,
                      G_GNUC_UNUSED const char *rule, G_GNUC_UNUSED const char *remedy)
{
}

DiceUmpire dice_umpire_begin(State *state, guint32 seed, int game)
{
    DiceUmpire own = {{state, on_test, on_contest, on_roll, on_breach},
                      (guint64)seed << 32 | (guint32)game};
    const guint64 high = (guint64)roll_die(&own.umpire, G_MAXINT);
    own.dice ^= high << 32;
    return own;
}
