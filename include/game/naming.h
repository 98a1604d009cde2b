/* From the words that name units, formations and sides to the things themselves. */
#pragma once

#include "game/entry.h"

/* The one thing that `text` means. Otherwise reports a fault of this severity. */
bool naming_find(const Roster *roster, const char *text, Position at, WhoKind kinds,
                 Severity severity, Who *who, Faults *faults);

/* A unit as an entry names it: F3, F3+10 or F3/6+10. */
typedef struct {
    Unit *unit;  /* NULL after an error; a stranger if a replay does not know it */
    int markers; /* or UNSTATED */
    int modifier;
} Mention;

typedef enum { SUFFIX_NONE = 0, SUFFIX_MODIFIER = 1, SUFFIX_MARKERS = 2 } Suffixes;

/* `word` may be NULL, after an error. */
Mention naming_unit(Entry *entry, const Word *word, Suffixes allowed);
void naming_store(Entry *entry, Mention mention);

/* Two different units, the next two words. False after an error. */
bool naming_pair(Entry *entry, const char *const roles[2], const Suffixes allowed[2],
                 Mention pair[2]);

/* One name in a list such as French+Saxon,Prussian. */
typedef struct {
    Who who;          /* of kind 0 if it is unknown, which has been reported */
    const char *name; /* as typed, if it is unknown; interned */
    Position at;
    char separator; /* that follows it, or NUL */
} Listed;

/* The names in a word's value, or in the word if it has no key, as an array of Listed. A name
 * may itself hold a separator. In a list of units alone, a replay's unknowns become strangers. */
GArray *naming_list(Entry *entry, const Word *word, const char *separators, WhoKind kinds);

/* The units that a list with commas stands for, as an array of Unit. `word` may be NULL. */
GPtrArray *naming_units(Entry *entry, const Word *word, WhoKind kinds);

/* Whether a unit belongs in an entry that names its formation or side. */
typedef bool Belongs(const State *state, const Unit *unit);

/* The units that a word's list names, each once: those named singly, and those of a group that
 * `belongs` takes. If that leaves none, the misfit is that it "has no unit `lacking`", unless that
 * is NULL. */
GPtrArray *naming_members(Entry *entry, const Word *word, Belongs *belongs, const char *lacking);

bool naming_survives(const State *state, const Unit *unit);
