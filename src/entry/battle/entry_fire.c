/* opportunity, fire and barrage. */
#include "entry/battle/battle_entries.h"
#include "entry/battle/shots.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/entry_umpire.h"
#include "entry/common/parse_dice.h"
#include "entry/common/parse_units.h"
#include "rules/battle/opportunity.h"

#include <string.h>

#define EACH_DIVISION "/division"

/* Reads a stated allowance: "1" for one unit in all, or "2/division" for two in each. */
static FireAllowance read_allowance(Entry *entry, GivenRoll given)
{
    FireAllowance allowance = {.rolled = true};
    g_autofree char *text = g_ascii_strdown(given.said, -1);
    allowance.each_division = g_str_has_suffix(text, EACH_DIVISION);
    if (allowance.each_division)
        text[strlen(text) - strlen(EACH_DIVISION)] = '\0';
    value_number((Value){"the units that may fire", text, given.die.at}, 0, ROSTER_MOST_UNITS,
                 &allowance.units, entry->faults);
    return allowance;
}

void store_opportunity(Entry *entry, GivenRoll given, FireAllowance allowance)
{
    g_autofree char *result =
        g_strdup_printf("%d%s", allowance.units, allowance.each_division ? EACH_DIVISION : "");
    store_roll(entry, " ", given, result);
}

static void apply_opportunity(Entry *entry)
{
    GivenRoll given = {0};
    const Word *word = entry_next_word(entry);
    if (word && strchr(word->text, ':'))
        given = parse_roll(entry, word, D6);
    else
        given.die = parse_die(entry, word, D6);
    const FireAllowance said = given.said ? read_allowance(entry, given) : (FireAllowance){0};
    FireAllowance rolled;
    entry_offer_die(entry, ROLL_OPPORTUNITY, given.die);
    if (!entry_ready_in_battle(entry) || !opportunity_roll(&entry->umpire, &rolled))
        return;
    given.die = entry_last_roll(entry, ROLL_OPPORTUNITY).given.die;
    const FireAllowance allowance = given.said ? said : rolled;
    check_stated_result(entry, given,
                        said.units == rolled.units && said.each_division == rolled.each_division);
    store_opportunity(entry, given, allowance);
    opportunity_set(entry->state, allowance, given.die.face);
}

const EntryKind ENTRY_OPPORTUNITY = {
    .word = "opportunity",
    .apply = apply_opportunity,
    .notes_changes = true,
    .usage = "opportunity D6",
    .summary = "Set how many units of the active side may fire",
    .details = "Phase b. The limit lasts for this half-bound, and is checked only if you enter it.",
    .example = "opportunity 4",
};

static void apply_one_shot(Entry *entry, bool barrage)
{
    const char *const roles[] = {barrage ? "a battery" : "a unit that fires", "a target"};
    static const Suffixes suffixes[] = {SUFFIX_NONE, SUFFIX_MODIFIER};
    UnitMention pair[2];
    const bool paired = parse_unit_pair(entry, roles, suffixes, pair);
    entry_umpire_add_test_die(entry, entry_next_word(entry), D100);
    if (entry_ready_in_battle(entry) && paired)
        shots_make(entry, &(Shot){pair[0], pair[1], barrage}, 1);
}

/* A part of a word, which faults point at if it stands in the line just as it reads. */
static Word part_of(const Word *word, const char *text, gsize offset)
{
    Word part = {.text = text, .at = word->at};
    if ((gsize)word->at.length == strlen(word->text)) {
        part.at.start += (int)offset;
        part.at.length = (int)strlen(text);
    }
    return part;
}

/* The colon in FIRER:TARGET; NULL if there is none. A name may hold one too. */
static const char *find_colon(const Entry *entry, const Word *word)
{
    for (const char *colon = strchr(word->text, ':'); colon; colon = strchr(colon + 1, ':')) {
        g_autofree char *firer = g_strndup(word->text, (gsize)(colon - word->text));
        if (names_a_unit(entry->state->roster, firer))
            return colon;
    }
    return strchr(word->text, ':');
}

static void read_shot(Entry *entry, const Word *word, bool barrage, GArray *shots)
{
    const char *colon = die_word_matches(word) ? NULL : find_colon(entry, word);
    if (!colon) {
        faults_error(entry->faults, word->at, "%s is no shot", word->text);
        faults_help(
            entry->faults,
            "write each as FIRER:TARGET and then its one die, as in: %s B2:F3 40 BA1:F3+10 r",
            entry->kind->word);
        return;
    }
    g_autofree char *name = g_strndup(word->text, (gsize)(colon - word->text));
    const Word firer = part_of(word, name, 0);
    const Word target = part_of(word, colon + 1, strlen(name) + 1);
    const Shot shot = {parse_unit(entry, &firer, SUFFIX_NONE),
                       parse_unit(entry, &target, SUFFIX_MODIFIER), barrage};
    const Word *next = entry_peek(entry);
    const bool has_die = next && (die_word_matches(next) ||
                                  (g_ascii_isdigit(*next->text) && !strchr(next->text, ':')));
    const Word *die = has_die ? entry_next_word(entry) : NULL;
    if (shot.firer.unit && shot.firer.unit == shot.target.unit) {
        entry_mismatch(entry, word->at, "check the ids", "%s cannot fight itself",
                       shot.firer.unit->id);
        return;
    }
    entry_umpire_add_test_die(entry, die, D100);
    g_array_append_val(shots, shot);
}

static void apply_shots(Entry *entry, bool barrage)
{
    const Word *first = entry_peek(entry);
    if (!first || !strchr(first->text, ':') || names_a_unit(entry->state->roster, first->text)) {
        apply_one_shot(entry, barrage);
        return;
    }
    g_autoptr(GArray) shots = g_array_new(FALSE, FALSE, sizeof(Shot));
    while (entry_peek(entry) && !entry_failed(entry))
        read_shot(entry, entry_next_word(entry), barrage, shots);
    if (entry_ready_in_battle(entry))
        shots_make(entry, &g_array_index(shots, Shot, 0), shots->len);
}

static void apply_fire(Entry *entry)
{
    apply_shots(entry, false);
}

const EntryKind ENTRY_FIRE = {
    .word = "fire",
    .apply = apply_fire,
    .notes_changes = true,
    .topic = ODDS_FOR_TABLE,
    .usage = "fire FIRER TARGET TEST, or fire FIRER:TARGET TEST...",
    .summary = "One unit fires, and its target tests",
    .details =
        "Phases b and c. A battery spends a round. For cover, range or anything else, put a\n"
        "modifier on the target: F3+10 or F3-20. For many shots in a line, write\n"
        "fire B2:F3 40 BA1:F3+10 r B1:F1 p.",
    .example = "fire B2 F3 40",
};

static void apply_barrage(Entry *entry)
{
    apply_shots(entry, true);
}

const EntryKind ENTRY_BARRAGE = {
    .word = "barrage",
    .apply = apply_barrage,
    .notes_changes = true,
    .topic = ODDS_FOR_TABLE,
    .usage = "barrage BATTERY TARGET TEST, or barrage BATTERY:TARGET TEST...",
    .summary = "A battery looses the fire it has held",
    .details = "Phase f. A battery that has already fired in this half-bound has only its "
               "usual effect.",
    .example = "barrage FA1 B2 55",
};
