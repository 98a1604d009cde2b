/* opportunity, fire and barrage. */
#include "game/entries.h"

#include "battle/fire.h"
#include "battle/opportunity.h"
#include "game/asking.h"
#include "game/naming.h"
#include "game/verdicts.h"

#include <string.h>

#define EACH_DIVISION "/division"

/* 1 for one unit in all, or 2/division. */
static Allowance read_allowance(Entry *entry, Outcome outcome)
{
    Allowance allowance = {.rolled = true};
    g_autofree char *text = g_ascii_strdown(outcome.said, -1);
    allowance.each_division = g_str_has_suffix(text, EACH_DIVISION);
    if (allowance.each_division)
        text[strlen(text) - strlen(EACH_DIVISION)] = '\0';
    value_number((Value){"the units that may fire", text, outcome.die.at}, 0, ROSTER_MOST_UNITS,
                 &allowance.units, entry->faults);
    return allowance;
}

void entry_opportunity(Entry *entry)
{
    Outcome outcome = {0};
    const Word *word = entry_next(entry);
    if (word && strchr(word->text, ':'))
        outcome = throws_read_outcome(entry, word, D6);
    else
        outcome.die = throws_read(entry, word, D6);
    const Allowance said = outcome.said ? read_allowance(entry, outcome) : (Allowance){0};
    if (!entry_ready_in_battle(entry) ||
        !throws_need(entry, &outcome.die, D6, NULL, "opportunity fire"))
        return;
    const Allowance rolled = opportunity_allowance(&entry->state->rules, outcome.die.face);
    const Allowance allowance = outcome.said ? said : rolled;
    throws_check_outcome(entry, outcome,
                         said.units == rolled.units && said.each_division == rolled.each_division);
    g_autofree char *result =
        g_strdup_printf("%d%s", allowance.units, allowance.each_division ? EACH_DIVISION : "");
    throws_store_outcome(entry, " ", outcome, result);
    opportunity_set(entry->state, allowance, outcome.die.face);
}

static void apply_fire(Entry *entry, bool barrage)
{
    const char *const roles[] = {barrage ? "a battery" : "a unit that fires", "a target"};
    static const Suffixes suffixes[] = {SUFFIX_NONE, SUFFIX_MODIFIER};
    Mention pair[2];
    const bool paired = naming_pair(entry, roles, suffixes, pair);
    verdicts_add(entry, entry_next(entry), D100);
    if (!entry_ready_in_battle(entry) || !paired)
        return;
    naming_store(entry, pair[0]);
    naming_store(entry, pair[1]);
    const Fire fire = {pair[0].unit, pair[1].unit, pair[1].modifier, barrage};
    asking_add_move(entry, (Move){MOVE_FIRE, .fire = fire}, 1);
    fire_resolve(&entry->umpire, fire);
}

void entry_fire(Entry *entry)
{
    apply_fire(entry, false);
}

void entry_barrage(Entry *entry)
{
    apply_fire(entry, true);
}
