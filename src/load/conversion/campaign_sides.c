#include "load/conversion/campaign_sheets.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "load/conversion/maps.h"

static Record *add_record(const MapDraft *draft, RecordKind kind, const char *name)
{
    Record *record = record_new(kind, NOWHERE);
    record->cells[0].text = name;
    g_ptr_array_add(draft->records, record);
    return record;
}

/* A neutral side need have no units. */
static void match_sides(const MapDraft *draft, Roster *roster, Faults *faults)
{
    FOR_EACH (Record, record, draft->records) {
        if (record->kind != RECORD_SIDE)
            continue;
        const Cell name = record->cells[0];
        const bool neutral = cell_is_on(*record_cell(record, "neutral"));
        Side *side = (Side *)roster_side(roster, name.text);
        side = side || !neutral ? side : roster_add_side(roster, name.text);
        if (side) {
            side->neutral = neutral;
            continue;
        }
        g_autoptr(GPtrArray) sides = roster_choices(roster, WHO_SIDE);
        faults_error(faults, name.at, "no unit is of the side %s", name.text);
        suggest_help(faults, name.text, strings_items(sides));
    }
    FOR_EACH (Record, record, draft->records)
        if (record->kind == RECORD_NATION &&
            text_is(record_cell(record, "side")->text, "neutral") &&
            !roster_side(roster, "Neutral"))
            roster_add_side(roster, "Neutral");
    FOR_EACH (Side, side, roster->sides) {
        if (records_find(draft->records, RECORD_SIDE, side->name))
            continue;
        side->neutral = roster->sides->len > CAMPS && text_is(side->name, "neutral");
        record_cell(add_record(draft, RECORD_SIDE, side->name), "neutral")->text =
            side->neutral ? "yes" : "";
    }
}

static bool check_two_sides(const Roster *roster, Faults *faults)
{
    g_autoptr(GPtrArray) at_war = strings_new();
    FOR_EACH (const Side, side, roster->sides)
        if (!side->neutral)
            g_ptr_array_add(at_war, g_strdup(side->name));
    if (at_war->len == CAMPS)
        return true;
    g_autofree char *list = text_list(strings_items(at_war), "and");
    faults_error(faults, NOWHERE, "a campaign has two sides, and the armies have %s",
                 *list ? list : "none");
    faults_help(faults, "give both with --army; allies share a Side, and each has its Nation; a "
                        "third side may be Neutral");
    return false;
}

/* Once any nation is listed, each that has units must be. */
static void add_nations(const MapDraft *draft, const Roster *roster, Army *army)
{
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const Record, record, draft->records)
        if (record->kind == RECORD_NATION)
            g_hash_table_add(listed, text_fold(record->cells[0].text));
    g_autoptr(GPtrArray) added = strings_new();
    FOR_EACH (const Unit, unit, roster->units) {
        if (!unit->nation || g_hash_table_size(listed) == 0 ||
            !g_hash_table_add(listed, text_fold(unit->nation)))
            continue;
        record_cell(add_record(draft, RECORD_NATION, unit->nation), "side")->text =
            unit->side->name;
        g_ptr_array_add(added, g_strdup(unit->nation));
    }
    g_autofree char *list = text_list(strings_items(added), "and");
    if (added->len > 0)
        g_ptr_array_add(army->notes,
                        g_strdup_printf("Not among the Nations, and so with no gauge: %s.", list));
}

/* The nation of a force that begins there, or else the side's only one; or NULL. */
static Record *nation_at(const MapDraft *draft, const Army *army, const DraftPlace *town,
                         const Side *side)
{
    FOR_EACH (const ArmyRow, row, army->rows)
        if (row->unit->nation && row->unit->side == side &&
            g_str_equal(row->force->location, town->name))
            return records_find(draft->records, RECORD_NATION, row->unit->nation);
    Record *only = NULL;
    int count = 0;
    FOR_EACH (Record, record, draft->records)
        if (record->kind == RECORD_NATION &&
            text_same(record_cell(record, "side")->text, side->name) && count++ == 0)
            only = record;
    return count == 1 ? only : NULL;
}

static void fill_blank(Record *record, const char *attribute, Cell cell)
{
    if (record && !*record_cell(record, attribute)->text)
        *record_cell(record, attribute) = cell;
}

/* A town's Capital is yes, for its holder's, or names a side or a nation. */
static void note_capital(const MapDraft *draft, const Roster *roster, Army *army,
                         const DraftPlace *town)
{
    const Cell said = town->details[DETAIL_CAPITAL];
    const Cell name = {town->name, said.at};
    const Side *side =
        cell_is_on(said) ? map_writer_holder(town, roster, army) : roster_side(roster, said.text);
    Record *nation = records_find(draft->records, RECORD_NATION, said.text);
    fill_blank(nation || !side ? nation : nation_at(draft, army, town, side), "capital", name);
    if (side && !side->neutral)
        fill_blank(records_find(draft->records, RECORD_SIDE, side->name), "home", name);
    else if (!side && !nation && (cell_is_on(said) || !text_to_switch(said.text, &(bool){false})))
        g_ptr_array_add(
            army->notes,
            g_strdup_printf(
                "%s is nobody's capital: \"%s\" names no side or nation that it could be of.",
                town->name, said.text));
}

/* Unless a side is said to be the coalition, it is the one that has more gauges. */
static void choose_coalition(const MapDraft *draft, const Roster *roster, Army *army)
{
    Record *chosen = NULL;
    int most = 1;
    FOR_EACH (const Side, side, roster->sides) {
        Record *own = records_find(draft->records, RECORD_SIDE, side->name);
        int gauges = 0;
        FOR_EACH (Record, record, draft->records)
            gauges += record->kind == RECORD_NATION && *record_cell(record, "temperature")->text &&
                      text_same(record_cell(record, "side")->text, side->name);
        if (cell_is_on(*record_cell(own, "coalition")))
            return;
        if (side->neutral || gauges < most || *record_cell(own, "coalition")->text)
            continue;
        chosen = own;
        most = gauges;
    }
    if (!chosen)
        return;
    record_cell(chosen, "coalition")->text = "yes";
    g_ptr_array_add(army->notes, g_strdup_printf("%s is the coalition: its nations may leave the "
                                                 "war, and any other that has a gauge may join it.",
                                                 chosen->cells[0].text));
}

bool campaign_sides_complete(const MapDraft *draft, Roster *roster, Army *army, Faults *faults)
{
    const int errors = faults->errors;
    match_sides(draft, roster, faults);
    if (faults->errors > errors || !check_two_sides(roster, faults))
        return false;
    add_nations(draft, roster, army);
    FOR_EACH (const DraftPlace, town, draft->places)
        if (town->details[DETAIL_CAPITAL].text)
            note_capital(draft, roster, army, town);
    choose_coalition(draft, roster, army);
    FOR_EACH (const ArmyForce, force, army->forces)
        if (!force->side->neutral)
            fill_blank(records_find(draft->records, RECORD_SIDE, force->side->name), "home",
                       (Cell){force->location, NOWHERE});
    FOR_EACH (Record, record, draft->records)
        if (record->kind == RECORD_SIDE && text_is(record_cell(record, "home")->text, "none"))
            record_cell(record, "home")->text = "";
    return true;
}
