/* The entries that come before and after the fighting. */
#pragma once

#include "entry/common/entry.h"
#include "rules/setup/ground.h"

extern const EntryKind ENTRY_LAYOUT;
extern const EntryKind ENTRY_GROUND;
extern const EntryKind ENTRY_GUNS;
extern const EntryKind ENTRY_CALL;
extern const EntryKind ENTRY_REINFORCE;
extern const EntryKind ENTRY_RETREAT;
extern const EntryKind ENTRY_FRAGILITY;
extern const EntryKind ENTRY_REVIEW;

/* Those entries with the program's dice, for when it makes them by itself. Each stores what follows
 * the entry's word. */
void entry_roll_for_layout(Entry *entry);
void entry_roll_for_guns(Entry *entry, Force *force);
void entry_roll_for_piles(Entry *entry, PileTry try, int camp);

/* Stores the words of a `ground` that draws this. */
void store_ground(Entry *entry, Terrain terrain, const char *name, Areas areas, Stake stake);

/* Draws the table of a battle on the map from its hex, and stores that, if it has none and the
 * rules say so. */
void entry_lay_out_by_default(Entry *entry);
