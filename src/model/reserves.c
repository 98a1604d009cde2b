#include "model/reserves.h"

#include "base/each.h"

static void pile_free(gpointer pile)
{
    g_ptr_array_unref(((Pile *)pile)->cards);
    g_free(pile);
}

Reserves reserves_new(void)
{
    return (Reserves){g_ptr_array_new_with_free_func(pile_free),
                      g_ptr_array_new_with_free_func(g_free), g_hash_table_new(NULL, NULL)};
}

void reserves_clear(Reserves *reserves)
{
    g_ptr_array_unref(reserves->piles);
    g_ptr_array_unref(reserves->list);
    g_hash_table_unref(reserves->by_unit);
}

Reserve *reserves_find(const Reserves *reserves, const Unit *unit)
{
    return g_hash_table_lookup(reserves->by_unit, unit);
}

Reserve *reserves_hold(Reserves *reserves, Unit *unit, Pile *pile)
{
    Reserve *reserve = reserves_find(reserves, unit);
    if (!reserve) {
        reserve = g_new0(Reserve, 1);
        g_ptr_array_add(reserves->list, reserve);
        g_hash_table_insert(reserves->by_unit, unit, reserve);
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
    Pile *pile = g_new0(Pile, 1);
    *pile = (Pile){camp, sector, g_ptr_array_new()};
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
