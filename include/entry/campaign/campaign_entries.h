/* The entries of a map campaign. */
#pragma once

#include "entry/common/entry.h"

extern const EntryKind ENTRY_NEXT;
extern const EntryKind ENTRY_WAIT;
extern const EntryKind ENTRY_WEATHER;
extern const EntryKind ENTRY_INITIATIVE;
extern const EntryKind ENTRY_ACTIVATE;
extern const EntryKind ENTRY_MOVE;
extern const EntryKind ENTRY_MARCH;
extern const EntryKind ENTRY_ORDER;
extern const EntryKind ENTRY_DETACH;
extern const EntryKind ENTRY_JOIN;
extern const EntryKind ENTRY_POLITICS;
extern const EntryKind ENTRY_FIGHT;
extern const EntryKind ENTRY_REFUSE;
extern const EntryKind ENTRY_INTERCEPT;
extern const EntryKind ENTRY_SIEGE;
extern const EntryKind ENTRY_CAPTURE;
extern const EntryKind ENTRY_SUPPLY;
extern const EntryKind ENTRY_SHARE;
extern const EntryKind ENTRY_RECRUITS;
extern const EntryKind ENTRY_PLAN;
extern const EntryKind ENTRY_REACTION;
extern const EntryKind ENTRY_EFFICIENCY;

/* `retreat`, `end` and `set` as they work on a map. entry_set_on_map returns false, having read
 * nothing, if it is a unit that is being set. */
void entry_retreat_on_map(Entry *entry);
void entry_end_campaign(Entry *entry);
bool entry_set_on_map(Entry *entry, const Word *who);

/* An Interceptor for an entry's umpire. It stores an `intercept` with the program's die. */
void entry_roll_interception(Umpire *umpire, Force *force, Hex hex);
