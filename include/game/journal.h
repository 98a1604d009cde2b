/* journal.txt: its head, and which of its lines are entries. */
#pragma once

#include "formats/source.h"

enum { JOURNAL_FORMAT = 3, JOURNAL_MOST_ENTRIES = 1000000 };

/* The text of a journal with no entries yet. */
char *journal_begin(guint64 seed);

/* The line that holds the format and the seed, or 0. */
int journal_head_line(const Source *journal);

/* False for a later format, which must not be touched. A damaged head is only a warning. */
bool journal_read_head(const Source *journal, guint64 *seed, Faults *faults);

/* The format that its head gives; JOURNAL_FORMAT if it has no head. */
int journal_format(const Source *journal);
void journal_raise_format(Source *journal);

bool journal_is_entry(const Source *journal, int line);

/* Whether it can hold `more` entries beyond those it has. */
bool journal_has_room(const Source *journal, int more, Faults *faults);
