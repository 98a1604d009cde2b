/* The one table of entries. Commands, files of entries, replay and help all come from it. */
#pragma once

#include "game/entry.h"

/* Ends with a row whose word is NULL. */
extern const EntryKind ENTRIES[];

const EntryKind *entries_find(const char *word);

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

/* entry_ready, for an entry that needs an open battle. A replay that has lost its `battle` line
 * opens one, so that the results which follow still stand. */
bool entry_ready_in_battle(Entry *entry);
