#include "rules/campaign/capture.h"

#include "base/each.h"
#include "rules/campaign/victory.h"
#include "rules/map/forces.h"

const char *capture_prize(const State *state, Hex hex, int camp)
{
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->at == hex && forces_camp(state, force) == camp && force_prize(force))
            return force_prize(force);
    return NULL;
}

void capture_risk(State *state, Hex hex, int camp)
{
    const char *prize = capture_prize(state, hex, camp);
    if (prize) {
        state->campaign->at_risk = prize;
        state->campaign->captor = !camp;
    }
}

static void settle(State *state, const char *leader, int captor, int face, bool taken)
{
    const Side *side = state->campaign->camps[captor].side;
    roster_note_everywhere(state->roster); /* other victories have waited for this */
    state_record_campaign(
        state, (CampaignEvent){CAMPAIGN_CAPTURE, .side = side, .capture = {leader, face, taken}});
    if (taken)
        victory_declare(state, side,
                        pool_take(state->pool, g_strconcat(leader, " is captured", NULL)));
}

void capture_with(State *state, const Force *force)
{
    if (!force_prize(force) || state->campaign->over)
        return;
    state->campaign->at_risk = NULL;
    settle(state, force_prize(force), !forces_camp(state, force), 0, true);
}

void capture_roll(Umpire *umpire)
{
    Campaign *campaign = umpire->state->campaign;
    g_assert(campaign->at_risk);
    int results[D6];
    for (int face = 1; face <= D6; face++)
        results[face - 1] = face <= umpire->state->rules.combat.capture;
    Roll roll = {.kind = ROLL_CAPTURE, .faces = D6, .results = results};
    if (!umpire_roll(umpire, &roll))
        return;

    settle(umpire->state, g_steal_pointer(&campaign->at_risk), campaign->captor, roll.face,
           roll.result);
}
