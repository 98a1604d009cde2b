#include "model/reserves.h"

#include "base/each.h"

Reserves reserves_new(Arena *arena)
{
    return (Reserves){g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new(), arena};
}

void reserves_clear(Reserves *reserves)
{
    FOR_EACH (const Pile, pile, reserves->piles)
        g_ptr_array_unref(pile->cards);
    g_ptr_array_unref(reserves->piles);
    g_ptr_array_unref(reserves->list);
    g_ptr_array_unref(reserves->by_unit);
}

Reserve *reserves_find(const Reserves *reserves, const Unit *unit)
{
    return unit_look_up(reserves->by_unit, unit);
}

Reserve *reserves_hold(Reserves *reserves, Unit *unit, Pile *pile)
{
    Reserve *reserve = reserves_find(reserves, unit);
    if (!reserve) {
        reserve = arena_add(reserves->arena, &(Reserve){0}, sizeof(Reserve));
        g_ptr_array_add(reserves->list, reserve);
        unit_file(reserves->by_unit, unit, reserve);
    } else if (reserve->pile) {
        g_ptr_array_remove(reserve->pile->cards, reserve);
    }
    *reserve = (Reserve){.unit = unit, .side = unit->side, .pile = pile};
    if (pile)
        g_ptr_array_add(pile->cards, reserve);
    return reserve;
}

Pile *reserves_add_pile(Reserves *reserves, int camp, int sector)
{
    Pile *pile = arena_add(reserves->arena, &(Pile){camp, sector, g_ptr_array_new()}, sizeof(Pile));
    g_ptr_array_add(reserves->piles, pile);
    return pile;
}

Pile *reserves_pile(const Reserves *reserves, int camp, int sector)
{
    FOR_EACH (Pile, pile, reserves->piles)
        if (pile->camp == camp && pile->sector == sector)
            return pile;
    return NULL;
}

int pile_count(const Pile *pile, ReserveStage stage)
{
    int count = 0;
    FOR_EACH (const Reserve, card, pile->cards)
        count += card->stage == stage;
    return count;
}

int pile_last_bound(const Pile *pile)
{
    int bound = 0;
    FOR_EACH (const Reserve, card, pile->cards)
        bound = card->stage == STAGE_ON_THE_ROAD ? MAX(bound, card->bound) : bound;
    return bound;
}
