/* volley, shoot and charge: what follows from where the units stand, so that only dice are typed.
 */
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/battle/shots.h"
#include "entry/general/general_entries.h"
#include "general/table/intentions.h"
#include "general/table/routine.h"

static GArray *as_shots(const GArray *wanted)
{
    GArray *shots = g_array_new(FALSE, FALSE, sizeof(Shot));
    for (guint i = 0; i < wanted->len; i++) {
        const Fire fire = g_array_index(wanted, WantedShot, i).fire;
        g_array_append_vals(shots,
                            &(Shot){{fire.firer, UNSTATED, 0},
                                    {fire.target, UNSTATED, fire.modifier},
                                    fire.barrage},
                            1);
    }
    return shots;
}

static GArray *generals_shots(const State *state)
{
    g_auto(Intentions) intentions = intentions_of(state);
    return as_shots(intentions.shots);
}

static void apply_volley(Entry *entry)
{
    shots_make_listed(entry,
                      (ShotList){generals_shots, "the general's shots",
                                 "halfbound status lists them", "no general has a shot to make now",
                                 "none of his shots is left to make"});
}

const EntryKind ENTRY_VOLLEY = {
    .word = "volley",
    .apply = apply_volley,
    .topic = ODDS_FOR_TABLE,
    .keys = NAMES("but"),
    .takes_runs = true,
    .usage = "volley [TEST]... [but=WHO,...]",
    .summary = "Make the shots that the general has listed",
    .details =
        "Those after FIRE, in their order, with a test for each. They allow for cover and flanks.\n"
        "The tests need no spaces: 408105 is 40 81 5, and ppf is pass pass fail.\n"
        "  but=   leaves out the shots by or at these units",
    .example = "volley 40 81",
};

static GArray *players_shots(const State *state)
{
    g_auto(Intentions) intentions = intentions_of(state);
    return as_shots(intentions.offered);
}

static void apply_shoot(Entry *entry)
{
    shots_make_listed(entry, (ShotList){players_shots, "the shots that are offered",
                                        "halfbound status lists them",
                                        "no unit of yours is known to have a shot now",
                                        "none of your shots is left to make"});
}

const EntryKind ENTRY_SHOOT = {
    .word = "shoot",
    .apply = apply_shoot,
    .topic = ODDS_FOR_TABLE,
    .keys = NAMES("but"),
    .takes_runs = true,
    .usage = "shoot [TEST]... [but=WHO,...]",
    .summary = "Make your own shots, as they are offered",
    .details = "Against a general: those after YOURS, in their order, with a test for each.\n"
               "  but=   leaves out the shots by or at these units, for you to aim with fire",
    .example = "shoot 40 81",
};

/* False if there is none, which it reports. */
static bool find_charge(Entry *entry, const UnitMention pair[2], WantedCharge *charge)
{
    if (pair[0].unit) {
        if (intentions_charge_by(entry->state, pair[0].unit, pair[1].unit, charge))
            return true;
        entry_mismatch(entry, entry_position_of(entry, pair[0].unit), "give it with melee",
                       "%s and %s are not enemies on a general's table", pair[0].unit->id,
                       pair[1].unit->id);
        return false;
    }
    g_auto(Intentions) intentions = intentions_of(entry->state);
    if (intentions.charges->len == 0)
        entry_mismatch(entry, entry_position_of(entry, NULL),
                       "for one of yours, name the charger and its target",
                       "no general has a charge to make now");
    else
        *charge = g_array_index(intentions.charges, WantedCharge, 0);
    return intentions.charges->len > 0;
}

static void apply_charge(Entry *entry)
{
    static const char *const roles[] = {"a charger", "its target"};
    static const Suffixes suffixes[] = {SUFFIX_NONE, SUFFIX_NONE};
    UnitMention pair[2] = {{0}};
    const Word *first = entry_peek(entry);
    if (first && (!die_word_matches(first) || names_a_unit(entry->state->roster, first->text)))
        parse_unit_pair(entry, roles, suffixes, pair);
    entry_read_melee_dice(entry);
    WantedCharge charge;
    if (!entry_ready_in_battle(entry) || !find_charge(entry, pair, &charge))
        return;
    g_autoptr(GPtrArray) support = charge.melee.support = g_ptr_array_new();
    for (int side = 0; side < 2; side++)
        if (charge.supports[side])
            g_ptr_array_add(support, charge.supports[side]);
    entry_store_afresh(entry);
    entry_store_next(entry, ENTRY_MELEE.word);
    entry_fight_melee(entry, charge.melee);
}

const EntryKind ENTRY_CHARGE = {
    .word = "charge",
    .apply = apply_charge,
    .topic = ODDS_FOR_TABLE,
    .takes_runs = true,
    .usage = "charge [UNIT TARGET] TEST TEST D10 D10",
    .summary = "Fight the general's next charge, or one of yours",
    .details =
        "A melee whose supports, flank and square follow from where the units stand. With no\n"
        "units, it is the first after CHARGE. Where your table differs, use melee.",
    .example = "charge 30 90 6 5",
};

const EntryKind *general_entries_awaited(const State *state)
{
    const Battle *battle = state_open_battle(state);
    if (!battle || !routine_has_begun(battle) || rulebook_is_own(&state->rules))
        return NULL;
    g_auto(Intentions) intentions = intentions_of(state);
    return intentions.shots->len > 0     ? &ENTRY_VOLLEY
           : intentions.offered->len > 0 ? &ENTRY_SHOOT
           : intentions.charges->len > 0 ? &ENTRY_CHARGE
                                         : &ENTRY_ADMIN;
}
