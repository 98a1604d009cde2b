/* The orders that are worth a general's playouts. */
#pragma once

#include "general/table/novice.h"

/* Whether he may change its order: it fights, and the player's own does not stand. */
bool candidates_are_open_to(const Body *body);

/* One who holds more objectives wins by keeping them. So he is not drawn away from them or over
 * water, whatever a few playouts say; and the last guard of one that is threatened stays by it. */
bool candidates_is_sound(const Board *board, const Body *body, const TableOrder *order);

/* For one division, as an array of TableOrder. The first is the one that it has. */
GArray *candidates_for_division(const Board *board, const Body *body);

/* For the whole army at once, since an attack fails if it is tried a division at a time. An array
 * of TableOrder, with one for each of the battle's commands in turn; the first set is those that
 * they have. */
GArray *candidates_for_army(const Board *board, int camp);
