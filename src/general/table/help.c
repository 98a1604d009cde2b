#include "general/table/help.h"

#include "base/each.h"
#include "rules/battle/generals.h"
#include "rules/common/due.h"
#include "rules/game_due.h"

/* Cards that the player has drawn by hand must go on being drawn so. */
static bool draws_by_hand(const Battle *battle)
{
    FOR_EACH (const Reserve, card, battle->reserves.list)
        if (card->by_hand)
            return true;
    return false;
}

static bool is_his_to_do(const State *state, Due due)
{
    const Battle *battle = state_open_battle(state);
    if (due.kind == DUE_GUNS) {
        const int camp = battle_camp(battle, due.force->side);
        return camp != NO_CAMP && generals_of(battle, camp).appointed;
    }
    return (due.kind == DUE_CALL || due.kind == DUE_ATTEMPT || due.kind == DUE_LATER_ATTEMPT) &&
           generals_of(battle, due.camp).appointed &&
           battle->pile_calls[due.camp].attempted_in != battle_bound(battle->half) &&
           !draws_by_hand(battle);
}

/* The next call, attempt or march to the guns that a general is to make. False if there is none. */
static bool find_help(const State *state, Due *due)
{
    const Battle *battle = state_open_battle(state);
    if (battle->reserves.piles->len == 0 && (battle->hex == NO_HEX || battle_has_begun(battle)))
        return false;
    g_autoptr(GArray) list = game_due(state);
    for (guint i = 0; i < list->len; i++)
        if (is_his_to_do(state, *due = due_at(list, i)))
            return true;
    return false;
}

void help_call(Actor *actor)
{
    const State *state = actor->umpire->state;
    for (Due due; find_help(state, &due);)
        if (due.kind == DUE_GUNS)
            actor->steps->march_to_guns(actor, roster_force(state->roster, due.force->id));
        else
            actor->steps->try_piles(actor, due.kind == DUE_CALL ? PILE_CALL : PILE_ATTEMPT,
                                    due.camp);
}
