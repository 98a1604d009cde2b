/* Correcting the journal's text, and taking things back. Nothing is ever erased, and the history
 * needs no file but the journal itself: docs/files.md shows the comments that hold it. */
#pragma once

#include "formats/source.h"

typedef enum { EDIT_ENTER, EDIT_AMEND, EDIT_INSERT, EDIT_STRIKE } JournalEditKind;

/* What was done to one line, or undone, or redone. */
typedef struct {
    JournalEditKind kind;
    int line;
    char *was; /* the entry that stood there before, or NULL */
    char *now; /* the entry that stands there now, or NULL */
    int more;  /* lines below it that went with it: the rest of a spreadsheet */
} JournalEdit;

void journal_edit_clear(JournalEdit *edit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JournalEdit, journal_edit_clear)

/* Amends, inserts or strikes; `text` is NULL for a strike. Only an insertion moves other lines. */
JournalEdit journal_edit_correct(Source *journal, JournalEditKind kind, int line, const char *text);

/* False if there is nothing to take back or to bring back. */
bool journal_edit_undo(Source *journal, JournalEdit *edit, Faults *faults);
bool journal_edit_redo(Source *journal, JournalEdit *edit, Faults *faults);
