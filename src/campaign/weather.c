#include "campaign/weather.h"

#include "campaign/forces.h"

bool weather_is_due(const State *state)
{
    return state->rules.weather.on && state->campaign->weather_in < state->campaign->turn;
}

Weather weather_after(const State *state, int face)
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

void weather_set(Umpire *umpire, Weather weather, int face)
{
    Campaign *campaign = umpire->state->campaign;
    forces_check_war_goes_on(umpire);
    if (campaign->weather_in == campaign->turn)
        umpire_object(umpire, NULL, "roll again after next",
                      campaign->turn == 1 ? "the first turn's weather is not rolled"
                                          : "this turn's weather has been rolled");
    Tiding *tiding = state_report(umpire->state, EVENT_WEATHER, NULL);
    tiding->face = face;
    tiding->before = (int)campaign->weather;
    tiding->after = (int)weather;
    tiding->text = WEATHER_NAMES[weather];
    campaign->weather = weather;
    campaign->weather_in = campaign->turn;
}
