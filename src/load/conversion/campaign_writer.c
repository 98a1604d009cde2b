#include "load/conversion/campaign_sheets.h"

#include "base/each.h"
#include "base/text.h"
#include "load/conversion/maps.h"

typedef struct {
    const MapDraft *draft;
    const Roster *roster;
    Army *army;
    GString *out;
    Faults *faults;
} CampaignWriter;

/* Each as a scenario has it. One that is unknown is reported, and left out. */
static GPtrArray *locate_all(const MapDraft *draft, Cell list, Faults *faults)
{
    GPtrArray *places = strings_new();
    g_auto(GStrv) parts = map_draft_split(list.text);
    for (int i = 0; parts[i] && *parts[i]; i++) {
        g_autofree char *both = parts[i + 1] ? g_strjoin(" ", parts[i], parts[i + 1], NULL) : NULL;
        const bool joined =
            both && !map_draft_place(draft, parts[i]) && map_draft_place(draft, both);
        char *place = map_draft_locate(draft, (Cell){joined ? both : parts[i], list.at}, faults);
        if (place)
            g_ptr_array_add(places, place);
        i += joined;
    }
    return places;
}

void campaign_writer_record(GString *out, const MapDraft *draft, const Record *record, int end,
                            Faults *faults)
{
    const CampaignColumn *columns = RECORD_SHEETS[record->kind].columns;
    for (int i = 0; i < end && columns[i].attribute; i++) {
        Cell cell = record->cells[i];
        const bool is_list = columns[i].form == CELL_PLACES && !map_draft_place(draft, cell.text);
        g_autoptr(GPtrArray) places = is_list ? locate_all(draft, cell, faults) : NULL;
        g_autofree char *list = places ? g_strjoinv(", ", (char **)strings_items(places)) : NULL;
        cell.text = list                             ? list
                    : columns[i].form == CELL_PLACES ? map_draft_place(draft, cell.text)->name
                                                     : cell.text;
        origins_append(draft->origins, out, columns[i].attribute, cell);
    }
}

static void write_all(const CampaignWriter *writer, RecordKind kind)
{
    FOR_EACH (const Record, record, writer->draft->records) {
        if (record->kind != kind)
            continue;
        g_string_append_printf(writer->out, "\n  <%s", RECORD_SHEETS[kind].element);
        campaign_writer_record(writer->out, writer->draft, record, RECORD_MOST_COLUMNS,
                               writer->faults);
        g_string_append(writer->out, "/>");
    }
}

/* A scenario knows them by their ids, and a sheet may give their names. */
static char *ids_of(const CampaignWriter *writer, const char *list)
{
    g_auto(GStrv) names = g_strsplit_set(list, ",;", -1);
    for (int i = 0; names[i]; i++)
        FOR_EACH (const ArmyForce, force, writer->army->forces)
            if (text_same(force->name, g_strstrip(names[i]))) {
                g_free(names[i]);
                names[i] = g_strdup(force->id);
                break;
            }
    return g_strjoinv(",", names);
}

/* A row that has Forces sends them another way, in the plan of the row before. */
static void write_plans(const CampaignWriter *writer)
{
    enum { OF_THE_PLAN = 5 };
    bool open = false;
    FOR_EACH (Record, record, writer->draft->records) {
        if (record->kind != RECORD_PLAN)
            continue;
        const Cell forces = *record_cell(record, "forces");
        Record column = *record;
        if (open && *forces.text) {
            g_autofree char *ids = ids_of(writer, forces.text);
            record_cell(&column, "name")->text = record_cell(&column, "side")->text = "";
            record_cell(&column, "muster")->text = record_cell(&column, "partial")->text = "";
            origins_append(writer->draft->origins, g_string_append(writer->out, "\n    <column"),
                           "forces", (Cell){ids, forces.at});
        } else if (*forces.text) {
            faults_error(writer->faults, forces.at, "these forces have no plan to turn aside from");
            faults_help(writer->faults, "put the row for the rest of the army first");
        } else {
            g_string_append(writer->out, open ? "\n  </strategy>\n  <strategy" : "\n  <strategy");
        }
        campaign_writer_record(writer->out, writer->draft, &column, OF_THE_PLAN, writer->faults);
        g_string_append(writer->out, *forces.text ? "/>" : ">");
        open = true;
    }
    g_string_append(writer->out, open ? "\n  </strategy>" : "");
}

static void write_condition(const CampaignWriter *writer, Record *record, Cell winner)
{
    const char *const *kinds = NAMES("holds", "zones", "leavers", "no-forces", "leader-lost");
    const Cell said = *record_cell(record, "condition");
    g_autofree char *word = g_strdelimit(g_strdup(said.text), " ", '-');
    int kind = 0;
    if (!*word || !value_choice((Value){"Condition", word, said.at}, kinds, &kind, writer->faults))
        return;
    const Cell town = *record_cell(record, "town");
    g_autoptr(GPtrArray) towns = locate_all(writer->draft, town, writer->faults);
    const Cell side = *record_cell(record, "side");
    for (guint i = 0; i < MAX(towns->len, 1); i++) {
        Origins *origins = writer->draft->origins;
        g_string_append_printf(writer->out, "\n    <%s", kinds[kind]);
        origins_append(origins, writer->out, "side",
                       *side.text || kind > text_index("zones", kinds) ? side : winner);
        origins_append(origins, writer->out, "town",
                       (Cell){towns->len ? towns->pdata[i] : NULL, town.at});
        for (const char *const *name = NAMES("leader", "least", "most"); *name; name++)
            origins_append(origins, writer->out, *name, *record_cell(record, *name));
        g_string_append(writer->out, "/>");
    }
}

