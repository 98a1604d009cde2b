/* Standing orders: a force marches each turn it can, until it arrives or meets the enemy. */
#pragma once

#include "model/state.h"
#include "rules/common/umpire.h"

/* `waypoints` is an array of Hex, and may be empty. */
void orders_give(State *state, Force *force, const GArray *waypoints);

/* How an order of the player's is to be carried out: see Order. */
typedef struct {
    bool joins, forced, intercepts;
} OrderManner;

/* As orders_give, for an order of the player's: it ends any part in a plan, and is recorded. */
void orders_issue(State *state, Force *force, const GArray *waypoints, OrderManner manner);

/* Whether it has an order that is in force in this turn, and has not used its move. */
bool orders_are_due(const State *state, const Force *force);

/* This turn's stretch of its order, as an array of Hex. If that is empty, `reason` says why. */
GArray *orders_stretch(const State *state, const Force *force, HaltReason *reason);

/* The longest stretch that a forced march could make of it. NULL if it may not force one, if that
 * would gain nothing, or if the die might leave it in a hex that has no room. */
GArray *orders_forced_stretch(const State *state, const Force *force);

/* Whether there is any way at all to its next waypoint. */
bool orders_can_be_followed(const State *state, const Force *force);

/* Objects if the force follows its side's plan, and `route` (Hex), which may be NULL, does not end
 * where the plan takes it in this turn. */
void orders_check_plan(Umpire *umpire, const Force *force, const GArray *route);

/* An order of the player's to go wherever another force goes: to meet an enemy, or to keep with a
 * friend or join him. */
void orders_follow(State *state, Force *force, Force *target, OrderManner manner);

/* Where the force takes its target to be; NO_HEX if he is gone. */
Hex orders_whereabouts(const State *state, const Force *force, const Force *target);
/* Points each such order at where its target now is, or ends it if the target is gone. */
void orders_track(State *state);

/* Whether its order has it join a force in this hex; and whether the hex has room for it. */
bool orders_join_at(const Force *force, Hex hex);
bool orders_have_room(const State *state, const Force *force, Hex hex);

/* The way to the end of its order, or to the first enemy at a waypoint, as things stand; an array
 * of Hex. NULL if there is none. */
GArray *orders_whole_way(const State *state, const Force *force);

/* Whether any force of the camp has a march still to make in this turn. */
bool orders_are_waiting(const State *state, int camp);

/* Whether it has an order for this turn that it cannot march on, and if so why. */
bool orders_are_halted(const State *state, const Force *force, HaltReason *reason);

/* Records that for each force, as the turn ends. */
void orders_record_halts(State *state);
