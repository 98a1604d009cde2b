#include "rules/table/field.h"

#include "base/text.h"

Spot field_nearest_room(const Field *field, Spot spot)
{
    Spot best = field_clamp(field, spot);
    int least = field_at(field, best)->roomy ? 0 : G_MAXINT;
    const Spot middle = best;
    for (int ring = 1; ring * ring < least && ring <= MAX(field->width, field->depth); ring++)
        for (int y = middle.y - ring; y <= middle.y + ring; y++)
            for (int x = middle.x - ring; x <= middle.x + ring;
                 x += ABS(y - middle.y) == ring ? 1 : 2 * ring)
                if (field_is_roomy(field, (Spot){x, y}) &&
                    spot_square(middle, (Spot){x, y}) < least) {
                    best = (Spot){x, y};
                    least = spot_square(middle, best);
                }
    return best;
}

Spot field_clamp(const Field *field, Spot spot)
{
    return (Spot){CLAMP(spot.x, 0, field->width), CLAMP(spot.y, 0, field->depth)};
}

/* Playouts ask by the plan's own strings, which are found without reading them. */
const Site *field_site_named(const Field *field, const char *name)
{
    for (guint i = 0; i < field->sites->len; i++)
        if (field_site(field, i)->name == name)
            return field_site(field, i);
    for (guint i = 0; i < field->sites->len; i++)
        if (text_same(field_site(field, i)->name, name))
            return field_site(field, i);
    return NULL;
}

const Site *field_site_at(const Field *field, Spot middle)
{
    for (guint i = 0; i < field->sites->len; i++)
        if (spot_same(field_site(field, i)->middle, middle))
            return field_site(field, i);
    return NULL;
}

const Site *field_site_around(const Field *field, Spot spot)
{
    const Site *best = NULL;
    for (guint i = 0; i < field->sites->len; i++) {
        const Site *site = field_site(field, i);
        const bool is_long = terrain_is_line(site->terrain) && terrain_is_smooth(site->terrain);
        if (!is_long && site->terrain != TERRAIN_LAKE &&
            spot_within(site->middle, spot, site->reach) &&
            (!best || spot_square(site->middle, spot) < spot_square(best->middle, spot)))
            best = site;
    }
    return best;
}

int terrain_cover(const Rulebook *rules, Terrain terrain)
{
    const int covers[TERRAIN_COUNT + 1] = {[TERRAIN_HILL] = rules->resolve.hill,
                                           [TERRAIN_WOOD] = rules->resolve.wood,
                                           [TERRAIN_TOWN] = rules->resolve.town,
                                           [TERRAIN_WALL] = rules->resolve.wall,
                                           [TERRAIN_WORKS] = rules->resolve.works};
    return covers[terrain];
}

Terrain field_cover_at(const Field *field, const Rulebook *rules, Spot spot)
{
    static const Terrain kinds[] = {TERRAIN_WORKS, TERRAIN_TOWN, TERRAIN_WALL, TERRAIN_WOOD,
                                    TERRAIN_HILL};
    Terrain best = TERRAIN_COUNT;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (square_has(field_at(field, spot), kinds[i]) &&
            terrain_cover(rules, kinds[i]) > terrain_cover(rules, best))
            best = kinds[i];
    return best;
}
