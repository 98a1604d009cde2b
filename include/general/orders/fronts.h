/* How each lane of the table stands, as a general weighs it. */
#pragma once

#include "general/ground/field.h"
#include "general/ground/lineup.h"
#include "general/orders/forecast.h"
#include "general/orders/situation.h"
#include "model/generalship.h"

/* His own troops count where they have been sent, and not if they are in reserve or withdrawing. */
typedef struct {
    Troops own, enemy;
    Assault assault;                        /* by those of his own that may attack */
    int odds;                               /* of that assault */
    int gap;                                /* in inches, between the foremost */
    const Body *friend, *foe;               /* the foremost; or NULL */
    const Body *shaken_friend, *shaken_foe; /* or NULL */
    const Site *prize; /* the nearest objective that he does not hold; or NULL */
    int prizes, held;
    int under_guns; /* the rounds that can reach his foremost, or the ground that he deploys on */
    bool passable;  /* no river without a crossing keeps him from the enemy's side */
} Front;

typedef struct {
    Front at[LANES];
    Troops own, enemy; /* in all, reserves too */
    bool enemy_has_reserve;
} Fronts;

/* An enemy who has not deployed is taken to be spread evenly. */
Fronts fronts_weigh(const Situation *situation);

/* Those of an attack there that this body joins, as forecast_odds gives them. */
int fronts_odds(const Situation *situation, const Fronts *fronts, int lane, const Body *joining);

/* Whether it is steady or, though shaken, is at musket range already: to turn back then would leave
 * its friends to take all the fire. */
bool fronts_may_attack(const Situation *situation, const Body *body);

/* The lane that one of his bodies is in, or has been sent to. */
int fronts_lane_of(const Situation *situation, const Body *body);

/* Above 0 if he would win were night to fall now, and below if he would lose. */
int fronts_standing(const Situation *situation);
