/* How a battle on the table is likely to go, for a general who does not know the enemy's units. */
#pragma once

#include "rules/common/umpire.h"

/* Settles the contact in the hex by one die, with the marches to the guns and the aftermath of a
 * real battle. `strengths` is set to what each camp brought to it. */
void likely_battle_fight(Umpire *umpire, Hex hex, int strengths[CAMPS]);

/* The attacker's chance of winning, in percent. */
int likely_battle_chance(BattleType type, gint64 attackers, gint64 defenders);
