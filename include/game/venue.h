/* Where a battle is fought: at= on a map, or sector=, from= and warning= on a grid. */
#pragma once

#include "game/entry.h"

typedef struct {
    const Word *sector, *from, *warning; /* any may be NULL */
} Venue;

/* Gives the battle its sectors, or its hex with the type, the sides and the defender that go with
 * it. With no at= and no units `named`, that is the one hex that has a contact. */
Venue venue_read(Entry *entry, Battle *battle, bool named);

/* A sector that troops can stand in; else 0, with a fault. */
int venue_read_sector(Entry *entry, Value value);

/* The camp that alone has units in the battle's sector; or `otherwise`. */
int venue_holder(const State *state, const Battle *battle, int otherwise);

/* Once the camps are settled: reads the warning, and says where the attack comes from. */
void venue_settle(Entry *entry, Venue venue, Battle *battle);

void venue_store(Entry *entry, const Battle *battle);
