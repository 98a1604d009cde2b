#include "base/each.h"
#include "base/text.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_places.h"
#include "entry/common/parse_units.h"
#include "rules/campaign/politics.h"
#include "rules/map/forces.h"

enum { CHANGE_MOST = 99 };

/* The roll given for each nation, in an array indexed like the roster's nations. */
static GivenRoll *read_nations(Entry *entry)
{
    const Roster *roster = entry->state->roster;
    GivenRoll *given = g_new0(GivenRoll, roster->nations->len + 1);
    for (NamedValue pair; entry_named_value(entry, &pair);) {
        Who who;
        guint index = 0;
        GivenRoll read = parse_roll_text(entry, pair.text, pair.at, D6);
        if (read.said)
            value_number((Value){"the change", read.said, pair.at}, -CHANGE_MOST, CHANGE_MOST,
                         &read.result, entry->faults);
        if (!parse_who(roster, pair.key, pair.at, WHO_NATION, entry_mismatch_severity(entry), &who,
                       entry->faults) ||
            !g_ptr_array_find(roster->nations, who.nation, &index))
            continue;
        if (given[index].die.at.text)
            entry_mismatch(entry, pair.at, "a nation rolls one die for each event",
                           "%s is given twice", who.nation->name);
        given[index] = read;
    }
    return given;
}

static void store_politics(Entry *entry)
{
    store_die(entry, " capital=", entry_last_roll(entry, ROLL_CAPITAL).given.die);
    for (guint i = 0; i < entry->rolled->len; i++) {
        const MadeRoll *made = &g_array_index(entry->rolled, MadeRoll, i);
        if (made->kind != ROLL_DOUBLING || (made->result == 0 && !made->given.said))
            continue;
        g_autofree char *change = g_strdup_printf("%+d", made->result);
        entry_store_name(entry, " ", made->whose);
        store_roll(entry, "=", made->given, change);
    }
}

static void apply_politics(Entry *entry)
{
    State *state = entry->state;
    if (!entry_needs_map(entry, state->rules.politics.on, "politics"))
        return;
    const Word *option = entry_option(entry, "capital");
    GivenDie capital =
        option ? parse_die_text(entry, option->value, option->at, D6) : (GivenDie){0};
    g_autofree GivenRoll *given = read_nations(entry);
    if (!entry_ready(entry))
        return;
    forces_check_war_goes_on(&entry->umpire);
    const PoliticalEvent *waiting = politics_waiting(state);
    if (!waiting)
        entry_mismatch(entry, entry_position_of(entry, NULL),
                       "set NATION temperature=N moves a gauge at any time",
                       "no political event is waiting");
    if (capital.face && (!waiting || waiting->kind != POLITICAL_CAPITAL))
        entry_mismatch(entry, capital.at, "leave it out",
                       "the oldest event waiting is not the loss of a capital");
    /* If an edit has taken the event away, the changes that the line states still stand. */
    FOR_EACH (Nation, nation, state->roster->nations)
        if (waiting)
            entry_offer_roll(entry, ROLL_DOUBLING, nation->name, given[nation_at]);
        else if (given[nation_at].said)
            politics_move_gauge(state, nation, nation->temperature + given[nation_at].result, 0,
                                GAUGE_EVENT);
    entry_offer_die(entry, ROLL_CAPITAL, capital);
    if (waiting)
        politics_resolve(&entry->umpire);
    store_politics(entry);
}

const EntryKind ENTRY_POLITICS = {
    .word = "politics",
    .apply = apply_politics,
    .keys = NAMES("capital"),
    .usage = "politics NATION=D6... [capital=D6]",
    .summary = "Settle the oldest political event",
    .details = "status says which nations roll to double their change. A signed number, as in\n"
               "Prussia=+2, gives the change in place of the die.\n"
               "  capital=   the die for the loss of a capital",
    .example = "politics Prussia=4 Russia=5 roll",
};
