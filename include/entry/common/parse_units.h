/* From the words that name units, formations and sides to the things themselves. */
#pragma once

#include "entry/common/entry.h"

/* The one thing that `text` means. Otherwise reports a fault of this severity. */
bool parse_who(const Roster *roster, const char *text, Position at, WhoKind kinds,
               Severity severity, Who *who, Faults *faults);

/* A unit as an entry names it: F3, F3+10 or F3/6+10. */
typedef struct {
    Unit *unit;  /* NULL after an error; a stand-in if a replay does not know it */
    int markers; /* or UNSTATED */
    int modifier;
} UnitMention;

typedef enum { SUFFIX_NONE = 0, SUFFIX_MODIFIER = 1, SUFFIX_MARKERS = 2 } Suffixes;

/* A unit that is attached to another stands for that one. `word` may be NULL, after an error. */
UnitMention parse_unit(Entry *entry, const Word *word, Suffixes allowed);
void store_unit(Entry *entry, UnitMention mention);

/* Two different units, the next two words. False after an error. */
bool parse_unit_pair(Entry *entry, const char *const roles[2], const Suffixes allowed[2],
                     UnitMention pair[2]);

/* One name in a list such as French+Saxon,Prussian. */
typedef struct {
    Who who;          /* of kind 0 if it is unknown, which has been reported */
    const char *name; /* as typed, if it is unknown */
    Position at;
    char separator; /* that follows it, or NUL */
} ListedName;

/* The names in a word's value, or in the word if it has no key, as an array of ListedName. A name
 * may itself hold a separator. If `kinds` is units alone, a replay gives unknown ones stand-ins. */
GArray *parse_name_list(Entry *entry, const Word *word, const char *separators, WhoKind kinds);

/* The units that a list with commas stands for, as an array of Unit. `word` may be NULL. */
GPtrArray *parse_units(Entry *entry, const Word *word, WhoKind kinds);

/* Whether a unit belongs in an entry that names its formation or side. */
typedef bool Belongs(const State *state, const Unit *unit);

/* The units that a word's list names, each once: those named singly, and those of a group for which
 * `belongs` is true. If that leaves none, it reports the mismatch "WORD has no unit `lacking`",
 * unless `lacking` is NULL. */
GPtrArray *parse_members(Entry *entry, const Word *word, Belongs *belongs, const char *lacking);

bool unit_survives(const State *state, const Unit *unit);

/* Whether the text is the id, name or commander of any unit. */
bool names_a_unit(const Roster *roster, const char *text);
