/* Playing whole turns: their routine dice, the marches that have been ordered, and their ends. */
#pragma once

#include "rules/common/umpire.h"
#include "rules/turn/turn_observer.h"

/* The generals' share of a turn. Each callback returns false if the turn must stop for the player.
 */
typedef struct {
    bool (*prepare)(void *context); /* after the routine dice, and before any march */
    bool (*play_phase)(void *context, int camp);
    void *context;
    bool settle_all; /* they fight their own contacts, so that nothing waits for the player */
} TurnGenerals;

typedef struct {
    int turns;    /* at most */
    bool roll;    /* the routine dice. The umpire must then give every one that is asked for */
    bool watches; /* it also stops for what a commander would want to know: see watch.h */
    const TurnGenerals *generals; /* NULL if there are none */
} TurnRun;

/* It stops in a turn whose marches meet the enemy, make a siege due or end the war; and before any
 * turn but the first that has something due, or follows a rider's news. */
void turn_play(Umpire *umpire, TurnRun run, const TurnObserver *observer);
