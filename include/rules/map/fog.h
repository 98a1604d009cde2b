/* The fog of war: what each side sees of the other. None of it depends on a die, so a replay
 * sees the same. */
#pragma once

#include "model/state.h"

/* To be called when a general is appointed or dismissed. As the fog comes down, each side knows
 * where the other is. */
void fog_settle_generals(State *state);
/* Each side looks about it from where its forces stand. */
void fog_look(State *state);
/* The force has marched along `route` (Hex): it sees, and is seen, all the way. */
void fog_watch_march(State *state, Force *force, const GArray *route);
/* The force has changed sides or gone home, as everyone knows. */
void fog_make_known(State *state, Force *force);

/* Whether the camp can see an enemy in the hex. */
bool fog_sees_enemy_at(const State *state, Hex hex, int camp);
/* How many steps of `route` (Hex) the force takes before it runs into an enemy that it cannot see.
 */
guint fog_steps_to_contact(const State *state, const Force *force, const GArray *route);

/* Counting a force that is seen, and telling the other side of it. The force as it would be
 * reported from this hex, in this turn. */
Sighting sightings_count(const State *state, const Force *force, Hex hex, bool exact);
/* Gives the force's enemy this sighting, unless he has a later one. `rider_from` is the town that
 * sent it, or NO_HEX. */
void sightings_report(State *state, Force *force, Sighting sighting, Hex rider_from);
/* Tells the camp who holds the town. */
void sightings_report_town(State *state, int camp, Place *town);

/* The news of the enemy that towns send to their army, in the fog of war. The turn in which news
 * from this hex reaches the camp's nearest force. */
int riders_arrival(const State *state, int camp, Hex from);
/* The force has marched along `route` (Hex), and was last seen by an enemy force at the step
 * `seen_at`, or -1. The last of the enemy's towns that it passed after that sends a rider. */
void riders_watch_march(State *state, Force *force, const GArray *route, int seen_at);
/* As a turn begins. */
void riders_arrive(State *state);
