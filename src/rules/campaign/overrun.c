#include "rules/campaign/towns.h"

#include "base/each.h"
#include "rules/campaign/food.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"

void overrun_settle(State *state, const Changes *changes)
{
    FOR_EACH (Force, force, state->roster->forces) {
        if (force->at == NO_HEX || !changes_include(changes, force->at) || force->side->neutral ||
            force->unraised || force_can_fight(force, &state->rules))
            continue;
        const int camp = forces_camp(state, force);
        if (forces_enemy_at(state, force->at, camp) && !contact_is_at(state, force->at))
            men_lose_guns(state, force, false, CAUSE_OVERRUN);
        if (force_count(force, &state->rules)->any)
            continue;
        food_record(state, force, -force->food, CAUSE_OVERRUN);
        force->food = 0;
        forces_put(state, force, NO_HEX, CAUSE_OVERRUN);
    }
}
