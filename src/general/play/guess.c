#include "general/play/guess.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/campaign/food.h"
#include "rules/common/seen.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/going.h"
#include "rules/map/men.h"
#include "rules/map/neutrals.h"
#include "rules/map/strength.h"

/* Where stacking is limited, its nations are not known, so it is taken to keep to itself. */
static void make_up_troops(State *state, Force *force)
{
    const Sighting seen = force->sighting;
    force->estimated = force->counted = false;
    force->at = seen.turn > 0 ? seen.hex : NO_HEX;
    if (force->at == NO_HEX)
        return;
    force->alone = state->rules.stacking.on;
    Unit *unit = men_raise_unit(
        state, force, "", seen.speed > state->rules.movement.foot ? ARM_CAVALRY : ARM_INFANTRY);
    const bool counted = seen.men > 0 && unit->arm == ARM_INFANTRY;
    unit->men = counted ? seen.men : seen.weight;
    if (counted && seen.guns > 0)
        men_set_guns(state, force, seen.guns, CAUSE_SET);
    if (seen.prize)
        g_array_append_vals(force->leaders, &(Leader){seen.prize, .prize = true}, 1);
}

static bool is_with_a_force(const State *state, const char *leader)
{
    FOR_EACH (const Force, force, state->roster->forces)
        for (guint i = 0; i < force->leaders->len; i++)
            if (text_same(leader, g_array_index(force->leaders, Leader, i).name))
                return true;
    return false;
}

/* One whose loss would have ended the war must still be somewhere. */
static void place_leaders(const State *state, Force *largest)
{
    FOR_EACH (const Victory, victory, state->campaign->victories)
        for (guint i = 0; i < victory->conditions->len; i++) {
            const char *name = g_array_index(victory->conditions, Condition, i).leader;
            if (name && !is_with_a_force(state, name))
                g_array_append_vals(largest->leaders, &(Leader){.name = name}, 1);
        }
}

State *guess_war(const State *state, int camp)
{
    State *war = state_as_seen_by(state, state->campaign->camps[camp].side);
    Campaign *campaign = war->campaign;
    Belligerent *enemy = &campaign->camps[!camp];
    Force *largest = NULL;
    FOR_EACH (Force, force, war->roster->forces)
        if (force->estimated)
            make_up_troops(war, force);
    war->viewer = war->roster->veiled = campaign->veiled = NULL;
    campaign->fog = false;
    roster_drop_indexes(war->roster);
    roster_note_everything(war->roster);
    FOR_EACH (Force, force, war->roster->forces) {
        if (force->side != enemy->side || force->at == NO_HEX)
            continue;
        force->food = food_eaten_by(war, force) * war->rules.strategy.rations;
        largest = !largest || strength_weight(war, force) > strength_weight(war, largest) ? force
                                                                                          : largest;
    }
    FOR_EACH (Place, town, campaign->map->places)
        town->food = town->holder == enemy->side ? 2 * war->rules.food.stock : town->food;
    if (largest)
        place_leaders(war, largest);

    enemy->most_strength = MAX(enemy->first_strength, strength_of_side(war, !camp));
    enemy->phase_in = contact_first_mover(war) == camp ? 0 : campaign->turn;
    enemy->side->general.appointed = true;
    return war;
}

/* Whether the camp would have seen an enemy there, or he would have had to fight for it. */
static bool is_ruled_out(const State *state, int camp, Hex hex)
{
    const Place *town = hexmap_town(state->campaign->map, hex);
    if (neutrals_ground(state, hex) || (town && town->holder != state->campaign->camps[!camp].side))
        return true;
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->at != NO_HEX && forces_camp(state, force) == camp &&
            hexmap_distance(state->campaign->map, force->at, hex) <= state->rules.fog.sight)
            return true;
    return false;
}

/* As far toward the goal as so many steps in a straight line take it, and not into sight. */
static Hex wander(const State *state, int camp, Hex from, Hex goal, int steps)
{
    const HexMap *map = state->campaign->map;
    Hex likely = from;
    for (Hex at = from, best = from; steps > 0; steps--, at = best) {
        for (int side = 0; side < HEX_SIDES; side++) {
            const Hex next = hexmap_neighbour(map, at, side);
            if (next != NO_HEX && going_allows(state, at, next) &&
                hexmap_straight_line(map, next, goal) < hexmap_straight_line(map, best, goal))
                best = next;
        }
        if (best == at)
            break;
        if (!is_ruled_out(state, camp, best))
            likely = best;
        else if (likely != from)
            break;
    }
    return likely;
}

/* He has made for some place: of two that are drawn, the nearer. */
void guess_whereabouts(Umpire *umpire, int camp)
{
    State *state = umpire->state;
    const HexMap *map = state->campaign->map;
    FOR_EACH (Force, force, state->roster->forces) {
        if (force->at == NO_HEX || forces_camp(state, force) != !camp ||
            force->seen != SEEN_EARLIER || force->garrison || map->places->len == 0)
            continue;
        Hex goal = NO_HEX;
        for (int draw = 0; draw < 2; draw++) {
            const Place *place =
                map->places
                    ->pdata[umpire_die(umpire, ROLL_CHOICE, NULL, (int)map->places->len) - 1];
            if (goal == NO_HEX ||
                hexmap_distance(map, force->at, place->hex) < hexmap_distance(map, force->at, goal))
                goal = place->hex;
        }
        const Sighting seen = force->sighting;
        const int farthest =
            MIN((state->campaign->turn - seen.turn) * seen.speed, state->rules.strategy.memory);
        const int steps = umpire_die(umpire, ROLL_CHOICE, NULL, farthest + 1) - 1;
        roster_move_force(
            state->roster, force,
            wander(state, camp, force->at, goal, steps + seen.left * state->rules.fog.sight));
    }
}
