#include "campaign/activation.h"

#include "campaign/forces.h"
#include "campaign/politics.h"
#include "text/each.h"

bool activation_is_due(const State *state, const Force *force)
{
    return state->rules.activation.on && force->activation == ACTIVATION_UNROLLED &&
           force_can_fight(force, &state->rules);
}

/* For its best leader, and the hottest of its nations. */
static int activation_modifier(const State *state, const Force *force)
{
    int leader = 0;
    for (guint i = 0; i < force->leaders->len; i++) {
        const int his = g_array_index(force->leaders, Leader, i).activation;
        leader = i == 0 ? his : MAX(leader, his);
    }
    Band hottest = BAND_COOL;
    FOR_EACH (const Nation, nation, state->roster->nations) {
        const Band band = politics_band(&state->rules, nation->temperature);
        if (band <= hottest || !politics_is_member(state, nation))
            continue;
        FOR_EACH (const Unit, unit, force->units)
            if (nation_has(nation, unit) && !unit_is_destroyed(unit, &state->rules))
                hottest = band;
    }
    const int by_band[BANDS] = {0, state->rules.activation.warm, state->rules.activation.hot};
    return leader + by_band[hottest];
}

bool activation_passes(const State *state, const Force *force, int face)
{
    return face + activation_modifier(state, force) >= state->rules.activation.needs;
}

void activation_set(Umpire *umpire, Force *force, bool passed, int face)
{
    forces_check_in_play(umpire, force);
    if (force->activation != ACTIVATION_UNROLLED)
        umpire_object(umpire, NULL, "it rolls again after next",
                      "%s has rolled to activate in this turn", force->id);
    force->activation = passed ? ACTIVATION_PASSED : ACTIVATION_FAILED;
    const int modifier = activation_modifier(umpire->state, force);
    Tiding *tiding = state_report(umpire->state, EVENT_ACTIVATION, force);
    tiding->face = face;
    tiding->before = modifier;
    tiding->after = passed;
}

int activation_busier(const State *state)
{
    int lead = 0;
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->activation == ACTIVATION_PASSED)
            lead += forces_camp(state, force) == 0 ? 1 : -1;
    return lead == 0 ? NO_CAMP : lead < 0;
}
