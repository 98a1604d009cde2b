#include "load/conversion/campaign_sheets.h"

#include "base/text.h"
#include "formats/workbook/xlsx_writer.h"
#include "load/rule_keys.h"

#include <string.h>

typedef struct {
    const Xml *xml;
    bool has_food;
    Pool *pool;
    GPtrArray *tables; /* SheetTable */
    SheetTable *table; /* the last */
} Exporter;

static void begin_table(Exporter *exporter, const char *name)
{
    exporter->table = sheet_table_new(name);
    g_ptr_array_add(exporter->tables, exporter->table);
}

static void add_column(const Exporter *exporter, const char *heading, CellForm form, bool kept)
{
    const bool of_numbers =
        form == CELL_NUMBER || form == CELL_WHEN || form == CELL_EVERY || form == CELL_MONTH;
    sheet_table_add_column(exporter->table, (SheetColumn){heading, of_numbers, kept});
}

static void set(const Exporter *exporter, const char *heading, const char *text)
{
    sheet_table_set(exporter->table, heading, text);
}

/* `element` may be NULL. */
static const char *text_of(const Exporter *exporter, const xmlNode *element, const char *attribute)
{
    return element ? xml_optional(exporter->xml, element, attribute) : NULL;
}

static void copy(const Exporter *exporter, const xmlNode *element, const CampaignColumn *columns,
                 int count)
{
    for (int i = 0; i < count && columns[i].attribute; i++)
        if (text_of(exporter, element, columns[i].attribute))
            set(exporter, columns[i].headings[0], text_of(exporter, element, columns[i].attribute));
}

/* NULL if there is none. */
static xmlNode *child_of(xmlNode *parent, const char *name)
{
    FOR_EACH_ELEMENT (child, parent)
        if (xml_is(child, name))
            return child;
    return NULL;
}

/* 52.5N,13.4E becomes 52.5N 13.4E, and 8.5,12 becomes x8.5 y12. */
static void append_point(GString *out, const char *point)
{
    const char *comma = strchr(point, ',');
    const bool in_degrees = comma && comma > point && g_ascii_isalpha(comma[-1]);
    if (comma)
        g_string_append_printf(out, "%s%.*s %s%s", in_degrees ? "" : "x", (int)(comma - point),
                               point, in_degrees ? "" : "y", comma + 1);
    else
        g_string_append(out, point);
}

/* With commas between them. `points` may be NULL. */
static const char *points_of(const Exporter *exporter, const char *points)
{
    g_auto(GStrv) words = g_strsplit(points ? points : "", " ", -1);
    GString *out = g_string_new(NULL);
    for (int i = 0; words[i]; i++)
        append_point(g_string_append(out, i > 0 ? ", " : ""), words[i]);
    return pool_take(exporter->pool, g_string_free(out, FALSE));
}

static void add_setting(const Exporter *exporter, const char *name, const char *value,
                        const char *meaning)
{
    sheet_table_add_row(exporter->table);
    set(exporter, "Setting", name);
    set(exporter, "Value", value);
    set(exporter, "Meaning", meaning);
}

static void begin_records(Exporter *exporter, RecordKind kind)
{
    begin_table(exporter, RECORD_SHEETS[kind].name);
    for (const CampaignColumn *column = RECORD_SHEETS[kind].columns; column->attribute; column++)
        add_column(exporter, column->headings[0], column->form, true);
}

static void export_settings(Exporter *exporter, xmlNode *map, const Rulebook *rules,
                            const Rulebook *standard)
{
    xmlNode *root = exporter->xml->root;
    const xmlNode *about = child_of(root, "about");
    begin_records(exporter, RECORD_SETTING);
    add_setting(exporter, "Title", text_of(exporter, root, "title"), "For the printed pages");
    add_setting(exporter, "About", about ? xml_text(exporter->xml, about) : NULL, "One line");
    add_setting(exporter, "Start", text_of(exporter, root, "start"), "The first day");
    add_setting(exporter, "Columns", text_of(exporter, map, "columns"),
                "Of hexes; without these two, the map is fitted to its towns");
    add_setting(exporter, "Rows", text_of(exporter, map, "rows"), NULL);
    add_setting(exporter, "Km", text_of(exporter, map, "km"), "Across a hex");
    add_setting(exporter, "Centre", points_of(exporter, text_of(exporter, map, "centre")),
                "Of the map");
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (campaign_rules_must_state(key->name, exporter->xml, rules, standard))
            add_setting(exporter, key->name,
                        pool_take(exporter->pool, rule_key_text(key, rules, ", ")), key->meaning);
}

