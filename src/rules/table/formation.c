#include "rules/table/formation.h"

/* What a square costs a unit, for each inch that it is out of place, or for what else it lacks. */
enum { ASIDE = 2, BEHIND = 4, AHEAD = 6, OUT_OF_ZONE = 1000, OVER_THE_WATER = 300, IN_MARSH = 20 };
enum { COVER_SOUGHT_WITHIN = 12, FIRST_SEARCHED = 18, USUAL_FRONT = 4 }; /* inches */

/* In the order of the default rules. A plan's posts serve every game, so they cannot ask those. */
static int worth_of_cover(const Square *square)
{
    return square_has(square, TERRAIN_WORKS)                                    ? 40
           : square_has(square, TERRAIN_TOWN)                                   ? 32
           : square->hill || square->screen || square_has(square, TERRAIN_WALL) ? 18
                                                                                : 0;
}

static int cost_of(const Field *field, Muster muster, Spot spot)
{
    const Square *square = field_at(field, spot);
    const int ahead = spot_ahead(muster.at, muster.facing, spot);
    const int cover = muster.seeks_cover && spot_within(muster.at, spot, COVER_SOUGHT_WITHIN)
                          ? worth_of_cover(square)
                          : 0;
    const Terrain zone = muster.defends ? TERRAIN_DEFENDER : TERRAIN_ATTACKER;
    return (ASIDE * ABS(spot_aside(muster.at, muster.facing, spot)) + (ahead < 0 ? -BEHIND
                                                                       : cover   ? 1
                                                                                 : AHEAD) *
                                                                          ahead) /
               1000 -
           cover + IN_MARSH * square_has(square, TERRAIN_MARSH) +
           OUT_OF_ZONE * (muster.in_zone && !square_has(square, zone)) +
           OVER_THE_WATER * (square->bank != field_at(field, muster.at)->bank);
}

/* A square that a unit might take. */
typedef struct {
    Spot at;
    int cost;
} Choice;

static bool is_clear(const GArray *taken, Footprint unit)
{
    for (guint i = taken->len; i-- > 0;)
        if (footprints_within(unit, g_array_index(taken, Footprint, i), GAP_LEAST))
            return false;
    return true;
}

/* An army that overflows its zone leaves the enemy his half of the table. */
static bool is_the_enemys(const Field *field, Muster muster, Spot spot)
{
    return muster.in_zone &&
           !square_has(field_at(field, spot),
                       muster.defends ? TERRAIN_DEFENDER : TERRAIN_ATTACKER) &&
           spot_square(spot, field->zones[!muster.defends].middle) <
               spot_square(spot, field->zones[muster.defends].middle);
}

static GArray *choices_within(const Field *field, Muster muster, int inches)
{
    const Spot least = field_clamp(field, (Spot){muster.at.x - inches, muster.at.y - inches});
    const Spot most = field_clamp(field, (Spot){muster.at.x + inches, muster.at.y + inches});
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    g_array_set_size(choices, (guint)((most.x - least.x + 1) * (most.y - least.y + 1)));
    guint count = 0;
    for (Spot spot = least; spot.y <= most.y; spot.y++)
        for (spot.x = least.x; spot.x <= most.x; spot.x++)
            if (field_at(field, spot)->roomy && !is_the_enemys(field, muster, spot))
                g_array_index(choices, Choice, count++) =
                    (Choice){spot, cost_of(field, muster, spot)};
    return g_array_set_size(choices, count);
}

static Choice cheapest(const Field *field, const GArray *choices, const GArray *taken, int width)
{
    Choice best = {NO_SPOT, G_MAXINT};
    for (guint i = 0; i < choices->len; i++) {
        const Choice choice = g_array_index(choices, Choice, i);
        if (choice.cost < best.cost && field_fits(field, (Footprint){choice.at, width}) &&
            is_clear(taken, (Footprint){choice.at, width}))
            best = choice;
    }
    return best;
}

void formation_draw_up(const Field *field, Muster muster, Footprint *units, int count,
                       GArray *taken)
{
    muster.at = field_nearest_room(field, muster.at);
    g_autoptr(GArray) near = choices_within(field, muster, FIRST_SEARCHED);
    g_autoptr(GArray) all = NULL;
    bool full = false;
    for (Footprint *unit = units; unit < units + count; unit++) {
        Choice best = full ? (Choice){NO_SPOT, 0} : cheapest(field, near, taken, unit->width);
        if (best.cost > OVER_THE_WATER / 2) {
            all = all ? all : choices_within(field, muster, field->width + field->depth);
            best = cheapest(field, all, taken, unit->width);
        }
        unit->at = best.at;
        full = !spot_is(best.at);
        if (!full)
            g_array_append_vals(taken, unit, 1);
    }
}

Spot formation_in_zone(const Field *field, bool defends, int percent, bool rear)
{
    const Zone zone = field->zones[defends];
    const Terrain terrain = defends ? TERRAIN_DEFENDER : TERRAIN_ATTACKER;
    g_autofree Spot *spots = g_new(Spot, (gsize)field_size(field));
    int count = 0;
    int left = 0;
    int right = 0;
    for (Spot spot = {0, 0}; spot.y <= field->depth; spot.y++)
        for (spot.x = 0; spot.x <= field->width; spot.x++)
            if (square_has(field_at(field, spot), terrain) && field_at(field, spot)->roomy) {
                const int aside = spot_aside(zone.middle, zone.facing, spots[count++] = spot);
                left = MIN(left, aside);
                right = MAX(right, aside);
            }
    const int wanted = left + (right - left) / 100 * percent;
    Spot best = zone.middle;
    for (int i = 0, least = G_MAXINT; i < count; i++) {
        const int cost = 8 * ABS(spot_aside(zone.middle, zone.facing, spots[i]) - wanted) +
                         (rear ? 1 : -1) * spot_ahead(zone.middle, zone.facing, spots[i]);
        best = cost < least ? spots[i] : best;
        least = MIN(least, cost);
    }
    return best;
}

int formation_across(Wing wing)
{
    return wing == WING_LEFT ? 17 : wing == WING_RIGHT ? 83 : 50;
}

Spot formation_in_wing(const Field *field, bool defends, Wing wing)
{
    return formation_in_zone(field, defends, formation_across(wing), wing == WING_RESERVE);
}

Muster formation_muster_at(const Field *field, const Site *site, bool defends)
{
    enum { BACK_FROM_WATER = 3 };
    const Zone zone = field->zones[defends];
    const Spot at = field_at(field, site->middle)->roomy
                        ? site->middle
                        : spot_step(site->middle, zone.facing, -BACK_FROM_WATER);
    return (Muster){field_nearest_room(field, at), zone.facing, defends, false, true};
}

/* They are kept in the site; two threads may both work them out. */
const Spot *formation_posts(const Field *field, const Site *site, bool defends)
{
    Spot **kept = &((Site *)site)->posts[defends];
    if (g_atomic_pointer_get(kept))
        return g_atomic_pointer_get(kept);
    Footprint units[SITE_POSTS];
    for (int i = 0; i < SITE_POSTS; i++)
        units[i].width = USUAL_FRONT;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Footprint));
    formation_draw_up(field, formation_muster_at(field, site, defends), units, SITE_POSTS, taken);
    Spot *posts = g_new(Spot, SITE_POSTS + 1);
    for (int i = 0; i <= SITE_POSTS; i++)
        posts[i] = i < SITE_POSTS ? units[i].at : NO_SPOT;
    if (!g_atomic_pointer_compare_and_exchange(kept, NULL, posts))
        g_free(posts);
    return g_atomic_pointer_get(kept);
}
