#include "base/each.h"
#include "base/scramble.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_dice.h"
#include "entry/common/parse_units.h"
#include "entry/setup/setup_entries.h"
#include "rules/battle/fragility_roll.h"
#include "rules/common/knowledge.h"

enum { CHANGE_MOST = 99 };

/* What an entry says of some units: a die, a change such as -1, both as in 1:-1, or nothing. */
typedef struct {
    GPtrArray *units; /* Unit */
    GivenDie die;
    bool stated;
    int change;
    bool later;
    const char *token; /* the face-down word that this was read from; or NULL */
} GivenFragility;

static void roll_clear(gpointer roll)
{
    g_ptr_array_unref(((GivenFragility *)roll)->units);
}

static bool is_to_roll(const State *state, const Unit *unit)
{
    return fragility_roll_is_for(state, unit) && !unit->today.rolled;
}

static bool is_face_down(G_GNUC_UNUSED const State *state, const Unit *unit)
{
    return knowledge_hides_fragility(unit);
}

static bool is_a_roll(const Word *word)
{
    return word && !word->quoted &&
           (die_word_matches(word) || scramble_is_token(word->text) ||
            text_same(word->text, "later") ||
            text_matches("^([0-9]+r?:[-+−]?|[-+−])[0-9]+$", word->text));
}

static void read_die_and_change(Entry *entry, const char *text, Position at, GivenFragility *roll)
{
    const GivenRoll given = parse_roll_text(entry, text, at, D6);
    roll->die = given.said == text ? (GivenDie){0} : given.die;
    roll->stated = given.said && value_number((Value){"the change", given.said, at}, -CHANGE_MOST,
                                              CHANGE_MOST, &roll->change, entry->faults);
}

/* Reads a die, a change, `later` or a face-down word. False if a face-down word is damaged. */
static bool read_roll(Entry *entry, const Word *word, GivenFragility *roll)
{
    if (text_same(word->text, "later"))
        return roll->later = roll->die.program = true;
    roll->later = scramble_is_token(word->text);
    g_autofree char *text =
        roll->later ? parse_face_down_word(entry, word->text, word->at) : g_strdup(word->text);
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
        entry_mismatch(entry, entry_position_of(entry, NULL), "each unit rolls once a battle",
                       "every unit has rolled");
    return units;
}

static void read_item(Entry *entry, GArray *rolls)
{
    const Word *who = is_a_roll(entry_peek(entry)) ? NULL : entry_next_word(entry);
    const Word *word = is_a_roll(entry_peek(entry)) ? entry_next_word(entry) : NULL;
    GivenFragility roll = {0};
    const bool sound = !word || read_roll(entry, word, &roll);
    if (!who)
        roll.units = everyone(entry);
    else if (word || entry->roll)
        roll.units = parse_members(entry, who, is_to_roll, "in this battle that is yet to roll");
    else
        roll.units =
            parse_members(entry, who, is_face_down, "face down; to roll for it, add roll or later");

    if (word && (roll.die.face || roll.stated) && (!who || roll.units->len > 1)) {
        faults_error(entry->faults, word->at, "each unit rolls its own die");
        entry_help_usage(entry);
    }
    g_ptr_array_set_size(roll.units, sound ? (int)roll.units->len : 0);
    g_array_append_val(rolls, roll);
    skip_spare_dice(entry);
}

static void store_fragility(Entry *entry, const GivenFragility *roll, const Unit *unit,
                            GivenDie die)
{
    g_autofree char *text =
        die.face ? g_strdup_printf("%d%s:%s%d", die.face, die.program ? "r" : "",
                                   unit->today.change > 0 ? "+" : "", unit->today.change)
                 : g_strdup_printf("%+d", unit->today.change);
    g_autofree char *token =
        roll->later && !roll->token ? face_down_word(entry, text) : g_strdup(roll->token);
    entry_store(entry, " %s %s", unit->id, token ? token : text);
}

