/* The battle of a contact on the map, as the program opens it. */
#pragma once

#include "rules/common/umpire.h"

/* Gives the battle its place, and the camps, defender and type that follow from that. */
void contact_battle_locate(Umpire *umpire, Battle *battle, Hex hex);
/* Opens it with all who are there, or as many of the defenders as a fortified position may have. */
void contact_battle_open(Umpire *umpire, Hex hex);
