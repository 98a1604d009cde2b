#include "general/play/likely_battle.h"

#include "base/each.h"
#include "rules/campaign/combat.h"
#include "rules/campaign/movement.h"
#include "rules/campaign/politics.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"
#include "rules/map/strength.h"
#include "rules/turn/turn.h"

/* These are fitted to battles that two novices fought, as `make bench ONLY=battles` lists them. All
 * are in percent. */
static const int EVEN_ODDS[] = {
    [BATTLE_ENCOUNTER] = 95, [BATTLE_POSITION] = 130, [BATTLE_FORTIFIED] = 145};
enum { WINNERS_LOSS = 10, LOSERS_LOSS = 20, LATECOMERS = 35 };

int likely_battle_chance(BattleType type, gint64 attackers, gint64 defenders)
{
    const gint64 odds = MIN(100 * 100 * attackers / MAX(defenders * EVEN_ODDS[type], 1), 1000);
    const gint64 fifth = odds * odds * odds * odds * odds;
    return (int)(100 * fifth / (fifth + G_GINT64_CONSTANT(10000000000)));
}

static void march_to_the_guns(Umpire *umpire, Hex hex)
{
    State *state = umpire->state;
    FOR_EACH (Force, force, state->roster->forces) {
        g_autoptr(GArray) route = movement_way_to_guns(state, force, hex);
        if (!route)
            continue;
        force->forced_in = state->campaign->turn;
        if (movement_roll_forced_march(umpire, force) >= (int)route->len)
            movement_to_the_guns(state, force, route);
    }
}

/* A unit with no count of men is worn by a size, which is about a quarter, or not at all. */
static void take_losses(Umpire *umpire, Hex hex, int camp, int percent)
{
    State *state = umpire->state;
    g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
    men_lose(state, forces, rulebook_share(forces_men_at(state, hex, camp), percent), CAUSE_BATTLE);
    int owed = 0;
    FOR_EACH (const Force, force, forces)
        FOR_EACH (Unit, unit, force->units) {
            owed += unit->men == UNSTATED ? 4 * percent : 0;
            if (owed >= 100)
                aftermath_wear(state, unit, rulebook_boxes(&state->rules));
            owed %= 100;
        }
}

void likely_battle_fight(Umpire *umpire, Hex hex, int strengths[CAMPS])
{
    State *state = umpire->state;
    const int attacker = !contact_defender(state, hex);
    const BattleType type = contact_type(state, hex);
    const int first[CAMPS] = {strength_of_stack(state, hex, 0), strength_of_stack(state, hex, 1)};
    march_to_the_guns(umpire, hex);
    gint64 telling[CAMPS];
    for (int camp = 0; camp < CAMPS; camp++) {
        strengths[camp] = strength_of_stack(state, hex, camp);
        telling[camp] = first[camp] + (gint64)(strengths[camp] - first[camp]) * LATECOMERS / 100;
    }
    const int chance = likely_battle_chance(type, telling[attacker], telling[!attacker]);
    const int winner = umpire_die(umpire, ROLL_FIGHT, NULL, D100) <= chance ? attacker : !attacker;
    contact_fought(state, hex, attacker);
    politics_after_fight(state, hex, winner);
    take_losses(umpire, hex, winner,
                (int)MIN((gint64)WINNERS_LOSS * strengths[!winner] / MAX(strengths[winner], 1),
                         LOSERS_LOSS));
    take_losses(umpire, hex, !winner, LOSERS_LOSS);
    aftermath_give_victory(state, hex, winner);
    turn_settle(state);
}
