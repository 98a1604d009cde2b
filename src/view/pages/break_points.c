#include "view/pages/fields.h"

#include "base/each.h"
#include "rules/battle/losses.h"

/* Either `division` or `side` is NULL. */
static Losses losses_among(const State *state, const Formation *division, const Side *side)
{
    const Battle *battle = state_open_battle(state);
    LossCount count = {0};
    FOR_EACH (const Unit, unit, state->roster->units) {
        const Participant *part = battle ? battle_participant(battle, unit) : NULL;
        if (battle ? !part : unit_is_destroyed(unit, &state->rules))
            continue;
        if (division ? unit_division(unit) == division
            : part   ? part->camp == battle_camp(battle, side)
                     : unit->side == side)
            loss_count_add_unit(&count, unit, &state->rules);
    }
    return state->rules.ending.on ? losses_of(count) : (Losses){0};
}

static json_t *hits_at(Losses losses, int percent)
{
    return tree_number_if(losses.boxes > 0, losses_hits_at(losses, percent));
}

json_t *break_points_of_division(const State *state, const Formation *division)
{
    const Losses losses = division ? losses_among(state, division, NULL) : (Losses){0};
    return TREE({"hits_so_far", tree_number_if(state_open_battle(state), losses.hits)},
                {"shaken_at", hits_at(losses, state->rules.ending.shaken)},
                {"broken_at", hits_at(losses, state->rules.ending.broken)});
}

json_t *break_points_of_army(const State *state, const Side *side)
{
    const Battle *battle = state_open_battle(state);
    const int camp = battle ? battle_camp(battle, side) : NO_CAMP;
    const Losses losses = losses_among(state, NULL, side);
    return TREE({"hits_so_far", tree_number_if(battle, losses.hits)},
                {"beaten_at", hits_at(losses, state->rules.ending.beaten)},
                {"with_allies", json_boolean(camp != NO_CAMP && battle->camps[camp]->len > 1)});
}
