#include "entry/entries.h"

#include "base/suggest.h"
#include "base/text.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/entry_umpire.h"
#include "entry/common/long_names.h"
#include "entry/common/rehearsal.h"
#include "entry/entry_table.h"
#include "entry/general/general_entries.h"
#include "os/progress.h"
#include "rules/turn/turn.h"

#include "entry/amendment.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/test_runs.h"
#include "entry/setup/setup_entries.h"
#include "rules/common/knowledge.h"
#include "rules/common/seen.h"
#include <string.h>

static void on_breach(Umpire *umpire, const Unit *unit, const char *rule, const char *remedy)
{
    Entry *entry = (Entry *)umpire;
    entry_breach(entry, entry_position_of(entry, unit), rule, remedy);
}

static char *apply_inner(const Entry *entry, const char *entries, EntryMode mode);

/* The Entry that each entry of a line or journal is copied from, so that all share its arrays. */
static Entry begin(Entry shared)
{
    shared.umpire = (Umpire){.state = shared.state, .breach = on_breach};
    shared.apply_inner = apply_inner;
    shared.named = g_array_new(FALSE, FALSE, sizeof(UnitPosition));
    words_init(&shared.words, (Position){.text = ""});
    entry_umpire_init(&shared);
    entry_rolls_init(&shared);
    return shared;
}

static void finish(Entry *shared)
{
    entry_umpire_clear(shared);
    entry_rolls_clear(shared);
    words_clear(&shared->words);
    g_array_unref(shared->named);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entry, finish)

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
    entry->kind =
        entry->questions ? entry_table_find_short(first->text) : entry_table_find(first->text);
    if (entry->kind)
        return true;

    g_autoptr(GPtrArray) words = entry_table_words();
    faults_error(entry->faults, first->at, "there is no entry called %s", first->text);
    suggest_help(entry->faults, first->text, strings_items(words));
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
        if (!word->quoted && text_is(word->text, "anyway"))
            word->taken = entry->anyway = true;
        else if (!word->quoted && text_is(word->text, WITH_ABOVE))
            word->taken = entry->with_above = true;
        else if (!word->quoted && last && text_is(word->text, "roll"))
            word->taken = entry->roll = true;
        last = last && (word->key || text_index(word->text, may_follow) >= 0);
    }
}

/* Splits off the words of one entry. If a `then` ends it, `more` is set to what follows. */
static bool split_entry(Entry *entry, Position *more)
{
    const guint first = entry->kind->grammar == GRAMMAR_NAME_FIRST ? 2 : 1;
    GArray *list = entry->words.list;
    while (!words_none(entry->words.rest)) {
        if (!words_split(&entry->words, list->len + 1, entry->faults))
            return false;
        const Word *word = &g_array_index(list, Word, list->len - 1);
        if (list->len > first && !word->quoted && text_is(word->text, "then")) {
            g_array_set_size(list, list->len - 1);
            *more = entry->words.rest;
            break;
        }
    }
    return true;
}

/* Under the fog of war the player's entry is first tried on what he knows, and what is said of it
 * comes from there. The questions of the prompt wait for the entry itself. */
static void try_on_what_is_known(Entry *entry)
{
    g_autoptr(State) seen = state_as_seen_by(entry->state, knowledge_players_side(entry->state));
    g_autoptr(GString) stored = g_string_new(NULL);
    g_auto(Entry) trial =
        begin((Entry){.state = seen, .faults = entry->faults, .inner = true, .stored = stored});
    g_array_append_vals(trial.words.list, entry->words.list->data, entry->words.list->len);
    trial.kind = entry->kind;
    trial.line = entry->line;
    trial.errors_before = entry->errors_before;
    trial.anyway = entry->anyway;
    trial.roll = entry->roll || entry->questions;
    entry->kind->apply(&trial);
}

static bool goes_on_with(Position more, const EntryKind *kind)
{
    g_autofree char *rest =
        more.text ? g_strndup(more.text + more.start, (gsize)more.length) : NULL;
    return rest && g_str_has_prefix(g_strchug(rest), kind->word);
}

void entries_report_fog_lifted(Position at, Faults *faults)
{
    faults_error(faults, at, "this would lift the fog of war, which the screen never does");
    faults_help(faults, "if you mean to, give it on the command line");
}

/* `veiled` is the side that was hidden before the entry. The fog lifts by right as a war ends. */
static void check_fog_holds(Entry *entry, const Side *veiled)
{
    const State *state = entry->state;
    if (state->remote && veiled && veiled != knowledge_veiled_side(state) && !state->campaign->over)
        entries_report_fog_lifted(entry_position_of(entry, NULL), entry->faults);
}

