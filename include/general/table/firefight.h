/* Phases b, c and f of a half-bound that the program fights: who can shoot at whom. */
#pragma once

#include "general/steps/actor.h"
#include "general/table/table_view.h"

/* A half-bound in progress. The arrays are indexed like the table's brigades, or its bodies. */
typedef struct {
    Actor *actor;
    TableView *table;
    bool *in_line; /* it has room to fight */
    bool *busy;    /* it is in a melee, or supports one */
    bool *fired;
    int *cover; /* by body: what its ground adds to its tests */
} Fighting;

Fighting fighting_begin(Actor *actor, TableView *table);
void fighting_clear(Fighting *fighting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fighting, fighting_clear)

/* To be called after any move: finds the cover, and who has room in the line. */
void fighting_dress(Fighting *fighting);

const TableOrder *fighting_order(const Fighting *fighting, const Body *body);

/* The enemy brigades that the body can reach with muskets or a charge, as an array of Brigade. */
GPtrArray *fighting_opposite(const Fighting *fighting, const Body *body);

/* Phase b or c for the camp. */
void firefight_volleys(Fighting *fighting, int camp);

/* Phase f. */
void firefight_held_fire(Fighting *fighting);
