#include "model/force.h"

#include "base/each.h"
#include "base/text.h"

Force *force_new(const char *id, const char *name, const Side *side)
{
    Force *force = g_new0(Force, 1);
    *force = (Force){id,
                     name,
                     side,
                     side,
                     g_ptr_array_new(),
                     g_array_new(FALSE, FALSE, sizeof(Leader)),
                     .start = NO_HEX,
                     .at = NO_HEX,
                     .order = {.waypoints = hexes_new()}};
    return force;
}

void force_free(Force *force)
{
    g_ptr_array_unref(force->units);
    g_array_unref(force->leaders);
    g_array_unref(force->order.waypoints);
    g_free(force);
}

void force_enrol(Force *force, Unit *unit)
{
    if (unit->force)
        g_ptr_array_remove(unit->force->units, unit);
    g_ptr_array_add(force->units, unit);
    unit->force = force;
    force->unraised = false;
}

GPtrArray *force_survivors(const Force *force, const Rulebook *rules)
{
    GPtrArray *units = g_ptr_array_new();
    FOR_EACH (Unit, unit, force->units)
        if (!unit_is_destroyed(unit, rules))
            g_ptr_array_add(units, unit);
    return units;
}

int force_men(const Force *force, const Rulebook *rules)
{
    gint64 men = UNSTATED;
    FOR_EACH (const Unit, unit, force->units)
        if (unit->men != UNSTATED)
            men = MAX(men, 0) + (unit_is_destroyed(unit, rules) ? 0 : unit->men);
    return (int)MIN(men, G_MAXINT / 2);
}

int force_guns(const Force *force, const Rulebook *rules)
{
    int guns = UNSTATED;
    FOR_EACH (const Unit, unit, force->units)
        if (unit->guns != UNSTATED || unit->men != UNSTATED)
            guns = MAX(guns, 0) + (unit_is_destroyed(unit, rules) ? 0 : MAX(unit->guns, 0));
    return guns;
}

bool force_can_fight(const Force *force, const Rulebook *rules)
{
    if (force->at == NO_HEX || force->side->neutral)
        return false;
    FOR_EACH (const Unit, unit, force->units)
        if (!unit_is_destroyed(unit, rules) &&
            (unit->men == UNSTATED ? unit->guns == UNSTATED : unit->men > 0))
            return true;
    return false;
}

bool force_has_order(const Force *force)
{
    return force->order.waypoints->len > 0;
}

const char *force_prize(const Force *force)
{
    for (guint i = 0; i < force->leaders->len; i++)
        if (g_array_index(force->leaders, Leader, i).prize)
            return g_array_index(force->leaders, Leader, i).name;
    return NULL;
}

char *force_leaders(const Force *force)
{
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < force->leaders->len; i++)
        g_ptr_array_add(names, g_strdup(g_array_index(force->leaders, Leader, i).name));
    return names->len > 0 ? text_list(strings_items(names), "and") : NULL;
}
