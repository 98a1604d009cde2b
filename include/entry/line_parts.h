/* The entries that `then` joins in one line. */
#pragma once

#include "entry/common/entry.h"

typedef struct {
    const EntryKind *kind; /* NULL if its first word is no entry */
    Position at;           /* without the `then`, or any comment */
} LinePart;

/* An array of LinePart. */
GArray *line_parts(Position line);
