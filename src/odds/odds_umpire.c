#include "odds/odds_umpire.h"

#include "base/each.h"
#include "rules/battle/morale.h"

static bool has_dice(const OddsUmpire *odds_umpire)
{
    return odds_umpire->next_die < odds_umpire->step->dice->len;
}

static KnownDie take_die(OddsUmpire *odds_umpire)
{
    return has_dice(odds_umpire)
               ? g_array_index(odds_umpire->step->dice, KnownDie, odds_umpire->next_die++)
               : (KnownDie){0};
}

static bool on_test(Umpire *umpire, const Unit *unit G_GNUC_UNUSED, Test *test)
{
    OddsUmpire *odds_umpire = (OddsUmpire *)umpire;
    const Rulebook *rules = &umpire->state->rules;
    const KnownDie die = take_die(odds_umpire);
    if (odds_umpire->breached)
        return false;
    if (die.settled)
        test->result.passed = die.passed;
    else if (die.face)
        test->result.passed = morale_passes(die.face, test->level, rules);
    else
        test->result.passed = enumerator_happens(odds_umpire->enumerator, test->ways, D100);
    return true;
}

static bool on_contest(Umpire *umpire, Unit *const units[2] G_GNUC_UNUSED, Contest *contest)
{
    OddsUmpire *odds_umpire = (OddsUmpire *)umpire;
    if (odds_umpire->breached)
        return false;
    contest->winner = odds_umpire->step->winner;
    if (contest->winner == TIE) {
        /* With no given dice left, a tie only repeats the same throw, so ties are left out. */
        const bool ties_count = has_dice(odds_umpire);
        contest->faces[0] = take_die(odds_umpire).face;
        contest->faces[1] = take_die(odds_umpire).face;
        const ContestWays ways = melee_ways(*contest);
        const int way = enumerator_choose(odds_umpire->enumerator,
                                          (const int[]){ways.wins[0], ways.wins[1], ways.ties},
                                          ties_count ? 3 : 2);
        contest->winner = way < 2 ? way : TIE;
    }
    odds_umpire->winner = contest->winner;
    return true;
}

static void on_breach(Umpire *umpire, const Unit *unit G_GNUC_UNUSED, const char *rule,
                      const char *remedy G_GNUC_UNUSED)
{
    OddsUmpire *odds_umpire = (OddsUmpire *)umpire;
    odds_umpire->breached |=
        !g_ptr_array_find_with_equal_func(odds_umpire->query->rulings, rule, g_str_equal, NULL);
}

static void on_roll(Umpire *umpire, Roll *roll)
{
    const OddsUmpire *odds_umpire = (OddsUmpire *)umpire;
    const bool second = roll->kind == ROLL_ARRIVAL || roll->kind == ROLL_ATTEMPT_CARDS;
    const bool can_be_given = roll->kind != ROLL_STRAIN && roll->kind != ROLL_CAPTURE;
    roll->face = enumerator_roll(odds_umpire->enumerator, roll->faces,
                                 can_be_given ? odds_umpire->given[second] : 0);
    roll->result = roll->results ? roll->results[roll->face - 1] : 0;
}

OddsUmpire odds_umpire_new(State *state, const OddsQuery *query)
{
    state->keeps_events = false;
    return (OddsUmpire){{state, on_test, on_contest, on_roll, on_breach}, .query = query};
}

Umpire *odds_umpire_for_rule(OddsUmpire *odds_umpire, DiceEnumerator *enumerator, guint first_face)
{
    odds_umpire->enumerator = enumerator;
    for (guint i = 0; i < G_N_ELEMENTS(odds_umpire->given); i++)
        odds_umpire->given[i] =
            first_face == NO_FACES ? 0 : odds_query_face(odds_umpire->query, first_face + i);
    return &odds_umpire->umpire;
}

/* A melee goes on without a supporter that has been destroyed. */
static void play_melee(OddsUmpire *odds_umpire, Melee melee)
{
    g_autoptr(GPtrArray) standing = melee.support->len > 0 ? g_ptr_array_new() : NULL;
    FOR_EACH (Unit, unit, melee.support)
        if (!unit_is_destroyed(unit, &odds_umpire->umpire.state->rules))
            g_ptr_array_add(standing, unit);
    melee.support = standing;
    melee_resolve(&odds_umpire->umpire, melee);
}

bool odds_umpire_play(OddsUmpire *odds_umpire, DiceEnumerator *enumerator, const OddsStep *step,
                      Unit *unit)
{
    Umpire *umpire = &odds_umpire->umpire;

    *odds_umpire = (OddsUmpire){*umpire, odds_umpire->query, enumerator, step, .winner = TIE};
    switch (step->kind) {
    case ODDS_STEP_FIRE:
        fire_resolve(umpire, step->fire);
        break;
    case ODDS_STEP_MELEE:
        play_melee(odds_umpire, step->melee);
        break;
    case ODDS_STEP_ROUND:
        fire_spend_round(umpire, step->admin.unit);
        break;
    case ODDS_STEP_TEST:
        admin_test(umpire, step->admin);
        break;
    case ODDS_STEP_EXCUSE:
        break;
    case ODDS_STEP_ADMIN:
        if (admin_is_due(umpire->state, unit))
            admin_test(umpire, (AdminTest){unit, UNSTATED, 0, true});
        break;
    }

    return !odds_umpire->breached;
}
