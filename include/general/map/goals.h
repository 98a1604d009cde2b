/* All that a general might do on the map, with its worth and the strength that it needs. */
#pragma once

#include "general/map/theatre.h"

typedef struct {
    TaskKind kind;
    Location at;
    int worth;
    gint64 need;    /* the strength that should do it */
    gint64 least;   /* with which it is safe to go in and wait for the rest */
    int range;      /* the hexes from which it is worth setting out for it */
    bool essential; /* it is one of several that must all be gained, so its cost is no reason to put
                       it off */
    bool main;      /* it comes before the rest, and is tried with whatever he has */
} Goal;

int goals_town_worth(const Theatre *theatre, const Town *town);

/* An array of Goal. Of those that are `main`, any town whose loss would end the war comes before
 * his operation. */
GArray *goals_find(const Theatre *theatre);

/* Whether the column's task is this goal. An enemy in the field is still the same one when he has
 * moved a little. */
bool goal_is_pursued_by(const Goal *goal, const Column *column);
bool goal_is_offensive(const Goal *goal);
