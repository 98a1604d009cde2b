/* One entry being applied: its words, its faults, and the line that will be stored for it.
 *
 * An entry's function reads all its words first, and changes the state only if entry_ready agrees.
 * The same function serves a new entry and the replay of a stored one. They differ in what a
 * fault costs:
 *
 *                                      live                      replay
 *   words that cannot be parsed        error                     error
 *   a mismatch (unknown unit, no die)    error                     warning; that part is skipped
 *   a breach of the rules              error, unless `anyway`    warning; the entry stands
 */
#pragma once

#include "base/value.h"
#include "entry/common/die_questions.h"
#include "formats/words.h"
#include "odds/odds_query.h"
#include "os/progress.h"

typedef enum { ENTRY_LIVE, ENTRY_REPLAY } EntryMode;

typedef enum {
    GRAMMAR_WORDS,
    GRAMMAR_OWN_WORDS,  /* some are the player's own, such as a new name, so none are joined as a
                           name */
    GRAMMAR_NAME_FIRST, /* the first word is a name, whatever it looks like */
    GRAMMAR_TEXT,       /* the rest of the line is not split */
} Grammar;

typedef struct Entry Entry;

/* A row of the table of entries. */
typedef struct {
    const char *word;
    void (*apply)(Entry *entry);
    Grammar grammar;
    OddsTopic topic;         /* what `odds` works out for this entry */
    const char *const *keys; /* of its KEY=VALUE words; NULL if it checks them itself */
    bool plays_turns;   /* it has generals play, which they cannot on only what the player knows */
    bool notes_changes; /* it changes the map only through rules that note where */
    bool takes_runs;    /* of tests: see test_runs.h */
    bool only_stored;   /* it is how the journal keeps a general's decision, and nobody types it */
    const char *usage;
    const char *summary;
    const char *details;
    const char *example;
} EntryKind;

/* The dice that an entry gives, in the order the rules will ask for them. See entry_umpire.h. */
typedef struct {
    GArray *list;
    guint next;
    int winner;               /* of a melee: 0 or 1 once stated or settled; else TIE */
    Position winner_at;       /* of winner=, if that is given */
    bool tied;                /* the last pair of d10 tied */
    bool program_rolled_last; /* the program rolled the last pair, so it rolls again after a tie */
} TestDice;

/* Where an entry names a unit, for faults to point at. */
typedef struct {
    const Unit *unit;
    Position at;
} UnitPosition;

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

    bool anyway;
    bool roll;
    bool with_above; /* undo takes its line with the one above */
    bool ruled;      /* `anyway` was needed */
    /* It names a unit that the scenario lacks, so test levels cannot be worked out. */
    bool names_unknown_unit;
    GArray *named; /* UnitPosition */
    TestDice tests;
    /* Its other dice, before and after the rules ask for them: see entry_rolls.h. */
    GArray *offered, *rolled;
    DieQuestions *questions; /* NULL unless it was typed at the prompt */
    Progress *progress;      /* told of each turn that it plays; or NULL */
    GArray
        *stated_results; /* Position: those that their dice contradict; NULL if nobody wants them */
    const GPtrArray *mending; /* Unit: see entries_amend; or NULL */
    OddsQuery *query;         /* NULL unless it is read for its odds */
    /* Applies entries that this one holds, or that a general makes. It returns what to store for
     * them, which is "" in a replay; or NULL if they are at fault, which it does not report. */
    char *(*apply_inner)(const Entry *entry, const char *entries, EntryMode mode);
    bool inner; /* it is one of those */
    bool
        continued; /* the next line of its input has with=above, and so has what the generals did */
    GPtrArray *kept; /* in a correction, the old line's sealed words that are yet to be stored; else
                        NULL */
    GString *stored; /* NULL in a replay */
    gsize stored_from; /* where this entry begins in `stored` */
};

/* How the entries that an earlier release stored are applied: see game/upgrade.h. */
struct OldEntries {
    void (*apply)(Entry *entry);                           /* with all that follows from it */
    bool (*excuses)(const Entry *entry, const char *rule); /* a breach */
};

