#include "load/spreadsheet/maps.h"

#include "base/text.h"
#include "load/spreadsheet/cells.h"
#include "load/spreadsheet/coordinates.h"
#include "load/spreadsheet/headings.h"

typedef enum {
    MAP_NAME,
    MAP_LATITUDE,
    MAP_LONGITUDE,
    MAP_PAIR,
    MAP_HEX,
    MAP_HOLDER,
    MAP_OBJECTIVE,
    MAP_THROUGH,
    MAP_KIND,
    MAP_FIELDS
} MapField;

static const char *const *const HEADINGS[MAP_FIELDS] = {
    [MAP_NAME] = NAMES("name", "town", "place", "city", "town name", "place name", "location"),
    [MAP_LATITUDE] = NAMES("latitude", "lat"),
    [MAP_LONGITUDE] = NAMES("longitude", "long", "lon", "lng"),
    [MAP_PAIR] =
        NAMES("coordinates", "coords", "lat/long", "lat, long", "lat/lon", "latlong", "gps"),
    [MAP_HEX] = NAMES("hex"),
    [MAP_HOLDER] = NAMES("holder", "held by", "owner", "side", "control", "controlled by"),
    [MAP_OBJECTIVE] = NAMES("objective", "objective?", "victory", "victory town"),
    [MAP_THROUGH] = NAMES("through", "via", "towns", "route"),
    [MAP_KIND] = NAMES("kind", "type")};

typedef struct {
    char delimiter;
    guint row;
    int of[MAP_FIELDS];
    bool of_units; /* it has a heading that only a list of units would */
} MapColumns;

static bool has(const MapColumns *columns, MapField field)
{
    return columns->of[field] != NO_COLUMN;
}

static bool read_headings(const GArray *row, MapColumns *columns)
{
    g_autoptr(GPtrArray) headings = headings_of_row(row);
    for (int field = 0; field < MAP_FIELDS; field++)
        columns->of[field] = headings_take(headings, HEADINGS[field]);
    columns->of_units = headings_take(headings, NAMES("unit", "unit name", "men", "stands", "force",
                                                      "arm", "regiment", "brigade")) != NO_COLUMN;
    if (has(columns, MAP_THROUGH) && (has(columns, MAP_KIND) || has(columns, MAP_NAME)))
        return true;
    return has(columns, MAP_NAME) &&
           ((has(columns, MAP_LATITUDE) && has(columns, MAP_LONGITUDE)) || has(columns, MAP_PAIR) ||
            has(columns, MAP_HEX) || has(columns, MAP_OBJECTIVE) ||
            text_is(csv_cell(row, (guint)columns->of[MAP_HOLDER]).text, "holder"));
}

static bool find_columns(const Worksheet *sheet, MapColumns *columns)
{
    g_autoptr(Faults) ignored = faults_new();
    for (guint row = 0; row < ROWS_SEARCHED; row++)
        for (const char *delimiter = spreadsheet_delimiters(sheet); *delimiter; delimiter++) {
            g_autoptr(Csv) csv = csv_split(sheet->source, *delimiter, row + 1, ignored);
            *columns = (MapColumns){.delimiter = *delimiter, .row = row};
            if (csv && row < csv->rows->len && read_headings(csv->rows->pdata[row], columns))
                return true;
        }
    return false;
}

bool map_sheet_is_one(const Worksheet *sheet)
{
    MapColumns columns;
    return find_columns(sheet, &columns) && !columns.of_units;
}

typedef struct {
    MapDraft *draft;
    MapColumns columns;
    const GArray *row;
    Faults *faults;
} MapRow;

static Cell cell_of(const MapRow *row, MapField field)
{
    Cell cell = csv_cell(row->row, (guint)row->columns.of[field]);
    cell.text = cell_is_blank(cell.text) ? "" : cell.text;
    return cell;
}

