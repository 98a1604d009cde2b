/* Which forces are in which hex, and where something has changed. */
#include "model/roster.h"

#include "base/each.h"

static void stack_free(gpointer stack)
{
    if (stack)
        g_ptr_array_unref(stack);
}

static void add_to_stack(GPtrArray *by_hex, Force *force)
{
    if (force->at == NO_HEX)
        return;
    if ((guint)force->at >= by_hex->len)
        g_ptr_array_set_size(by_hex, force->at + 1);
    if (!by_hex->pdata[force->at])
        by_hex->pdata[force->at] = g_ptr_array_new();
    GPtrArray *stack = by_hex->pdata[force->at];
    guint place = stack->len;
    while (place > 0 && ((const Force *)stack->pdata[place - 1])->number > force->number)
        place--;
    g_ptr_array_insert(stack, (int)place, force);
}

static GPtrArray *index_forces(const Roster *roster)
{
    GPtrArray *by_hex = roster->indexes->by_hex = g_ptr_array_new_with_free_func(stack_free);
    FOR_EACH (Force, force, roster->forces)
        add_to_stack(by_hex, force);
    return by_hex;
}

const GPtrArray *roster_forces_at(const Roster *roster, Hex hex)
{
    static const GPtrArray none = {NULL, 0};
    const GPtrArray *by_hex =
        roster->indexes->by_hex ? roster->indexes->by_hex : index_forces(roster);
    return (guint)hex < by_hex->len && by_hex->pdata[hex] ? by_hex->pdata[hex] : &none;
}

void roster_move_force(Roster *roster, Force *force, Hex hex)
{
    const GPtrArray *stack = roster_forces_at(roster, force->at);
    if (stack->len > 0)
        g_ptr_array_remove((GPtrArray *)stack, force);
    roster_note_hex(roster, force->at);
    roster_note_hex(roster, force->at = hex);
    add_to_stack(roster->indexes->by_hex, force);
}

static void note(Changes *changes, Hex hex)
{
    if (changes_include(changes, hex))
        return;
    if (changes->count < CHANGES_LISTED)
        changes->at[changes->count] = hex;
    changes->count++;
}

void roster_note_hex(Roster *roster, Hex hex)
{
    note(&roster->unsettled, hex);
    note(&roster->unseen, hex);
}

void roster_note_force(Roster *roster, Force *force)
{
    force->counted = force->estimated;
    roster_note_hex(roster, force->at);
}

void roster_note_everywhere(Roster *roster)
{
    roster->unsettled.count = roster->unseen.count = CHANGES_LISTED + 1;
}

void roster_note_everything(Roster *roster)
{
    FOR_EACH (Force, force, roster->forces)
        force->counted = force->estimated;
    roster_note_everywhere(roster);
}
