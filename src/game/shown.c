#include "game/shown.h"

#include "rules/common/knowledge.h"
#include "rules/common/seen.h"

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

State *shown_state(State *state)
{
    Campaign *campaign = state ? state->campaign : NULL;
    if (!campaign || state->viewer)
        return state;
    const Side *veiled = knowledge_veiled_side(state);
    sift_events(state, veiled ? campaign->veiled_from : NOW);
    if (!veiled)
        return state;
    state_keep_known(state, knowledge_players_side(state));
    roster_withhold(state->roster);
    return state;
}
