/* A general's orders for a half-bound. */
#pragma once

#include "general/orders/situation.h"
#include "model/generalship.h"

typedef struct {
    int body;
    TableOrder order; /* its `rests` is left for the caller, who has somewhere to keep the text */
} Decision;

/* The orders that are new or changed, as an array of Decision. Unless it is a `review`, he sees
 * only to commands that have no order, or that the player has directed. */
GArray *decisions_make(const Situation *situation, bool review);
