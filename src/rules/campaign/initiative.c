#include "rules/campaign/initiative.h"

#include "rules/map/forces.h"

bool initiative_is_due(const State *state)
{
    return state->rules.initiative.on && state->campaign->initiative == NO_CAMP;
}

int initiative_dice(const State *state, int camp)
{
    const Campaign *campaign = state->campaign;
    const Rulebook *rules = &state->rules;
    const bool won = campaign->camps[camp].won_last;
    return rules->initiative.dice + won * rules->initiative.won +
           (campaign->last_initiative == camp) * rules->initiative.held +
           (campaign->busier == camp) * rules->initiative.busier;
}

/* The highest die; 0 if one is missing. */
static int roll_pool(Umpire *umpire, int camp, bool after_tie)
{
    const int count = initiative_dice(umpire->state, camp);
    int best = 0;
    for (int i = 0; i < count; i++) {
        Roll roll = {ROLL_INITIATIVE, umpire->state->campaign->camps[camp].side->name, D6,
                     .count = count, .after_tie = after_tie};
        if (!umpire_roll(umpire, &roll))
            return 0;
        best = MAX(best, roll.face);
    }
    return best;
}

int initiative_roll(Umpire *umpire, int best[CAMPS])
{
    for (bool after_tie = false;; after_tie = true) {
        for (int camp = 0; camp < CAMPS; camp++)
            best[camp] = roll_pool(umpire, camp, after_tie);
        if (!best[0] || !best[1])
            return NO_CAMP;
        if (best[0] != best[1])
            return best[1] > best[0];
    }
}

void initiative_give(Umpire *umpire, int camp, const int best[CAMPS])
{
    g_assert(camp >= 0 && camp < CAMPS);
    Campaign *campaign = umpire->state->campaign;
    forces_check_war_goes_on(umpire);
    if (campaign->initiative != NO_CAMP)
        umpire_object(umpire, NULL, "roll again after next",
                      "this turn's initiative has been rolled");
    campaign->initiative = camp;
    state_record_campaign(umpire->state,
                          (CampaignEvent){CAMPAIGN_INITIATIVE, .side = campaign->camps[camp].side,
                                          .initiative = {best[camp], best[!camp]}});
}