static void refuse(const MapRow *row, MapField field, const char *what, const char *help)
{
    const Cell cell = cell_of(row, field);
    if (cell_report_if_failed(cell, row->faults))
        return;
    faults_error(row->faults, cell.at, "\"%s\" cannot be %s", cell.text, what);
    faults_help(row->faults, "%s", help);
}

/* False if the row gives none. */
static bool read_site(const MapRow *row, Point *site)
{
    const bool by_degrees = *cell_of(row, MAP_LATITUDE).text || *cell_of(row, MAP_LONGITUDE).text;
    const bool by_pair = !by_degrees && *cell_of(row, MAP_PAIR).text;
    const bool by_hex = !by_degrees && !by_pair && *cell_of(row, MAP_HEX).text;
    if (by_degrees &&
        !coordinates_read_degrees(cell_of(row, MAP_LATITUDE).text, LATITUDE, &site->y))
        refuse(row, MAP_LATITUDE, "a latitude",
               "write 38.65, 38.65 N or 38°39'N, up to 90; south is below 0");
    if (by_degrees &&
        !coordinates_read_degrees(cell_of(row, MAP_LONGITUDE).text, LONGITUDE, &site->x))
        refuse(row, MAP_LONGITUDE, "a longitude",
               "write -78.67, 78.67 W or 78°40'W, up to 180; west is below 0");
    if (by_pair && !coordinates_read_pair(cell_of(row, MAP_PAIR).text, site))
        refuse(row, MAP_PAIR, "a latitude and longitude", "write 38.65, -78.67 or 38°39'N 78°40'W");
    if (by_hex && !coordinates_read_hex(cell_of(row, MAP_HEX).text, site))
        refuse(row, MAP_HEX, "a hex", "write its column and then its row, as in 0812");
    if (!by_degrees && !by_pair && !by_hex)
        return false;
    bool first = true;
    for (guint i = 0; first && i < row->draft->places->len; i++)
        first = !((const DraftPlace *)row->draft->places->pdata[i])->sited;
    if (!first && by_hex != row->draft->by_hex) {
        faults_error(row->faults, cell_of(row, MAP_NAME).at,
                     "some places have a hex, and others a latitude and longitude");
        faults_help(row->faults, "give them all in one way");
    }
    row->draft->by_hex = first ? by_hex : row->draft->by_hex;
    return true;
}

static void read_place(const MapRow *row)
{
    const Cell name = cell_of(row, MAP_NAME);
    const char *holder = cell_of(row, MAP_HOLDER).text;
    const char *objective = cell_of(row, MAP_OBJECTIVE).text;
    DraftPlace place = {
        name.text,
        .holder =
            *holder && text_index(holder, NAMES("none", "neutral", "nobody")) < 0 ? holder : NULL,
        .at = name.at};
    place.sited = read_site(row, &place.site);
    place.objective = text_index(objective, NAMES("y", "x", "1", "*", "✓", "✔")) >= 0;
    if (!place.objective && text_index(objective, NAMES("", "n", "0")) < 0 &&
        !text_to_switch(objective, &place.objective))
        refuse(row, MAP_OBJECTIVE, "whether it is an objective", "write yes, or leave it blank");
    if (!cell_report_if_failed(name, row->faults))
        map_draft_add_place(row->draft, place, row->faults);
}

static void read_line(const MapRow *row, guint headings)
{
    const Cell name = cell_of(row, MAP_NAME);
    const Cell kind = cell_of(row, MAP_KIND);
    /* The towns may run on through the cells to the right, as they do when they lack quotes. */
    g_autoptr(GString) through = g_string_new(cell_of(row, MAP_THROUGH).text);
    for (guint i = headings; row->columns.of[MAP_THROUGH] + 1 == (int)headings && i < row->row->len;
         i++)
        g_string_append_printf(through, ", %s", csv_cell(row->row, i).text);
    const MapFeatureKind meant =
        map_draft_kind(*kind.text ? kind.text : name.text, FEATURE_SEA, FEATURE_RIVER);
    if (meant == FEATURE_COUNT)
        refuse(row, MAP_KIND, "a kind of line",
               "write river, road, railway, border, sea, lake, mountains, hills, forest or marsh "
               "in a column headed Kind");
    else
        map_draft_add_line(row->draft, (DraftLine){meant, *name.text ? name.text : NULL,
                                                   through->str, shape_new(), kind.at});
}

