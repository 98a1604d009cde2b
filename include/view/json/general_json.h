/* The general's events and orders as JSON. Nothing that is face down is in them. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* The keys of an EVENT_GENERAL, DEPLOY, CONSIDERED, ORDERS, ASK or PLAN. `name` is set to what it
 * is called. */
json_t *general_json_event(const Event *event, const char **name);

/* `wing`, `order` and `target` for one of the battle's commands; all null for NO_COMMAND. */
json_t *general_json_command(const Rulebook *rules, const Battle *battle, int command);

/* Each side that has a general: `side`, and `temper` unless it is face down. */
json_t *general_json_generals(const State *state);

/* A unit's position, frontage and cover in the open battle. */
json_t *general_json_unit(const State *state, const Unit *unit);

/* The shots and charges that the generals want now. */
json_t *general_json_intentions(const State *state);
