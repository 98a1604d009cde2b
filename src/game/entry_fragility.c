#include "game/entries.h"

#include "battle/today.h"
#include "game/naming.h"
#include "game/throws.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/scramble.h"

enum { CHANGE_MOST = 99 };

/* What an entry says of some units: a die, a change such as -1, both as in 1:-1, or nothing. */
typedef struct {
    GPtrArray *units; /* Unit */
    Throw die;
    bool stated;
    int change;
    bool later;
    const char *token; /* that all this came from; or NULL */
} Roll;

static void roll_clear(gpointer roll)
{
    g_ptr_array_unref(((Roll *)roll)->units);
}

static bool may_come(const State *state, const Unit *unit)
{
    const Where where = state_where(state, unit);
    return !state_open_battle(state) || (where != WHERE_AWAY && where != WHERE_GONE);
}

static bool is_to_roll(const State *state, const Unit *unit)
{
    return may_come(state, unit) && !unit->today.rolled;
}

static bool is_face_down(G_GNUC_UNUSED const State *state, const Unit *unit)
{
    return unit->today.face_down;
}

static bool is_a_roll(const Word *word)
{
    return word && !word->quoted &&
           (throws_recognise(word) || scramble_is_token(word->text) ||
            plain_same(word->text, "later") ||
            g_regex_match_simple("^([0-9]+r?:[-+−]?|[-+−])[0-9]+$", word->text, G_REGEX_CASELESS,
                                 0));
}

static void read_die_and_change(Entry *entry, const char *text, Position at, Roll *roll)
{
    const Outcome outcome = throws_read_outcome_text(entry, text, at, D6);
    roll->die = outcome.said == text ? (Throw){0} : outcome.die;
    roll->stated =
        outcome.said && value_number((Value){"the change", outcome.said, at}, -CHANGE_MOST,
                                     CHANGE_MOST, &roll->change, entry->faults);
}

/* False if it is damaged. */
static bool read_roll(Entry *entry, const Word *word, Roll *roll)
{
    if (plain_same(word->text, "later"))
        return roll->later = roll->die.program = true;
    roll->later = scramble_is_token(word->text);
    g_autofree char *text =
        roll->later ? throws_reveal(entry, word->text, word->at) : g_strdup(word->text);
    roll->token = roll->later ? word->text : NULL;
    if (text)
        read_die_and_change(entry, text, word->at, roll);
    return text != NULL;
}

static GPtrArray *everyone(Entry *entry)
{
    GPtrArray *units = g_ptr_array_new();
    FOR_EACH (Unit, unit, entry->state->roster->units)
        if (is_to_roll(entry->state, unit))
            g_ptr_array_add(units, unit);
    if (units->len == 0)
        entry_unfit(entry, entry_place_of(entry, NULL), "each unit rolls once a battle",
                    "every unit has rolled");
    return units;
}

static void read_item(Entry *entry, GArray *rolls)
{
    const Word *who = is_a_roll(entry_peek(entry)) ? NULL : entry_next(entry);
    const Word *word = is_a_roll(entry_peek(entry)) ? entry_next(entry) : NULL;
    Roll roll = {0};
    const bool sound = !word || read_roll(entry, word, &roll);
    if (!who)
        roll.units = everyone(entry);
    else if (word || entry->roll)
        roll.units = naming_members(entry, who, is_to_roll, "in this battle that is yet to roll");
    else
        roll.units = naming_members(entry, who, is_face_down,
                                    "face down; to roll for it, add roll or later");

    if (word && (roll.die.face || roll.stated) && (!who || roll.units->len > 1)) {
        faults_error(entry->faults, word->at, "each unit rolls its own die");
        entry_help_usage(entry);
    }
    g_ptr_array_set_size(roll.units, sound ? (int)roll.units->len : 0);
    g_array_append_val(rolls, roll);
    throws_skip_spare(entry);
}

static void store_roll(Entry *entry, const Roll *roll, const Unit *unit, Throw die)
{
    g_autofree char *text =
        die.face ? g_strdup_printf("%d%s:%s%d", die.face, die.program ? "r" : "",
                                   unit->today.change > 0 ? "+" : "", unit->today.change)
                 : g_strdup_printf("%+d", unit->today.change);
    g_autofree char *token =
        roll->later && !roll->token ? throws_hide(entry, text) : g_strdup(roll->token);
    entry_store(entry, " %s %s", unit->id, token ? token : text);
}

static void roll_for(Entry *entry, const Roll *roll, Unit *unit)
{
    State *state = entry->state;
    Throw die = roll->die;
    if (unit->today.face_down && !die.at.text && !roll->stated && !roll->later) {
        today_turn_up(state, unit);
        entry_store(entry, " %s", unit->id);
        return;
    }
    if (unit->today.rolled)
        umpire_object(&entry->umpire, unit, "amend that line instead",
                      "%s has already rolled for this battle", unit->id);
    else if (!may_come(state, unit))
        umpire_object(&entry->umpire, unit, "leave it out", "%s is not in this battle", unit->id);
    if ((!roll->stated || die.at.text) &&
        !throws_need(entry, &die, D6, unit->id, "the fragility of %s", unit->id))
        return;

    const int change = roll->stated ? roll->change : today_change(&state->rules, die.face);
    if (die.face && !roll->later && change != today_change(&state->rules, die.face)) {
        g_autofree char *rule =
            g_strdup_printf("a %d does not change a fragility factor by %+d", die.face, change);
        entry_breach(entry, die.at, rule, "give the die or the change, not both");
    }
    today_give(state, unit, (Today){.face_down = roll->later, .face = die.face, .change = change});
    store_roll(entry, roll, unit, die);
}

void entry_fragility(Entry *entry)
{
    g_autoptr(GArray) rolls = g_array_new(FALSE, FALSE, sizeof(Roll));
    g_array_set_clear_func(rolls, roll_clear);
    if (!entry_peek(entry) && !entry->roll)
        entry_need(entry, "a unit or a side");
    else
        do
            read_item(entry, rolls);
        while (entry_peek(entry));
    if (!entry_ready_in_battle(entry))
        return;
    for (guint i = 0; i < rolls->len; i++)
        FOR_EACH (Unit, unit, g_array_index(rolls, Roll, i).units)
            roll_for(entry, &g_array_index(rolls, Roll, i), unit);
}