/* An attribute of the formations round the element, outermost first, from so many levels in. */
static const char *path_of(const Exporter *exporter, const xmlNode *element, const char *attribute,
                           guint from, guint levels)
{
    g_autoptr(GPtrArray) names = strings_new();
    for (const xmlNode *outer = element->parent; xml_is(outer, "formation");
         outer = outer->parent) {
        const char *name = text_of(exporter, outer, attribute);
        g_ptr_array_insert(names, 0, g_strdup(name ? name : ""));
    }
    g_ptr_array_remove_range(names, 0, MIN(from, names->len));
    g_ptr_array_set_size(names, (int)MIN(levels, names->len));
    while (names->len > 0 && !*(const char *)names->pdata[names->len - 1])
        g_ptr_array_set_size(names, (int)names->len - 1);
    return pool_take(exporter->pool, g_strjoinv(FORMATION_STEP, (char **)strings_items(names)));
}

static const char *heading_of(const Exporter *exporter, Attribute attribute)
{
    const char *name = attribute == ATTRIBUTE_NAME ? "unit" : ATTRIBUTE_NAMES[attribute];
    return pool_take(exporter->pool, g_strdup_printf("%c%s", g_ascii_toupper(*name), name + 1));
}

/* The rows of one force. The first has all that is said of the force itself. */
typedef struct {
    const xmlNode *side, *force;
    xmlNode *leader; /* the next to be written; or NULL */
    bool begun;
} ForceRows;

static void add_force_row(const Exporter *exporter, ForceRows *rows, bool with_leader)
{
    sheet_table_add_row(exporter->table);
    set(exporter, "Side", text_of(exporter, rows->side, "name"));
    const char *name = text_of(exporter, rows->force, "name");
    set(exporter, "Force", name ? name : text_of(exporter, rows->force, "id"));
    if (!rows->begun) {
        set(exporter, "Location", text_of(exporter, rows->force, "at"));
        set(exporter, "Food", exporter->has_food ? "0" : NULL);
        copy(exporter, rows->force, FORCE_COLUMNS, FORCE_DETAILS);
    }
    rows->begun = true;
    if (!with_leader || !rows->leader)
        return;
    copy(exporter, rows->leader, LEADER_COLUMNS, LEADER_DETAILS);
    do
        rows->leader = xmlNextElementSibling(rows->leader);
    while (rows->leader && !xml_is(rows->leader, "leader"));
}

static void export_units(const Exporter *exporter, ForceRows *rows, xmlNode *parent)
{
    FOR_EACH_ELEMENT (unit, parent) {
        if (xml_is(unit, "formation"))
            export_units(exporter, rows, unit);
        if (!xml_is(unit, "unit"))
            continue;
        add_force_row(exporter, rows, !rows->begun);
        set(exporter, "Division", path_of(exporter, unit, "name", 0, 1));
        set(exporter, "Formation", path_of(exporter, unit, "name", 1, G_MAXINT));
        set(exporter, "Division commander", path_of(exporter, unit, "commander", 0, 1));
        set(exporter, "Formation commander", path_of(exporter, unit, "commander", 1, G_MAXINT));
        set(exporter, "Command kind", path_of(exporter, unit, "command", 0, G_MAXINT));
        for (Attribute attribute = 0; attribute < ATTRIBUTE_MARKERS; attribute++)
            set(exporter, heading_of(exporter, attribute),
                text_of(exporter, unit, ATTRIBUTE_NAMES[attribute]));
        if (!text_of(exporter, unit, "nation"))
            set(exporter, "Nation", text_of(exporter, rows->force, "nation"));
    }
}

