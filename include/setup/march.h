/* The forced march with its strain, and the march to the guns that is made of one. */
#pragma once

#include "battle/umpire.h"

int march_hexes(const Rulebook *rules, int face);
bool march_strains(const Rulebook *rules, int face);

/* Whether this face of a brigade's strain die drops it a size. */
bool march_strain_tells(const Rulebook *rules, int face);

/* `face` is 0 if only the result was given. */
void march_strain(State *state, Unit *unit, int face, bool dropped);

/* Fills in the bound and the edge that the arrival die gives. */
void march_read_arrival(const Rulebook *rules, GunsMarch *march);

/* Takes `units` (Unit) off the table, to come on when the march says. */
void march_to_the_guns(Umpire *umpire, const GPtrArray *units, GunsMarch march);
