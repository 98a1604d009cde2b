#include "rules/campaign/activation.h"

#include "base/each.h"
#include "rules/campaign/politics.h"
#include "rules/map/forces.h"

bool activation_is_unrolled(const State *state, const Force *force)
{
    return state->rules.activation.on && force->activation == ACTIVATION_UNROLLED &&
           force_can_fight(force, &state->rules);
}

bool activation_is_due(const State *state, const Force *force)
{
    return activation_is_unrolled(state, force) && !force->side->general.appointed;
}

/* The modifier of the force's best leader, plus that for the hottest band among its nations. */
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

int activation_chances(const State *state, const Force *force)
{
    const int faces = D6 + 1 - state->rules.activation.needs + activation_modifier(state, force);
    return state->rules.activation.on ? CLAMP(faces, 0, D6) : D6;
}

void activation_roll(Umpire *umpire, Force *force)
{
    const int modifier = activation_modifier(umpire->state, force);
    int results[D6];
    for (int face = 1; face <= D6; face++)
        results[face - 1] = face + modifier >= umpire->state->rules.activation.needs;
    Roll roll = {ROLL_ACTIVATION, force->id, D6, .results = results};
    if (!umpire_roll(umpire, &roll))
        return;

    forces_check_in_play(umpire, force);
    if (force->activation != ACTIVATION_UNROLLED)
        umpire_object(umpire, NULL, "it rolls again after next",
                      "%s has rolled to activate in this turn", force->id);
    force->activation = roll.result ? ACTIVATION_PASSED : ACTIVATION_FAILED;

    state_record_campaign(umpire->state,
                          (CampaignEvent){CAMPAIGN_ACTIVATION, force,
                                          .activation = {roll.face, modifier, roll.result}});
}

int activation_busier(const State *state)
{
    int lead = 0;
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->activation == ACTIVATION_PASSED)
            lead += forces_camp(state, force) == 0 ? 1 : -1;
    return lead == 0 ? NO_CAMP : lead < 0;
}
