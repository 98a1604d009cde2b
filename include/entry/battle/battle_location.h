/* Where a battle is fought: at= on a map, or sector=, from= and warning= on a grid. */
#pragma once

#include "entry/common/entry.h"

typedef struct {
    const Word *sector, *from, *warning; /* any may be NULL */
} GridWords;

/* Gives the battle its sectors, or its hex with the type, sides and defender that follow from it.
 * With no at= and no units `named`, a new entry takes the only hex that has a contact. */
GridWords battle_location_read(Entry *entry, Battle *battle, bool named);

/* A sector that troops can stand in; else 0, with a fault. */
int battle_location_sector(Entry *entry, Value value);

/* The only camp that has units in the battle's sector; `otherwise` if both have, or neither. */
int battle_location_holder(const State *state, const Battle *battle, int otherwise);

/* Once the camps are settled: reads warning=, and checks the sector that the attack comes from. */
void battle_location_settle(Entry *entry, GridWords grid_words, Battle *battle);

void battle_location_store(Entry *entry, const Battle *battle);
