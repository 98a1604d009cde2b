#include "general/war.h"

#include "base/each.h"
#include "general/contacts.h"
#include "general/map_phase.h"
#include "rules/campaign/activation.h"
#include "rules/campaign/initiative.h"
#include "rules/campaign/phases.h"
#include "rules/campaign/weather.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/turn/marches.h"
#include "rules/turn/turn_due.h"

static void seal(Clerk *clerk)
{
    if (clerk->steps->seal)
        clerk->steps->seal(clerk);
}

static void activate(Clerk *clerk)
{
    const State *state = clerk->umpire->state;
    FOR_EACH (Force, force, state->roster->forces)
        if (phases_is_unplayed(state, forces_camp(state, force)) &&
            activation_is_unrolled(state, force))
            CLERK_STEP(clerk, STEP_ACTIVATE, force);
    seal(clerk);
}

static void play_phase(Clerk *clerk, int camp)
{
    activate(clerk);
    map_phase_play(clerk, camp);
    seal(clerk);
    contacts_answer(clerk);
    contacts_storm(clerk, false);
    contacts_answer(clerk);
}

void war_act(Clerk *clerk)
{
    const State *state = clerk->umpire->state;
    if (state->campaign->over || state_open_battle(state))
        return;
    contacts_answer(clerk);
    if (state->campaign->over || state->campaign->at_risk || weather_is_due(state) ||
        initiative_is_due(state))
        return;
    activate(clerk);
    if (phases_is_unplayed(state, contact_first_mover(state)))
        play_phase(clerk, contact_first_mover(state));
}

static bool has_contact_to_settle(const State *state)
{
    g_autoptr(GArray) list = turn_due(state);
    for (guint i = 0; i < list->len; i++)
        if (due_urgency(due_at(list, i).kind) == URGENCY_BLOCKS)
            return true;
    return false;
}

static bool prepare(void *context)
{
    const War *war = context;
    const State *state = war->clerk->umpire->state;
    if (state->campaign->over)
        return true;
    activate(war->clerk);
    if (war->generals.settle_all) {
        contacts_settle(war->clerk);
        return !state_open_battle(state);
    }
    const bool overruled = has_contact_to_settle(state);
    contacts_storm(war->clerk, true);
    contacts_answer(war->clerk);
    return overruled || !has_contact_to_settle(state);
}

static bool take_turn(void *context, int camp)
{
    const War *war = context;
    const State *state = war->clerk->umpire->state;
    if (state->campaign->over || !phases_is_unplayed(state, camp))
        return true;
    const int offered = war->generals.settle_all ? 0 : marches_sieges_on_offer(state);
    play_phase(war->clerk, camp);
    if (!war->generals.settle_all)
        return !has_contact_to_settle(state) && marches_sieges_on_offer(state) <= offered;
    contacts_settle(war->clerk);
    return !state_open_battle(state);
}

void war_begin(War *war, Clerk *clerk, bool roll)
{
    *war = (War){{prepare, take_turn, war,
                  roll && campaign_generals(clerk->umpire->state->campaign) == CAMPS},
                 clerk};
}
