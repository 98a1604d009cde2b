#include "rules/campaign/weather.h"

#include "rules/map/forces.h"

bool weather_is_due(const State *state)
{
    return state->rules.weather.on && state->campaign->weather_in < state->campaign->turn;
}

static Weather weather_after(const State *state, int face)
{
    const Rulebook *rules = &state->rules;
    const GDate date = campaign_date(state->campaign, rules, state->campaign->turn);
    bool wet = false;
    for (int i = 0; g_date_valid(&date) && i < rules->weather.months.count; i++)
        wet |= (int)g_date_get_month(&date) == rules->weather.months.at[i];
    const int score = face + (wet ? rules->weather.wet : 0);
    if (state->campaign->weather == WEATHER_FAIR)
        return score >= rules->weather.worsens ? WEATHER_BAD : WEATHER_FAIR;
    return score <= rules->weather.clears ? WEATHER_FAIR : WEATHER_BAD;
}

void weather_roll(Umpire *umpire)
{
    int results[D6];
    for (int face = 1; face <= D6; face++)
        results[face - 1] = (int)weather_after(umpire->state, face);
    Roll roll = {.kind = ROLL_WEATHER, .faces = D6, .results = results};
    if (!umpire_roll(umpire, &roll))
        return;

    const Weather weather = (Weather)roll.result;
    Campaign *campaign = umpire->state->campaign;
    forces_check_war_goes_on(umpire);
    if (campaign->weather_in == campaign->turn)
        umpire_object(umpire, NULL, "roll again after next",
                      campaign->turn == 1 ? "the first turn's weather is not rolled"
                                          : "this turn's weather has been rolled");
    state_record_campaign(
        umpire->state,
        (CampaignEvent){CAMPAIGN_WEATHER, .weather = {roll.face, campaign->weather, weather}});
    campaign->weather = weather;
    campaign->weather_in = campaign->turn;
}
