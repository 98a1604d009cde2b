/* The entries by which the player appoints the program's general and talks to him, and those in
 * which his decisions are stored. */
#pragma once

#include "entry/common/entry.h"

extern const EntryKind ENTRY_GENERAL;
extern const EntryKind ENTRY_DEPLOY;
extern const EntryKind ENTRY_DIRECT;
extern const EntryKind ENTRY_ASK;
extern const EntryKind ENTRY_RESOLVE;
extern const EntryKind ENTRY_ORDERS;
extern const EntryKind ENTRY_POSITIONS;
extern const EntryKind ENTRY_LINES;
extern const EntryKind ENTRY_VOLLEY;
extern const EntryKind ENTRY_SHOOT;
extern const EntryKind ENTRY_CHARGE;
extern const EntryKind ENTRY_PHASE;
extern const EntryKind ENTRY_OPERATION;
extern const EntryKind ENTRY_TASK;
extern const EntryKind ENTRY_SEALED;

/* After each new entry, the generals do whatever has fallen due, and it is added to the stored
 * line. They wait if the rest of the line, `more`, or the next line may hold what they would do:
 * so a stored line can be entered again. */
void general_entries_act(Entry *entry, guint first_event, Position more);

/* In a battle against a general, the entry whose dice come next: volley, shoot, charge or admin.
 * NULL if there is none. */
const EntryKind *general_entries_awaited(const State *state);
