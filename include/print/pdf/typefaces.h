/* Which of the installed typefaces a page is set in. */
#pragma once

#include "base/faults.h"
#include "print/marks/flow.h"

typedef struct {
    const char *name;
    const char *files[FACE_COUNT];
} Typeface;

extern const Typeface TYPEFACE_FOR_RARE_LETTERS;

/* Any Gentium; or else NULL, for the player's `own` font if he gives one; or else another serif
 * face. It warns of any but Gentium, and NULL with no `own` is an error. */
const Typeface *typefaces_choose(const char *own, Faults *faults);

/* The face's file, or else the regular one; NULL if neither is installed. */
char *typefaces_file(const Typeface *typeface, Face face);
