#include "load/conversion/army_writer.h"

#include "base/each.h"
#include "formats/words.h"
#include "load/conversion/campaign_sheets.h"

typedef struct {
    GHashTable *rows;        /* Unit -> ArmyRow */
    GHashTable *elements;    /* Side or Formation -> its xmlNode, unless it is new */
    const GPtrArray *forces; /* ArmyForce */
    const MapDraft *map;     /* or NULL */
    Faults *faults;
    GArray *edits;
    Pool *pool; /* for their text */
} ArmyWriter;

/* The roster has its sides and formations in the order of their elements. */
static void match_elements(ArmyWriter *writer, xmlNode *parent, const Roster *roster, guint *sides,
                           guint *formations)
{
    FOR_EACH_ELEMENT (element, parent) {
        const bool side = xml_is(element, "side");
        if (xml_is(element, "force"))
            match_elements(writer, element, roster, sides, formations);
        if (!side && !xml_is(element, "formation"))
            continue;
        g_hash_table_insert(writer->elements,
                            side ? roster->sides->pdata[(*sides)++]
                                 : roster->formations->pdata[(*formations)++],
                            element);
        match_elements(writer, element, roster, sides, formations);
    }
}

static void begin_element(GString *out, int depth, const char *tag)
{
    g_string_append_printf(out, "%s%*s<%s", out->len > 0 ? "\n" : "", 2 * depth, "", tag);
}

static void write_unit(GString *out, const ArmyRow *row, int depth)
{
    begin_element(out, depth, "unit");
    for (int i = 0; i < FIELD_SIDE; i++)
        xml_append_attribute(out, ATTRIBUTE_NAMES[i],
                             i == ATTRIBUTE_ID ? row->unit->id : row->settings[i].text);
    g_string_append(out, "/>");
}

/* A side, or one of its formations. */
typedef struct {
    const Side *side;
    const Formation *formation; /* or NULL */
    int depth;
    const ArmyForce *force; /* whose units alone are meant; or NULL */
} Group;

static void write_group(const ArmyWriter *writer, GString *out, Group group);

static void write_members(const ArmyWriter *writer, GString *out, Group group)
{
    const Formation *written = NULL;
    FOR_EACH (const Unit, unit, group.formation ? group.formation->units : group.side->units) {
        const Formation *inner = unit->formation;
        while (inner != group.formation && inner->parent != group.formation)
            inner = inner->parent;
        const ArmyRow *row = g_hash_table_lookup(writer->rows, unit);
        if (row && row->force != group.force)
            continue;
        if (inner == group.formation && row)
            write_unit(out, row, group.depth + 1);
        else if (inner != group.formation && inner != written)
            write_group(writer, out,
                        (Group){group.side, written = inner, group.depth + 1, group.force});
    }
}

static void write_details(const ArmyWriter *writer, GString *out, const CampaignColumn *columns,
                          const Cell *cells, int count)
{
    for (int i = 0; i < count; i++)
        origins_append(writer->map->origins, out, columns[i].attribute, cells[i]);
}

static void write_forces(const ArmyWriter *writer, GString *out, const Side *side)
{
    FOR_EACH (const ArmyForce, force, writer->forces) {
        if (force->side != side)
            continue;
        begin_element(out, 2, "force");
        origins_append(writer->map->origins, out, "id",
                       (Cell){force->id, force->details[FORCE_ID].at});
        xml_append_attribute(out, "name", force->name);
        origins_append(writer->map->origins, out, "at", (Cell){force->location, force->located_at});
        write_details(writer, out, FORCE_COLUMNS + FORCE_FOOD, force->details + FORCE_FOOD,
                      FORCE_DETAILS - FORCE_FOOD);
        g_string_append_c(out, '>');
        for (guint i = 0; i < force->leaders->len; i++) {
            begin_element(out, 3, "leader");
            write_details(writer, out, LEADER_COLUMNS,
                          g_array_index(force->leaders, ArmyLeader, i).details, LEADER_DETAILS);
            g_string_append(out, "/>");
        }
        write_members(writer, out, (Group){side, NULL, 2, force});
        begin_element(out, 2, "/force>");
    }
}

/* A group that the scenario already has gets an XmlEdit, and a new one is written to `out`. */
static void write_group(const ArmyWriter *writer, GString *out, Group group)
{
    const Formation *formation = group.formation;
    const xmlNode *element =
        g_hash_table_lookup(writer->elements, formation ? (gconstpointer)formation : group.side);
    if (element) {
        g_autoptr(GString) added = g_string_new(NULL);
        write_members(writer, added, group);
        const XmlEdit edit = {element, NULL, pool_text(writer->pool, added->str)};
        if (added->len > 0)
            g_array_append_val(writer->edits, edit);
        return;
    }
    begin_element(out, group.depth, formation ? "formation" : "side");
    if (writer->map && !formation)
        campaign_writer_record(out, writer->map,
                               records_find(writer->map->records, RECORD_SIDE, group.side->name),
                               RECORD_MOST_COLUMNS, writer->faults);
    else
        xml_append_attribute(out, "name", formation ? formation->name : group.side->name);
    xml_append_attribute(out, "commander", formation ? formation->commander : NULL);
    xml_append_attribute(out, "command", formation ? formation->command : NULL);
    g_string_append_c(out, '>');
    if (!formation)
        write_forces(writer, out, group.side);
    write_members(writer, out, group);
    begin_element(out, group.depth, formation ? "/formation>" : "/side>");
}

char *army_writer_scenario(const Xml *scenario, const Roster *roster, const Army *army,
                           const MapDraft *map, GArray *edits, Faults *faults)
{
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) elements = g_hash_table_new(NULL, NULL);
    ArmyWriter writer = {rows, elements, army->forces, map, faults, edits, roster->pool};
    FOR_EACH (ArmyRow, row, army->rows)
        g_hash_table_insert(rows, row->unit, row);
    guint sides = 0;
    guint formations = 0;
    match_elements(&writer, scenario->root, roster, &sides, &formations);
    GString *out = g_string_new(NULL);
    FOR_EACH (const Side, side, roster->sides)
        write_group(&writer, out, (Group){side, NULL, 1, NULL});
    return g_string_free(out, FALSE);
}

static void write_option(GString *out, const char *key, const char *value)
{
    if (!value || !*value)
        return;
    g_string_append_printf(out, " %s=", key);
    words_append(out, value);
}

char *army_writer_entries(const Army *army)
{
    GString *out = g_string_new(NULL);
    FOR_EACH (const ArmyRow, row, army->rows) {
        const Unit *unit = row->unit;
        g_autofree char *path = formation_path(unit->formation, false);
        words_append_quoted(g_string_append(out, "add "), unit->side->name);
        words_append_quoted(g_string_append_c(out, ' '), unit->name);
        write_option(out, "side", row->new_side ? "new" : NULL);
        write_option(out, "division", unit->formation ? unit_division(unit)->name : NULL);
        write_option(out, "formation", path);
        for (int i = 0; i < FIELD_SIDE; i++)
            if (i != ATTRIBUTE_NAME)
                write_option(out, ATTRIBUTE_NAMES[i],
                             i == ATTRIBUTE_ID ? unit->id : row->settings[i].text);
        write_option(out, "with", row_at > 0 ? "above" : NULL);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}
