/* The commands of a battle: who is in each, where it stands, and the order that it has. */
#pragma once

#include "rules/common/umpire.h"
#include "rules/table/positions.h"

/* Puts each unit of the open battle that has no command into one: its division's or, if it has
 * none, one of up to three groups. */
void commands_form(State *state);

/* NO_COMMAND if it has none, or is NULL. */
int commands_of_division(const Battle *battle, const Formation *division);

/* Its surviving units, as an array of Unit. */
GPtrArray *commands_units(const State *state, const Battle *battle, int command);

/* The player says on which wing it stands. */
void commands_deploy(State *state, int command, Wing wing);

/* Or that it stands about this spot; or, with NO_SPOT, that it has left the table. */
void commands_deploy_at(State *state, int command, Spot spot);

/* The player says that it has reached the goal of its order. */
void commands_arrive(Umpire *umpire, int command);

/* Sets where it stands as a whole. One that has no order is on the wing of that post, unless it is
 * in reserve.
 */
void commands_place(State *state, int command, Post post);

/* positions_set, for units that have commands. */
void commands_set_positions(State *state, const Placing *placings, int count, PlacingCause cause);

/* The player overrules its general, who is then to work the order out. */
void commands_direct(State *state, int command, TableOrder wish);

void commands_order(State *state, int command, TableOrder order);

/* Whether its general has ordered the whole camp off the field. */
bool commands_break_off(const Battle *battle, int camp);

/* From a spot of the plan to the same as a camp sees it, and back. */
Post commands_post_at(const Battle *battle, int camp, Spot spot);
Spot commands_spot_of(const Battle *battle, int camp, Post post);
Wing commands_wing_of(const Battle *battle, int camp, Post post);

/* The third of the table that a post is in, and the middle of one. */
int commands_lane(const Battle *battle, Post post);
int commands_middle(const Battle *battle, int lane);