/* A row with no Result adds a condition to the one before. False if there are none. */
static bool write_given_victories(const CampaignWriter *writer)
{
    enum { OF_THE_VICTORY = 3 };
    Record *victory = NULL;
    FOR_EACH (Record, record, writer->draft->records) {
        if (record->kind != RECORD_CONDITION)
            continue;
        if (*record->cells[0].text) {
            g_string_append(writer->out, victory ? "\n  </victory>\n  <victory" : "\n  <victory");
            campaign_writer_record(writer->out, writer->draft, record, OF_THE_VICTORY,
                                   writer->faults);
            g_string_append_c(writer->out, '>');
            victory = record;
        } else if (!victory || *record_cell(record, "winner")->text) {
            faults_error(writer->faults, record->cells[0].at, "this row of Victory has no Result");
            faults_help(writer->faults, "say in a few words how the war has ended; a row that only "
                                        "adds a condition has no Winner either");
            break;
        }
        write_condition(writer, record, *record_cell(victory, "winner"));
    }
    g_string_append(writer->out, victory ? "\n  </victory>" : "");
    return victory != NULL;
}

static void write_victory(const CampaignWriter *writer, const Side *side, const char *result,
                          const GString *conditions)
{
    g_string_append(writer->out, "\n  <victory");
    xml_append_attribute(writer->out, "winner", side->name);
    xml_append_attribute(writer->out, "result", result);
    g_string_append_printf(writer->out, ">\n%s  </victory>", conditions->str);
}

/* `objectives` are of DraftPlace. */
static void write_taking_all(const CampaignWriter *writer, const GPtrArray *objectives,
                             const Side *side, const Side *enemy)
{
    g_autoptr(GString) held = g_string_new(NULL);
    bool has_all = true;
    FOR_EACH (const DraftPlace, place, objectives) {
        xml_append_attribute(g_string_append(held, "    <holds"), "side", side->name);
        origins_append(writer->draft->origins, held, "town", (Cell){place->name, place->at});
        g_string_append(held, "/>\n");
        has_all = has_all && map_writer_holder(place, writer->roster, writer->army) == side;
    }
    if (objectives->len > 0 && has_all) {
        faults_error(
            writer->faults, ((const DraftPlace *)objectives->pdata[objectives->len - 1])->at,
            "%s holds every objective at the start, and so would have won already", side->name);
        faults_help(writer->faults, "make an objective of a town that %s holds too", enemy->name);
    } else if (objectives->len > 0) {
        write_victory(writer, side, "every objective is taken", held);
    }
}

static void write_victories(const CampaignWriter *writer)
{
    const bool given = write_given_victories(writer);
    g_autoptr(GPtrArray) objectives = g_ptr_array_new();
    g_autoptr(GPtrArray) names = strings_new();
    FOR_EACH (DraftPlace, place, writer->draft->places)
        if (cell_is_on(place->details[DETAIL_OBJECTIVE])) {
            g_ptr_array_add(objectives, place);
            g_ptr_array_add(names, g_strdup(place->name));
        }
    g_autoptr(GPtrArray) sides = g_ptr_array_new();
    FOR_EACH (Side, side, writer->roster->sides)
        if (!side->neutral)
            g_ptr_array_add(sides, side);
    FOR_EACH (const Side, side, sides) {
        const Side *enemy = sides->pdata[!side_at];
        g_autoptr(GString) beaten = g_string_new("    <no-forces");
        xml_append_attribute(beaten, "side", enemy->name);
        if (!given)
            write_victory(writer, side, "the enemy has no army left",
                          g_string_append(beaten, "/>\n"));
        write_taking_all(writer, objectives, side, enemy);
    }
    g_autofree char *list = text_list(strings_items(names), "and");
    const char *otherwise = given ? "as the sheet of Victory has it" : "by destroying the other";
    g_ptr_array_add(writer->army->notes,
                    names->len > 0
                        ? g_strdup_printf("A side wins by holding %s, or %s.", list, otherwise)
                    : given ? g_strdup_printf("A side wins %s.", otherwise)
                            : g_strdup("No town is marked as an Objective, so a side wins only by "
                                       "destroying the other."));
}

char *campaign_writer_scenario(const MapDraft *draft, const Roster *roster, Army *army,
                               Faults *faults)
{
    GString *out = g_string_new(NULL);
    const CampaignWriter writer = {draft, roster, army, out, faults};
    FOR_EACH (const char, note, draft->notes)
        g_ptr_array_add(army->notes, g_strdup(note));
    const char *about = records_setting(draft->records, "About").text;
    g_autofree char *element =
        about ? g_markup_printf_escaped("  <about>%s</about>\n", about) : NULL;
    map_writer_append(g_string_append(out, element ? element : ""), draft, roster, army, faults);
    write_all(&writer, RECORD_NATION);
    write_all(&writer, RECORD_COMMAND);
    write_all(&writer, RECORD_REINFORCEMENT);
    write_plans(&writer);
    write_victories(&writer);
    return g_string_free(out, FALSE);
}
