#include "game/strain.h"

#include "game/naming.h"
#include "setup/march.h"
#include "text/each.h"

Strain strain_read(Entry *entry)
{
    const Word *dice = entry_option(entry, "strain");
    const Word *result = entry_option(entry, "strained");
    return (Strain){
        result, throws_read_list(entry, dice ? dice->value : NULL, dice ? dice->at : NOWHERE, D6),
        naming_units(entry, result && *result->value ? result : NULL, WHO_UNIT)};
}

void strain_clear(Strain *strain)
{
    g_array_unref(strain->dice);
    g_ptr_array_unref(strain->dropped);
}

/* The brigades; but a player who gives a die for each battery too is taken at his word. */
static GPtrArray *those_who_roll(const Strain *strain, const GPtrArray *units)
{
    GPtrArray *rolling = g_ptr_array_new();
    FOR_EACH (Unit, unit, units)
        if (!unit_is_battery(unit) || strain->dice->len == units->len)
            g_ptr_array_add(rolling, unit);
    return rolling;
}

static void report_missing(Entry *entry, const GPtrArray *rolling)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    FOR_EACH (const Unit, unit, rolling)
        g_string_append_printf(ids, "%s%s", ids->len > 0 ? ", " : "", unit->id);
    faults_add(entry->faults, entry_misfit(entry), entry_tail(entry),
               "that march strains: give a d6 for each brigade (%s)", ids->str);
    throws_help_with_missing(
        entry, "add them with commas between, as in strain=4,2, or roll to have them rolled");
}

/* Adds those that drop a size to `dropped`. */
static void roll_for(Entry *entry, const Strain *strain, const GPtrArray *rolling,
                     GPtrArray *dropped)
{
    bool missing = false;
    FOR_EACH (Unit, unit, rolling) {
        Throw die = throws_nth(strain->dice, unit_at);
        const bool stated = g_ptr_array_find(strain->dropped, unit, NULL);
        if (!strain->result || die.at.text)
            missing |= !throws_cast(entry, &die, D6, "strain", unit->id);
        const bool tells = die.face && march_strain_tells(&entry->state->rules, die.face);
        if (strain->result && die.face && tells != stated)
            entry_at_odds(entry, strain->result, "%s rolled %d, which %s strain it", unit->id,
                          die.face, tells ? "does" : "does not");
        march_strain(entry->state, unit, die.face, strain->result ? stated : tells);
        if (strain->result ? stated : tells)
            g_ptr_array_add(dropped, unit);
        throws_store(entry, unit_at == 0 ? " strain=" : ",", die);
    }
    if (missing)
        report_missing(entry, rolling);
}

void strain_apply(Entry *entry, const Strain *strain, const GPtrArray *units, Throw march)
{
    const bool strains =
        march.face ? march_strains(&entry->state->rules, march.face) : strain->dice->len > 0;
    g_autoptr(GPtrArray) rolling = strains ? those_who_roll(strain, units) : g_ptr_array_new();
    g_autoptr(GPtrArray) dropped = g_ptr_array_new();
    roll_for(entry, strain, rolling, dropped);
    throws_report_spare(entry, throws_nth(strain->dice, rolling->len));
    if (march.face && !strains && strain->dropped->len > 0)
        entry_at_odds(entry, strain->result, "a march die of %d strains nobody", march.face);
    FOR_EACH (Unit, unit, strain->dropped)
        if (!g_ptr_array_find(dropped, unit, NULL)) {
            march_strain(entry->state, unit, 0, true);
            g_ptr_array_add(dropped, unit);
        }
    if (rolling->len > 0 || dropped->len > 0)
        entry_store_units(entry, " strained=", dropped);
}
