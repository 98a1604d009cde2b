#include "entry/common/parse_strain.h"

#include "base/each.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_dice.h"
#include "entry/common/parse_units.h"
#include "rules/setup/forced_march.h"

GivenStrain parse_strain(Entry *entry)
{
    const Word *dice = entry_option(entry, "strain");
    const Word *result = entry_option(entry, "strained");
    return (GivenStrain){
        result, parse_dice(entry, dice ? dice->value : NULL, dice ? dice->at : NOWHERE, D6),
        parse_units(entry, result && *result->value ? result : NULL, WHO_UNIT)};
}

void given_strain_clear(GivenStrain *strain)
{
    g_array_unref(strain->dice);
    g_ptr_array_unref(strain->dropped);
}

/* The units that roll for strain: the brigades, and batteries too if every unit is given a die. */
static GPtrArray *those_who_roll(const GivenStrain *strain, const GPtrArray *units)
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
    faults_add(entry->faults, entry_mismatch_severity(entry), entry_tail(entry),
               "that march strains: give a d6 for each brigade (%s)", ids->str);
    help_with_missing_die(
        entry, "add them with commas between, as in strain=4,2, or roll to have them rolled");
}

/* Rolls for each of `rolling`, and adds the units that drop a size to `dropped`. */
static void roll_for(Entry *entry, const GivenStrain *strain, const GPtrArray *rolling,
                     GPtrArray *dropped)
{
    bool missing = false;
    FOR_EACH (Unit, unit, rolling) {
        GivenDie die = given_die_at(strain->dice, unit_at);
        const bool stated = g_ptr_array_find(strain->dropped, unit, NULL);
        bool tells = false;
        if (!strain->result || die.at.text) {
            entry_offer_die(entry, ROLL_STRAIN, die);
            missing |= !forced_march_roll_strain(&entry->umpire, unit->id, &tells);
            die = entry_last_roll(entry, ROLL_STRAIN).given.die;
        }
        if (strain->result && die.face && tells != stated)
            entry_contradiction(entry, strain->result, "%s rolled %d, which %s strain it", unit->id,
                                die.face, tells ? "does" : "does not");
        forced_march_strain(entry->state, unit, die.face, strain->result ? stated : tells);
        if (strain->result ? stated : tells)
            g_ptr_array_add(dropped, unit);
        store_die(entry, unit_at == 0 ? " strain=" : ",", die);
    }
    if (missing)
        report_missing(entry, rolling);
}

void apply_strain(Entry *entry, const GivenStrain *strain, const GPtrArray *units, GivenDie march)
{
    const bool strains =
        march.face ? forced_march_strains(&entry->state->rules, march.face) : strain->dice->len > 0;
    g_autoptr(GPtrArray) rolling = strains ? those_who_roll(strain, units) : g_ptr_array_new();
    g_autoptr(GPtrArray) dropped = g_ptr_array_new();
    roll_for(entry, strain, rolling, dropped);
    report_spare_die(entry, given_die_at(strain->dice, rolling->len));
    if (march.face && !strains && strain->dropped->len > 0)
        entry_contradiction(entry, strain->result, "a march die of %d strains nobody", march.face);
    FOR_EACH (Unit, unit, strain->dropped)
        if (!g_ptr_array_find(dropped, unit, NULL)) {
            forced_march_strain(entry->state, unit, 0, true);
            g_ptr_array_add(dropped, unit);
        }
    if (rolling->len > 0 || dropped->len > 0)
        entry_store_units(entry, " strained=", dropped);
}
