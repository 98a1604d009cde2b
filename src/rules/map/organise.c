#include "rules/map/organise.h"

#include "base/each.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"
#include "rules/map/stacking.h"

#include "rules/common/knowledge.h"
#include <string.h>

/* Moves men from `force` to `part`, from the largest unit first, so that at most one is split. */
static void take_men(State *state, Force *force, Force *part, int men)
{

    while (men > 0) {
        Unit *largest = NULL;
        FOR_EACH (Unit, unit, force->units)
            if (!unit_is_destroyed(unit, &state->rules) && unit->men > (largest ? largest->men : 0))
                largest = unit;
        if (!largest)
            return;
        if (largest->men <= men) {
            force_enrol(part, largest);
            men -= largest->men;
            continue;
        }
        g_autofree char *name = g_strconcat(DETACHMENT_OF, largest->name, NULL);
        Unit *company = men_raise_unit(state, part, name, largest->arm);
        company->fragility = largest->fragility;
        company->nation = largest->nation;
        company->men = men;
        largest->men -= men;
        men = 0;
    }
}

/* What has happened to a force in this turn has happened to all its parts. */
static void inherit(Force *part, const Force *force)
{
    Force copy = *force;
    copy.id = part->id;
    copy.name = part->name;
    copy.units = part->units;
    copy.leaders = part->leaders;
    copy.order = part->order;
    copy.start = copy.at = NO_HEX;
    copy.garrison = copy.landed = false;
    copy.duty = DUTY_NONE;
    copy.task = (Task){0};
    copy.seen = SEEN_NEVER;
    copy.sighting = (Sighting){0};
    copy.joined = NULL;
    copy.number = part->number;
    *part = copy;
}

/* T8P1 for a part of T8. With an ordinary made-up id, a detachment inserted earlier in the journal
 * would take the id of a later reinforcement. */
static char *make_up_part_id(const Roster *roster, const Force *force)
{
    for (int part = 1;; part++) {
        g_autofree char *ending = g_strdup_printf("P%d", part);
        g_autofree char *stem = g_utf8_substring(
            force->id, 0, MIN(g_utf8_strlen(force->id, -1), ID_LONGEST - (glong)strlen(ending)));
        g_autofree char *id = g_strconcat(stem, ending, NULL);
        if (!roster_id_holder(roster, id))
            return g_steal_pointer(&id);
    }
}

Force *organise_detach(State *state, Force *force, Detachment detachment)
{
    g_autofree char *name =
        g_strconcat(g_str_has_prefix(force->name, PART_OF) ? "" : PART_OF, force->name, NULL);
    g_autofree char *id =
        detachment.id ? g_strdup(detachment.id) : make_up_part_id(state->roster, force);
    Force *part =
        roster_add_force(state->roster, id, detachment.name ? detachment.name : name, force->side);
    inherit(part, force);
    FOR_EACH (Unit, unit, detachment.units)
        force_enrol(part, unit);
    take_men(state, force, part, detachment.men);
    roster_note_force(state->roster, force);
    roster_note_force(state->roster, part);
    if (detachment.leader != UNSTATED) {
        g_array_append_val(part->leaders, g_array_index(force->leaders, Leader, detachment.leader));
        g_array_remove_index(force->leaders, (guint)detachment.leader);
    }

    const int men[] = {MAX(force_men(force, &state->rules), 0),
                       MAX(force_men(part, &state->rules), 0)};
    int shares[2];
    rulebook_apportion(force->food, men, shares, 2);
    part->food = MIN(detachment.food == UNSTATED ? shares[1] : detachment.food, force->food);
    force->food -= part->food;
    forces_put(state, part, force->at, CAUSE_ORGANISATION);
    part->arrived_in = force->arrived_in;
    part->came_from = force->came_from;
    part->arrival = force->arrival;
    part->must_retreat = force->must_retreat;
    state_record_campaign(state, (CampaignEvent){CAMPAIGN_DETACH, part, .detach = {force}});
    return part;
}

static void check_join(Umpire *umpire, const Force *force, const Force *into)
{
    const HexMap *map = umpire->state->campaign->map;
    forces_check_in_play(umpire, force);
    if (force->at != into->at)
        umpire_object(umpire, NULL, "bring them to one hex first", "%s is at %s, and %s at %s",
                      force->id, hexmap_name(map, force->at), into->id, hexmap_name(map, into->at));
    if (!umpire->state->rules.stacking.on && (force->alone || into->alone))
        umpire_object(umpire, NULL, "keep them apart", "%s joins nobody",
                      (force->alone ? force : into)->name);
    stacking_check(umpire, force, into->at, true);
}

void organise_join(Umpire *umpire, Force *force, Force *into)
{
    g_assert(force != into && force->side == into->side);
    State *state = umpire->state;
    check_join(umpire, force, into);
    g_autoptr(GPtrArray) units = g_ptr_array_copy(force->units, NULL, NULL);
    bool guns_stay = false;
    FOR_EACH (Unit, unit, units) {
        const bool fixed = unit->garrison && unit_is_battery(unit) && !into->garrison &&
                           !unit_is_destroyed(unit, &state->rules);
        guns_stay |= fixed;
        if (!fixed)
            force_enrol(into, unit);
    }
    g_array_append_vals(into->leaders, force->leaders->data, force->leaders->len);
    g_array_set_size(force->leaders, 0);
    roster_renamed(state->roster);
    into->food = MIN(into->food + force->food, FOOD_MOST);
    force->food = 0;
    roster_note_force(state->roster, into);

    /* Joining gains nobody a move. */
    into->moved = MAX(into->moved, force->moved);
    into->spent = MAX(into->spent, force->spent);
    into->owed = MAX(into->owed, force->owed);
    into->caught_in = MAX(into->caught_in, force->caught_in);
    into->forced_in = MAX(into->forced_in, force->forced_in);
    into->spent_in = MAX(into->spent_in, force->spent_in);
    into->stormed_in = MAX(into->stormed_in, force->stormed_in);
    into->halted_until = MAX(into->halted_until, force->halted_until);
    into->must_retreat |= force->must_retreat;
    into->activation =
        force->activation == ACTIVATION_FAILED ? ACTIVATION_FAILED : into->activation;
    FOR_EACH (Place, town, state->campaign->map->places)
        town->recruits_to = town->recruits_to == force ? into : town->recruits_to;
    FOR_EACH (Force, follower, state->roster->forces)
        if (follower->order.target == force &&
            (follower->side == force->side || knowledge_in_sight(state, force)))
            follower->order.target = into;
    if (force->order.joins)
        forces_cancel_order(force);
    state_record_campaign(state, (CampaignEvent){CAMPAIGN_JOIN, force, .join = {into}});
    if (guns_stay)
        return;
    force->joined = into;
    forces_put(state, force, NO_HEX, CAUSE_ORGANISATION);
}
