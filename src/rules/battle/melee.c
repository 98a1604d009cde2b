#include "rules/battle/melee.h"

#include "base/each.h"
#include "rules/battle/morale.h"

/* The unit caught out of square: the infantry that faces cavalry, or else the unit attacked. */
static const Unit *find_caught(Umpire *umpire, Unit *const units[2])
{
    for (int i = 0; i < 2; i++)
        if (units[i]->arm == ARM_INFANTRY && units[!i]->arm == ARM_CAVALRY)
            return units[i];
    if (units[0]->side && units[1]->side)
        umpire_object(umpire, NULL, "leave out caught",
                      "only cavalry catches infantry out of square, but %s is %s and %s is %s",
                      units[0]->id, ARM_NAMES[units[0]->arm], units[1]->id,
                      ARM_NAMES[units[1]->arm]);
    return units[1];
}

static void find_supporters(Umpire *umpire, Melee melee, const Unit *supporters[2])
{
    const Battle *battle = state_open_battle(umpire->state);
    FOR_EACH (Unit, unit, melee.support) {
        if (unit == melee.units[0] || unit == melee.units[1])
            umpire_object(umpire, unit, "name the unit that gives the support",
                          "%s cannot support itself", unit->id);
        else
            umpire_check_present(umpire, unit);
        const int camp = battle_camp(battle, unit->side);
        const int which = camp == battle_camp(battle, melee.units[0]->side) ? 0 : 1;
        if (camp != NO_CAMP && !supporters[which])
            supporters[which] = unit;
    }
}

static void test_in_melee(Umpire *umpire, Melee melee, int which, const Unit *caught,
                          bool supported)
{
    const Rulebook *rules = &umpire->state->rules;
    Unit *unit = melee.units[which];
    const Unit *enemy = melee.units[!which];
    Test test = morale_prepare(umpire->state, TEST_MELEE, unit, melee.modifiers[which]);
    test.stands = unit_is_battery(enemy) ? rules->melee.battery_stands : unit_stands(enemy, rules);
    test.terms[TERM_STANDS] = test.stands * rules->melee.per_stand;
    test.terms[TERM_CAUGHT] = caught == unit ? rules->melee.caught : 0;
    test.terms[TERM_CATCHING] = caught == enemy ? rules->melee.catching : 0;
    test.terms[TERM_SUPPORT] = supported ? rules->melee.support : 0;
    morale_test(umpire, unit, test, rules->melee.markers);
}

static Contest prepare_contest(Unit *const units[2], const Rulebook *rules)
{
    Contest contest = {.winner = TIE};
    for (int i = 0; i < 2; i++) {
        int *parts = contest.parts[i];
        parts[0] = unit_block(units[i], rules).strength;
        parts[1] = unit_block(units[!i], rules).losses;
        parts[2] = units[!i]->markers;
        contest.multipliers[i] = parts[0] + parts[1] + parts[2];
    }
    return contest;
}

static void note_fought(const State *state, const Unit *unit)
{
    Participant *part = battle_participant(state_open_battle(state), unit);
    if (part)
        part->fought_in = state_open_battle(state)->half;
}

static void count_win(const State *state, const Unit *winner, const Unit *loser)
{
    Participant *won = battle_participant(state_open_battle(state), winner);
    Participant *lost = battle_participant(state_open_battle(state), loser);
    note_fought(state, winner);
    note_fought(state, loser);
    if (won)
        won->melees_won++;
    if (lost)
        lost->melees_lost++;
}

static void decide(Umpire *umpire, Unit *const units[2])
{
    State *state = umpire->state;
    Contest contest = prepare_contest(units, &state->rules);
    while (contest.winner == TIE && umpire->contest(umpire, units, &contest)) {
        if (contest.winner != TIE) {
            Unit *loser = units[!contest.winner];
            morale_add_markers(state, loser, state->rules.melee.loser);
            contest.loser_markers = loser->markers;
            count_win(state, units[contest.winner], loser);
        }
        const EventKind kind = contest.winner == TIE ? EVENT_TIE : EVENT_MELEE;
        state_record(state, kind, units[0], units[1])->contest = contest;
    }
}

void melee_resolve(Umpire *umpire, Melee melee)
{
    g_assert(melee.units[0] != melee.units[1]);
    umpire_check_enemies(umpire, melee.units[0], melee.units[1]);
    const Unit *caught = melee.caught ? find_caught(umpire, melee.units) : NULL;
    const Unit *supporters[2] = {NULL, NULL};
    if (melee.support)
        find_supporters(umpire, melee, supporters);

    Event *event = state_record(umpire->state, EVENT_CONTACT, melee.units[0], melee.units[1]);
    event->contact.caught = caught;
    for (int i = 0; i < 2; i++) {
        event->contact.supporters[i] = supporters[i];
        note_fought(umpire->state, supporters[i]);
        morale_add_markers(umpire->state, melee.units[i], umpire->state->rules.melee.contact);
        event->contact.markers[i] = melee.units[i]->markers;
    }
    for (int i = 0; i < 2; i++)
        test_in_melee(umpire, melee, i, caught, supporters[i] != NULL);
    decide(umpire, melee.units);
}

int melee_product(const Contest *contest, int which)
{
    return contest->faces[which] * contest->multipliers[which];
}

int melee_judge(const Contest *contest)
{
    const int lead = melee_product(contest, 0) - melee_product(contest, 1);
    return lead == 0 ? TIE : lead < 0;
}

ContestWays melee_ways(Contest contest)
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

void melee_record_win(Umpire *umpire, Unit *winner, Unit *loser)
{
    umpire_check_enemies(umpire, winner, loser);
    count_win(umpire->state, winner, loser);
    state_record(umpire->state, EVENT_WON, winner, loser);
}
