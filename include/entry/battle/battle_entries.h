/* The entries that open, fight and close a battle. */
#pragma once

#include "entry/common/entry.h"
#include "entry/common/parse_dice.h"

extern const EntryKind ENTRY_BATTLE;
extern const EntryKind ENTRY_OPPORTUNITY;
extern const EntryKind ENTRY_FIRE;
extern const EntryKind ENTRY_BARRAGE;
extern const EntryKind ENTRY_AGAIN;
extern const EntryKind ENTRY_MELEE;
extern const EntryKind ENTRY_ADMIN;
extern const EntryKind ENTRY_HIT;
extern const EntryKind ENTRY_STATE;
extern const EntryKind ENTRY_TAKE;
extern const EntryKind ENTRY_END;

/* entry_ready, for an entry that needs an open battle. A replay that has lost its `battle` line
 * opens one, so that the results which follow still stand. */
bool entry_ready_in_battle(Entry *entry);

/* Parts of those entries, for the ones that the program makes by itself. Each stores what follows
 * the entry's word. */
void store_opportunity(Entry *entry, GivenRoll given, FireAllowance allowance);
void entry_fight_melee(Entry *entry, Melee melee);
void entry_open_contact(Entry *entry, Hex hex);

/* Queues the two d100 and the pairs of d10 that follow. */
void entry_read_melee_dice(Entry *entry);
