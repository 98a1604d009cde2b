/* The fields of each page. */
#pragma once

#include "game/game.h"
#include "view/common/tree.h"

/* The units' cards and the data sheet. */

/* `units` is an array of Unit. */
json_t *pages_cards(const Game *game, const State *state, const GPtrArray *units);

json_t *pages_sheet(const Game *game, const State *state, const GPtrArray *units);

/* Whether a unit's card would be printed the same in two states. */
bool pages_same_card(const State *then, const Unit *before, const State *now, const Unit *unit);

/* The quick-reference sheet's tables, each made from the rules in force. */
json_t *pages_reference(const Game *game, const State *state);

/* The page for setting a battle up, and the table plans. */

/* `battle` is NULL if none has been opened yet. */
json_t *pages_setup(const Game *game, const State *state, const Battle *battle);

/* Its drawing alone; null if there is nothing to draw. */
json_t *pages_table_plan(const State *state, const Battle *battle);

json_t *pages_plans(const Game *game, const State *state);

/* The after-action report. */
json_t *pages_report(const Game *game, const State *state, const Battle *battle);

/* The map with its tables, and the forces' cards. */

/* `forces` is an array of Force. */
json_t *pages_map(const Game *game, const State *state);

json_t *pages_forces(const Game *game, const State *state, const GPtrArray *forces);

/* The diary's charts of a campaign. NULL if there is nothing to chart. */
json_t *pages_charts(const Game *game, const State *state);

/* The campaign diary. The title page, with a chapter for each battle and one for the service
 * records. */
json_t *pages_diary(const Game *game, const State *state);
