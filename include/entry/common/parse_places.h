/* From the words of a campaign's entries to the forces and hexes that they name. */
#pragma once

#include "entry/common/parse_dice.h"

/* False, with a mismatch, if the game has no map. Also reports a breach unless `on`, the switch of
 * the mechanism that the entry needs; `section` is that mechanism's section of the rules. */
bool entry_needs_map(Entry *entry, bool on, const char *section);

/* Each takes a word that may be NULL, after an error, and returns NULL, NO_HEX or NO_CAMP after a
 * fault. A force must be on the map, and parse_hex takes its name for the hex it is in. */
Force *parse_force(Entry *entry, const Word *word);
Hex parse_hex(Entry *entry, const Word *word);
Place *parse_town(Entry *entry, const Word *word);
int parse_belligerent(Entry *entry, const Word *word);

/* Whether the word, which may be NULL, is `none`, and no place has that name. */
bool names_nowhere(const Entry *entry, const Word *word);

/* The force that the word names or, for a side, its forces that are `wanted`. An array of Force. */
GPtrArray *parse_forces(Entry *entry, const Word *word,
                        bool (*wanted)(const State *, const Force *));

/* A list with commas, as an array of Hex. */
GArray *parse_hexes(Entry *entry, const Word *option);

void store_hex(Entry *entry, const char *before, Hex hex);

/* Stores `before` and the first `count` of `hexes` (Hex); nothing if `count` is 0. */
void store_hexes(Entry *entry, const char *before, const GArray *hexes, guint count);

/* A force and its die or result. */
typedef struct {
    Force *force;
    GivenRoll given;
} ForceRoll;

/* Reads the remaining words as FORCE D6 ... or SIDE roll, into an array of ForceRoll. A bare `roll`
 * stands for every force for which `waits` is true. */
GArray *parse_force_rolls(Entry *entry, bool (*waits)(const State *, const Force *));

/* Stores " FORCE END via=...", for a route (Hex) that may be empty. */
void store_way(Entry *entry, const Force *force, const GArray *route);

/* The places of via=, and then `where`, as an array of Hex; empty if that is at fault. */
GArray *parse_waypoints(Entry *entry, const Word *where);

/* The forces of a list with commas, each once, as an array of Force. They must be on the map. */
GPtrArray *parse_force_list(Entry *entry, const Word *word);

/* Checks the route against the army's plan. A replay skips this unless the line has `anyway`, since
 * it would mean finding the way again for each move that `next` stored. */
void entry_check_plan(Entry *entry, const Force *force, const GArray *route);
