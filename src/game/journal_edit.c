#include "game/journal_edit.h"

#include "base/text.h"
#include "game/journal.h"

#include <string.h>

/* Entries and records of corrections stand in the order they were made, so undo takes the last of
 * either. An undone line gets a number above all before it, so redo takes the highest, unless
 * something has been done below it since. */

#define STRUCK "# struck: "
#define UNDONE "# undone "
#define RECORD "# correction: "
#define WAS ", was: "

enum { CHECK_DIGITS = 6 };

static const char *const VERBS[] = {[EDIT_ENTER] = "entered",
                                    [EDIT_AMEND] = "amended",
                                    [EDIT_INSERT] = "inserted",
                                    [EDIT_STRIKE] = "struck",
                                    NULL};

/* A correction, as the comment at the journal's end records it. */
typedef struct {
    JournalEditKind kind;
    int line;
    char check[CHECK_DIGITS + 1]; /* of that line's text, to find it again after edits by hand */
    const char *was;              /* for an amendment, the text that undo or redo swaps in */
} Record;

void journal_edit_clear(JournalEdit *edit)
{
    g_clear_pointer(&edit->was, g_free);
    g_clear_pointer(&edit->now, g_free);
}

static void compute_check(const char *text, char check[CHECK_DIGITS + 1])
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, trimmed, -1);
    g_snprintf(check, CHECK_DIGITS + 1, "%s", sum);
}

static char *record_text(Record record, const char *corrected)
{
    compute_check(corrected, record.check);
    return g_strdup_printf(RECORD "%s line %d [%s]%s%s", VERBS[record.kind], record.line,
                           record.check, record.was ? WAS : "", record.was ? record.was : "");
}

/* Steps past `expected` if the text begins with it. */
static bool skip(const char **text, const char *expected)
{
    const bool found = g_str_has_prefix(*text, expected);
    *text += found ? strlen(expected) : 0;
    return found;
}

/* Steps past a number and returns it, or 0. */
static int skip_number(const char **text)
{
    g_autofree char *digits = g_strndup(*text, strspn(*text, G_CSET_DIGITS));
    int number = 0;
    *text += strlen(digits);
    return text_to_number(digits, &number) && number < G_MAXINT / 2 ? number : 0;
}

static bool record_parse(const char *text, Record *record)
{
    *record = (Record){.kind = EDIT_AMEND};
    if (!skip(&text, RECORD))
        return false;
    while (record->kind < EDIT_STRIKE && !g_str_has_prefix(text, VERBS[record->kind]))
        record->kind++;
    if (!skip(&text, VERBS[record->kind]) || !skip(&text, " line "))
        return false;
    record->line = skip_number(&text);
    if (!record->line || !skip(&text, " [") || strcspn(text, "]") != CHECK_DIGITS)
        return false;
    g_strlcpy(record->check, text, sizeof record->check);
    text += CHECK_DIGITS;
    record->was = skip(&text, "]" WAS) ? text : NULL;
    return (record->kind == EDIT_AMEND) == (record->was != NULL);
}

/* The N of a line that begins "# undone N: ", stepping past that; or 0 for any other line. */
static int skip_undone(const char **text)
{
    const char *rest = *text;
    const int number = skip(&rest, UNDONE) ? skip_number(&rest) : 0;
    if (!number || !skip(&rest, ": "))
        return 0;
    *text = rest;
    return number;
}

JournalEdit journal_edit_correct(Source *journal, JournalEditKind kind, int line, const char *text)
{
    JournalEdit edit = {kind, line, kind == EDIT_INSERT ? NULL : source_copy_line(journal, line),
                        g_strdup(text), 0};
    g_autofree char *corrected = text ? g_strdup(text) : g_strconcat(STRUCK, edit.was, NULL);
    if (kind == EDIT_INSERT)
        source_insert_lines(journal, line, (const char *[]){corrected, NULL});
    else
        source_replace_line(journal, line, corrected);

    const Record record = {kind, line, .was = kind == EDIT_AMEND ? edit.was : NULL};
    g_autofree char *comment = record_text(record, corrected);
    source_insert_lines(journal, source_lines(journal) + 1, (const char *[]){comment, NULL});
    return edit;
}

/* Where the corrected line should be, after the insertions recorded below `record_line`. */
static int expected_line(const Source *journal, int line, int record_line)
{
    for (int later = record_line + 1; later <= source_lines(journal); later++) {
        g_autofree char *copy = source_copy_line(journal, later);
        const char *text = copy;
        Record record;
        skip_undone(&text);
        if (record_parse(text, &record) && record.kind == EDIT_INSERT && record.line <= line)
            line++;
    }
    return line;
}

/* The nearest line above the record that still has the corrected text, or 0. */
static int find_corrected(const Source *journal, const Record *record, int record_line)
{
    const int expected = MIN(expected_line(journal, record->line, record_line), record_line);
    for (int step = 0; step < 2 * record_line; step++) {
        const int line = expected + (step % 2 ? (step + 1) / 2 : -step / 2);
        if (line < 1 || line >= record_line)
            continue;
        g_autofree char *text = source_copy_line(journal, line);
        char check[CHECK_DIGITS + 1];
        compute_check(text, check);
        if (strcmp(check, record->check) == 0)
            return line;
    }
    return 0;
}

