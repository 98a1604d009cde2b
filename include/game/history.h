/* Correcting the journal's text, and taking things back. Nothing is ever erased, and the history
 * needs no file but the journal itself: docs/files.md shows the comments that hold it. */
#pragma once

#include "text/source.h"

typedef enum { DEED_ENTER, DEED_AMEND, DEED_INSERT, DEED_STRIKE } DeedKind;

/* What was done to one line, or undone, or redone. */
typedef struct {
    DeedKind kind;
    int line;
    char *was; /* the entry that stood there before, or NULL */
    char *now; /* the entry that stands there now, or NULL */
    int more;  /* lines below it that went with it: the rest of a spreadsheet */
} Deed;

void deed_clear(Deed *deed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Deed, deed_clear)

/* Amends, inserts or strikes; `text` is NULL for the last. Only an insertion moves other lines. */
Deed history_correct(Source *journal, DeedKind kind, int line, const char *text);

/* False if there is nothing to take back or to bring back. */
bool history_undo(Source *journal, Deed *deed, Faults *faults);
bool history_redo(Source *journal, Deed *deed, Faults *faults);