static void add_force_columns(const Exporter *exporter)
{
    const char *const *kept =
        NAMES("Unit", "Arm", "Men", "Nation", "Leader", "Rating", "Prize", "Food", "Arrives");
    for (const char *const *heading = NAMES("Side", "Force", "Location"); *heading; heading++)
        add_column(exporter, *heading, CELL_TEXT, true);
    for (int i = 0; i < LEADER_DETAILS + FORCE_DETAILS; i++) {
        const CampaignColumn *column =
            i < LEADER_DETAILS ? &LEADER_COLUMNS[i] : &FORCE_COLUMNS[i - LEADER_DETAILS];
        add_column(exporter, column->headings[0], column->form,
                   text_index(column->headings[0], kept) >= 0);
    }
    for (const char *const *heading = NAMES("Division", "Division commander", "Formation",
                                            "Formation commander", "Command kind");
         *heading; heading++)
        add_column(exporter, *heading, CELL_TEXT, false);
    for (Attribute attribute = 0; attribute < ATTRIBUTE_MARKERS; attribute++)
        add_column(exporter, heading_of(exporter, attribute),
                   attribute_is_number(attribute) ? CELL_NUMBER : CELL_TEXT,
                   text_index(heading_of(exporter, attribute), kept) >= 0);
}

/* A second leader, or a force with no units, has a row to itself. */
static void export_forces(Exporter *exporter, Faults *faults)
{
    begin_table(exporter, "Forces");
    add_force_columns(exporter);
    FOR_EACH_ELEMENT (side, exporter->xml->root)
        FOR_EACH_ELEMENT (force, xml_is(side, "side") ? side : NULL) {
            if (!xml_is(force, "force")) {
                faults_warn(faults, xml_position(exporter->xml, force),
                            "this %s is in no force, and is left out of the workbook",
                            xml_name(force));
                faults_help(faults, "give it a row in the sheet of Forces");
                continue;
            }
            ForceRows rows = {side, force, child_of(force, "leader"), false};
            export_units(exporter, &rows, force);
            while (!rows.begun || rows.leader)
                add_force_row(exporter, &rows, true);
        }
}

static const char *signed_degrees(const Exporter *exporter, const char *text)
{
    char *letter = NULL;
    const double size = g_ascii_strtod(text, &letter);
    return pool_take(exporter->pool,
                     text_from_real(*letter && strchr("SsWw", *letter) ? -size : size));
}

static void export_towns(Exporter *exporter, xmlNode *map)
{
    const bool located = text_of(exporter, map, "centre");
    begin_table(exporter, "Towns");
    add_column(exporter, "Name", CELL_TEXT, true);
    add_column(exporter, "Latitude", CELL_NUMBER, located);
    add_column(exporter, "Longitude", CELL_NUMBER, located);
    add_column(exporter, "Hex", CELL_TEXT, !located);
    for (int i = 0; i < DETAILS; i++)
        add_column(exporter, PLACE_COLUMNS[i].headings[0], PLACE_COLUMNS[i].form, i < DETAIL_ZONE);
    FOR_EACH_ELEMENT (place, map) {
        if (!xml_is(place, "town") && !xml_is(place, "spot"))
            continue;
        const char *at = text_of(exporter, place, "at");
        sheet_table_add_row(exporter->table);
        set(exporter, "Name", text_of(exporter, place, "name"));
        set(exporter, xml_is(place, "spot") ? "Kind" : "Holder",
            xml_is(place, "spot") ? "spot" : "nobody");
        copy(exporter, place, PLACE_COLUMNS, DETAILS);
        if (g_ascii_isalpha(at[strlen(at) - 1]) && strchr(at, ',')) {
            set(exporter, "Latitude", signed_degrees(exporter, at));
            set(exporter, "Longitude", signed_degrees(exporter, strchr(at, ',') + 1));
        } else {
            set(exporter, "Hex", points_of(exporter, at));
        }
    }
}

