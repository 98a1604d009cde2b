#include "check.h"
#include "table.h"

#include "general/search/search.h"
#include "general/steps/dice_umpire.h"
#include "general/table/routine.h"
#include "model/state_copy.h"

/* Later candidates are better, by less than the luck of a sample. */
static Worth noisy(G_GNUC_UNUSED const void *context, int candidate, int sample)
{
    return (Worth){
        {[WORTH_RESULT] = 10 * candidate + (sample * 7919 + candidate * candidate * 104729) % 61}};
}

TEST(the_best_is_found_and_the_first_is_played_to_the_last)
{
    g_autofree Ranked *ranked = search_rank((Search){noisy, NULL, 9, 800, 4, 0, 2, 3});
    CHECK_INT(ranked[0].candidate, 8);
    CHECK_INT(ranked[2].candidate, 0);
    CHECK_INT(ranked[2].samples, ranked[0].samples);
    int played = 0;
    for (int i = 0; i < 9; i++)
        played += ranked[i].samples;
    CHECK(played > 700 && played <= 800);
}

static char *orders_on(const State *start, int threads)
{
    g_autoptr(State) state = state_copy(start);
    DiceUmpire dice = dice_umpire_begin(state, 1, 1);
    Actor actor = {&PLAIN_ACTOR, &dice.umpire, false, threads};
    Battle *battle = state_open_battle(state);
    GString *text = g_string_new(NULL);
    for (battle->deployed = true; battle->half < 5; battle->half++) {
        routine_work(&actor);
        for (int i = 0; i < (int)battle->commands->len; i++) {
            const TableOrder order = battle_command(battle, i)->order;
            const Spot at = positions_of_command(&state->rules, battle, i);
            g_string_append_printf(text, "%s %d %d,%d; ", ORDER_NAMES[order.kind], order.foe, at.x,
                                   at.y);
        }
    }
    return g_string_free(text, FALSE);
}

TEST(a_general_gives_the_same_orders_on_any_number_of_threads)
{
    g_autoptr(State) state = table_with(
        "river-drou", "rule general.regular=200\ngeneral French temper=rash\nbattle Drou");
    const char *on_four = scrap(orders_on(state, 4));
    CHECK_TEXT(scrap(orders_on(state, 1)), on_four);
    CHECK_HAS(on_four, "advance");
}
