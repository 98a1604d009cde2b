/* Amending a part of a stored line, and keeping the rest: amend 7 F5 33 gives one unit's test. The
 * words dice, roll and anyway mend the line's warnings. */
#pragma once

#include "entry/common/entry.h"
#include "model/state.h"

/* Whether these words, given to amend, are such an amendment rather than a whole entry. */
bool amendment_is_partial(const State *state, Position words);

/* As entries_apply, for the `stored` line with those changes. `state` is the game just before it.
 */
char *amendment_apply(State *state, Position stored, Position words, Faults *faults);

/* The entries that `then` joins in one line. */
typedef struct {
    const EntryKind *kind; /* NULL if its first word is no entry */
    Position at;           /* without the `then`, or any comment */
} LinePart;

/* An array of LinePart. */
GArray *line_parts(Position line);

/* Where a stored line holds a unit's test. */

/* A unit's word, parted into its name and what follows: F3, /6 and +10. */
typedef struct {
    const Unit *unit;         /* NULL if the name is not that of one unit */
    char *markers, *modifier; /* "" if there are none */
} TestWord;

TestWord test_word_read(const Roster *roster, const char *text);
void test_word_clear(TestWord *word);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestWord, test_word_clear)

typedef struct {
    const LinePart *part;
    Position name;   /* the unit's word; in FIRER:TARGET, the target */
    Position die;    /* empty, where it would stand, if it is missing */
    Position winner; /* a melee's winner=, if its d10s are there too; else empty */
} LineTest;

/* Every test of the unit in these parts (LinePart), as an array of LineTest. */
GArray *line_tests_of(const Roster *roster, const GArray *parts, const Unit *unit);

/* Just after the last test of an admin, where another could be added. */
Position line_tests_end(const LinePart *admin);
