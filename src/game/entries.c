#include "game/entries.h"

#include "game/throws.h"
#include "text/plain.h"
#include "text/suggest.h"

#include <string.h>

const EntryKind ENTRIES[] = {
    {
        .word = "battle",
        .apply = entry_battle,
        .grammar = GRAMMAR_NAME_FIRST,
        .keys = NAMES("first", "sides", "defender", "type", "units", "date"),
        .usage = "battle NAME [first=SIDE] [sides=A+B,C] [defender=SIDE] [type=T] [units=WHO,...] "
                 "[date=D]",
        .summary = "Open a battle",
        .details =
            "By default every unit takes part, the first side is active and the second defends.\n"
            "  sides=   the two camps; allies, joined by +, share a half-bound and the result\n"
            "  units=   only these units, formations or sides\n"
            "  type=    encounter, position or fortified\n"
            "  date=    for the report: 1815-06-18, or any text; today unless you say",
        .example = "battle \"The River Drou\" first=French",
    },
    {
        .word = "opportunity",
        .apply = entry_opportunity,
        .usage = "opportunity D6",
        .summary = "Set how many units of the active side may fire",
        .details =
            "Phase b. The limit lasts for this half-bound, and is checked only if you enter it.",
        .example = "opportunity 4",
    },
    {
        .word = "fire",
        .apply = entry_fire,
        .usage = "fire FIRER TARGET TEST",
        .summary = "One unit fires, and its target tests",
        .details =
            "Phases b and c. A battery spends a round. For cover, range or anything else, put a\n"
            "modifier on the target: F3+10 or F3-20.",
        .example = "fire B2 F3 40",
    },
    {
        .word = "barrage",
        .apply = entry_barrage,
        .usage = "barrage BATTERY TARGET TEST",
        .summary = "A battery looses the fire it has held",
        .details = "Phase f. A battery that has already fired in this half-bound has only its "
                   "usual effect.",
        .example = "barrage FA1 B2 55",
    },
    {
        .word = "melee",
        .apply = entry_melee,
        .keys = NAMES("winner", "support"),
        .usage = "melee A B TEST TEST D10 D10 [caught] [support=ID,...]",
        .summary = "Two units test, then compare their products",
        .details = "Phase e. A's dice come first. After a tie, add another pair of d10.\n"
                   "  winner=ID   in place of the d10s\n"
                   "  caught      the infantry is caught out of square by the cavalry\n"
                   "  support=    units of either side that support the melee",
        .example = "melee F3 B2 30 90 6 5 caught support=F4",
    },
    {
        .word = "admin",
        .apply = entry_admin,
        .keys = NAMES("ammo", "won"),
        .usage = "admin [ID[/MARKERS] TEST]... [ammo=ID,...] [won=ID:ID,...]",
        .summary = "Turn markers into hits, and end the half-bound",
        .details =
            "Phase g. It can be the only line of a half-bound: F3/6 says that F3 has 6 markers in\n"
            "all. Every unit with markers must be in it, unless it ends in roll.\n"
            "  ammo=   batteries that fired a round you have not entered\n"
            "  won=    melees settled at the table, as winner:loser; they add no markers",
        .example = "admin F3/6 60 B2 fail",
    },
    {
        .word = "note",
        .apply = entry_note,
        .grammar = GRAMMAR_TEXT,
        .usage = "note TEXT",
        .summary = "Put your own words into the report",
        .details = "An id in the text links the note to that unit. If the shell trips over your\n"
                   "punctuation, give note alone and type the text on the next line.",
        .example = "note F3 went in with four markers on it",
    },
    {
        .word = "end",
        .apply = entry_end,
        .keys = NAMES("winner"),
        .usage = "end winner=SIDE [severe], or end draw",
        .summary = "Close the battle",
        .details = "Who has won is yours to say. No markers may be out.",
        .example = "end winner=French",
    },
    {
        .word = "set",
        .apply = entry_set,
        .usage = "set WHO KEY=VALUE...",
        .summary = "Overrule anything about a unit",
        .details =
            "WHO may be a unit, a formation, a side, or several with commas. The keys are "
            "markers,\n"
            "hits, ammo, name, commander, arm, stands, size, class, fragility, men, guns, nation,\n"
            "sector, garrison and mobile.",
        .example = "set B2 hits=10 markers=1",
    },
    {
        .word = "rule",
        .apply = entry_rule,
        .usage = "rule SECTION.KEY=VALUE...",
        .summary = "Change a rule from here on",
        .details =
            "The keys are those of the game's rules.ini. Editing that file instead changes the\n"
            "game from its start. Give keys that depend on each other in one entry.",
        .example = "rule fire.held=-20",
    },
    {0},
};

