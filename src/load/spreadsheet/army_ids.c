#include "load/spreadsheet/army_ids.h"

#include "base/each.h"

#include <string.h>

static char *letters_of(const Side *side)
{
    g_autofree char *ascii = g_str_to_ascii(side->name, "C");
    return g_ascii_strup(ascii, -1);
}

/* Where the word begins in which the side's name parts from the one most like it. */
static size_t first_own_word(const Roster *roster, const Side *side, const char *name)
{
    size_t alike = 0;
    FOR_EACH (const Side, other, roster->sides) {
        g_autofree char *its = letters_of(other);
        size_t same = 0;
        while (other != side && name[same] && name[same] == its[same])
            same++;
        alike = MAX(alike, same);
    }
    while (alike > 0 && g_ascii_isalpha(name[alike - 1]))
        alike--;
    return alike;
}

static char free_letter(const Roster *roster, const Side *side, const char *taken)
{
    g_autofree char *name = letters_of(side);
    g_autofree char *choices =
        g_strconcat(name + first_own_word(roster, side, name), name, G_CSET_A_2_Z, NULL);
    for (const char *letter = choices; *letter; letter++)
        if (g_ascii_isalpha(*letter) && !strchr(taken, *letter))
            return *letter;
    return roster_initial(side);
}

void army_ids_make_up(const Army *army, Roster *roster, const GPtrArray *unnamed)
{
    g_autoptr(GHashTable) letters = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) taken = g_string_new(NULL);
    FOR_EACH (Side, side, roster->sides)
        if (!g_ptr_array_find((GPtrArray *)unnamed, side, NULL)) {
            g_string_append_c(taken, roster_initial(side));
            g_hash_table_insert(letters, side, GINT_TO_POINTER(roster_initial(side)));
        }
    FOR_EACH (Side, side, unnamed)
        if (!g_hash_table_contains(letters, side)) {
            g_string_append_c(taken, free_letter(roster, side, taken->str));
            g_hash_table_insert(letters, side, GINT_TO_POINTER(taken->str[taken->len - 1]));
        }
    /* An id that is given is judged with the rest of the scenario. */
    FOR_EACH (ArmyForce, force, army->forces) {
        force->id = force->details[FORCE_ID].text;
        if (force->id && unit_id_is_valid(force->id) && !roster_id_holder(roster, force->id))
            roster_add_force(roster, force->id, force->name, force->side);
    }
    FOR_EACH (const ArmyRow, row, army->rows)
        if (!*row->unit->id)
            roster_make_up_id_from(
                roster, row->unit,
                (char)GPOINTER_TO_INT(g_hash_table_lookup(letters, row->unit->side)));
    FOR_EACH (ArmyForce, force, army->forces) {
        if (force->id)
            continue;
        char id[ID_LONGEST + 1];
        int number = 0;
        do
            g_snprintf(id, sizeof id, "%cF%d",
                       GPOINTER_TO_INT(g_hash_table_lookup(letters, force->side)), ++number);
        while (roster_id_holder(roster, id));
        force->id = roster_add_force(roster, id, force->name, force->side)->id;
    }
}
