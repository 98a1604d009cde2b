#include "game/shown.h"

#include "model/event_descriptors.h"
#include "rules/common/knowledge.h"
#include "rules/common/seen.h"

static bool shows(const Event *event, bool veiled)
{
    if (event->exposure == EXPOSURE_REPORT)
        return veiled;
    if (!veiled || event->exposure == EXPOSURE_OWN)
        return true;
    if (event->kind == EVENT_CAMPAIGN)
        return event_is_told(&event->campaign, event->exposure == EXPOSURE_CONTACT);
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
        if (event->line >= from && event->kind == EVENT_CAMPAIGN)
            event_hide_dice(&event->campaign);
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
