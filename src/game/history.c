#include "game/history.h"

#include "game/journal.h"
#include "text/plain.h"

#include <string.h>

/* Entries and records of corrections stand in the order they were made, so undo takes the last of
 * either. An undone line gets a number above all before it, so redo takes the highest, unless
 * something has been done below it since. */

#define STRUCK "# struck: "
#define UNDONE "# undone "
#define RECORD "# correction: "
#define WAS ", was: "

enum { CHECK_DIGITS = 6 };

static const char *const VERBS[] = {[DEED_ENTER] = "entered",
                                    [DEED_AMEND] = "amended",
                                    [DEED_INSERT] = "inserted",
                                    [DEED_STRIKE] = "struck",
                                    NULL};

/* A correction, as the comment at the journal's end records it. */
typedef struct {
    DeedKind kind;
    int line;
    char check[CHECK_DIGITS + 1]; /* of that line's text, to find it again after edits by hand */
    const char *was;              /* an amended line's other text */
} Record;

void deed_clear(Deed *deed)
{
    g_clear_pointer(&deed->was, g_free);
    g_clear_pointer(&deed->now, g_free);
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

/* Steps past `expected` if the text goes on so. */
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
    return plain_number(digits, &number) && number < G_MAXINT / 2 ? number : 0;
}

static bool record_parse(const char *text, Record *record)
{
    *record = (Record){.kind = DEED_AMEND};
    if (!skip(&text, RECORD))
        return false;
    while (record->kind < DEED_STRIKE && !g_str_has_prefix(text, VERBS[record->kind]))
        record->kind++;
    if (!skip(&text, VERBS[record->kind]) || !skip(&text, " line "))
        return false;
    record->line = skip_number(&text);
    if (!record->line || !skip(&text, " [") || strcspn(text, "]") != CHECK_DIGITS)
        return false;
    g_strlcpy(record->check, text, sizeof record->check);
    text += CHECK_DIGITS;
    record->was = skip(&text, "]" WAS) ? text : NULL;
    return (record->kind == DEED_AMEND) == (record->was != NULL);
}

/* An undone line's number, stepping past its mark; or 0 for any other line. */
static int skip_undone(const char **text)
{
    const char *rest = *text;
    const int number = skip(&rest, UNDONE) ? skip_number(&rest) : 0;
    if (!number || !skip(&rest, ": "))
        return 0;
    *text = rest;
    return number;
}

Deed history_correct(Source *journal, DeedKind kind, int line, const char *text)
{
    Deed deed = {kind, line, kind == DEED_INSERT ? NULL : source_copy_line(journal, line),
                 g_strdup(text), 0};
    g_autofree char *corrected = text ? g_strdup(text) : g_strconcat(STRUCK, deed.was, NULL);
    if (kind == DEED_INSERT)
        source_insert_lines(journal, line, (const char *[]){corrected, NULL});
    else
        source_replace_line(journal, line, corrected);

    const Record record = {kind, line, .was = kind == DEED_AMEND ? deed.was : NULL};
    g_autofree char *comment = record_text(record, corrected);
    source_insert_lines(journal, source_lines(journal) + 1, (const char *[]){comment, NULL});
    return deed;
}

