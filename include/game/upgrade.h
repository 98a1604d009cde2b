/* The one place that knows what earlier releases saved. Their files are lifted here, in memory, and
 * the rest of the program knows only today's format and today's defaults.
 *
 * A line that an earlier release wrote is replayed as that release played it. From the line after
 * the last such, the game goes by today's rules. */
#pragma once

#include "formats/ini.h"
#include "model/state.h"

/* The keys that rules.ini once had, and whose rules now always hold. NULL-terminated. */
extern const char *const RETIRED_KEYS[];

/* What the lines of an earlier release need to know of the game's rules.ini. Each field has a bit
 * for each row of a table in upgrade_rules.c. */
typedef struct {
    guint unstated; /* keys that it lacks */
    guint waived;   /* retired rules that it lacks, or switches off */
} OldRules;

typedef enum { RETIRED_TAKE_PART, RETIRED_AFTER_MOVEMENT, RETIRED_MARCHES_ON } RetiredRule;

/* Takes the retired keys out of a rules file. `file` is NULL if the game has none. */
OldRules upgrade_rules_file(Ini *file);

/* Gives each key that is `unstated` the value that it had before it was a key; or else the one that
 * it has in `today`. */
void upgrade_rules_then(Rulebook *rules, OldRules old);
void upgrade_rules_now(Rulebook *rules, OldRules old, const Rulebook *today);

/* Notes that a `rule` entry has set this key. */
void upgrade_rules_note(OldRules *old, const char *key);

/* Raises the format in the journal's head, and marks where the earlier release's lines end. */
void upgrade_journal(Source *journal);

/* The line after the last that an earlier release wrote; 0 if it wrote none. */
int upgrade_first_new_line(const Source *journal);

/* Has the state take the lines that follow as an earlier release did, until upgrade_end. */
void upgrade_begin(State *state, OldRules old);
void upgrade_end(State *state, const Rulebook *today);

/* Seals afresh the face-down words of input that is an old journal. */
void upgrade_input(Source *input);

/* The text with its face-down words sealed as they are today. */
char *upgrade_face_down_words(const char *text);
