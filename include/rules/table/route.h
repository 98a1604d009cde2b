/* The way that a unit takes over the ground in one move, with no regard to other units. */
#pragma once

#include "rules/table/field.h"

enum { WAY_LONGEST = 200, INCH = 100 };

typedef struct {
    int allowance; /* in hundredths of an inch, as the costs are */
    int last;      /* index */
    Spot at[WAY_LONGEST + 1];
    int cost[WAY_LONGEST + 1]; /* from the start */
    int crossing;              /* the first that it uses; or NO_CROSSING */
    int crosses_at;            /* the index at which it steps on that */
    bool plain;                /* it is one straight line, over no slow ground */
} Way;

void way_begin(Way *way, Spot from, int inches);

/* Each takes the way on toward the goal, as far as its allowance lasts. The first stops at water;
 * the second goes round it, or over a bridge or ford, if there is any such way. */
void way_go_straight(Way *way, const Field *field, const Rulebook *rules, Spot goal);
void way_go(Way *way, const Field *field, const Rulebook *rules, Spot goal);

/* Whether the straight line between them meets no water, bridged or not. */
bool route_is_dry(const Field *field, Spot from, Spot to);

/* Whether a unit could get there at all. */
bool route_exists(const Field *field, Spot from, Spot to);
