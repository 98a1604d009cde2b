/* The dice in an entry's words: reading them, rolling those asked for, and storing them. */
#pragma once

#include "game/entry.h"

typedef enum { SAID_NOTHING, SAID_PASS, SAID_FAIL } Said;

/* All zero for a die that is missing. */
typedef struct {
    Position at;
    int face;     /* 0 if it has none yet */
    bool program; /* the program rolled it, or is asked to */
    Said said;
} Throw;

/* Whether a word has the shape of a die or a result, rather than of a name. */
bool throws_recognise(const Word *word);

/* The same, with any result behind its die, as in 1:-1 or 5:bad. */
bool throws_is_die(const Word *word);

/* A word such as 40, 40r:pass, r or fail. Only a d100 may have a result. `word` may be NULL. */
Throw throws_read(Entry *entry, const Word *word, int sides);
Throw throws_read_text(Entry *entry, const char *text, Position at, int sides);

/* Dice with commas between them, as an array of Throw. `text` may be NULL. */
GArray *throws_read_list(Entry *entry, const char *text, Position at, int sides);

/* Past the end it is a missing die, unless the list ends in an r, which goes for all the rest. */
Throw throws_nth(const GArray *list, guint index);

/* Its face, rolled now if that is asked for; 0 if it has none. `what` and `whose`, which may be
 * NULL, make the purpose of a die of the program's. */
int throws_cast(Entry *entry, Throw *throw, int sides, const char *what, const char *whose);

/* The same for this entry's own purpose, with a misfit if it is missing: "... needs a d6". */
int throws_need(Entry *entry, Throw *throw, int sides, const char *whose, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
void throws_help_with_missing(Entry *entry, const char *remedy);

/* Reports a die that the rules did not ask for, if it was given. */
void throws_report_spare(Entry *entry, Throw throw);

/* In a replay, passes over dice that stand where a name should, with a warning. */
void throws_skip_spare(Entry *entry);

/* Stores nothing for a die with no face. */
void throws_store(Entry *entry, const char *before, Throw throw);

/* A face-down word for the stored line; NULL in a replay. */
char *throws_hide(Entry *entry, const char *text);

/* What such a word says; NULL, with a misfit, if it is damaged. */
char *throws_reveal(Entry *entry, const char *token, Position at);

/* A die, its result, or both, as in 5, bad or 5:bad. */
typedef struct {
    Throw die;
    const char *said; /* within the text; or NULL */
} Outcome;

/* The word or the text may be NULL. */
Outcome throws_read_outcome(Entry *entry, const Word *word, int sides);
Outcome throws_read_outcome_text(Entry *entry, const char *text, Position at, int sides);

/* The die's face, as throws_need has it, unless only the result was given. */
int throws_settle(Entry *entry, Outcome *outcome, const char *whose, const char *what);

/* Objects if both were given, and the die's result is not the one said. */
void throws_check_outcome(Entry *entry, Outcome outcome, bool agrees);

/* Stores " 5:bad", or " bad", with `before` in place of the space. */
void throws_store_outcome(Entry *entry, const char *before, Outcome outcome, const char *result);
