/* What one screen is looking at. It travels in each request, so the server remembers nothing. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { TAB_ANY, TAB_TABLE, TAB_SHEET, TAB_MAP, TAB_STORY, TAB_TYPE, TABS } Tab;

/* By Tab, and NULL-terminated. */
extern const char *const TAB_WORDS[];

/* Each text is NULL if there is none. */
typedef struct {
    Tab tab;
    const char *chosen; /* the id of a unit or force; or which story, or the word of an entry */
    const char *target; /* a unit, a force, a place, or X,Y on the map */
    const char *line;   /* an entry that is not yet made */
    const char *dice;   /* the answers to its questions so far, each ending in a comma */
} Visit;

/* Stands in a line or target for the point of the drawing that the player is yet to touch. */
#define VISIT_POINT "{}"

/* `find` gives the value of a key of the query, or NULL. */
Visit visit_read(const char *(*find)(const void *query, const char *key), const void *query);
char *visit_query(Visit visit);

/* Whether dice have been given that are not yet entered. Nothing else is then offered, for it would
 * throw them away. */
bool visit_has_dice(Visit visit);

/* Adds its dice to `answers`, an array of strings. */
void visit_add_dice(Visit visit, GPtrArray *answers);
