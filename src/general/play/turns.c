#include "general/play/turns.h"

#include "base/each.h"
#include "general/map/phase.h"
#include "general/play/contacts.h"
#include "rules/campaign/activation.h"
#include "rules/campaign/initiative.h"
#include "rules/campaign/phases.h"
#include "rules/campaign/weather.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/turn/marches.h"
#include "rules/turn/turn.h"

static void seal(Actor *actor)
{
    if (actor->steps->seal)
        actor->steps->seal(actor);
}

static void activate(Actor *actor)
{
    const State *state = actor->umpire->state;
    FOR_EACH (Force, force, state->roster->forces)
        if (phases_is_unplayed(state, forces_camp(state, force)) &&
            activation_is_unrolled(state, force))
            MAP_STEP(actor, STEP_ACTIVATE, force);
    seal(actor);
}

static void play_phase(Actor *actor, Deliberation *deliberate, int camp)
{
    activate(actor);
    g_auto(View) view = view_begin(actor, camp);
    g_autoptr(GArray) best = deliberate ? deliberate(&view) : NULL;
    map_phase_play(&view, best);
    seal(actor);
    contacts_answer(actor);
    contacts_storm(actor, false);
    contacts_answer(actor);
}

void turns_act(Actor *actor, Deliberation *deliberate)
{
    const State *state = actor->umpire->state;
    if (state->campaign->over || state_open_battle(state))
        return;
    contacts_answer(actor);
    if (state->campaign->over || state->campaign->at_risk || weather_is_due(state) ||
        initiative_is_due(state))
        return;
    activate(actor);
    if (phases_is_unplayed(state, contact_first_mover(state)))
        play_phase(actor, deliberate, contact_first_mover(state));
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
    const Turns *turns = context;
    const State *state = turns->actor->umpire->state;
    if (state->campaign->over)
        return true;
    activate(turns->actor);
    if (turns->generals.settle_all) {
        contacts_settle(turns->actor);
        return !state_open_battle(state);
    }
    const bool overruled = has_contact_to_settle(state);
    contacts_storm(turns->actor, true);
    contacts_answer(turns->actor);
    return overruled || !has_contact_to_settle(state);
}

static bool take_turn(void *context, int camp)
{
    const Turns *turns = context;
    const State *state = turns->actor->umpire->state;
    if (state->campaign->over || !phases_is_unplayed(state, camp))
        return true;
    const int offered = turns->generals.settle_all ? 0 : marches_sieges_on_offer(state);
    play_phase(turns->actor, turns->deliberate, camp);
    if (!turns->generals.settle_all)
        return !has_contact_to_settle(state) && marches_sieges_on_offer(state) <= offered;
    contacts_settle(turns->actor);
    return !state_open_battle(state);
}

void turns_begin(Turns *turns, Actor *actor, Deliberation *deliberate, bool roll)
{
    *turns = (Turns){{prepare, take_turn, turns,
                      roll && campaign_generals(actor->umpire->state->campaign) == CAMPS},
                     actor,
                     deliberate};
}
