/* Enemies in one hex, and what kind of battle that makes. */
#pragma once

#include "model/state.h"

/* A bit for each camp that can fight there. */
int contact_camps_at(const State *state, Hex hex);
enum { BOTH_CAMPS = 3 };

/* The hexes that both camps are in, as an array of Hex. */
GArray *contact_hexes(const State *state);
bool contact_is_at(const State *state, Hex hex);

/* Whether both camps have men there, as combat on paper needs. */
bool contact_has_men(const State *state, Hex hex);

/* Whether a town's holder is shut in it, with no relief come. */
bool contact_is_siege(const State *state, Hex hex);
bool contact_is_relief(const State *state, Hex hex);

/* Whether a general has ordered the besieged out to fight. It counts as a relief. */
bool contact_is_sortie(const State *state, Hex hex);

/* The camp that was there first; or, against a relief, the besieger. */
int contact_defender(const State *state, Hex hex);
/* The camp that holds a town, whoever defends before it; or else contact_defender. */
int contact_garrison(const State *state, Hex hex);

/* By how long the defender has stood there. */
BattleType contact_type(const State *state, Hex hex);

/* The camp that is too weak for there to be a battle; or NO_CAMP. */
int contact_overrun(const State *state, Hex hex);

/* Whether the turn may end with this contact: it is a siege or is fought, and no retreat is due. */
bool contact_can_stand(const State *state, Hex hex);

/* Whether the force has fought the enemy in its hex, and neither has had to retreat. */
bool contact_may_break_off(const State *state, const Force *force);

/* Marks all in the hex as having fought in this turn. Where combat follows movement, that ends the
 * move of the attacker, and of the first mover, whose phase is over if he is attacked. */
void contact_fought(State *state, Hex hex, int attacker);

/* The forces in the hex that have lost a battle and are yet to fall back, as an array of Force. */
GPtrArray *contact_retreats_due(const State *state, Hex hex);

/* A beaten force need not retreat once the enemy has left its hex. */
void contact_drop_retreats(State *state);

/* Whether each side moves and then fights: the first side of the turn, and then the other. */
bool contact_follows_movement(const State *state);

/* The camp that moves first in this turn. */
int contact_first_mover(const State *state);

/* Whether sieges are in play, and it is a town that can stand one. On a map with fortresses, only
 * those can. `town` may be NULL. */
bool contact_may_be_siege(const State *state, const Place *town);