/* A ruling is stored as a word of the entry that it allowed, so it cannot stand alone. */
static void check_ruling_has_an_entry(Entry *entry)
{
    if (!entry->ruled || !entry->stored || entry->stored->len > entry->stored_from ||
        entry_failed(entry))
        return;
    faults_error(entry->faults, entry_position_of(entry, NULL),
                 "even with anyway, %s can do nothing now", entry->kind->word);
    faults_help(entry->faults, "give it without anyway, to be told what is in the way");
}

static void apply_words(Entry *entry, Position *more)
{
    entry_store(entry, "%s", entry->kind->word);
    if (entry->kind->grammar == GRAMMAR_TEXT) {
        entry->kind->apply(entry);
        return;
    }
    if (!split_entry(entry, more))
        return;
    Roster *roster = entry->state->roster;
    const bool by_the_player = entry->mode == ENTRY_LIVE && !entry->inner;
    /* In a state that is cut down to what he knows, the veil is drawn for good. */
    const Side *veiled = entry->state->viewer ? roster->veiled : NULL;
    roster->veiled = by_the_player ? knowledge_veiled_side(entry->state) : veiled;
    if (by_the_player)
        long_names_join(entry);
    read_common_words(entry);
    if (by_the_player && entry->kind->takes_runs)
        test_runs_split(entry);
    const OldEntries *old = entry->state->old_entries;
    const bool errors_only = entry->faults->errors_only;
    const guint events = entry->state->events->len;
    if (by_the_player && roster->veiled && !entry->state->viewer && !entry->kind->plays_turns &&
        !entry->mending) {
        try_on_what_is_known(entry);
        entry->faults->errors_only = true;
    }
    if (!entry_failed(entry))
        (old ? old->apply : entry->kind->apply)(entry);
    if (by_the_player && entry->kind == &ENTRY_BATTLE && !goes_on_with(*more, &ENTRY_LAYOUT))
        entry_lay_out_by_default(entry);
    entry->faults->errors_only = errors_only;
    if (by_the_player)
        check_fog_holds(entry, roster->veiled);
    roster->veiled = veiled;
    if (!entry->kind->notes_changes && !old)
        roster_note_everything(roster);
    if (!old && !entry_failed(entry))
        turn_settle(entry->state);

    const Position comment = entry->words.rest;
    if (entry->stored && by_the_player && !entry_failed(entry))
        general_entries_act(entry, events, *more);
    check_ruling_has_an_entry(entry);
    entry_store_line_end(entry);
    if (more->text)
        entry_store(entry, " then ");
    else if (comment.length > 0)
        entry_store(entry, "  %.*s", comment.length, comment.text + comment.start);
}

static void report_no_odds(Entry *entry)
{
    g_autoptr(GPtrArray) words = strings_new();
    FOR_EACH_ENTRY (kind)
        if (kind->topic != ODDS_FOR_NONE)
            g_ptr_array_add(words, g_strdup(kind->word));
    g_autofree char *list = text_list(strings_items(words), "and");
    faults_error(entry->faults, entry_position_of(entry, NULL), "there are no odds for %s",
                 entry->kind->word);
    faults_help(entry->faults, "there are for %s", list);
}

/* False if the entry is read for `odds` but has none, or cannot join the query. */
static bool may_apply(Entry *entry)
{
    if (entry->query && entry->kind->topic == ODDS_FOR_NONE)
        report_no_odds(entry);
    else if (entry->query)
        rehearsal_begin(entry);
    return !entry->query || !entry_failed(entry);
}

static bool apply(Entry *shared, Position line)
{
    Faults *faults = shared->faults;
    const int errors = faults->errors;
    for (bool sound = shared->inner || within_limit((size_t)line.length, line, faults);
         sound && line.text;) {
        words_restart(&shared->words, line);
        g_array_set_size(shared->named, 0);
        g_array_set_size(shared->tests.list, 0);
        entry_rolls_reset(shared);
        Entry entry = *shared;
        entry.line = line;
        entry.errors_before = errors;
        entry.stored_from = entry.stored ? entry.stored->len : 0;
        line = NOWHERE;
        if (read_kind(&entry) && may_apply(&entry))
            apply_words(&entry, &line);
        sound = !entry_failed(&entry);
    }
    return faults->errors == errors;
}

static char *apply_inner(const Entry *entry, const char *entries, EntryMode mode)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(GString) stored = g_string_new(NULL);
    g_auto(Entry) shared = begin((Entry){.state = entry->state,
                                         .faults = faults,
                                         .mode = mode,
                                         .inner = true,
                                         .stored = mode == ENTRY_LIVE ? stored : NULL});
    apply(&shared,
          (Position){entry->line.file, entry->line.line, entries, 0, (int)strlen(entries)});
    return faults->errors + faults->warnings == 0 ? g_string_free(g_steal_pointer(&stored), FALSE)
                                                  : NULL;
}

