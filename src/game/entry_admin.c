#include "game/entries.h"

#include "battle/admin.h"
#include "battle/fire.h"
#include "battle/melee.h"
#include "game/asking.h"
#include "game/naming.h"
#include "game/verdicts.h"
#include "setup/arrivals.h"
#include "text/each.h"

typedef struct {
    Mention mention;
    bool tests; /* false for F3/0 alone, which only takes markers off */
    bool by_die;
} Listing;

static void read_listing(Entry *entry, const Word *name, GArray *listings, GHashTable *listed)
{
    Listing listing = {naming_unit(entry, name, SUFFIX_MARKERS | SUFFIX_MODIFIER), true, true};
    const Word *die =
        entry_peek(entry) && throws_recognise(entry_peek(entry)) ? entry_next(entry) : NULL;
    Unit *unit = listing.mention.unit;
    if (unit && !g_hash_table_add(listed, unit)) {
        faults_add(entry->faults, entry_misfit(entry), name->at, "%s is named twice", unit->id);
        faults_help(entry->faults, "a unit tests once in admin: check the ids");
        return;
    }
    listing.tests = die || listing.mention.markers != 0 || entry->state->rules.admin.unmarked;
    if (listing.tests)
        listing.by_die = verdicts_add(entry, die, D100);
    g_array_append_val(listings, listing);
}

static void read_listings(Entry *entry, GArray *listings, GHashTable *listed)
{
    for (const Word *word = entry_next(entry); word; word = entry_next(entry)) {
        if (throws_recognise(word)) {
            faults_add(entry->faults, entry_misfit(entry), word->at, "%s belongs to no unit",
                       word->text);
            faults_help(entry->faults, "each unit has one die, and its markers follow a slash: %s",
                        entry->kind->example);
        } else {
            read_listing(entry, word, listings, listed);
        }
    }
}

/* Winners and losers by turns, as an array of Unit. */
static GPtrArray *read_wins(Entry *entry, const Word *option)
{
    GPtrArray *units = g_ptr_array_new();
    if (!option)
        return units;
    g_autoptr(GArray) list = naming_list(entry, option, ",:", WHO_UNIT);
    bool paired = list->len > 0 && list->len % 2 == 0;
    for (guint i = 0; i < list->len; i++) {
        const Listed *listed = &g_array_index(list, Listed, i);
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
    const Mention mention = listing.mention;
    return (AdminTest){mention.unit, mention.markers, mention.modifier, listing.by_die};
}

static void apply_listing(Entry *entry, Listing listing)
{
    naming_store(entry, listing.mention);
    if (listing.tests)
        admin_test(&entry->umpire, test_of(listing));
}

static void ask_the_odds(Entry *entry, const GArray *listings, const GPtrArray *batteries)
{
    FOR_EACH (Unit, battery, batteries)
        asking_add_move(entry, (Move){MOVE_ROUND, .admin = {.unit = battery}}, 0);
    for (guint i = 0; i < listings->len; i++) {
        const Listing listing = g_array_index(listings, Listing, i);
        asking_add_move(entry,
                        (Move){listing.tests ? MOVE_TEST : MOVE_EXCUSE, .admin = test_of(listing)},
                        listing.tests);
    }
    asking_add_move(entry, (Move){.kind = MOVE_ADMIN}, 0);
}

/* Rolls for the units left out if that was asked, and otherwise returns them. */
static GPtrArray *test_the_rest(Entry *entry, GHashTable *listed)
{
    GPtrArray *untested = g_ptr_array_new();
    g_autoptr(GPtrArray) due = admin_due(entry->state);
    FOR_EACH (Unit, unit, due) {
        if (g_hash_table_contains(listed, unit))
            continue;
        if (entry->roll || entry->question)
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

void entry_admin(Entry *entry)
{
    g_autoptr(GArray) listings =
        g_array_sized_new(FALSE, FALSE, sizeof(Listing), entry->words.list->len);
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    read_listings(entry, listings, listed);
    g_autoptr(GPtrArray) batteries = naming_units(entry, entry_option(entry, "ammo"), WHO_UNIT);
    g_autoptr(GPtrArray) wins = read_wins(entry, entry_option(entry, "won"));
    if (!entry_ready_in_battle(entry))
        return;

    ask_the_odds(entry, listings, batteries);

    /* These happened before the tests, which may destroy the units they name. */
    FOR_EACH (Unit, battery, batteries) {
        umpire_check_present(&entry->umpire, battery);
        fire_spend_round(&entry->umpire, battery);
    }
    for (guint i = 0; i < wins->len; i += 2)
        melee_record_win(&entry->umpire, wins->pdata[i], wins->pdata[i + 1]);

    for (guint i = 0; i < listings->len; i++)
        apply_listing(entry, g_array_index(listings, Listing, i));
    g_autoptr(GPtrArray) untested = test_the_rest(entry, listed);
    admin_finish(&entry->umpire, untested);
    if (!entry->question) /* which must not show whose cards are on the road */
        arrivals_bring(entry->state);
    if (batteries->len > 0)
        entry_store_units(entry, " ammo=", batteries);
    store_wins(entry, wins);
}
