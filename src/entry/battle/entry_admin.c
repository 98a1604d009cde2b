#include "base/each.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/entry_umpire.h"
#include "entry/common/parse_dice.h"
#include "entry/common/parse_units.h"
#include "entry/common/rehearsal.h"
#include "formats/die_word.h"
#include "rules/battle/admin.h"
#include "rules/battle/fire.h"
#include "rules/battle/melee.h"
#include "rules/closing.h"
#include "rules/common/knowledge.h"

typedef struct {
    UnitMention mention;
    bool tests; /* false for F3/0 alone, which only takes markers off */
    bool by_die;
} Listing;

static void read_listing(Entry *entry, const Word *name, GArray *listings, GHashTable *listed)
{
    Listing listing = {parse_unit(entry, name, SUFFIX_MARKERS | SUFFIX_MODIFIER), true, true};
    const Word *die =
        entry_peek(entry) && die_word_matches(entry_peek(entry)) ? entry_next_word(entry) : NULL;
    Unit *unit = listing.mention.unit;
    if (unit && !g_hash_table_add(listed, unit)) {
        entry_mismatch(entry, name->at, "a unit tests once in admin: check the ids",
                       "%s is named twice", unit->id);
        return;
    }
    listing.tests = die || listing.mention.markers != 0 || entry->state->rules.admin.unmarked;
    if (listing.tests)
        listing.by_die = entry_umpire_add_test_die(entry, die, D100);
    g_array_append_val(listings, listing);
}

/* Such as a unit called 10. A replay takes the word for a stray die, as it always has. */
static bool is_named_like_a_die(const Entry *entry, const Word *word)
{
    return entry->mode == ENTRY_LIVE && names_a_unit(entry->state->roster, word->text);
}

/* Whether its words are tests with no units. A stored line names every unit, so a replay has none.
 */
static bool has_tests_alone(Entry *entry)
{
    const Word *first = entry_peek(entry);
    if (!first || entry->mode == ENTRY_REPLAY || !die_word_matches(first) ||
        !state_open_battle(entry->state) || is_named_like_a_die(entry, first))
        return false;
    for (guint i = 0; i < entry->words.list->len; i++) {
        const Word *word = &g_array_index(entry->words.list, Word, i);
        if (!word->taken && !word->key && !die_word_matches(word))
            return false;
    }
    return true;
}

static void report_count(Entry *entry, const GPtrArray *marked)
{
    const guint given = entry->tests.list->len;
    g_autoptr(GString) remedy = g_string_new("give one for each of");
    FOR_EACH (const Unit, unit, marked)
        g_string_append_printf(remedy, knowledge_hides_level(entry->state, unit) ? " %s" : " %s/%d",
                               unit->id, unit->markers);
    g_string_append(remedy, ", in that order; or end with roll");
    entry_mismatch(entry,
                   given > marked->len ? g_array_index(entry->tests.list, GivenDie, marked->len).at
                                       : entry_tail(entry),
                   marked->len
                       ? remedy->str
                       : "put each unit and its markers before its die, as in admin F3/6 60",
                   "%u unit%s markers, and admin has %u test%s", marked->len,
                   marked->len == 1 ? " has" : "s have", given, plural_s((int)given));
}

/* They go to the marked units, in the order in which the Next: line lists them. */
static void read_tests_alone(Entry *entry, GArray *listings, GHashTable *listed)
{
    g_autoptr(GPtrArray) marked = admin_marked(entry->state);
    for (guint i = 0; entry_peek(entry); i++) {
        const Word *word = entry_next_word(entry);
        const bool by_die = entry_umpire_add_test_die(entry, word, D100);
        if (i >= marked->len)
            continue;
        entry_note_position(entry, marked->pdata[i], word->at);
        g_hash_table_add(listed, marked->pdata[i]);
        g_array_append_vals(listings, &(Listing){{marked->pdata[i], UNSTATED, 0}, true, by_die}, 1);
    }
    const guint given = entry->tests.list->len;
    if (given > marked->len || (given < marked->len && !entry_gets_missing_dice(entry)))
        report_count(entry, marked);
}

static void read_listings(Entry *entry, GArray *listings, GHashTable *listed)
{
    for (const Word *word = entry_next_word(entry); word; word = entry_next_word(entry)) {
        if (die_word_matches(word) && !is_named_like_a_die(entry, word)) {
            faults_add(entry->faults, entry_mismatch_severity(entry), word->at,
                       "%s belongs to no unit", word->text);
            faults_help(entry->faults, "each unit has one die, and its markers follow a slash: %s",
                        entry->kind->example);
        } else {
            read_listing(entry, word, listings, listed);
        }
    }
}

/* Reads won= into an array of Unit: winner, loser, winner, loser and so on. */
static GPtrArray *read_wins(Entry *entry, const Word *option)
{
    GPtrArray *units = g_ptr_array_new();
    if (!option)
        return units;
    g_autoptr(GArray) list = parse_name_list(entry, option, ",:", WHO_UNIT);
    bool paired = list->len > 0 && list->len % 2 == 0;
    for (guint i = 0; i < list->len; i++) {
        const ListedName *listed = &g_array_index(list, ListedName, i);
        paired = paired && (listed->separator == ':') == (i % 2 == 0) &&
                 (i % 2 == 0 || !listed->who.unit || listed->who.unit != listed[-1].who.unit);
        g_ptr_array_add(units, listed->who.unit);
    }
    if (!paired) {
        faults_error(entry->faults, option->at, "won= takes pairs of two different units");
        faults_help(entry->faults, "write each as WINNER:LOSER, as in won=F3:B2,B5:F7");
    }
    return units;
}

