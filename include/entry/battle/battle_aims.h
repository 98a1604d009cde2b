/* How long a battle lasts and what it is fought for: bounds= and objectives=. */
#pragma once

#include "entry/common/entry.h"

typedef struct {
    const Word *bounds, *objectives; /* either may be NULL */
} AimWords;

/* The defender must be settled, since he holds the objectives. */
void battle_aims_read(Entry *entry, AimWords words, Battle *battle);
void battle_aims_store(Entry *entry, const Battle *battle);
