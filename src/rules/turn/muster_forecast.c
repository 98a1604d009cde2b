#include "rules/turn/forecasts.h"

#include "rules/campaign/mobilization.h"
#include "rules/map/forces.h"
#include "rules/map/route.h"

/* The turns from one hex to the other at `speed` hexes a turn; UNSTATED if there is no way. */
static int turns_between(const State *state, Hex from, Hex to, int speed)
{
    g_autoptr(GArray) way = route_find(state, NULL, from, to, AVOID_NOTHING);
    return way ? ((int)way->len + speed - 1) / speed : UNSTATED;
}

static int expected_call(const State *state, const Force *force, int camp)
{
    const GArray *couriers = state->campaign->couriers;
    const Force *general = mobilization_headquarters(state, camp);
    for (guint i = 0; i < couriers->len; i++)
        if (g_array_index(couriers, Courier, i).to == force &&
            !g_array_index(couriers, Courier, i).news)
            return state->campaign->turn +
                   turns_between(state, g_array_index(couriers, Courier, i).at, force->at,
                                 state->rules.mobilization.courier);
    const int begins = mobilization_begins(state, camp);
    return begins && general && !state->campaign->camps[camp].mobilization.couriers_sent
               ? begins +
                     turns_between(state, general->at, force->at, state->rules.mobilization.courier)
               : 0;
}

MusterForecast muster_forecast(const State *state, const Force *force, bool plan_is_known)
{
    const int camp = forces_camp(state, force);
    const Mobilization *mobilization = &state->campaign->camps[camp].mobilization;
    const int turn = state->campaign->turn;
    if (mobilization->stopped && !force->called_in)
        return (MusterForecast){0};
    const int called = force->called_in ? force->called_in : expected_call(state, force, camp);
    const int sets_out = force->sets_out_in ? force->sets_out_in : (called > 0) * MAX(called, turn);
    const int march =
        sets_out && plan_is_known && force->duty != DUTY_FOLLOWS_PLAN &&
                (!mobilization->stopped || force->order.by_plan)
            ? turns_between(state, force->at, mobilization->muster, forces_speed(state, force))
            : UNSTATED;
    return (MusterForecast){called, sets_out,
                            march == UNSTATED ? 0 : MAX(sets_out, turn) + MAX(march - 1, 0)};
}