/* A spreadsheet's cell holds 32,767 letters, so a long line runs on into those to its right. */
static void export_lines(Exporter *exporter, xmlNode *map)
{
    enum { CELL_LONGEST = 30000, MORE_CELLS = 3 };
    const char *const more[MORE_CELLS + 1] = {"Through", " ", "  ", "   "};
    begin_table(exporter, "Lines");
    for (const char *const *heading = NAMES("Kind", "Name", "Label", "Side"); *heading; heading++)
        add_column(exporter, *heading, CELL_TEXT, text_index(*heading, NAMES("Kind", "Name")) >= 0);
    for (int i = 0; i <= MORE_CELLS; i++)
        add_column(exporter, more[i], CELL_TEXT, i == 0);
    FOR_EACH_ELEMENT (line, map) {
        if (xml_is(line, "town") || xml_is(line, "spot"))
            continue;
        sheet_table_add_row(exporter->table);
        set(exporter, "Kind", xml_name(line));
        set(exporter, "Name", text_of(exporter, line, xml_is(line, "country") ? "nation" : "name"));
        set(exporter, "Label", points_of(exporter, text_of(exporter, line, "label")));
        set(exporter, "Side", text_of(exporter, line, "side"));
        const char *rest = points_of(exporter, text_of(exporter, line, "at"));
        for (int i = 0; i <= MORE_CELLS && *rest; i++) {
            const char *end = strlen(rest) > CELL_LONGEST && i < MORE_CELLS
                                  ? rest + CELL_LONGEST + strcspn(rest + CELL_LONGEST, ",")
                                  : rest + strlen(rest);
            set(exporter, more[i], pool_take(exporter->pool, g_strndup(rest, (gsize)(end - rest))));
            rest = end + strspn(end, ", ");
        }
    }
}

/* A victory's first condition is in its own row, and any other child has a row more. */
static void export_records(Exporter *exporter, RecordKind kind)
{
    const RecordSheet *sheet = &RECORD_SHEETS[kind];
    begin_records(exporter, kind);
    FOR_EACH_ELEMENT (element, exporter->xml->root) {
        if (!xml_is(element, sheet->element))
            continue;
        sheet_table_add_row(exporter->table);
        if (kind == RECORD_REINFORCEMENT && exporter->has_food)
            set(exporter, "Rations", "0"); /* a blank would be given the usual */
        copy(exporter, element, sheet->columns, RECORD_MOST_COLUMNS);
        if (kind == RECORD_SIDE && !text_of(exporter, element, "home"))
            set(exporter, "Home", "none");
        FOR_EACH_ELEMENT (child, kind == RECORD_SIDE ? NULL : element) {
            if (kind == RECORD_PLAN || xmlPreviousElementSibling(child))
                sheet_table_add_row(exporter->table);
            if (kind == RECORD_PLAN)
                copy(exporter, element, sheet->columns, sheet->needed);
            else
                set(exporter, "Condition", xml_name(child));
            copy(exporter, child, sheet->columns, RECORD_MOST_COLUMNS);
        }
    }
}

GBytes *campaign_export(const Xml *scenario, const Rulebook *rules, const Rulebook *standard,
                        const char *path, Faults *faults)
{
    g_autoptr(Pool) pool = pool_new(NULL);
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func(sheet_table_free);
    Exporter exporter = {scenario, rules->food.on, pool, tables, NULL};
    xmlNode *map = child_of(scenario->root, "map");
    export_forces(&exporter, faults);
    export_towns(&exporter, map);
    export_lines(&exporter, map);
    for (RecordKind kind = RECORD_SIDE; kind < RECORD_KINDS; kind++)
        export_records(&exporter, kind);
    export_settings(&exporter, map, rules, standard);
    FOR_EACH_ELEMENT (element, scenario->root)
        if (xml_is(element, "plan") || xml_is(element, "grid")) {
            faults_warn(faults, xml_position(scenario, element),
                        "a workbook has no sheet for this %s", xml_name(element));
            faults_help(faults, "copy it into the new game's scenario.xml");
        }
    return xlsx_write(tables, path, faults);
}
