/* Where a stored line holds a unit's test. */
#pragma once

#include "entry/line_parts.h"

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
