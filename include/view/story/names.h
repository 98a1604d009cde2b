/* What armies, divisions and places are called in a story. */
#pragma once

#include "view/prose/writer.h"
#include <jansson.h>

/* Each lasts as long as the writer. */

/* "the French army", or "Prussia’s army". */
const char *story_army(Writer *writer, const char *name);
const char *story_camp(Writer *writer, const Battle *battle, int camp);

/* "Picton’s division", "the French 1st Division", or for no formation the army. */
const char *story_division(Writer *writer, const Side *side, const Formation *formation);

/* "a, b and c". Past `most` they are counted, as in "two more". Divisions share the word. */
const char *story_list(Writer *writer, const GPtrArray *texts, guint most);

/* "12,400". */
const char *story_number(Writer *writer, int number);

const char *story_text(Writer *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds the text to the array unless it is there. */
void story_add_once(GPtrArray *texts, const char *text);

/* The note, choice or photograph, as {note, text, photo, caption, picture}; NULL for other events.
 */
json_t *story_aside(const Event *event);
