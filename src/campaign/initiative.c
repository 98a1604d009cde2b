#include "campaign/initiative.h"

#include "campaign/forces.h"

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

void initiative_give(Umpire *umpire, int camp, const int best[CAMPS])
{
    Campaign *campaign = umpire->state->campaign;
    forces_check_war_goes_on(umpire);
    if (campaign->initiative != NO_CAMP)
        umpire_object(umpire, NULL, "roll again after next",
                      "this turn's initiative has been rolled");
    campaign->initiative = camp;
    Tiding *tiding = state_report(umpire->state, EVENT_INITIATIVE, NULL);
    tiding->side = campaign->camps[camp].side;
    tiding->face = best[camp];
    tiding->before = best[!camp];
}
