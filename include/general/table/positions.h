/* Where the commands probably stand on a real table, whose positions nobody types. */
#pragma once

#include "general/table/table_view.h"

/* Moves the bodies that have orders, for each half-bound since the posts were last set. */
void positions_march(TableView *table);

/* Brings together those that the fighting since then shows to be at close quarters, and puts
 * the takers of objectives on them. If `any_hit` closes a wing, hits that guns alone could have
 * made do too. */
void positions_close(TableView *table, bool any_hit);

/* Places those that have come on, or whose wing the player has given. */
void positions_place_known(TableView *table);

/* Moves the bodies of one camp by their orders: all of them, or in phase d those that are all
 * cavalry. */
void positions_move(TableView *table, int camp, bool cavalry_only);
