#include "general/steps/actor.h"

#include "base/each.h"
#include "rules/battle/admin.h"
#include "rules/battle/commands.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"
#include "rules/battle/opportunity.h"
#include "rules/campaign/movement.h"
#include "rules/closing.h"
#include "rules/contact_battle.h"
#include "rules/setup/arrivals.h"
#include "rules/setup/forced_march.h"
#include "rules/setup/layout.h"

static void stand_in(Actor *actor, int camp, General general)
{
    generals_stand_in(actor->umpire->state, camp, general);
}

static void try_piles(Actor *actor, PileTry try, int camp)
{
    State *state = actor->umpire->state;
    const Battle *battle = state_open_battle(state);
    g_autoptr(GPtrArray) piles = piles_of(battle, camp);
    const int day = piles_next_day(&battle->pile_calls[camp]);
    piles_begin(actor->umpire, try, camp);
    FOR_EACH (const Pile, pile, piles) {
        PileDraw draw =
            piles_roll(actor->umpire, try, pile->sector, pile_count(pile, STAGE_IN_PILE));
        draw.pile = pile;
        draw.day = day;
        g_autoptr(GPtrArray) hand = g_ptr_array_new();
        piles_draw(actor->umpire, try, draw, hand);
    }
    arrivals_bring(state);
}

static void march_to_guns(Actor *actor, Force *force)
{
    Umpire *umpire = actor->umpire;
    State *state = umpire->state;
    g_autoptr(GPtrArray) units = force_survivors(force, &state->rules);
    g_autoptr(GArray) route = movement_try_for_guns(umpire, force);
    GunsMarch march = {.distance = (int)route->len};
    forced_march_roll_to_guns(umpire, force->id, &march);
    if (march.bound)
        movement_to_the_guns(state, force, route);
    forced_march_to_guns(umpire, units, march);
    forced_march_strain_all(umpire, force, march.face);
    arrivals_bring(state);
}

static void place(Actor *actor, const Placing *placings, int count, PlacingCause cause)
{
    commands_set_positions(actor->umpire->state, placings, count, cause);
}

static void consider(Actor *actor, int camp, const Appreciation *plan)
{
    generals_consider(actor->umpire->state, camp, plan);
}

static void order(Actor *actor, int command, TableOrder given)
{
    commands_order(actor->umpire->state, command, given);
}

static void opportunity(Actor *actor)
{
    FireAllowance allowance;
    const int face = opportunity_roll(actor->umpire, &allowance);
    opportunity_set(actor->umpire->state, allowance, face);
}

static void fire(Actor *actor, Fire shot)
{
    fire_resolve(actor->umpire, shot);
}

static void melee(Actor *actor, Melee charge)
{
    melee_resolve(actor->umpire, charge);
}

static void admin(Actor *actor, const GArray *tests)
{
    for (guint i = 0; i < tests->len; i++)
        admin_test(actor->umpire, g_array_index(tests, AdminTest, i));
    closing_half_bound(actor->umpire, NULL);
}

static void take(Actor *actor, Objective *objective, int camp)
{
    ending_take(actor->umpire, objective, camp);
}

static void end(Actor *actor, int winner, bool severe)
{
    closing_battle(actor->umpire, winner == NO_CAMP ? RESULT_DRAWN : RESULT_WON, winner, severe);
}

static void on_map(Actor *actor, MapStep step)
{
    map_step_take(actor->umpire, step);
}

static void open_battle(Actor *actor, Hex hex)
{
    const State *state = actor->umpire->state;
    g_ptr_array_unref(contact_battle_open(actor->umpire, hex));
    g_autofree char *key = state_open_battle(state)->plan ? NULL : layout_roll(actor->umpire);
    const TablePlan *plan = key ? table_plans_find(&state->plans, key) : NULL;
    if (plan)
        layout_choose(actor->umpire, plan, 0);
}

const ActorSteps PLAIN_ACTOR = {stand_in, try_piles,   march_to_guns, place, consider, order,
                                NULL,     opportunity, fire,          melee, admin,    take,
                                end,      on_map,      open_battle,   NULL};