/* Where the corrected line should be, after the insertions recorded below `record_line`. */
static int expected_line(const Source *journal, int line, int record_line)
{
    for (int later = record_line + 1; later <= source_lines(journal); later++) {
        g_autofree char *copy = source_copy_line(journal, later);
        const char *text = copy;
        Record record;
        skip_undone(&text);
        if (record_parse(text, &record) && record.kind == DEED_INSERT && record.line <= line)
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
static char *reverse(Source *journal, Record record, int line, Deed *deed)
{
    g_autofree char *old = source_copy_line(journal, line);
    const char *entry = old;
    const bool struck = record.kind != DEED_AMEND && skip(&entry, STRUCK);
    *deed = (Deed){record.kind, line, struck ? NULL : g_strdup(old),
                   g_strdup(struck ? entry : record.was), 0};

    g_autofree char *text = deed->now ? g_strdup(deed->now) : g_strconcat(STRUCK, old, NULL);
    source_replace_line(journal, line, text);
    record.was = record.was ? old : NULL;
    return record_text(record, text);
}

/* Undoes or redoes what `text` says, and writes it at `line` behind `mark`. */
static void turn(Source *journal, int line, const char *text, const char *mark, Deed *deed,
                 Faults *faults)
{
    g_autofree char *turned = NULL;
    Record record;
    if (!record_parse(text, &record)) {
        *deed = (Deed){DEED_ENTER, line, g_strdup(*mark ? text : NULL),
                       g_strdup(*mark ? NULL : text), 0};
    } else {
        const int corrected = find_corrected(journal, &record, line);
        if (corrected) {
            turned = reverse(journal, record, corrected, deed);
        } else {
            *deed = (Deed){.kind = record.kind, .line = record.line};
            faults_warn(faults, source_line(journal, line),
                        "that line has since been edited by hand");
            faults_help(faults, "it is left as you wrote it");
        }
    }
    g_autofree char *marked = g_strconcat(mark, turned ? turned : text, NULL);
    source_replace_line(journal, line, marked);
}

/* The rows of a spreadsheet are a line each, and are undone together. */
static bool goes_with_above(const Source *journal, int line)
{
    if (line < 2)
        return false;
    g_autofree char *text = g_strchomp(source_copy_line(journal, line));
    return g_str_has_suffix(text, " with=above") &&
           g_str_has_prefix(source_line(journal, line - 1).text, "add ");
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
    g_autoptr(GPtrArray) lines = plain_strings();
    for (int line = first; line < first + count; line++) {
        g_autofree char *copy = source_copy_line(journal, line);
        const char *text = copy;
        skip_undone(&text);
        g_ptr_array_add(lines, g_strconcat(mark, text, NULL));
    }
    if (count > 0) /* it indexes the whole journal again */
        source_replace_lines(journal, first, plain_items(lines));
}

typedef struct {
    int last_deed;   /* the line of the last entry or record, or 0 */
    int last_undone; /* the line with the highest number, or 0 */
    int highest;
} Survey;

static Survey survey(const Source *journal)
{
    Survey found = {0};
    for (int line = 1; line <= source_lines(journal); line++) {
        if (journal_is_entry(journal, line)) {
            found.last_deed = line;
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
            found.last_deed = line;
        }
    }
    return found;
}

bool history_undo(Source *journal, Deed *deed, Faults *faults)
{
    const Survey found = survey(journal);
    if (!found.last_deed) {
        faults_error(faults, IN_FILE(journal->path), "there is nothing to undo");
        faults_help(faults, "the game stands at its start");
        return false;
    }
    int first = found.last_deed;
    while (journal_is_entry(journal, first) && goes_with_above(journal, first))
        first--;
    g_autofree char *text = source_copy_line(journal, first);
    g_autofree char *mark = g_strdup_printf(UNDONE "%d: ", found.highest + 1);
    turn(journal, first, text, mark, deed, faults);
    deed->more = found.last_deed - first;
    mark_lines(journal, first + 1, deed->more, mark);
    return true;
}

bool history_redo(Source *journal, Deed *deed, Faults *faults)
{
    const Survey found = survey(journal);
    if (found.last_undone <= found.last_deed) {
        faults_error(faults, IN_FILE(journal->path), "there is nothing to redo");
        faults_help(faults,
                    "redo brings back what undo has just taken, until something new is entered");
        return false;
    }
    g_autofree char *copy = source_copy_line(journal, found.last_undone);
    const char *text = copy;
    skip_undone(&text);
    turn(journal, found.last_undone, text, "", deed, faults);
    while (is_undone_as(journal, found.last_undone + deed->more + 1, found.highest))
        deed->more++;
    mark_lines(journal, found.last_undone + 1, deed->more, "");
    return true;
}
