#include "load/spreadsheet/records.h"

#include "base/each.h"
#include "base/text.h"
#include "load/spreadsheet/headings.h"

// clang-format off
const RecordSheet RECORD_SHEETS[RECORD_KINDS] = {
    [RECORD_SETTING] = {"Campaign", NULL, NAMES("value"), 1, {
        {"key",         NAMES("Setting", "rule", "key"),                 CELL_TEXT},
        {"value",       NAMES("Value"),                                  CELL_WHEN},
        {"meaning",     NAMES("Meaning"),                                CELL_TEXT}}},
    [RECORD_SIDE] = {"Sides", "side", NAMES("home", "quality", "coalition", "attacker", "neutral"), 1, {
        {"name",        NAMES("Side"),                                   CELL_TEXT},
        {"home",        NAMES("Home", "base"),                           CELL_PLACES},
        {"quality",     NAMES("Quality"),                                CELL_NUMBER},
        {"coalition",   NAMES("Coalition"),                              CELL_SWITCH},
        {"attacker",    NAMES("Attacker"),                               CELL_SWITCH},
        {"neutral",     NAMES("Neutral"),                                CELL_SWITCH},
        {"colour",      NAMES("Colour", "color"),                        CELL_TEXT}}},
    [RECORD_NATION] = {"Nations", "nation", NAMES("nation", "temperature"), 2, {
        {"name",        NAMES("Nation", "country", "name"),              CELL_TEXT},
        {"side",        NAMES("Side"),                                   CELL_TEXT},
        {"temperature", NAMES("Temperature", "gauge"),                   CELL_NUMBER},
        {"capital",     NAMES("Capital"),                                CELL_PLACES},
        {"battalions",  NAMES("Battalions"),                             CELL_NUMBER},
        {"armies",      NAMES("Armies"),                                 CELL_NUMBER}}},
    [RECORD_REINFORCEMENT] = {"Reinforcements", "reinforcement", NAMES("every"), 4, {
        {"side",        NAMES("Side"),                                   CELL_TEXT},
        {"name",        NAMES("Name", "unit", "reinforcement"),          CELL_TEXT},
        {"every",       NAMES("Every"),                                  CELL_EVERY},
        {"at",          NAMES("At", "location", "town", "place", "where"), CELL_PLACES},
        {"men",         NAMES("Men", "strength"),                        CELL_NUMBER},
        {"guns",        NAMES("Guns"),                                   CELL_NUMBER},
        {"rations",     NAMES("Rations"),                                CELL_NUMBER},
        {"first-month", NAMES("First month", "from"),                    CELL_MONTH},
        {"last-month",  NAMES("Last month", "until"),                    CELL_MONTH}}},
    [RECORD_CONDITION] = {"Victory", "victory", NAMES("condition"), 0, {
        {"result",      NAMES("Result"),                                 CELL_TEXT},
        {"winner",      NAMES("Winner"),                                 CELL_TEXT},
        {"at-the-end",  NAMES("At the end"),                             CELL_SWITCH},
        {"condition",   NAMES("Condition"),                              CELL_TEXT},
        {"side",        NAMES("Side"),                                   CELL_TEXT},
        {"town",        NAMES("Town", "towns"),                          CELL_PLACES},
        {"leader",      NAMES("Leader"),                                 CELL_TEXT},
        {"least",       NAMES("Least", "at least"),                      CELL_NUMBER},
        {"most",        NAMES("Most", "at most"),                        CELL_NUMBER}}},
    [RECORD_PLAN] = {"Plans", "strategy", NAMES("route"), 3, {
        {"name",        NAMES("Plan"),                                   CELL_TEXT},
        {"side",        NAMES("Side"),                                   CELL_TEXT},
        {"route",       NAMES("Route"),                                  CELL_PLACES},
        {"muster",      NAMES("Muster"),                                 CELL_PLACES},
        {"partial",     NAMES("Partial"),                                CELL_SWITCH},
        {"forces",      NAMES("Forces"),                                 CELL_TEXT}}},
    [RECORD_COMMAND] = {"Commands", "command", NAMES("stack"), 2, {
        {"name",        NAMES("Command"),                                CELL_TEXT},
        {"stack",       NAMES("Stack"),                                  CELL_NUMBER}}},
};
// clang-format on

Record *record_new(RecordKind kind, Position at)
{
    Record *record = g_new(Record, 1);
    record->kind = kind;
    for (int i = 0; i < RECORD_MOST_COLUMNS; i++)
        record->cells[i] = (Cell){"", at};
    return record;
}

Cell *record_cell(Record *record, const char *attribute)
{
    int column = 0;
    while (!g_str_equal(RECORD_SHEETS[record->kind].columns[column].attribute, attribute))
        column++;
    return &record->cells[column];
}

Record *records_find(const GPtrArray *records, RecordKind kind, const char *name)
{
    FOR_EACH (Record, record, records)
        if (record->kind == kind && text_same(record->cells[0].text, name))
            return record;
    return NULL;
}

RecordKind record_kind_of(const GArray *headings, int columns[RECORD_MOST_COLUMNS])
{
    const char *const *of_units_or_towns =
        NAMES("name", "unit", "unit name", "regiment", "brigade", "battalion", "force", "men",
              "stands", "type", "arm", "hex", "latitude", "lat", "coordinates", "holder");
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        const RecordSheet *sheet = &RECORD_SHEETS[kind];
        g_autoptr(GPtrArray) all = headings_of_row(headings);
        if (headings_take(all, sheet->marks) == NO_COLUMN)
            continue;
        g_autoptr(GPtrArray) left = headings_of_row(headings);
        for (int i = 0; i < RECORD_MOST_COLUMNS; i++)
            columns[i] = sheet->columns[i].attribute
                             ? headings_take(left, sheet->columns[i].headings)
                             : NO_COLUMN;
        const bool of_nations =
            kind == RECORD_SIDE && headings_take(left, NAMES("nation")) != NO_COLUMN;
        if (columns[0] != NO_COLUMN && (kind != RECORD_NATION || columns[1] != NO_COLUMN) &&
            !of_nations && headings_take(left, of_units_or_towns) == NO_COLUMN)
            return kind;
    }
    return RECORD_KINDS;
}

Value records_setting(const GPtrArray *records, const char *name)
{
    Record *record = records_find(records, RECORD_SETTING, name);
    const Cell value = record ? *record_cell(record, "value") : (Cell){"", NOWHERE};
    return (Value){name, *value.text ? value.text : NULL, value.at};
}
