/* Drawing units up: in a line about a point, and then in further lines behind it. */
#pragma once

#include "model/generalship.h"
#include "rules/table/field.h"

typedef struct {
    Spot at;
    int facing;
    bool defends;
    bool in_zone;     /* it keeps to its side's zone, while that has room */
    bool seeks_cover; /* and leaves the line for it */
} Muster;

/* Sets the spot of each of `units`, whose widths are given, clear of one another and of those
 * `taken` (Footprint), to which they are added. Any that the table has no room for get NO_SPOT. */
void formation_draw_up(const Field *field, Muster muster, Footprint *units, int count,
                       GArray *taken);

/* The middle of the front of a side's zone, or of its rear, at this percentage of the way from its
 * left to its right. */
Spot formation_in_zone(const Field *field, bool defends, int percent, bool rear);

/* That percentage for a wing, and the spot. */
int formation_across(Wing wing);
Spot formation_in_wing(const Field *field, bool defends, Wing wing);

/* Where a side's units stand to hold a site, the best first. NO_SPOT ends the list. */
enum { SITE_POSTS = 16 };
const Spot *formation_posts(const Field *field, const Site *site, bool defends);

/* How a side draws up to hold a site: for one on water, on its own bank. */
Muster formation_muster_at(const Field *field, const Site *site, bool defends);
