#include "game/entries.h"

#include "campaign/forces.h"
#include "campaign/politics.h"
#include "game/atlas.h"
#include "game/naming.h"
#include "text/each.h"

enum { CHANGE_MOST = 99 };

/* What the entry gives for one nation. */
typedef struct {
    Outcome outcome;
    int change; /* if that was said */
} Given;

/* By the roster's nations. */
static Given *read_nations(Entry *entry)
{
    const Roster *roster = entry->state->roster;
    Given *given = g_new0(Given, roster->nations->len + 1);
    for (Pair pair; entry_pair(entry, &pair);) {
        Who who;
        guint index = 0;
        Given read = {throws_read_outcome_text(entry, pair.text, pair.at, D6), 0};
        if (read.outcome.said)
            value_number((Value){"the change", read.outcome.said, pair.at}, -CHANGE_MOST,
                         CHANGE_MOST, &read.change, entry->faults);
        if (!naming_find(roster, pair.key, pair.at, WHO_NATION, entry_misfit(entry), &who,
                         entry->faults) ||
            !g_ptr_array_find(roster->nations, who.nation, &index))
            continue;
        if (given[index].outcome.die.at.text)
            entry_unfit(entry, pair.at, "a nation rolls one die for each event",
                        "%s is given twice", who.nation->name);
        given[index] = read;
    }
    return given;
}

/* `affair` is NULL if the event has been edited away. */
static void settle_nation(Entry *entry, const Affair *affair, Nation *nation, Given given,
                          int capital)
{
    State *state = entry->state;
    const int pressure = affair ? politics_pressure(state, affair, nation, capital) : 0;
    const bool can_double = politics_can_double(state, nation, pressure);
    const bool has_die = given.outcome.die.face || given.outcome.die.program;
    g_autofree char *what = g_strconcat("the doubling for ", nation->name, NULL);
    if (can_double && (has_die || politics_needs_die(state, nation, pressure)))
        throws_settle(entry, &given.outcome, nation->name, what);
    else if (affair && given.outcome.die.face)
        entry_unfit(entry, given.outcome.die.at, "leave it out",
                    "%s has nothing to double in this event", nation->name);

    const int face = can_double ? given.outcome.die.face : 0;
    const int reckoned = face && politics_doubles(state, nation, face) ? 2 * pressure : pressure;
    const int change = given.outcome.said ? given.change : reckoned;
    if (face)
        throws_check_outcome(entry, given.outcome, change == reckoned);
    if (change == 0 && !given.outcome.said)
        return;
    politics_move_gauge(state, nation, nation->temperature + change, face,
                        face && change != pressure ? "doubled" : NULL);
    g_autofree char *result = g_strdup_printf("%+d", change);
    entry_store_name(entry, " ", nation->name);
    throws_store_outcome(entry, "=", given.outcome, result);
}

void entry_politics(Entry *entry)
{
    State *state = entry->state;
    if (!atlas_open(entry, state->rules.politics.on, "politics"))
        return;
    const Word *option = entry_option(entry, "capital");
    Throw capital = option ? throws_read_text(entry, option->value, option->at, D6) : (Throw){0};
    g_autofree Given *given = read_nations(entry);
    if (!entry_ready(entry))
        return;
    forces_check_war_goes_on(&entry->umpire);
    const bool waiting = politics_waiting(state) != NULL;
    const Affair affair = waiting ? *politics_waiting(state) : (Affair){0};
    if (waiting)
        g_array_remove_index(state->campaign->affairs, 0);
    else
        entry_unfit(entry, entry_place_of(entry, NULL),
                    "set NATION temperature=N moves a gauge at any time",
                    "no political event is waiting");

    if (affair.kind != AFFAIR_CAPITAL && capital.face)
        entry_unfit(entry, capital.at, "leave it out",
                    "the oldest event waiting is not the loss of a capital");
    else if (affair.kind == AFFAIR_CAPITAL &&
             throws_need(entry, &capital, D6, "capital", "the loss of %s (as capital=N)",
                         affair.subject))
        throws_store(entry, " capital=", capital);
    FOR_EACH (Nation, nation, state->roster->nations)
        settle_nation(entry, waiting ? &affair : NULL, nation, given[nation_at], capital.face);
}
