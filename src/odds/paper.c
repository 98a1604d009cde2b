#include "odds/paper.h"

#include "campaign/combat.h"
#include "campaign/contact.h"
#include "campaign/forces.h"
#include "campaign/siege.h"
#include "odds/world.h"

enum { SIEGE_TURNS = 6 }; /* unless more or fewer are asked for */

/* Each camp's losses come first. */
enum { OUTCOME = CAMPS, CAPTURED, VARIABLES };

typedef struct {
    const State *state;
    Hex hex;
    int camp; /* of the force named first */
    int face; /* or 0 */
} Clash;

static void make_variables(World *world, guint variables[VARIABLES])
{
    for (int i = 0; i < VARIABLES; i++)
        variables[i] = world_variable(world, i == CAPTURED ? NO_CAMP : 0);
}

static void fight(Fate *fate, int *values, void *data)
{
    const Clash *clash = data;
    const FightResult result =
        combat_result(clash->state, clash->hex, clash->camp, fate_roll(fate, D6, clash->face));
    for (int camp = 0; camp < CAMPS; camp++)
        values[camp] = combat_loss(clash->state, clash->hex, result, camp);
    values[OUTCOME] = result.withdraws;
    if (combat_prize(clash->state, clash->hex, result.withdraws) &&
        combat_captures(&clash->state->rules, fate_roll(fate, D6, 0)))
        values[CAPTURED] = result.withdraws;
}

FightOdds paper_fight(const State *state, const Question *question)
{
    g_autoptr(World) world = world_new();
    guint variables[VARIABLES];
    make_variables(world, variables);
    world_play(world, variables, VARIABLES, fight,
               &(Clash){state, question->hex, question->camp, question_face(question, 0)});
    return (FightOdds){world_spread(world, variables[OUTCOME]),
                       {world_spread(world, variables[0]), world_spread(world, variables[1])},
                       world_spread(world, variables[CAPTURED])};
}

static int men_left(const Clash *clash, const int *lost, int camp)
{
    return forces_men_at(clash->state, clash->hex, camp) - lost[camp];
}

static SiegeStanding standing_after(const Clash *clash, const int *lost)
{
    const int defender = contact_defender(clash->state, clash->hex);
    if (men_left(clash, lost, defender) == 0)
        return SIEGE_WON;
    gint64 strengths[CAMPS];
    for (int camp = 0; camp < CAMPS; camp++)
        strengths[camp] =
            combat_strength_with(clash->state, clash->hex, camp, men_left(clash, lost, camp));
    return men_left(clash, lost, !defender) > 0 &&
                   siege_can_be_pressed(&clash->state->rules, strengths[!defender],
                                        strengths[defender])
               ? SIEGE_PRESSED
               : SIEGE_STALLED;
}

static void press(Fate *fate, int *values, void *data)
{
    const Clash *clash = data;
    const int defender = contact_defender(clash->state, clash->hex);
    if (standing_after(clash, values) == SIEGE_PRESSED) {
        const SiegeLosses losses =
            siege_losses(siege_result(&clash->state->rules, fate_roll(fate, D6, clash->face)),
                         men_left(clash, values, defender), men_left(clash, values, !defender));
        values[defender] += losses.defender;
        values[!defender] += losses.besieger;
    }
    values[OUTCOME] = (int)standing_after(clash, values);
}

static void siege_odds_free(gpointer data)
{
    SiegeOdds *odds = data;
    g_ptr_array_unref(odds->standing);
    for (int camp = 0; camp < CAMPS; camp++)
        g_ptr_array_unref(odds->losses[camp]);
    g_free(odds);
}

GPtrArray *paper_siege(const State *state, const Question *question)
{
    g_autoptr(GPtrArray) turns = g_ptr_array_new_with_free_func(siege_odds_free);
    g_autoptr(World) world = world_new();
    guint variables[VARIABLES];
    make_variables(world, variables);
    const int now = state->campaign->turn;
    const int first = now + (hexmap_town(state->campaign->map, question->hex)->assaulted_in == now);
    bool pressed = true;
    for (int i = 0; pressed && i < (question->repeat ? question->repeat : SIEGE_TURNS); i++) {
        world_play(world, variables, VARIABLES, press,
                   &(Clash){state, question->hex, question->camp,
                            i == 0 ? question_face(question, 0) : 0});
        if (world_is_too_large(world))
            return NULL;
        const SiegeOdds odds = {
            first + i,
            world_spread(world, variables[OUTCOME]),
            {world_spread(world, variables[0]), world_spread(world, variables[1])}};
        g_ptr_array_add(turns, g_memdup2(&odds, sizeof odds));
        pressed = ((const Share *)odds.standing->pdata[0])->value == SIEGE_PRESSED;
    }
    return g_steal_pointer(&turns);
}
