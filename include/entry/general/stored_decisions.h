/* Storing a general's decisions. Each stores what follows the word of its entry, `orders` or
 * `lines`. */
#pragma once

#include "rules/table/positions.h"

#include "entry/common/entry.h"

/* `plan` is NULL unless he has just made it. */
void store_considered(Entry *entry, int camp, const Appreciation *plan);
void store_order(Entry *entry, int command, TableOrder order);
void store_positions(Entry *entry, const Placing *placings, int count, PlacingCause cause);