static AdminTest test_of(Listing listing)
{
    const UnitMention mention = listing.mention;
    return (AdminTest){mention.unit, mention.markers, mention.modifier, listing.by_die};
}

static void apply_listing(Entry *entry, Listing listing)
{
    store_unit(entry, listing.mention);
    if (listing.tests)
        admin_test(&entry->umpire, test_of(listing));
}

static void add_to_query(Entry *entry, const GArray *listings, const GPtrArray *batteries)
{
    FOR_EACH (Unit, battery, batteries)
        rehearsal_add_step(entry, (OddsStep){ODDS_STEP_ROUND, .admin = {.unit = battery}}, 0);
    for (guint i = 0; i < listings->len; i++) {
        const Listing listing = g_array_index(listings, Listing, i);
        rehearsal_add_step(entry,
                           (OddsStep){listing.tests ? ODDS_STEP_TEST : ODDS_STEP_EXCUSE,
                                      .admin = test_of(listing)},
                           listing.tests);
    }
    rehearsal_add_step(entry, (OddsStep){.kind = ODDS_STEP_ADMIN}, 0);
}

/* Tests the due units that are not `listed` if the entry asks to roll, or else returns them. */
static GPtrArray *test_the_rest(Entry *entry, GHashTable *listed)
{
    GPtrArray *untested = g_ptr_array_new();
    g_autoptr(GPtrArray) due = admin_due(entry->state);
    FOR_EACH (Unit, unit, due) {
        if (g_hash_table_contains(listed, unit))
            continue;
        if (entry->roll || entry->query || (entry->questions && !entry->anyway))
            apply_listing(entry, (Listing){{unit, UNSTATED, 0}, true, true});
        else
            g_ptr_array_add(untested, unit);
    }
    return untested;
}

static void store_wins(Entry *entry, const GPtrArray *wins)
{
    for (guint i = 0; i < wins->len; i++) {
        const char *separator = i % 2 ? ":" : ",";
        entry_store(entry, "%s%s", i == 0 ? " won=" : separator,
                    ((const Unit *)wins->pdata[i])->id);
    }
}

/* In a replay, as after a shot has been inserted above the line. */
static void help_with_untested(Entry *entry, const GPtrArray *untested)
{
    g_autoptr(GString) tests = g_string_new(NULL);
    FOR_EACH (const Unit, unit, untested)
        g_string_append_printf(tests, " %s D100", unit->id);
    const int line = entry->line.line;
    faults_help(
        entry->faults,
        "amend %d%s gives the test; amend %d roll has it rolled; amend %d anyway does without",
        line, tests->str, line, line);
}

static void apply_admin(Entry *entry)
{
    g_autoptr(GArray) listings =
        g_array_sized_new(FALSE, FALSE, sizeof(Listing), entry->words.list->len);
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    (has_tests_alone(entry) ? read_tests_alone : read_listings)(entry, listings, listed);
    g_autoptr(GPtrArray) batteries = parse_units(entry, entry_option(entry, "ammo"), WHO_UNIT);
    g_autoptr(GPtrArray) wins = read_wins(entry, entry_option(entry, "won"));
    if (!entry_ready_in_battle(entry))
        return;

    add_to_query(entry, listings, batteries);

    /* Rounds and melees come before the tests, which may destroy the units that they name. */
    FOR_EACH (Unit, battery, batteries) {
        umpire_check_present(&entry->umpire, battery);
        fire_spend_round(&entry->umpire, battery);
    }
    for (guint i = 0; i < wins->len; i += 2)
        melee_record_win(&entry->umpire, wins->pdata[i], wins->pdata[i + 1]);

    for (guint i = 0; i < listings->len; i++)
        apply_listing(entry, g_array_index(listings, Listing, i));
    g_autoptr(GPtrArray) untested = test_the_rest(entry, listed);
    const int warnings = entry->faults->warnings;
    if (entry->query) /* odds must not show whose cards are on the road */
        admin_finish(&entry->umpire, untested);
    else
        closing_half_bound(&entry->umpire, untested);
    if (entry->faults->warnings > warnings)
        help_with_untested(entry, untested);
    if (batteries->len > 0)
        entry_store_units(entry, " ammo=", batteries);
    store_wins(entry, wins);
}

const EntryKind ENTRY_ADMIN = {
    .word = "admin",
    .apply = apply_admin,
    .notes_changes = true,
    .topic = ODDS_FOR_TABLE,
    .keys = NAMES("ammo", "won"),
    .takes_runs = true,
    .usage = "admin [ID[/MARKERS] TEST]... [ammo=ID,...] [won=ID:ID,...], or admin TEST...",
    .summary = "Turn markers into hits, and end the half-bound",
    .details =
        "Phase g. It can be the only line of a half-bound: F3/6 says that F3 has 6 markers in\n"
        "all. Every unit with markers must be in it, unless it ends in roll. Tests alone go to\n"
        "the marked units, in the order of the Next: line.\n"
        "  ammo=   batteries that fired a round you have not entered\n"
        "  won=    melees settled at the table, as winner:loser; they add no markers",
    .example = "admin F3/6 60 B2 fail",
};
