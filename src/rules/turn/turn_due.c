#include "rules/turn/turn.h"

#include "base/each.h"
#include "rules/campaign/activation.h"
#include "rules/campaign/initiative.h"
#include "rules/campaign/mobilization.h"
#include "rules/campaign/orders.h"
#include "rules/campaign/phases.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/siege.h"
#include "rules/campaign/weather.h"
#include "rules/common/due.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"

static bool any_force(const State *state, bool (*waits)(const State *, const Force *))
{
    FOR_EACH (const Force, force, state->roster->forces)
        if (waits(state, force))
            return true;
    return false;
}

static void add_if(GArray *list, bool is_due, DueKind kind)
{
    if (is_due)
        due_add(list, (Due){.kind = kind});
}

static void add_plan(GArray *list, const State *state, int camp)
{
    const Mobilization *mobilization = &state->campaign->camps[camp].mobilization;
    const bool written = mobilization_choices(mobilization) >= state->rules.mobilization.plans;
    if (mobilization_plan_is_due(state, camp))
        due_add(list, (Due){written ? DUE_PLAN : DUE_PLANS_UNWRITTEN, .camp = camp});
    else if (state->rules.mobilization.on && mobilization_may_replan(mobilization))
        due_add(list, (Due){DUE_NEW_PLAN, .camp = camp});
}

bool turn_offers_siege(const State *state, Hex hex)
{
    if (!siege_is_due(state, hex))
        return false;
    const int besieger = !contact_defender(state, hex);
    if (campaign_has_general(state->campaign, besieger))
        return !phases_is_unplayed(state, besieger);

    return !contact_follows_movement(state) ||
           (!orders_are_waiting(state, besieger) &&
            (campaign_has_general(state->campaign, contact_first_mover(state)) ||
             !orders_are_waiting(state, contact_first_mover(state))));
}

static void add_contact(GArray *list, const State *state, Hex hex)
{
    g_autoptr(GPtrArray) beaten = contact_retreats_due(state, hex);
    if (beaten->len > 0) {
        due_add(list, (Due){DUE_RETREAT, .hex = hex});
        return;
    }
    g_autoptr(GPtrArray) forces = forces_at(state, hex, NO_CAMP);
    if (!contact_is_siege(state, hex) && contact_may_break_off(state, forces->pdata[0]))
        due_add(list, (Due){DUE_BREAK_OFF, .hex = hex});
    if (turn_offers_siege(state, hex))
        due_add(list, (Due){DUE_SIEGE, .hex = hex});
    else if (!contact_can_stand(state, hex))
        due_add(list, (Due){DUE_CONTACT, .hex = hex});
}

GArray *turn_due(const State *state)
{
    GArray *list = due_list_new();
    /* A general rolls his own dice. */
    for (int camp = 0; camp < CAMPS; camp++)
        if (!campaign_has_general(state->campaign, camp))
            add_plan(list, state, camp);
    add_if(list,
           mobilization_reaction_is_due(state) &&
               !campaign_has_general(state->campaign, !state->campaign->attacker),
           DUE_REACTION);
    add_if(list, any_force(state, mobilization_efficiency_is_due), DUE_EFFICIENCY);
    add_if(list, weather_is_due(state), DUE_WEATHER);
    add_if(list, initiative_is_due(state), DUE_INITIATIVE);
    add_if(list, any_force(state, activation_is_due), DUE_ACTIVATION);
    add_if(list, state->campaign->at_risk, DUE_CAPTURE);
    g_autoptr(GArray) contacts = contact_hexes(state);
    for (guint i = 0; i < contacts->len; i++)
        add_contact(list, state, hexes_at(contacts, i));
    add_if(list, politics_waiting(state), DUE_POLITICS);

    return list;
}
