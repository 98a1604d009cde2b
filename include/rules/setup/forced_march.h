/* The forced march with its strain, and the march to the guns that is made of one. */
#pragma once

#include "rules/common/umpire.h"

int forced_march_hexes(const Rulebook *rules, int face);
bool forced_march_strains(const Rulebook *rules, int face);

/* Asks for a brigade's strain die, and returns its face; 0 if it is missing. `drops` is set to
 * whether that costs it a size. */
int forced_march_roll_strain(Umpire *umpire, const char *whose, bool *drops);

/* `face` is 0 if only the result was given. */
void forced_march_strain(State *state, Unit *unit, int face, bool dropped);

/* Fills in the bound and the edge that the arrival die gives. */
void forced_march_arrival(const Rulebook *rules, GunsMarch *march);

/* Asks for the dice of a march to the guns, and fills in all that follows from them and its
 * distance. False if one is missing. */
bool forced_march_roll_to_guns(Umpire *umpire, const char *whose, GunsMarch *march);

/* Takes `units` (Unit) off the table, to come on when the march says. */
void forced_march_to_guns(Umpire *umpire, const GPtrArray *units, GunsMarch march);

/* Rolls for each brigade of the force, if a march on this face strains. */
void forced_march_strain_all(Umpire *umpire, const Force *force, int face);

/* The most hexes that any die adds. */
int forced_march_longest(const Rulebook *rules);

/* The hexes that one gains on average, rounded down. */
int forced_march_usual(const Rulebook *rules);
