#include "rules/map/men.h"

#include "base/each.h"

static void record_count(State *state, CampaignEventKind kind, const Force *force, int before,
                         int after, Cause cause)
{
    if (MAX(before, 0) != MAX(after, 0))
        state_record_campaign(
            state, (CampaignEvent){kind, force, .count = {MAX(before, 0), MAX(after, 0), cause}});
}

void men_record(State *state, Force *force, int before, Cause cause)
{
    roster_note_force(state->roster, force);
    record_count(state, CAMPAIGN_MEN, force, before, force_men(force, &state->rules), cause);
}

/* Adds `change`, which may be negative, to the units of `forces` in proportion to their men. */
static void spread(State *state, const GPtrArray *forces, int change, Cause cause)
{
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    g_autoptr(GArray) weights = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree int *before = g_new0(int, forces->len + 1);
    FOR_EACH (const Force, force, forces) {
        before[force_at] = force_men(force, &state->rules);
        FOR_EACH (Unit, unit, force->units)
            if (unit->men > 0 && !unit_is_destroyed(unit, &state->rules)) {
                g_ptr_array_add(units, unit);
                g_array_append_val(weights, unit->men);
            }
    }
    g_autofree int *shares = g_new0(int, units->len + 1);
    rulebook_apportion(ABS(change), (const int *)(void *)weights->data, shares, units->len);
    FOR_EACH (Unit, unit, units) {
        unit->men = change < 0 ? MAX(unit->men - shares[unit_at], 0)
                               : MIN(unit->men + shares[unit_at], MEN_MOST);
        unit->lost = unit->men == 0;
    }
    FOR_EACH (Force, force, forces)
        men_record(state, force, before[force_at], cause);
}

void men_lose(State *state, const GPtrArray *forces, int men, Cause cause)
{
    spread(state, forces, -men, cause);
}

void men_lose_from(State *state, Force *force, int men, Cause cause)
{
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, force);
    spread(state, alone, -men, cause);
}

Unit *men_raise_unit(State *state, Force *force, const char *name, Arm arm)
{
    Unit *unit = roster_add_unit(state->roster, force->side, NULL, &state->rules);
    unit->name = state_keep(state, name);
    unit->arm = arm;
    unit->raised_in = state->line;
    unit->nation = force->units->len > 0 ? ((const Unit *)force->units->pdata[0])->nation : NULL;
    for (char letter = 'A'; letter <= 'Z' && !*unit->id; letter++) {
        g_autofree char *id = g_strdup_printf("%s%c", force->id, letter);
        if (unit_id_is_valid(id) && !roster_id_holder(state->roster, id))
            roster_give_id(state->roster, unit, id);
    }
    if (!*unit->id)
        roster_make_up_id(state->roster, unit);
    force_enrol(force, unit);
    return unit;
}

void men_gain(State *state, Force *force, int men, const char *name, Cause cause)
{
    const int before = force_men(force, &state->rules);
    Unit *largest = NULL;
    FOR_EACH (Unit, unit, force->units)
        if (cause != CAUSE_REINFORCEMENT && unit->arm == ARM_INFANTRY &&
            unit->men > (largest ? largest->men : 0) && !unit_is_destroyed(unit, &state->rules))
            largest = unit;
    if (men > 0) {
        largest = largest ? largest : men_raise_unit(state, force, name, ARM_INFANTRY);
        largest->men = MIN(MAX(largest->men, 0) + men, MEN_MOST);
    }
    men_record(state, force, before, cause);
}

void men_set(State *state, Force *force, int men)
{
    const int now = force_men(force, &state->rules);
    if (now > 0)
        men_lose_from(state, force, now - men, CAUSE_SET);
    else
        men_gain(state, force, men, "Infantry", CAUSE_SET);
}

static void record_guns(State *state, Force *force, int before, Cause cause)
{
    roster_note_force(state->roster, force);
    record_count(state, CAMPAIGN_GUNS, force, before, force_guns(force, &state->rules), cause);
}

void men_set_guns(State *state, Force *force, int guns, Cause cause)
{
    const int before = MAX(force_guns(force, &state->rules), 0);
    const int full = state->rules.reinforcements.battery;
    int change = guns - before;
    for (guint i = force->units->len; i-- > 0;) {
        Unit *unit = force->units->pdata[i];
        if (unit->guns <= 0 || unit_is_destroyed(unit, &state->rules))
            continue;
        const int step = CLAMP(change, -unit->guns, MAX(full - unit->guns, 0));
        unit->guns += step;
        unit->lost = unit->guns == 0 && unit->men <= 0;
        change -= step;
    }
    for (; change > 0; change -= full) {
        Unit *battery = men_raise_unit(state, force, "Battery", ARM_ARTILLERY);
        battery->guns = MIN(change, full);
        battery->garrison = force->garrison;
    }
    record_guns(state, force, before, cause);
}

void men_lose_guns(State *state, Force *force, bool fixed_only, Cause cause)
{
    const int before = MAX(force_guns(force, &state->rules), 0);
    const int men = force_men(force, &state->rules);
    FOR_EACH (Unit, unit, force->units)
        unit->lost |= unit_is_battery(unit) && (unit->garrison || !fixed_only);
    record_guns(state, force, before, cause);
    men_record(state, force, men, cause);
}
