/* From the words of a campaign's entries to the forces and hexes that they name. */
#pragma once

#include "game/throws.h"

/* False, with a misfit, if the game has no map. It is a breach if the mechanism, whose section of
 * the rules is named, is not `on`. */
bool atlas_open(Entry *entry, bool on, const char *section);

/* Each takes a word that may be NULL, after an error, and returns NULL, NO_HEX or NO_CAMP after a
 * fault. A force must be on the map; one also stands for its own hex. */
Force *atlas_force(Entry *entry, const Word *word);
Hex atlas_hex(Entry *entry, const Word *word);
Place *atlas_town(Entry *entry, const Word *word);
int atlas_camp(Entry *entry, const Word *word);

/* A force, or those of a side's that are `wanted`, as an array of Force. */
GPtrArray *atlas_forces(Entry *entry, const Word *word,
                        bool (*wanted)(const State *, const Force *));

/* A list with commas, as an array of Hex. */
GArray *atlas_hexes(Entry *entry, const Word *option);

void atlas_store_hex(Entry *entry, const char *before, Hex hex);

/* The first `count` of `hexes` (Hex); nothing if that is none. */
void atlas_store_hexes(Entry *entry, const char *before, const GArray *hexes, guint count);

/* A force and its die or result. */
typedef struct {
    Force *force;
    Outcome outcome;
} ForceRoll;

/* The rest of the words, as FORCE D6 ... or SIDE roll; or with only `roll`, every force that
 * `waits`. An array of ForceRoll. */
GArray *atlas_rolls(Entry *entry, bool (*waits)(const State *, const Force *));
