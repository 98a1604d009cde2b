/* The files that a command writes. */
#pragma once

#include "base/faults.h"

#include <jansson.h>

/* What -o may replace: only something that the program could have written there itself. False, with
 * an error, if writing `bytes` there would replace a game's file, a form or an input.
 */
bool overwrite_check(const char *path, GBytes *bytes, Faults *faults);

/* Bringing a game's photographs into the fields of a page. Gives every object in the tree that
 * names a "photo" its "picture": "width", "height" and the "jpeg" in base 64. One that cannot be
 * read is a warning, and its picture is null. */
void attachments_add(json_t *tree, const char *folder, int longest, Faults *faults);
