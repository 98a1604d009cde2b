/* Orders by rule of thumb, with no looking ahead. They are a novice's, the yardsticks', and those
 * of both sides in the later bounds of a playout. */
#pragma once

#include "general/drill/board.h"

/* How the battle stands for a camp. */
typedef struct {
    int camp;
    int lead;      /* in objectives held */
    int loss_lead; /* points by which the enemy's losses are the greater */
    bool presses;  /* it will not win by standing still */
    bool quits; /* its losses are more than its general's temper will bear, and the enemy's less */
} Outlook;

Outlook novice_outlook(const Board *board, int camp);

/* Whether the division is all that keeps a nearby enemy from an objective. */
bool novice_is_sole_guard(const Board *board, const Body *body);

/* What he would order the division to do, if it had no order. */
TableOrder novice_order(const Board *board, const Body *body, Outlook outlook);

/* Whether its order has lapsed, or it has broken. */
bool novice_must_change(const Board *board, const Body *body);

/* Gives the actor each of the camp's new orders. Unless it is time for a `review`, they are only
 * those that must change, or that the player has directed. */
void novice_give_orders(const Board *board, Actor *actor, int camp, bool review);
