/* The one table of entries. Commands, files of entries, replay and help all come from it. */
#pragma once

#include "game/throws.h"

/* Ends with a row whose word is NULL. */
extern const EntryKind ENTRIES[];

const EntryKind *entries_find(const char *word);

/* As an array of strings that more may be added to. */
GPtrArray *entries_words(void);

/* Whether the word begins an entry that takes the rest of its line as it is. */
bool entries_take_text(const char *word);

/* Applies a new entry, and returns the line to store for it. After a refusal it returns NULL, and
 * the state, which may be half changed, must be thrown away. */
char *entries_apply(State *state, Position line, Faults *faults);

/* Applies a line of the journal. One that cannot be parsed is an error and changes nothing. */
void entries_replay(State *state, Position line, Faults *faults);

/* The table's functions, each in the entry_*.c named for it or its family. */
void entry_battle(Entry *entry);
void entry_end(Entry *entry);
void entry_opportunity(Entry *entry);
void entry_fire(Entry *entry);
void entry_barrage(Entry *entry);
void entry_melee(Entry *entry);
void entry_admin(Entry *entry);
void entry_note(Entry *entry);
void entry_set(Entry *entry);
void entry_rule(Entry *entry);
void entry_add(Entry *entry);
void entry_choose(Entry *entry);
void entry_layout(Entry *entry);
void entry_guns(Entry *entry);
void entry_call(Entry *entry);
void entry_reinforce(Entry *entry);
void entry_retreat(Entry *entry);
void entry_fragility(Entry *entry);
void entry_review(Entry *entry);

/* entry_ready, for an entry that needs an open battle. A replay that has lost its `battle` line
 * opens one, so that the results which follow still stand. */
bool entry_ready_in_battle(Entry *entry);

/* Which of so many choices a d6 picks, from 1; 0 after a misfit. `whose` may be NULL. */
int entry_choose_among(Entry *entry, Throw *die, int choices, const char *whose);
