#include "base/each.h"
#include "base/text.h"
#include "entry/common/parse_units.h"
#include "entry/general/general_entries.h"
#include "entry/general/parse_commands.h"
#include "general/table/intentions.h"
#include "model/state_copy.h"
#include "odds/table_odds.h"
#include "rules/battle/generals.h"

/* The charger's exact chance of winning as things stand, to the nearest percent. */
static int exact_chance(const State *state, const Melee *melee)
{
    g_autoptr(State) copy = state_copy(state);
    OddsStep step = {ODDS_STEP_MELEE, g_array_new(FALSE, FALSE, sizeof(KnownDie)), .melee = *melee,
                     .winner = TIE};
    for (int i = 0; i < 2; i++)
        step.melee.units[i] = roster_unit(copy->roster, melee->units[i]->id);
    step.melee.support = g_ptr_array_new();
    FOR_EACH (const Unit, unit, melee->support)
        g_ptr_array_add(step.melee.support, roster_unit(copy->roster, unit->id));
    g_auto(OddsQuery) query = odds_query_begin(0);
    query.topic = ODDS_FOR_TABLE;
    g_array_append_val(query.steps, step);
    g_autoptr(TableOdds) odds = table_odds(copy, &query);
    if (!odds || odds->melees->len == 0)
        return 0;
    mpq_t chance;
    mpq_init(chance);
    distribution_chance(chance, ((const MeleeOdds *)odds->melees->pdata[0])->winner, 0, 0);
    const int percent = (int)(100 * mpq_get_d(chance) + 0.5);
    mpq_clear(chance);
    return percent;
}

static bool check_charger(Entry *entry, const Unit *charger, const Unit *target)
{
    const Battle *battle = state_open_battle(entry->state);
    const int camp = battle_camp(battle, charger->side);
    const char *fault = NULL;
    if (camp == NO_CAMP || !generals_of(battle, camp).appointed)
        fault = "has no general to ask";
    else if (state_where(entry->state, charger) != WHERE_TABLE)
        fault = "is not on the table";
    else if (state_where(entry->state, target) != WHERE_TABLE ||
             battle_camp(battle, target->side) == camp)
        fault = "has no such enemy on the table";
    if (fault)
        entry_mismatch(
            entry, entry_position_of(entry, charger),
            "name a unit of the general's, and then the one of yours that it might charge", "%s %s",
            charger->id, fault);
    return !fault;
}

static char *question_of(const UnitMention pair[2], bool caught, const GPtrArray *support)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < 2; i++) {
        g_string_append_printf(text, " %s", pair[i].unit->id);
        if (pair[i].modifier != 0)
            g_string_append_printf(text, "%+d", pair[i].modifier);
    }
    g_string_append(text, caught ? " caught" : "");
    FOR_EACH (const Unit, unit, support)
        g_string_append_printf(text, "%s%s", unit_at == 0 ? " support=" : ",", unit->id);
    return g_string_free(text, FALSE);
}

static void apply_ask(Entry *entry)
{
    static const char *const roles[] = {"a unit of the general's", "the unit that it might charge"};
    static const Suffixes suffixes[] = {SUFFIX_MODIFIER, SUFFIX_MODIFIER};
    const bool caught = entry_flag(entry, "caught");
    UnitMention pair[2];
    const bool paired = parse_unit_pair(entry, roles, suffixes, pair);
    g_autoptr(GPtrArray) support = parse_units(entry, entry_option(entry, "support"), WHO_UNIT);
    const int stated =
        parse_one_of(entry, entry_next_word(entry), "the answer", CHARGE_VERDICT_NAMES, -1);
    int chance = entry_number(entry, entry_option(entry, "chance"), 0, 100, UNSTATED);
    if (!entry_ready_for_commands(entry) || !paired ||
        !check_charger(entry, pair[0].unit, pair[1].unit))
        return;
    g_autofree char *question = question_of(pair, caught, support);
    const ChargeAnswer *earlier = generals_answer(state_open_battle(entry->state), question);
    if (stated < 0 && !earlier && entry->mode == ENTRY_REPLAY) {
        entry_mismatch(entry, entry_tail(entry), "add yes or no",
                       "the line does not give his answer");
        return;
    }
    if (stated < 0 && !earlier)
        chance = exact_chance(entry->state, &(Melee){{pair[0].unit, pair[1].unit},
                                                     {pair[0].modifier, pair[1].modifier},
                                                     caught && pair[0].unit->arm == ARM_CAVALRY &&
                                                         pair[1].unit->arm == ARM_INFANTRY,
                                                     support});
    const ChargeVerdict verdict =
        stated >= 0 ? (ChargeVerdict)stated
        : earlier   ? earlier->verdict
                    : intentions_answer(entry->state, pair[0].unit, pair[1].unit, chance);
    generals_give_answer(entry->state, pair[0].unit, pair[1].unit, question, verdict, chance);
    entry_store(entry, "%s %s", question, CHARGE_VERDICT_NAMES[verdict]);
    if (chance != UNSTATED)
        entry_store(entry, " chance=%d", chance);
}

const EntryKind ENTRY_ASK = {
    .word = "ask",
    .apply = apply_ask,
    .keys = NAMES("support", "chance"),
    .usage = "ask UNIT TARGET [caught] [support=ID,...]",
    .summary = "Ask the general whether a unit of his would charge",
    .details =
        "He goes by the exact odds of the melee, the unit's order and his temper. Give modifiers,\n"
        "caught and support= as you would to melee. One question has one answer a half-bound.",
    .example = "ask F13 B2",
};
