/* Where a general puts his commands at the start. */
#pragma once

#include "general/ground/field.h"
#include "general/ground/lineup.h"
#include "general/orders/situation.h"
#include "model/generalship.h"

enum { DEPLOYMENT_FACES = 60 };

typedef struct {
    int body;
    Post post;
    bool in_reserve;
} Placing;

/* For each of his bodies that has no place yet, as an array of Placing. `face` is that of a die of
 * DEPLOYMENT_FACES, which settles who goes where among commands of like strength, and whether he
 * makes a feint. */
GArray *deployment_for_course(const Situation *situation, int face);

/* The same for a camp with no plan: they are spread evenly along its front. */
GArray *deployment_even(const Lineup *lineup, int camp);

/* The best ground for him to stand on in a lane, no farther up the table than `farthest`. `site` is
 * set to what it is named by, or to NULL. Returns its depth. */
int deployment_station(const Situation *situation, int lane, int farthest, const Site **site);
