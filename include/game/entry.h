/* One entry being applied: its words, its faults, and the line that will be stored for it.
 *
 * An entry's function reads all its words first, and changes the state only if entry_ready agrees.
 * The same function serves a new entry and the replay of a stored one. They differ in what a
 * fault costs:
 *
 *                                      live                      replay
 *   words that cannot be parsed        error                     error
 *   a misfit (unknown unit, no die)    error                     warning; that part is skipped
 *   a breach of the rules              error, unless `anyway`    warning; the entry stands
 */
#pragma once

#include "odds/question.h"
#include "text/value.h"
#include "text/words.h"

typedef enum { ENTRY_LIVE, ENTRY_REPLAY } EntryMode;

typedef enum {
    GRAMMAR_WORDS,
    GRAMMAR_NAME_FIRST, /* the first word is a name, whatever it looks like */
    GRAMMAR_TEXT,       /* the rest of the line is not split */
} Grammar;

typedef struct Entry Entry;

/* A row of the table of entries. */
typedef struct {
    const char *word;
    void (*apply)(Entry *entry);
    Grammar grammar;
    Topic topic;             /* of its odds */
    const char *const *keys; /* of its KEY=VALUE words; NULL if it checks them itself */
    const char *usage;
    const char *summary;
    const char *details;
    const char *example;
} EntryKind;

/* The dice that an entry gives, in the order the rules will ask for them. See verdicts.h. */
typedef struct {
    GArray *list;
    guint next;
    int winner;     /* of a melee: 0 or 1 once stated or settled; else TIE */
    bool tied;      /* the last pair of d10 did */
    bool rerolling; /* the last pair of d10 was the program's */
} Throws;

/* Where an entry names a unit, for faults to point at. */
typedef struct {
    const Unit *unit;
    Position at;
} Naming;

struct Entry {
    Umpire umpire; /* first, so that the rules' calls can find the entry */
    State *state;
    const EntryKind *kind;
    EntryMode mode;
    Position line;
    Words words;
    guint cursor; /* no plain word before this one is still to be read */
    Faults *faults;
    int errors_before;
    bool nested; /* another entry gave it, not the player */
    bool anyway;
    bool roll;
    bool ruled;     /* `anyway` was needed */
    bool strangers; /* it names a unit that the scenario lacks, so levels cannot be worked out */
    GArray *named;  /* Naming */
    Throws throws;
    Question *question; /* NULL unless it is read for its odds */
    GString *stored;    /* NULL in a replay */
    gsize stored_from;  /* where this entry begins in it */
};

#define ENTRY_MOST_BYTES (64 << 10)

/* The next word that is not KEY=VALUE, or NULL. Peeking leaves it unread. */
Word *entry_peek(Entry *entry);
const Word *entry_next(Entry *entry);

/* The same, with an error that `what` is missing if there is none. */
const Word *entry_need(Entry *entry, const char *what);

/* Whether this word stands anywhere in the entry. */
bool entry_flag(Entry *entry, const char *flag);

/* The word KEY=VALUE for this key, or for any key if it is NULL; NULL if there is none left. */
const Word *entry_option(Entry *entry, const char *key);
Value entry_value(const Word *option);

/* An option's number; `otherwise` if it is NULL or at fault. */
int entry_number(Entry *entry, const Word *option, int least, int most, int otherwise);

/* A word such as 3=6 or Prussia=4, whose key is a name, and none of the entry's own options. */
typedef Value Pair;

/* False if there is none left. */
bool entry_pair(Entry *entry, Pair *pair);

/* Reports any word left over. True if the entry has had no error. */
bool entry_ready(Entry *entry);
bool entry_failed(const Entry *entry);

/* Just after the last word, where something is missing. */
Position entry_tail(const Entry *entry);

/* Where the entry names this unit, or else its first word. */
Position entry_place_of(const Entry *entry, const Unit *unit);
void entry_note_place(Entry *entry, const Unit *unit, Position at);

/* The severity of a misfit. */
Severity entry_misfit(const Entry *entry);
void entry_breach(Entry *entry, Position at, const char *rule, const char *remedy);

/* Lets a broken rule stand, as `anyway` does. */
void entry_overrule(Entry *entry, const char *rule);

/* The breach of an option that states a result which the dice do not give. */
void entry_at_odds(Entry *entry, const Word *result, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Reports a misfit, with its remedy. */
void entry_unfit(Entry *entry, Position at, const char *remedy, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Gives the fault just added the entry's usage and example as its remedy. */
void entry_help_usage(Entry *entry);

/* Add to the stored line: text as it is, or a name, quoted if it needs to be. */
void entry_store(Entry *entry, const char *format, ...) G_GNUC_PRINTF(2, 3);
void entry_store_name(Entry *entry, const char *before, const char *name);

/* Stores `before` and the ids of `units` (Unit), with commas between. */
void entry_store_units(Entry *entry, const char *before, const GPtrArray *units);
