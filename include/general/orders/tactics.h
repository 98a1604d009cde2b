/* What one unit does within its order: whom it shoots at, whether it charges, and when it rests. */
#pragma once

#include "general/ground/lineup.h"
#include "model/generalship.h"
#include "model/rulebook.h"

/* Marks the body's battered brigades as resting, so long as another is left to fight. */
void tactics_rest(const Rulebook *rules, Temper temper, Body *body);

/* The place in `targets` of the one to shoot at; -1 if there is none. A first marker costs a unit
 * more than any later one, so fire is spread. `cover` is by body. */
int tactics_target(const Brigade *const *targets, int count, const int *cover);

/* Whether a battery spends a round on that target, with so many half-bounds left. */
bool tactics_worth_a_round(Temper temper, const Brigade *battery, const Brigade *target,
                           int halves_left);

/* A quick estimate, in percent, of the charger's chance of winning. Each modifier is all that the
 * unit would add to its test, but for its class, its markers and the enemy's stands. */
int tactics_chance(const Rulebook *rules, const Brigade *charger, const Brigade *target,
                   const int modifiers[2]);

/* Whether a charge would cost the target more than the charger, or nearly so for a bold general.
 * A unit takes one test a half-bound however many markers it has, so each costs it less than the
 * one before. `markers` are those that each will have as they meet. */
bool tactics_charge_pays(const Rulebook *rules, Temper temper, const Brigade *charger,
                         const Brigade *target, const int markers[2], int chance);

/* The least chance, in percent, at which a unit with this order charges; above 100 if it never
 * does. */
int tactics_nerve(const Rulebook *rules, Temper temper, OrderKind order);