/* Reverses a correction, or its reversal, and returns the new text of its record. */
static char *reverse(Source *journal, Record record, int line, JournalEdit *edit)
{
    g_autofree char *old = source_copy_line(journal, line);
    const char *entry = old;
    const bool struck = record.kind != EDIT_AMEND && skip(&entry, STRUCK);
    *edit = (JournalEdit){record.kind, line, struck ? NULL : g_strdup(old),
                          g_strdup(struck ? entry : record.was), 0};

    g_autofree char *text = edit->now ? g_strdup(edit->now) : g_strconcat(STRUCK, old, NULL);
    source_replace_line(journal, line, text);
    record.was = record.was ? old : NULL;
    return record_text(record, text);
}

/* Undoes or redoes the entry or record in `text`, and rewrites `line` with `mark` in front. */
static void toggle(Source *journal, int line, const char *text, const char *mark, JournalEdit *edit,
                   Faults *faults)
{
    g_autofree char *toggled = NULL;
    Record record;
    if (!record_parse(text, &record)) {
        *edit = (JournalEdit){EDIT_ENTER, line, g_strdup(*mark ? text : NULL),
                              g_strdup(*mark ? NULL : text), 0};
    } else {
        const int corrected = find_corrected(journal, &record, line);
        if (corrected) {
            toggled = reverse(journal, record, corrected, edit);
        } else {
            *edit = (JournalEdit){.kind = record.kind, .line = record.line};
            faults_warn(faults, source_line(journal, line),
                        "that line has since been edited by hand");
            faults_help(faults, "it is left as you wrote it");
        }
    }
    g_autofree char *marked = g_strconcat(mark, toggled ? toggled : text, NULL);
    source_replace_line(journal, line, marked);
}

/* The rows of a spreadsheet are a line each, as are the half-bounds of `resolve`, and are undone
 * together. A note is the player's own words, whatever it ends in. */
static bool goes_with_above(const Source *journal, int line)
{
    if (line < 2)
        return false;
    g_autofree char *text = g_strchomp(source_copy_line(journal, line));
    return g_str_has_suffix(text, " with=above") && journal_is_entry(journal, line - 1) &&
           !g_str_has_prefix(text, "note ") && !strstr(text, " then note ");
}

static bool is_undone_as(const Source *journal, int line, int number)
{
    g_autofree char *copy = line <= source_lines(journal) ? source_copy_line(journal, line) : NULL;
    const char *text = copy;
    return text && skip_undone(&text) == number;
}

/* Gives the `count` lines from `first` this mark, in place of any that they have. */
static void mark_lines(Source *journal, int first, int count, const char *mark)
{
    g_autoptr(GPtrArray) lines = strings_new();
    for (int line = first; line < first + count; line++) {
        g_autofree char *copy = source_copy_line(journal, line);
        const char *text = copy;
        skip_undone(&text);
        g_ptr_array_add(lines, g_strconcat(mark, text, NULL));
    }
    if (count > 0) /* replacing even no lines would index the whole journal again */
        source_replace_lines(journal, first, strings_items(lines));
}

typedef struct {
    int last_edit;   /* the line of the last entry or record, or 0 */
    int last_undone; /* the undone line with the highest number, or 0 */
    int highest;
} LastEdits;

static LastEdits find_last_edits(const Source *journal)
{
    LastEdits found = {0};
    for (int line = 1; line <= source_lines(journal); line++) {
        if (journal_is_entry(journal, line)) {
            found.last_edit = line;
            continue;
        }
        g_autofree char *copy = source_copy_line(journal, line);
        const char *text = copy;
        Record record;
        const int number = skip_undone(&text);
        if (number > found.highest) {
            found.highest = number;
            found.last_undone = line;
        } else if (!number && record_parse(text, &record)) {
            found.last_edit = line;
        }
    }
    return found;
}

bool journal_edit_undo(Source *journal, JournalEdit *edit, Faults *faults)
{
    const LastEdits found = find_last_edits(journal);
    if (!found.last_edit) {
        faults_error(faults, IN_FILE(journal->path), "there is nothing to undo");
        faults_help(faults, "the game stands at its start");
        return false;
    }
    int first = found.last_edit;
    while (journal_is_entry(journal, first) && goes_with_above(journal, first))
        first--;
    g_autofree char *text = source_copy_line(journal, first);
    g_autofree char *mark = g_strdup_printf(UNDONE "%d: ", found.highest + 1);
    toggle(journal, first, text, mark, edit, faults);
    edit->more = found.last_edit - first;
    mark_lines(journal, first + 1, edit->more, mark);
    return true;
}

bool journal_edit_redo(Source *journal, JournalEdit *edit, Faults *faults)
{
    const LastEdits found = find_last_edits(journal);
    if (found.last_undone <= found.last_edit) {
        faults_error(faults, IN_FILE(journal->path), "there is nothing to redo");
        faults_help(faults,
                    "redo brings back what undo has just taken, until something new is entered");
        return false;
    }
    g_autofree char *copy = source_copy_line(journal, found.last_undone);
    const char *text = copy;
    skip_undone(&text);
    toggle(journal, found.last_undone, text, "", edit, faults);
    while (is_undone_as(journal, found.last_undone + edit->more + 1, found.highest))
        edit->more++;
    mark_lines(journal, found.last_undone + 1, edit->more, "");
    return true;
}
