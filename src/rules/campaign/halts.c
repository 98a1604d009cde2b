#include "rules/campaign/halts.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/going.h"

static bool has_fixed_guns(const State *state, const Force *force)
{
    FOR_EACH (const Unit, unit, force->units)
        if (unit->garrison && unit_is_battery(unit) && !unit_is_destroyed(unit, &state->rules))
            return true;
    return false;
}

/* Whether its going would leave too few men in a town that its side has captured. */
static bool would_leave_town_short(const State *state, const Force *force)
{
    const Place *town = hexmap_town(state->campaign->map, force->at);
    const int left = forces_men_at(state, force->at, forces_camp(state, force)) -
                     MAX(force_men(force, &state->rules), 0);
    return state->rules.occupation.on && town && town->holder == force->side && town->owner &&
           town->owner != force->side && left < state->rules.occupation.men;
}

bool halts_forbid(const State *state, const Force *force, HaltReason reason)
{
    const int turn = state->campaign->turn;
    switch (reason) {
    case HALT_IN_CONTACT:
        return contact_is_at(state, force->at) && !contact_is_siege(state, force->at);
    case HALT_BESIEGED:
        return contact_is_siege(state, force->at) &&
               force->side == hexmap_town(state->campaign->map, force->at)->holder;
    case HALT_FAILED_ACTIVATION:
        return state->rules.activation.on && force->activation == ACTIVATION_FAILED;
    case HALT_NO_ACTIVATION:
        return state->rules.activation.on && force->activation == ACTIVATION_UNROLLED;
    case HALT_FOUGHT:
        return contact_follows_movement(state) && force->spent_in == turn;
    case HALT_CROSSED_RIVER:
        return force->halted_until > turn && force->arrived_in < turn;
    case HALT_ROUGH_GROUND:
        return force->moved == 0 && force->spent > 0 &&
               force->spent >= forces_speed(state, force) * OPEN_HEX;
    case HALT_FIXED_GUNS:
        return has_fixed_guns(state, force);
    case HALT_LEAVES_TOWN_SHORT:
        return would_leave_town_short(state, force);
    case HALT_NO_WAY:
    case HALT_FLOOD:
    case HALT_NO_ROOM:
    case HALT_NO_GROUND:
        break; /* these depend on where it is going */
    }
    return false;
}

bool halts_find(const State *state, const Force *force, HaltReason *reason)
{
    for (*reason = 0; *reason <= HALT_LEAVES_TOWN_SHORT; ++*reason)
        if (halts_forbid(state, force, *reason))
            return true;
    return false;
}

GPtrArray *halts_in_words(const State *state, const Force *force)
{
    GPtrArray *texts = strings_new();
    for (HaltReason reason = 0; reason <= HALT_LEAVES_TOWN_SHORT; reason++)
        if (halts_forbid(state, force, reason))
            g_ptr_array_add(texts,
                            halt_text(state->campaign->map, force, halt_for(state, force, reason)));
    return texts;
}

Halt halt_for(const State *state, const Force *force, HaltReason reason)
{
    return (Halt){reason, force->at, state->rules.occupation.men};
}

char *halt_text(const HexMap *map, const Force *force, Halt halt)
{
    switch (halt.reason) {
    case HALT_IN_CONTACT:
        return g_strconcat(force->id, " is in contact with the enemy", NULL);
    case HALT_BESIEGED:
        return g_strconcat(force->id, " is besieged", NULL);
    case HALT_FAILED_ACTIVATION:
        return g_strconcat(force->id, " failed to activate", NULL);
    case HALT_NO_ACTIVATION:
        return g_strconcat(force->id, " has not rolled to activate", NULL);
    case HALT_FOUGHT:
        return g_strconcat(force->id, " has fought in this turn, and combat follows movement",
                           NULL);
    case HALT_CROSSED_RIVER:
        return g_strconcat(force->id, " loses this move for crossing a river", NULL);
    case HALT_ROUGH_GROUND:
        return g_strconcat(force->id, " is still crossing rough ground", NULL);
    case HALT_FIXED_GUNS:
        return g_strconcat(force->id, " has guns that never leave its town: detach its men", NULL);
    case HALT_NO_WAY:
        return g_strconcat(force->id, " finds no way", NULL);
    case HALT_FLOOD:
        return g_strconcat(force->id, " waits for the river to fall", NULL);
    case HALT_NO_ROOM:
        return g_strconcat(force->id, " waits for room, since the next hex is full", NULL);
    case HALT_LEAVES_TOWN_SHORT:
        return g_strdup_printf("%s must leave %d men in %s: detach them", force->id, halt.garrison,
                               hexmap_name(map, halt.at));
    case HALT_NO_GROUND:
        return g_strdup("the forced march gains no ground");
    }
    g_assert_not_reached();
}