const EntryKind *entries_find(const char *word)
{
    for (const EntryKind *kind = ENTRIES; kind->word; kind++)
        if (g_ascii_strcasecmp(word, kind->word) == 0)
            return kind;
    return NULL;
}

bool entries_take_text(const char *word)
{
    const EntryKind *kind = entries_find(word);
    return kind && kind->grammar == GRAMMAR_TEXT;
}

static void on_breach(Umpire *umpire, const Unit *unit, const char *rule, const char *remedy)
{
    Entry *entry = (Entry *)umpire;
    entry_breach(entry, entry_place_of(entry, unit), rule, remedy);
}

static bool within_limit(size_t length, Position line, Faults *faults)
{
    if (length > ENTRY_MOST_BYTES) {
        line.length = 0;
        faults_error(faults, line, "over the limit of %d KB a line", ENTRY_MOST_BYTES >> 10);
        faults_help(faults, "split it into several entries");
    }
    return length <= ENTRY_MOST_BYTES;
}

static bool read_kind(Entry *entry)
{
    if (!words_split(&entry->words, 1, entry->faults))
        return false;
    if (entry->words.list->len == 0) {
        faults_error(entry->faults, entry->line, "there is no entry here");
        faults_help(entry->faults, "halfbound help lists the entries");
        return false;
    }
    Word *first = &g_array_index(entry->words.list, Word, 0);
    first->taken = true;
    entry->kind = entries_find(first->text);
    if (entry->kind)
        return true;

    const char *words[G_N_ELEMENTS(ENTRIES)];
    for (size_t i = 0; i < G_N_ELEMENTS(ENTRIES); i++)
        words[i] = ENTRIES[i].word;
    faults_error(entry->faults, first->at, "there is no entry called %s", first->text);
    suggest_help(entry->faults, first->text, words);
    return false;
}

/* Takes `anyway` from anywhere, and `roll` if no die or name follows it. */
static void read_common_words(Entry *entry)
{
    static const char *const may_follow[] = {"anyway", "caught", NULL};
    const guint first = entry->kind->grammar == GRAMMAR_NAME_FIRST ? 2 : 1;
    bool last = true;
    for (guint i = entry->words.list->len; i-- > first;) {
        Word *word = &g_array_index(entry->words.list, Word, i);
        if (!word->quoted && g_ascii_strcasecmp(word->text, "anyway") == 0)
            word->taken = entry->anyway = true;
        else if (!word->quoted && last && g_ascii_strcasecmp(word->text, "roll") == 0)
            word->taken = entry->roll = true;
        last = last && (word->key || plain_index(word->text, may_follow) >= 0);
    }
}

static void apply_words(Entry *entry)
{
    entry_store(entry, "%s", entry->kind->word);
    if (entry->kind->grammar == GRAMMAR_TEXT) {
        entry->kind->apply(entry);
        return;
    }
    if (!words_split(&entry->words, G_MAXUINT, entry->faults))
        return;
    read_common_words(entry);
    entry->kind->apply(entry);

    const Position comment = entry->words.rest;
    if (entry->ruled)
        entry_store(entry, " anyway");
    if (comment.length > 0)
        entry_store(entry, "  %.*s", comment.length, comment.text + comment.start);
}

/* Replays the line if there is nowhere to store it. */
static bool apply(State *state, Position line, GString *stored, Faults *faults)
{
    if (!within_limit((size_t)line.length, line, faults))
        return false;
    Entry entry = {.umpire = {.state = state, .breach = on_breach},
                   .state = state,
                   .mode = stored ? ENTRY_LIVE : ENTRY_REPLAY,
                   .line = line,
                   .faults = faults,
                   .errors_before = faults->errors,
                   .named = g_array_new(FALSE, FALSE, sizeof(Naming)),
                   .stored = stored};
    words_init(&entry.words, line);
    throws_init(&entry);
    if (read_kind(&entry))
        apply_words(&entry);
    throws_clear(&entry);
    words_clear(&entry.words);
    g_array_unref(entry.named);
    return !entry_failed(&entry);
}

char *entries_apply(State *state, Position line, Faults *faults)
{
    g_autoptr(GString) stored = g_string_new(NULL);
    if (!apply(state, line, stored, faults) || !within_limit(stored->len, line, faults))
        return NULL;
    return g_string_free(g_steal_pointer(&stored), FALSE);
}

void entries_replay(State *state, Position line, Faults *faults)
{
    apply(state, line, NULL, faults);
}
