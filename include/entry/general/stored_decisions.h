/* Storing a general's decisions. Each stores what follows the word of its entry, `orders` or
 * `lines`. */
#pragma once

#include "entry/common/entry.h"

/* `plan` is NULL unless he has just made it. */
void store_considered(Entry *entry, int camp, const Appreciation *plan);
void store_order(Entry *entry, int command, TableOrder order);
void store_post(Entry *entry, int command, Post post);
