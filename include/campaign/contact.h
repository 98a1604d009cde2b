/* Enemies in one hex: what kind of battle it makes, and who holds each town. */
#pragma once

#include "battle/umpire.h"

/* The hexes that both camps are in, as an array of Hex. */
GArray *contact_hexes(const State *state);
bool contact_is_at(const State *state, Hex hex);

/* Whether a town's holder is shut in it, with no relief come. */
bool contact_is_siege(const State *state, Hex hex);
bool contact_is_relief(const State *state, Hex hex);

/* The camp that was there first; or, against a relief, the besieger. */
int contact_defender(const State *state, Hex hex);
BattleType contact_type(const State *state, Hex hex);

/* Whether the turn may end with it: it is a siege, or has been fought with nobody to retreat. */
bool contact_can_stand(const State *state, Hex hex);

/* Whether it has fought the enemy in its hex, and neither has had to go. */
bool contact_may_break_off(const State *state, const Force *force);

/* Marks all in the hex as having fought in this turn. */
void contact_fought(State *state, Hex hex);

/* Gives each town to the side that is alone in it, and lifts sieges that have no besieger. */
void contact_settle_towns(State *state);
void contact_give_town(State *state, Place *town, const Side *side);