#define ENTRY_MOST_BYTES (64 << 10)

/* The next word that is not KEY=VALUE, or NULL. Peeking leaves it unread. */
Word *entry_peek(Entry *entry);
const Word *entry_next_word(Entry *entry);

/* As entry_next_word, but reports that `what` is missing if there is no word. */
const Word *entry_need(Entry *entry, const char *what);

/* The plain words that are left, as one text; NULL if there are none. */
char *entry_rest_as_text(Entry *entry);

/* Whether this word stands anywhere in the entry. */
bool entry_flag(Entry *entry, const char *flag);

/* The word KEY=VALUE for this key, or for any key if it is NULL; NULL if there is none left. */
const Word *entry_option(Entry *entry, const char *key);
bool entry_has_key(const Entry *entry, const char *key);
Value entry_value(const Word *option);

/* The number that `option` gives; `otherwise` if the option is NULL or at fault. */
int entry_number(Entry *entry, const Word *option, int least, int most, int otherwise);

/* A word such as 3=6 or Prussia=4, whose key is a name, and none of the entry's own options. */
typedef Value NamedValue;

/* Takes the next NamedValue into `pair`. False if there is none left. */
bool entry_named_value(Entry *entry, NamedValue *pair);

/* Reports any word left over. True if the entry has had no error. */
bool entry_ready(Entry *entry);
bool entry_failed(const Entry *entry);

/* The position just after the last word, for a fault about something missing. */
Position entry_tail(const Entry *entry);

/* The position where the entry names this unit, or else that of the entry's first word. */
Position entry_position_of(const Entry *entry, const Unit *unit);
void entry_note_position(Entry *entry, const Unit *unit, Position at);

/* The severity of a mismatch: an error when live, a warning in a replay. */
Severity entry_mismatch_severity(const Entry *entry);
void entry_breach(Entry *entry, Position at, const char *rule, const char *remedy);

/* Lets a broken rule stand, as `anyway` does. */
void entry_overrule(Entry *entry, const char *rule);

/* Reports a breach: the option `result` states a result that the dice do not give. */
void entry_contradiction(Entry *entry, const Word *result, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Reports a mismatch, with its remedy. */
void entry_mismatch(Entry *entry, Position at, const char *remedy, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Gives the fault just added the entry's usage and example as its remedy. */
void entry_help_usage(Entry *entry);

/* Add to the stored line: text as it is, or a name, quoted if it needs to be. */
void entry_store(Entry *entry, const char *format, ...) G_GNUC_PRINTF(2, 3);
void entry_store_name(Entry *entry, const char *before, const char *name);

/* Stores `before` and the ids of `units` (Unit), with commas between. */
void entry_store_units(Entry *entry, const char *before, const GPtrArray *units);

/* Begins another entry in the stored line, for one that stands for several. The first call after
 * entry_store_afresh adds no `then`. */
void entry_store_next(Entry *entry, const char *word);

/* Drops what has been stored for this entry, its own word too. */
void entry_store_afresh(Entry *entry);

/* To follow the breach of a result that its dice do not give. In a replay it gives the warning its
 * remedy. `result` is the text that would have to go for the dice to decide. */
void entry_result_stands(Entry *entry, Position result);

/* Lets entry_option find each option again, for the next name of a list. */
void entry_reread_options(Entry *entry);

/* Begins another entry in the stored line, which the program makes by itself and rolls the dice
 * for. */
void entry_begin_own(Entry *entry, const char *word);

/* Has the next entry of the program's begin a new line of the journal, which is undone with this
 * one. */
void entry_break_line(Entry *entry);

/* The bytes that are stored so far in the last line. */
gsize entry_line_length(const Entry *entry);
/* Breaks the line if it has no room for so many more bytes. */
void entry_make_room(Entry *entry, gsize bytes);
/* To be called as each line is finished. */
void entry_store_line_end(Entry *entry);

#define WITH_ABOVE "with=above"
