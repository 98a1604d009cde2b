/* The entries that may be given at any point of any game. */
#pragma once

#include "entry/common/entry.h"

extern const EntryKind ENTRY_NOTE;
extern const EntryKind ENTRY_PHOTO;
extern const EntryKind ENTRY_SET;
extern const EntryKind ENTRY_RULE;
extern const EntryKind ENTRY_ADD;
extern const EntryKind ENTRY_CHOOSE;