static void roll_for(Entry *entry, const GivenFragility *roll, Unit *unit)
{
    State *state = entry->state;
    GivenDie die = roll->die;
    if (knowledge_hides_fragility(unit) && !die.at.text && !roll->stated && !roll->later) {
        fragility_roll_turn_up(state, unit);
        entry_store(entry, " %s", unit->id);
        return;
    }
    fragility_roll_check(&entry->umpire, unit);
    FragilityRoll rolled = {0};
    if (!roll->stated || die.at.text) {
        entry_offer_die(entry, ROLL_FRAGILITY, die);
        rolled = fragility_roll_ask(&entry->umpire, unit);
        if (!rolled.face)
            return;
        die = entry_last_roll(entry, ROLL_FRAGILITY).given.die;
    }
    const int change = roll->stated ? roll->change : rolled.change;
    if (rolled.face && !roll->later && change != rolled.change) {
        g_autofree char *rule =
            g_strdup_printf("a %d does not change a fragility factor by %+d", die.face, change);
        entry_breach(entry, die.at, rule, "give the die or the change, not both");
        entry_result_stands(entry, stated_result_of(die));
    }
    fragility_roll_give(
        state, unit, (FragilityRoll){.face_down = roll->later, .face = die.face, .change = change});
    store_fragility(entry, roll, unit, die);
}

/* Gives those that the option names this face of the die, and takes them out of the `rest`. */
static void read_moved(Entry *entry, const Word *option, int face, GPtrArray *rest, GArray *rolls)
{
    if (!option || !*option->value)
        return;
    const GivenFragility roll = {
        parse_members(entry, option, is_to_roll, "in this battle that is yet to roll"),
        .die = {.at = option->at, .face = face}};
    g_array_append_val(rolls, roll);
    FOR_EACH (Unit, unit, roll.units)
        if (!g_ptr_array_remove(rest, unit) && !unit->today.rolled && !entry_failed(entry))
            entry_mismatch(
                entry, entry_position_of(entry, unit),
                "name each unit once, and only those of the side or formation that rolls",
                "%s is named twice, or is not among those that roll", unit->id);
}

/* WHO up=ID,... down=ID,...: the sixes and the ones, with no change for the rest. */
static void read_sixes_and_ones(Entry *entry, const Word *up, const Word *down, GArray *rolls)
{
    GPtrArray *rest = entry_peek(entry) ? parse_members(entry, entry_next_word(entry), is_to_roll,
                                                        "in this battle that is yet to roll")
                                        : everyone(entry);
    read_moved(entry, up, D6, rest, rolls);
    read_moved(entry, down, 1, rest, rolls);
    g_array_append_vals(rolls, &(GivenFragility){rest, .stated = true}, 1);
}

static void apply_fragility(Entry *entry)
{
    g_autoptr(GArray) rolls = g_array_new(FALSE, FALSE, sizeof(GivenFragility));
    g_array_set_clear_func(rolls, roll_clear);
    const Word *up = entry_option(entry, "up");
    const Word *down = entry_option(entry, "down");
    if (up || down)
        read_sixes_and_ones(entry, up, down, rolls);
    else if (!entry_peek(entry) && !entry->roll && !entry->questions)
        entry_need(entry, "a unit or a side");
    else
        do
            read_item(entry, rolls);
        while (entry_peek(entry));
    if (!entry_ready_in_battle(entry))
        return;
    for (guint i = 0; i < rolls->len; i++)
        FOR_EACH (Unit, unit, g_array_index(rolls, GivenFragility, i).units)
            roll_for(entry, &g_array_index(rolls, GivenFragility, i), unit);
}

const EntryKind ENTRY_FRAGILITY = {
    .word = "fragility",
    .apply = apply_fragility,
    .keys = NAMES("up", "down"),
    .usage =
        "fragility ID D6..., or fragility WHO roll|later, or fragility WHO up=ID,... down=ID,...",
    .summary = "Roll units' fragility for this battle",
    .details =
        "A roll may move a unit up or down the ladder for the day, and so change its class.\n"
        "  up=, down= only those that rolled 6, and 1; the rest are unchanged\n"
        "  later      roll face down; it is turned up when the unit first tests\n"
        "  ID alone   turn it up now\n"
        "  +1 or -1   the change, in place of the die",
    .example = "fragility C1 1 C2 6 Union later",
};
