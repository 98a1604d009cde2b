/* The battle of a contact on the map, as the program opens it. */
#pragma once

#include "rules/common/umpire.h"

/* Gives the battle its place, and the camps, defender and type that follow from that. */
void contact_battle_locate(Umpire *umpire, Battle *battle, Hex hex);
/* A defender of a fortified position who is the stronger with these `units` (Unit), or of whom even
 * one unit would be too many, meets the attacker outside his works. */
void contact_battle_settle_type(const State *state, Battle *battle, const GPtrArray *units);

/* The type that it would have with all who are there. */
BattleType contact_battle_type(const State *state, Hex hex);

/* Opens it with all who are there, or as many of the defenders as a fortified position may have.
 * Returns the units that it was given, as an array of Unit. */
GPtrArray *contact_battle_open(Umpire *umpire, Hex hex);
