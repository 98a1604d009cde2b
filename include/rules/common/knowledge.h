/* What may be known of the things that are face down. All code that shows a game, or decides for a
 * side, must ask here, and a test checks that it does. */
#pragma once

#include "model/state.h"

/* A viewer is a Side, or this: the player while he plays both sides. He lays things face down to
 * keep them from himself, so he knows less than either. */
#define ONLOOKER ((const Side *)NULL)

/* Whether the unit has a fragility roll that nobody has seen, its own side included. */
bool knowledge_hides_fragility(const Unit *unit);

/* Whether the unit's fragility roll was turned up by entries that may yet be refused. A refusal
 * turns nothing up, so its message must not show the unit's level, or what came of it. */
bool knowledge_hides_level(const State *state, const Unit *unit);

/* Whether nobody may see which unit a card is. All are turned up when the battle ends. */
bool knowledge_hides_card(const Battle *battle, const Reserve *reserve);

/* Whether the camp has a plan that the viewer may not see. */
bool knowledge_hides_plan(const State *state, const Side *viewer, int camp);

/* The camp's plan; NULL if it has none, or it is hidden. */
const CampaignPlan *knowledge_plan(const State *state, const Side *viewer, int camp);

/* Where the force's order takes it; NO_HEX if it has none, or that would give a plan away. */
Hex knowledge_goal(const State *state, const Side *viewer, const Force *force);

/* Whether the general's temper was rolled face down, and has not been turned up. */
bool knowledge_hides_temper(General general);

/* The side that the fog of war hides from the player; NULL if there is none. */
const Side *knowledge_veiled_side(const State *state);
/* The other side at war, which is then the player's; or NULL. */
const Side *knowledge_players_side(const State *state);

/* Whether the force's enemy can see where it is. */
bool knowledge_in_sight(const State *state, const Force *force);
/* Where the force's enemy takes it to be; NO_HEX if he has no idea. */
Hex knowledge_last_seen(const State *state, const Force *force);
/* Who holds the town, for all that the camp knows. */
const Side *knowledge_holder(const State *state, int camp, const Place *town);

/* And its food, if he takes it for his own. */
int knowledge_food(const State *state, int camp, const Place *town);

/* Whether anything at all is hidden: a roll, a card on the road, a temper, a plan or an army. */
bool knowledge_hides_anything(const State *state);
