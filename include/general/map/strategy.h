/* What each of a general's columns is to do. */
#pragma once

#include "general/map/goals.h"
#include "general/map/theatre.h"

/* What one column is to do in this turn. */
typedef struct {
    TaskKind kind; /* TASK_NONE until it has been given something */
    Location goal;
    int standoff; /* it halts so many hexes short */
    int surplus;  /* strength that it should leave outside, as it goes in to a storm */
    bool main;    /* it is part of his operation */
    bool urgent;  /* enough to turn it about */
} Disposition;

/* Sharing a general's columns among his goals. Takes the goals (Goal) in the order of what they
 * return for their time and strength, and gives each the nearest columns that are enough. Those
 * that are taken are removed from `goals`. `dispositions` is indexed like the columns; one that has
 * a task already is left alone. */
void allotment_make(const Theatre *theatre, GArray *goals, Disposition *dispositions);

/* A general's decisions on the map. What each column is to do, in an array indexed like them. */
Disposition *strategy_dispose(const Theatre *theatre);
/* For a plan of mobilization: the best goals for the whole army, setting out from `from`, best
 * first. Returns how many there are, up to `most`. */
int strategy_plans(const Theatre *theatre, Location from, Task *plans, int most);
