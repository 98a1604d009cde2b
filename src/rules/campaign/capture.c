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

    const Side *captor = campaign->camps[campaign->captor].side;
    const char *leader = g_steal_pointer(&campaign->at_risk);
    state_record_campaign(umpire->state,
                          (CampaignEvent){CAMPAIGN_CAPTURE, .side = captor,
                                          .capture = {leader, roll.face, roll.result}});
    g_autofree char *result = g_strconcat(leader, " is captured", NULL);
    if (roll.result)
        victory_declare(umpire->state, captor, state_keep(umpire->state, result));
}