static bool is_title_or_headings(const MapRow *row, const GArray *headings)
{
    const char *first = csv_cell(row->row, 0).text;
    MapColumns again;
    return *first == '#' || g_str_has_prefix(cell_of(row, MAP_NAME).text, "---") ||
           (text_is(first, csv_cell(headings, 0).text) && read_headings(row->row, &again));
}

static void tell_ignored(const Worksheet *sheet, const MapRow *row, const GArray *headings)
{
    g_autoptr(GPtrArray) ignored = strings_new();
    for (guint column = 0; column < headings->len; column++) {
        bool used = !*csv_cell(headings, column).text;
        for (int field = 0; field < MAP_FIELDS; field++)
            used |= row->columns.of[field] == (int)column;
        if (!used)
            g_ptr_array_add(ignored, g_strdup(csv_cell(headings, column).text));
    }
    g_autofree char *list = text_list(strings_items(ignored), "and");
    g_autofree char *path = g_filename_display_name(sheet->source->path);
    if (ignored->len > 0)
        g_ptr_array_add(row->draft->notes,
                        g_strdup_printf("Columns ignored in %s: %s.", path, list));
}

void map_sheet_read(const Worksheet *sheet, MapDraft *draft, Faults *faults)
{
    enum { MOST_ROWS = 10000, MOST_FAULTS = 10 };
    MapRow row = {.draft = draft, .faults = faults};
    if (!find_columns(sheet, &row.columns)) {
        faults_error(faults, IN_FILE(sheet->source->path), "this has neither places nor lines");
        faults_help(faults, "head a sheet of places Name, Latitude, Longitude (or Name, Hex), and "
                            "one of roads and rivers Kind, Name, Through");
        return;
    }
    g_autoptr(Csv) csv = csv_split(sheet->source, row.columns.delimiter, MOST_ROWS, faults);
    if (!csv)
        return;
    cells_fill_dittos(csv, row.columns.row, NO_COLUMN, NULL);
    const GArray *headings = csv->rows->pdata[row.columns.row];
    tell_ignored(sheet, &row, headings);
    const bool of_lines = has(&row.columns, MAP_THROUGH);
    const int errors = faults->errors;
    const char *accented = NULL;
    for (guint i = row.columns.row + 1; i < csv->rows->len && faults->errors < errors + MOST_FAULTS;
         i++) {
        row.row = csv->rows->pdata[i];
        const Position last = csv_cell(row.row, row.row->len - 1).at;
        accented = accented || g_str_is_ascii(cell_of(&row, MAP_NAME).text)
                       ? accented
                       : cell_of(&row, MAP_NAME).text;
        if (i + 1 == MOST_ROWS) {
            faults_error(faults, last, "over the limit of 10,000 rows a sheet of the map");
            faults_help(faults, "keep to what matters in the campaign");
        } else if (is_title_or_headings(&row, headings)) {
            continue;
        } else if (of_lines) {
            read_line(&row, headings->len);
        } else if (row.row->len > headings->len) {
            faults_error(faults, last, "this cell has no heading above it");
            faults_help(faults,
                        "if a name or a number in this row has a comma, put it in double quotes");
        } else {
            read_place(&row);
        }
    }
    if (accented && sheet->source->encoding.charset == CHARSET_WINDOWS_1252)
        g_ptr_array_add(draft->notes,
                        g_strdup_printf("The map was read as Windows-1252, which gives \"%s\"; "
                                        "--encoding names another code page.",
                                        accented));
}
