#include "general/drill/half_bound.h"

#include "base/each.h"
#include "general/drill/charges.h"
#include "general/drill/marches.h"
#include "general/drill/volleys.h"
#include "rules/battle/generals.h"

static bool is_drilled(const Board *board, int camp)
{
    return generals_of(board->battle, camp).appointed;
}

void half_bound_march(Board *board, Actor *actor)
{
    for (int turn = 0; turn < CAMPS; turn++)
        if (is_drilled(board, board->active ^ turn))
            marches_make(board, board->active ^ turn);
    board_commit(board, actor, PLACED_BY_MARCH);
    board_take_objectives(board, actor);
}

void half_bound_fight(Board *board, Actor *actor)
{
    const int camps[] = {board->active, !board->active};
    const bool drilled[] = {is_drilled(board, camps[0]), is_drilled(board, camps[1])};
    for (int turn = 0; turn < CAMPS; turn++)
        if (drilled[turn])
            volleys_fire_muskets(board, actor, camps[turn]);
    if (drilled[1])
        charges_launch_cavalry(board, actor, camps[1]);
    for (int turn = 0; turn < CAMPS; turn++)
        if (drilled[turn])
            charges_fight(board, actor, camps[turn]);
    for (int turn = 0; turn < CAMPS; turn++)
        if (drilled[turn])
            volleys_fire_guns(board, actor, camps[turn]);
}

void half_bound_administer(Actor *actor)
{
    g_autoptr(GPtrArray) due = admin_due(actor->umpire->state);
    g_autoptr(GArray) tests = g_array_sized_new(FALSE, FALSE, sizeof(AdminTest), due->len);
    FOR_EACH (Unit, unit, due)
        g_array_append_vals(tests, &(AdminTest){unit, UNSTATED, 0, true}, 1);
    actor->steps->admin(actor, tests);
}