static size_t longest_line(const char *text)
{
    size_t longest = 0;
    for (; *text; text += strspn(text, "\n")) {
        longest = MAX(longest, strcspn(text, "\n"));
        text += strcspn(text, "\n");
    }
    return longest;
}

static char *apply_new(Entry pattern, Position line)
{
    g_autoptr(GString) stored = g_string_new(NULL);
    pattern.stored = stored;
    g_auto(Entry) shared = begin(pattern);
    if (!apply(&shared, line))
        return NULL;
    if (longest_line(stored->str) > ENTRY_MOST_BYTES) {
        faults_error(pattern.faults, line,
                     "with every unit and die written out, this is over the limit of %d KB a line",
                     ENTRY_MOST_BYTES >> 10);
        faults_help(pattern.faults,
                    "give it for a few thousand units at a time, by their formations");
        return NULL;
    }
    return g_string_free(g_steal_pointer(&stored), FALSE);
}

char *entries_apply(State *state, Position line, DieQuestions *questions, Faults *faults)
{
    return apply_new((Entry){.state = state, .faults = faults, .questions = questions}, line);
}

char *entries_apply_line(State *state, const Source *input, int line, DieQuestions *questions,
                         Progress *progress, Faults *faults)
{
    g_autofree char *next = line < source_lines(input) ? source_copy_line(input, line + 1) : NULL;
    const bool continued = next && g_str_has_suffix(g_strchomp(next), " " WITH_ABOVE);
    return apply_new((Entry){.state = state,
                             .faults = faults,
                             .questions = questions,
                             .progress = progress,
                             .continued = continued},
                     source_line(input, line));
}

/* The sealed words of a line, as an array of strings. */
static GPtrArray *sealed_words(Position line)
{
    GPtrArray *words = strings_new();
    g_autoptr(GArray) parts = line.text ? line_parts(line) : NULL;
    for (guint i = 0; parts && i < parts->len; i++) {
        const LinePart part = g_array_index(parts, LinePart, i);
        const char *token = memchr(part.at.text + part.at.start, '@', (size_t)part.at.length);
        if (part.kind == &ENTRY_SEALED && token)
            g_ptr_array_add(words, g_strndup(token, strcspn(token, " \t\r\n")));
    }
    return words;
}

char *entries_correct(State *state, Position old, Position line, Faults *faults)
{
    g_autoptr(GPtrArray) given = sealed_words(line);
    g_autoptr(GPtrArray) kept = sealed_words(given->len > 0 ? NOWHERE : old);
    return apply_new((Entry){.state = state, .faults = faults, .kept = kept}, line);
}

char *entries_amend(State *state, Position line, const GPtrArray *units, Faults *faults)
{
    g_autoptr(GPtrArray) kept = strings_new();
    return apply_new((Entry){.state = state, .faults = faults, .mending = units, .kept = kept},
                     line);
}

bool entries_draw_warning(State *state, Position line, GArray *stated_results)
{
    g_autoptr(Faults) faults = faults_new();
    g_auto(Entry) shared = begin((Entry){
        .state = state, .faults = faults, .mode = ENTRY_REPLAY, .stated_results = stated_results});
    apply(&shared, line);
    return faults->errors + faults->warnings > 0;
}

void entries_replay(State *state, const Source *journal, int first, int last, Progress *progress,
                    Faults *faults)
{
    g_auto(Entry) shared = begin((Entry){.state = state, .faults = faults, .mode = ENTRY_REPLAY});
    for (state->line = first; state->line <= last; state->line++) {
        progress_step(progress, "Reading the journal", (guint)state->line, (guint)last);
        if (!words_none(source_line(journal, state->line)))
            apply(&shared, source_line(journal, state->line));
    }
}

static bool ends_a_half_bound(const OddsQuery *query)
{
    for (guint i = 0; i < query->steps->len; i++)
        if (g_array_index(query->steps, OddsStep, i).kind == ODDS_STEP_ADMIN)
            return true;
    return false;
}

bool entries_read_query(State *state, Position line, OddsQuery *query, Faults *faults)
{
    Battle *battle = state_open_battle(state);
    const int half = battle ? battle->half : 0;
    g_autoptr(GArray) saved = rehearsal_save(state);
    g_auto(Entry) shared = begin((Entry){.state = state, .faults = faults, .query = query});
    if (!apply(&shared, line))
        return false;
    if (!battle || query->topic != ODDS_FOR_TABLE)
        return true;
    rehearsal_restore(state, saved);
    battle->half = half;
    if (query->repeat && !ends_a_half_bound(query))
        g_array_append_vals(
            query->steps,
            &(OddsStep){ODDS_STEP_ADMIN, .dice = g_array_new(FALSE, FALSE, sizeof(KnownDie))}, 1);
    return true;
}
