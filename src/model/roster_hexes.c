/* Which forces are in which hex. */
#include "model/roster.h"

#include "base/each.h"

static GPtrArray *stack_at(const Roster *roster, Hex hex)
{
    GPtrArray *stack = g_hash_table_lookup(roster->by_hex, GINT_TO_POINTER(hex));
    if (!stack)
        g_hash_table_insert(roster->by_hex, GINT_TO_POINTER(hex), stack = g_ptr_array_new());
    return stack;
}

static void index_forces(const Roster *roster)
{
    if (g_hash_table_size(roster->by_hex) > 0)
        return;
    FOR_EACH (Force, force, roster->forces) {
        force->number = force_at;
        g_ptr_array_add(stack_at(roster, force->at), force);
    }
}

const GPtrArray *roster_forces_at(const Roster *roster, Hex hex)
{
    static const GPtrArray none = {NULL, 0};
    index_forces(roster);
    const GPtrArray *stack = g_hash_table_lookup(roster->by_hex, GINT_TO_POINTER(hex));
    return stack ? stack : &none;
}

void roster_move_force(Roster *roster, Force *force, Hex hex)
{
    index_forces(roster);
    const bool listed = g_ptr_array_remove(stack_at(roster, force->at), force);
    force->at = hex;
    GPtrArray *stack = stack_at(roster, hex);
    guint place = stack->len;
    while (place > 0 && ((const Force *)stack->pdata[place - 1])->number > force->number)
        place--;
    if (listed)
        g_ptr_array_insert(stack, (int)place, force);
}
