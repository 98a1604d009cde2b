#include "model/force.h"

#include "base/each.h"
#include "base/text.h"

Force force_new(const char *id, const char *name, const Side *side)
{
    return (Force){id,
                   name,
                   side,
                   side,
                   g_ptr_array_new(),
                   g_array_new(FALSE, FALSE, sizeof(Leader)),
                   .start = NO_HEX,
                   .came_from = NO_HEX,
                   .set_out_from = NO_HEX,
                   .entry = NO_HEX,
                   .at = NO_HEX,
                   .order = {.waypoints = hexes_new()}};
}

void force_clear(Force *force)
{
    g_ptr_array_unref(force->units);
    g_array_unref(force->leaders);
    g_array_unref(force->order.waypoints);
}

void force_enrol(Force *force, Unit *unit)
{
    if (unit->force) {
        g_ptr_array_remove(unit->force->units, unit);
        unit->force->counted = false;
    }
    g_ptr_array_add(force->units, unit);
    unit->force = force;
    force->unraised = force->counted = false;
}

GPtrArray *force_survivors(const Force *force, const Rulebook *rules)
{
    GPtrArray *units = g_ptr_array_new();
    FOR_EACH (Unit, unit, force->units)
        if (!unit_is_destroyed(unit, rules))
            g_ptr_array_add(units, unit);
    return units;
}

static void count_unit(ForceCount *count, const Unit *unit, const Rulebook *rules, gint64 *men,
                       gint64 *weight)
{
    const bool has_figures = unit->men != UNSTATED || unit->guns != UNSTATED;
    const int stands = unit_stands(unit, rules);
    *men += MAX(unit->men, 0);
    *weight += has_figures ? MAX(unit->men, 0) + (gint64)MAX(unit->guns, 0) * rules->combat.gun
                           : (gint64)stands * rules->stands.men_each;
    count->guns += MAX(unit->guns, 0);
    count->stands += stands;
    count->any = true;
    count->manned |= !has_figures || unit->men > 0;
}

static ForceCount count_units(const Force *force, const Rulebook *rules)
{
    ForceCount count = {0};
    gint64 men = 0;
    gint64 weight = 0;
    bool has_men = false;
    bool has_guns = false;
    bool on_foot = false;
    FOR_EACH (const Unit, unit, force->units) {
        has_men |= unit->men != UNSTATED;
        has_guns |= unit->guns != UNSTATED;
        if (unit_is_destroyed(unit, rules))
            continue;
        count_unit(&count, unit, rules, &men, &weight);
        count.mounted |= unit->arm == ARM_CAVALRY;
        on_foot |= unit->arm != ARM_CAVALRY && !(unit_is_battery(unit) && unit->mobile);
    }
    count.men = has_men ? (int)MIN(men, G_MAXINT / 2) : UNSTATED;
    count.guns = has_men || has_guns ? count.guns : UNSTATED;
    count.weight = (int)MIN(weight, MEN_MOST);
    count.mounted &= !on_foot;
    return count;
}

/* With HALFBOUND_CHECK_COUNTS, as in the sanitized tests, every use checks that no change to a unit
 * has gone unnoted. */
const ForceCount *force_count_afresh(const Force *force, const Rulebook *rules)
{
    if (force->estimated)
        return &force->count;
    const ForceCount count = count_units(force, rules);
    g_assert(!force->counted ||
             (count.men == force->count.men && count.weight == force->count.weight &&
              count.stands == force->count.stands && count.manned == force->count.manned &&
              count.mounted == force->count.mounted));
    if (!force->counted) {
        ((Force *)force)->count = count;
        ((Force *)force)->counted = true;
    }
    return &force->count;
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
