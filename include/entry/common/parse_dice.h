/* The dice in an entry's words: reading them, rolling those asked for, and storing them. */
#pragma once

#include "entry/common/entry.h"
#include "formats/die_word.h"

/* A word such as 40, 40r:pass, r or fail. Only a d100 may have a result. `word` may be NULL. */
GivenDie parse_die(Entry *entry, const Word *word, int sides);
GivenDie parse_die_text(Entry *entry, const char *text, Position at, int sides);

/* Dice with commas between them, as an array of GivenDie. `text` may be NULL. */
GArray *parse_dice(Entry *entry, const char *text, Position at, int sides);

/* The die at `index`. Past the list's end it is missing, or to be rolled if the list ends in r. */
GivenDie given_die_at(const GArray *list, guint index);

/* The die's face, rolled if the entry asks for that; 0 if it has none. `what` and `whose` (which
 * may be NULL) name the roll's purpose, which seeds the program's dice. */
int given_die_face(Entry *entry, GivenDie *die, int sides, const char *what, const char *whose);

/* Gives the fault just added, about a missing die, its remedy. */
void help_with_missing_die(Entry *entry, const char *remedy);

/* Reports a die that the rules did not ask for, if it was given. */
void report_spare_die(Entry *entry, GivenDie die);

/* In a replay, passes over dice that stand where a name should, with a warning. */
void skip_spare_dice(Entry *entry);

/* Stores nothing for a die with no face. */
void store_die(Entry *entry, const char *before, GivenDie die);

/* `text` scrambled into a word that the stored line can hold face down; NULL in a replay. */
char *face_down_word(Entry *entry, const char *text);

/* Unscrambles a face-down word; NULL, with a mismatch, if it is damaged. */
char *parse_face_down_word(Entry *entry, const char *token, Position at);

/* A die, its result, or both, as in 5, bad or 5:bad. */
typedef struct {
    GivenDie die;
    const char *said; /* the stated result, within the text; or NULL */
    int result;       /* `said` as the rules' number, for the entry to fill in */
    bool unchecked;   /* face down, so no fault may say whether die and result agree */
} GivenRoll;

/* The word or the text may be NULL. */
GivenRoll parse_roll(Entry *entry, const Word *word, int sides);
GivenRoll parse_roll_text(Entry *entry, const char *text, Position at, int sides);

/* The entry's next word, as a d6 whose result is one of those named. `what` is for the fault. */
GivenRoll parse_d6_with_result(Entry *entry, const char *what, const char *const *results);

/* Reports a breach if a die and a result were both given, and `agrees` is false. */
void check_stated_result(Entry *entry, GivenRoll given, bool agrees);

/* Stores " 5:bad", or " bad", with `before` in place of the space. */
void store_roll(Entry *entry, const char *before, GivenRoll given, const char *result);

/* Whether a die that the words do not give is rolled, asked for, or not needed. */
bool entry_gets_missing_dice(const Entry *entry);

/* At the prompt or on the screen, fills in a die that is missing from the player's answer to this
 * question. */
void ask_for_die(Entry *entry, GivenDie *die, int sides, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void ask_for_test(Entry *entry, GivenDie *die, const Unit *unit, int level);

/* The :pass of a die that is written as 40:pass. */
Position stated_result_of(GivenDie die);

/* A salt makes equal secrets look different. It is rolled and counted like any other die. */
int entry_next_salt(Entry *entry);
#define SALT_PURPOSE "salt"
