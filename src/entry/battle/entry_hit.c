/* hit and state: the results of a fight by any rules. */
#include "entry/battle/battle_entries.h"

#include "base/each.h"
#include "base/text.h"
#include "entry/common/parse_units.h"
#include "rules/battle/casualties.h"

#include "rules/setup/arrivals.h"
#include <string.h>

enum { STATES_MOST = 8, STATE_LONGEST = 30 };

typedef struct {
    Unit *unit;
    int hits;
} Casualty;

static void read_casualty(Entry *entry, const Word *name, GArray *casualties)
{
    Casualty casualty = {parse_unit(entry, name, SUFFIX_NONE).unit, 0};
    const Word *count = entry_need(entry, "a number of hits");
    if (count && value_number((Value){"the number of hits", count->text, count->at}, -BOXES_MOST,
                              BOXES_MOST, &casualty.hits, entry->faults))
        g_array_append_val(casualties, casualty);
}

static void apply_hit(Entry *entry)
{
    g_autoptr(GArray) casualties = g_array_new(FALSE, FALSE, sizeof(Casualty));
    for (const Word *name = entry_need(entry, "a unit and its hits"); name;
         name = entry_next_word(entry))
        read_casualty(entry, name, casualties);
    if (!entry_ready_in_battle(entry))
        return;
    for (guint i = 0; i < casualties->len; i++) {
        const Casualty casualty = g_array_index(casualties, Casualty, i);
        if (casualty.hits > 0)
            arrivals_by_hits(entry->state, casualty.unit);
        casualties_hit(&entry->umpire, casualty.unit, casualty.hits);
        entry_store(entry, " %s %d", casualty.unit->id, casualty.hits);
    }
}

const EntryKind ENTRY_HIT = {
    .word = "hit",
    .apply = apply_hit,
    .usage = "hit ID N [ID N]...",
    .summary = "Add hits that were decided on the table",
    .details =
        "It works under any rules, and -1 rallies a hit off. A bare admin ends the half-bound.",
    .example = "hit F3 2 B2 1",
};

/* The rest of the words, with a comma between each state and the next; "" for none. */
static char *read_states(Entry *entry)
{
    g_autoptr(GPtrArray) states = strings_new();
    for (const Word *word = entry_need(entry, "a state, or none"); word;
         word = entry_next_word(entry)) {
        g_auto(GStrv) names = g_strsplit(word->text, ",", -1);
        for (int i = 0; names[i]; i++)
            if (*g_strstrip(names[i]) && !text_is(names[i], "none") &&
                text_index(names[i], strings_items(states)) < 0)
                g_ptr_array_add(states, text_squeeze(names[i]));
        if (states->len > STATES_MOST ||
            g_utf8_strlen(word->text, -1) > STATES_MOST * STATE_LONGEST) {
            faults_error(entry->faults, word->at,
                         "over the limit of %d states, or %d letters in all", STATES_MOST,
                         STATES_MOST * STATE_LONGEST);
            faults_help(entry->faults, "keep the rest in a note");
            break;
        }
    }
    return g_strjoinv(",", (char **)states->pdata);
}

static bool is_on_the_table(const State *state, const Unit *unit)
{
    return state_where(state, unit) == WHERE_TABLE;
}

static void apply_state(Entry *entry)
{
    const Word *who = entry_need(entry, "a unit and its state");
    g_autoptr(GPtrArray) units =
        who ? parse_members(entry, who, is_on_the_table, "on the table") : NULL;
    g_autofree char *states = who ? read_states(entry) : NULL;
    if (!entry_ready_in_battle(entry) || !units)
        return;
    FOR_EACH (Unit, unit, units)
        casualties_set_states(&entry->umpire, unit, *states ? states : NULL);
    entry_store_units(entry, " ", units);
    entry_store_name(entry, " ", *states ? states : "none");
}

const EntryKind ENTRY_STATE = {
    .word = "state",
    .apply = apply_state,
    .grammar = GRAMMAR_OWN_WORDS,
    .usage = "state WHO STATE[,STATE]..., or state WHO none",
    .summary = "Mark a unit as shaken, disordered, or whatever your rules say",
    .details =
        "These replace its former states. They show in status and on its card, change no test,\n"
        "and last until the next battle opens.",
    .example = "state B2 shaken,disordered",
};
