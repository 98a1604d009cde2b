#include "game/known.h"

#include "base/each.h"
#include "rules/common/knowledge.h"
#include "rules/map/forces.h"

static bool is_done_before_the_enemy(Cause cause)
{
    return cause == CAUSE_BATTLE || cause == CAUSE_FIGHT || cause == CAUSE_REFUSAL ||
           cause == CAUSE_SIEGE || cause == CAUSE_SURRENDER || cause == CAUSE_OVERRUN ||
           cause == CAUSE_RETREAT || cause == CAUSE_SET;
}

/* For an event of the general's side. A kind that is not named here is hidden. */
static bool shows_on_the_map(const CampaignEvent *event, bool in_contact)
{
    static const CampaignEventKind public[] = {
        CAMPAIGN_INITIATIVE, CAMPAIGN_GAUGE,   CAMPAIGN_DEFECTION, CAMPAIGN_MEETING, CAMPAIGN_FIGHT,
        CAMPAIGN_SIEGE,      CAMPAIGN_CAPTURE, CAMPAIGN_QUALITY,   CAMPAIGN_VICTORY};
    for (size_t i = 0; i < G_N_ELEMENTS(public); i++)
        if (event->kind == public[i])
            return true;
    if (event->kind == CAMPAIGN_MEN || event->kind == CAMPAIGN_GUNS)
        return in_contact && is_done_before_the_enemy(event->count.cause);
    return in_contact &&
           (event->kind == CAMPAIGN_WORN ||
            (event->kind == CAMPAIGN_MOVE && is_done_before_the_enemy(event->move.cause)));
}

static bool shows(const Event *event, bool veiled)
{
    if (event->exposure == EXPOSURE_REPORT)
        return veiled;
    if (!veiled || event->exposure == EXPOSURE_OWN)
        return true;
    if (event->kind == EVENT_CAMPAIGN)
        return shows_on_the_map(&event->campaign, event->exposure == EXPOSURE_CONTACT);
    return event->exposure == EXPOSURE_CONTACT || event->kind == EVENT_REVIEW;
}

/* Nothing is hidden that happened before `from`, a journal line. */
static void sift_events(State *state, int from)
{
    guint kept = 0;
    for (guint i = 0; i < state->events->len; i++) {
        Event *event = &g_array_index(state->events, Event, i);
        if (!shows(event, event->line >= from))
            continue;
        if (event->line >= from && event_is_campaign(event, CAMPAIGN_INITIATIVE))
            event->campaign.initiative.best = event->campaign.initiative.enemy_best = 0;
        if (kept++ < i)
            g_array_index(state->events, Event, kept - 1) = *event;
    }
    g_array_set_size(state->events, kept);
}

static void forget_plans(Campaign *campaign, int camp)
{
    Mobilization *mobilization = &campaign->camps[camp].mobilization;
    *mobilization =
        (Mobilization){mobilization->written, mobilization->written->len, .face_down = true,
                       .muster = NO_HEX, .began_in = mobilization->began_in};
    campaign->camps[camp].mobilized_in = 0;
    for (guint i = campaign->couriers->len; i-- > 0;) {
        const Courier *courier = &g_array_index(campaign->couriers, Courier, i);
        /* A rider with news has not yet told the player anything. */
        if (courier->news || courier->to->side == campaign->camps[camp].side)
            g_array_remove_index(campaign->couriers, i);
    }
}

State *known_state(State *state)
{
    Campaign *campaign = state ? state->campaign : NULL;
    if (!campaign || state->as_known)
        return state;
    const Side *veiled = knowledge_veiled_side(state);
    sift_events(state, veiled ? campaign->veiled_from : NOW);
    if (!veiled)
        return state;

    const int camp = campaign_camp(campaign, veiled);
    state->as_known = true;
    state->roster->veiled = veiled;
    roster_withhold(state->roster);
    FOR_EACH (Force, force, state->roster->forces) {
        if (force->side != veiled)
            continue;
        forces_cancel_order(force);
        force->task = (Task){0};
        force->food = force->efficiency = 0;
        force->activation = ACTIVATION_UNROLLED;
        force->duty = DUTY_NONE;
    }
    FOR_EACH (Place, town, campaign->map->places)
        if (town->town) {
            town->holder = town->seen[!camp].holder;
            town->food = town->holder == campaign->camps[!camp].side ? town->seen[!camp].food : 0;
        }
    forget_plans(campaign, camp);
    return state;
}
