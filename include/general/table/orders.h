/* The orders that a division may be given, each with its enemy, its ground and its way there. */
#pragma once

#include "general/drill/board.h"

/* To stand where it is. */
TableOrder order_to_stand(const Board *board, const Body *body);

/* To go to a spot, which may be the middle of a site; and, unless it is to hold or withdraw, to
 * fight whoever is there. */
TableOrder order_to_go(const Board *board, const Body *body, OrderKind kind, Spot goal);

/* To advance on, attack or bombard an enemy division. */
TableOrder order_against(const Board *board, const Body *body, OrderKind kind, const Body *foe);

TableOrder order_to_leave(const Board *board, const Body *body, Reason reason);

/* The same order by the next best crossing. False if it has none. */
bool order_by_another_way(const Board *board, const Body *body, TableOrder *order);

/* What the player has directed, worked out. */
TableOrder order_as_directed(const Board *board, const Body *body);

/* The camp's division that still fights and is nearest to the spot, other than `but`; or NULL. */
const Body *orders_nearest_body(const Board *board, int camp, Spot spot, const Body *but);

/* Whether it can no longer be carried out, or has been. */
bool order_has_lapsed(const Board *board, const Body *body);

/* Whether the two would have a division do the same. */
bool orders_agree(const TableOrder *a, const TableOrder *b);

static inline bool order_closes(const TableOrder *order)
{
    return order->kind == ORDER_ADVANCE || order->kind == ORDER_ATTACK;
}
