#include "odds/seer.h"

#include "battle/morale.h"
#include "text/each.h"

static bool has_dice(const Seer *seer)
{
    return seer->next_die < seer->move->dice->len;
}

static Known take_die(Seer *seer)
{
    return has_dice(seer) ? g_array_index(seer->move->dice, Known, seer->next_die++) : (Known){0};
}

static bool on_test(Umpire *umpire, const Unit *unit G_GNUC_UNUSED, Test *test)
{
    Seer *seer = (Seer *)umpire;
    const Rulebook *rules = &umpire->state->rules;
    const Known die = take_die(seer);
    if (seer->breached)
        return false;
    if (die.settled)
        test->verdict.passed = die.passed;
    else if (die.face)
        test->verdict.passed = morale_passes(die.face, test->level, rules);
    else
        test->verdict.passed = fate_favours(seer->fate, test->ways, D100);
    return true;
}

static bool on_contest(Umpire *umpire, Unit *const units[2] G_GNUC_UNUSED, Contest *contest)
{
    Seer *seer = (Seer *)umpire;
    if (seer->breached)
        return false;
    contest->winner = seer->move->winner;
    if (contest->winner == TIE) {
        /* Once no die is given, a tie only brings the same throw again, and so does not count. */
        const bool ties_count = has_dice(seer);
        contest->faces[0] = take_die(seer).face;
        contest->faces[1] = take_die(seer).face;
        const ContestWays ways = melee_ways(*contest);
        const int way = fate_choose(
            seer->fate, (const int[]){ways.wins[0], ways.wins[1], ways.ties}, ties_count ? 3 : 2);
        contest->winner = way < 2 ? way : TIE;
    }
    seer->winner = contest->winner;
    return true;
}

static void on_breach(Umpire *umpire, const Unit *unit G_GNUC_UNUSED, const char *rule,
                      const char *remedy G_GNUC_UNUSED)
{
    Seer *seer = (Seer *)umpire;
    seer->breached |=
        !g_ptr_array_find_with_equal_func(seer->question->rulings, rule, g_str_equal, NULL);
}

Seer seer_new(State *state, const Question *question)
{
    return (Seer){{state, on_test, on_contest, on_breach}, .question = question};
}

/* A melee goes on without a supporter that has been destroyed. */
static void play_melee(Seer *seer, Melee melee)
{
    g_autoptr(GPtrArray) standing = melee.support->len > 0 ? g_ptr_array_new() : NULL;
    FOR_EACH (Unit, unit, melee.support)
        if (!unit_is_destroyed(unit, &seer->umpire.state->rules))
            g_ptr_array_add(standing, unit);
    melee.support = standing;
    melee_resolve(&seer->umpire, melee);
}

bool seer_play(Seer *seer, Fate *fate, const Move *move, Unit *unit)
{
    Umpire *umpire = &seer->umpire;
    const guint events = umpire->state->events->len;
    *seer = (Seer){*umpire, seer->question, fate, move, .winner = TIE};
    switch (move->kind) {
    case MOVE_FIRE:
        fire_resolve(umpire, move->fire);
        break;
    case MOVE_MELEE:
        play_melee(seer, move->melee);
        break;
    case MOVE_ROUND:
        fire_spend_round(umpire, move->admin.unit);
        break;
    case MOVE_TEST:
        admin_test(umpire, move->admin);
        break;
    case MOVE_EXCUSE:
        break;
    case MOVE_ADMIN:
        if (admin_is_due(umpire->state, unit))
            admin_test(umpire, (AdminTest){unit, UNSTATED, 0, true});
        break;
    }
    g_array_set_size(umpire->state->events, events);
    return !seer->breached;
}
