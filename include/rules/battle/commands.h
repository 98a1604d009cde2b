/* The commands of a battle: who is in each, where it stands, and the order that it has. */
#pragma once

#include "rules/common/umpire.h"

/* Puts each unit of the open battle that has no command into one: its division's or, if it has
 * none, one of up to three groups. */
void commands_form(State *state);

/* NO_COMMAND if it has none, or is NULL. */
int commands_of_division(const Battle *battle, const Formation *division);

/* Its surviving units, as an array of Unit. */
GPtrArray *commands_units(const State *state, const Battle *battle, int command);

/* The player says on which wing it stands. */
void commands_deploy(State *state, int command, Wing wing);

/* The player says that it has reached the goal of its order. */
void commands_arrive(Umpire *umpire, int command);

/* Sets where it stands. One that has no order is on the wing of that post, unless it is in reserve.
 */
void commands_place(State *state, int command, Post post);

/* The posts now allow for all that has happened so far. */
void commands_note_placed(Battle *battle);

/* The player overrules its general, who is then to word the order. */
void commands_direct(State *state, int command, OrderKind kind, Wing wing);

void commands_order(State *state, int command, TableOrder order);

/* Notes that two units have fought at close quarters, by which a general learns who faces whom. */
void commands_note_clash(const Battle *battle, const Unit *a, const Unit *b);

/* Whether its general has ordered the whole camp off the field. */
bool commands_break_off(const Battle *battle, int camp);

/* Whether it has no post yet, or another than this. */
bool commands_is_elsewhere(const BattleCommand *command, Post post);

/* The lane of the table that a post is in. */
int commands_lane(const Battle *battle, Post post);
int commands_middle(const Battle *battle, int lane);
