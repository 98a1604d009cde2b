#include "load/spreadsheet/map_sheets.h"

#include "base/text.h"
#include "load/spreadsheet/coordinates.h"

enum { MOST_ROWS = 10000, MOST_FAULTS = 10 };

/* A place's details come first, by PlaceDetail. */
typedef enum {
    MAP_NAME = DETAILS,
    MAP_LATITUDE,
    MAP_LONGITUDE,
    MAP_PAIR,
    MAP_HEX,
    MAP_THROUGH,
    MAP_LABEL,
    MAP_FIELDS
} MapField;

static const char *const *const HEADINGS[MAP_FIELDS] = {
    [MAP_NAME] = NAMES("name", "town", "place", "city", "town name", "place name", "location"),
    [MAP_LATITUDE] = NAMES("latitude", "lat"),
    [MAP_LONGITUDE] = NAMES("longitude", "long", "lon", "lng"),
    [MAP_PAIR] =
        NAMES("coordinates", "coords", "lat/long", "lat, long", "lat/lon", "latlong", "gps"),
    [MAP_HEX] = NAMES("hex"),
    [MAP_THROUGH] = NAMES("through", "via", "towns", "route"),
    [MAP_LABEL] = NAMES("label")};

typedef struct {
    char delimiter;
    guint row;
    RecordKind kind;    /* RECORD_KINDS for places or lines */
    int of[MAP_FIELDS]; /* by MapField, or by the record's columns */
    bool of_units;      /* it has a heading that only a list of units would */
} MapColumns;

static bool has(const MapColumns *columns, int field)
{
    return columns->of[field] != NO_COLUMN;
}

static bool read_headings(const GArray *row, const char *names, MapColumns *columns)
{
    G_STATIC_ASSERT((int)RECORD_MOST_COLUMNS <= MAP_FIELDS);
    for (int field = 0; field < MAP_FIELDS; field++)
        columns->of[field] = NO_COLUMN;
    columns->kind = record_kind_of(row, columns->of);
    if (columns->kind != RECORD_KINDS)
        return true;
    g_autoptr(GPtrArray) headings = headings_of_row(row);
    const int named = headings_take(headings, NAMES(names));
    for (int field = 0; field < MAP_FIELDS; field++)
        columns->of[field] =
            field == MAP_NAME && named != NO_COLUMN
                ? named
                : headings_take(headings,
                                field < DETAILS ? PLACE_COLUMNS[field].headings : HEADINGS[field]);
    columns->of_units = headings_take(headings, NAMES("unit", "unit name", "men", "stands", "force",
                                                      "arm", "regiment", "brigade")) != NO_COLUMN;
    if (has(columns, MAP_THROUGH) && (has(columns, DETAIL_KIND) || has(columns, MAP_NAME)))
        return true;
    columns->of[MAP_LABEL] = NO_COLUMN;
    if ((has(columns, MAP_LATITUDE) && has(columns, MAP_LONGITUDE)) || has(columns, MAP_PAIR) ||
        has(columns, MAP_HEX))
        return row->len > 1;
    return has(columns, MAP_NAME) &&
           (has(columns, DETAIL_OBJECTIVE) || has(columns, DETAIL_FORTRESS) ||
            text_is(csv_cell(row, (guint)columns->of[DETAIL_HOLDER]).text, "holder"));
}

static bool find_columns(const Worksheet *sheet, const char *names, MapColumns *columns)
{
    g_autoptr(Faults) ignored = faults_new();
    for (guint row = 0; row < ROWS_SEARCHED; row++)
        for (const char *delimiter = spreadsheet_delimiters(sheet); *delimiter; delimiter++) {
            g_autoptr(Csv) csv = csv_split(sheet->source, *delimiter, row + 1, ignored);
            *columns = (MapColumns){.delimiter = *delimiter, .row = row};
            if (csv && row < csv->rows->len && read_headings(csv->rows->pdata[row], names, columns))
                return true;
        }
    return false;
}

bool map_sheet_is_one(const Worksheet *sheet)
{
    MapColumns columns;
    return find_columns(sheet, NULL, &columns) && !columns.of_units;
}

typedef struct {
    const Worksheet *sheet;
    MapDraft *draft;
    MapColumns columns;
    const GArray *headings, *row;
    Faults *faults;
} MapRow;

static Cell cell_of(const MapRow *row, int field)
{
    Cell cell = csv_cell(row->row, (guint)row->columns.of[field]);
    cell.text = cell_is_blank(cell.text) ? "" : cell.text;
    return cell;
}

static const char *exact_of(const MapRow *row, int field)
{
    return worksheet_exact(row->sheet, row->row, (guint)row->columns.of[field]);
}

/* Its text lasts as long as the draft. */
static Cell cell_for(const MapRow *row, int field, CellForm form)
{
    const Cell cell = cell_of(row, field);
    cell_report_if_failed(cell, row->faults);
    return (Cell){pool_take(row->draft->pool, cell_in_form(form, cell.text, exact_of(row, field))),
                  cell.at};
}

static void refuse(const MapRow *row, int field, const char *what, const char *help)
{
    const Cell cell = cell_of(row, field);
    if (cell_report_if_failed(cell, row->faults))
        return;
    faults_error(row->faults, cell.at, "\"%s\" cannot be %s", cell.text, what);
    faults_help(row->faults, "%s", help);
}

/* The saved number has more figures, but only the format may say that it is west or south. */
static bool read_degrees(const MapRow *row, MapField field, Axis axis, double *degrees)
{
    double shown = 0;
    const bool readable = coordinates_read_degrees(cell_of(row, field).text, axis, &shown);
    if (!coordinates_read_degrees(exact_of(row, field), axis, degrees)) {
        *degrees = shown;
        return readable;
    }
    *degrees = readable && shown < 0 && *degrees > 0 ? -*degrees : *degrees;
    return true;
}

/* False if the row gives none. */
static bool read_site(const MapRow *row, Site *site)
{
    const bool by_degrees = *cell_of(row, MAP_LATITUDE).text || *cell_of(row, MAP_LONGITUDE).text;
    const bool by_pair = !by_degrees && *cell_of(row, MAP_PAIR).text;
    site->by_hex = !by_degrees && !by_pair && *cell_of(row, MAP_HEX).text;
    if (by_degrees && !read_degrees(row, MAP_LATITUDE, LATITUDE, &site->at.y))
        refuse(row, MAP_LATITUDE, "a latitude",
               "write 38.65, 38.65 N or 38°39'N, up to 90; south is below 0");
    if (by_degrees && !read_degrees(row, MAP_LONGITUDE, LONGITUDE, &site->at.x))
        refuse(row, MAP_LONGITUDE, "a longitude",
               "write -78.67, 78.67 W or 78°40'W, up to 180; west is below 0");
    if (by_pair && !coordinates_read_pair(cell_of(row, MAP_PAIR).text, &site->at))
        refuse(row, MAP_PAIR, "a latitude and longitude", "write 38.65, -78.67 or 38°39'N 78°40'W");
    if (site->by_hex && !coordinates_read_grid(cell_of(row, MAP_HEX).text, &site->at) &&
        !coordinates_read_grid(exact_of(row, MAP_HEX), &site->at))
        refuse(row, MAP_HEX, "a hex", "write its column and then its row, as in 0812");
    return by_degrees || by_pair || site->by_hex;
}

static void read_place(const MapRow *row)
{
    const Cell name = cell_of(row, MAP_NAME);
    DraftPlace place = {name.text, .at = name.at};
    place.sited = read_site(row, &place.site);
    for (int i = 0; i < DETAILS; i++)
        if (has(&row->columns, i))
            place.details[i] = cell_for(row, i, PLACE_COLUMNS[i].form);
    const char *objective = place.details[DETAIL_OBJECTIVE].text;
    if (objective && *objective && !text_to_switch(objective, &(bool){false}))
        refuse(row, DETAIL_OBJECTIVE, "whether it is an objective", "write yes, or leave it blank");
    if (!cell_report_if_failed(name, row->faults))
        map_draft_add_place(row->draft, place, row->faults);
}

static void read_line(const MapRow *row)
{
    const Cell name = cell_of(row, MAP_NAME);
    const Cell kind = cell_of(row, DETAIL_KIND);
    /* The towns may run on through the cells to the right, as they do when they lack quotes. */
    g_autoptr(GString) through = g_string_new(cell_of(row, MAP_THROUGH).text);
    for (guint i = row->headings->len;
         row->columns.of[MAP_THROUGH] + 1 == (int)row->headings->len && i < row->row->len; i++)
        g_string_append_printf(through, ", %s", csv_cell(row->row, i).text);
    const MapFeatureKind meant =
        map_draft_kind(*kind.text ? kind.text : name.text, FEATURE_SEA, FEATURE_COUNTRY);
    if (meant == FEATURE_COUNT)
        refuse(row, DETAIL_KIND, "a kind of line",
               "write river, road, railway, border, sea, lake, mountains, hills, forest, marsh, "
               "zone, country or region in a column headed Kind");
    else
        map_draft_add_line(row->draft,
                           (DraftLine){meant, *name.text ? name.text : NULL, kind.at, shape_new(),
                                       NULL, through->str, NULL, cell_of(row, MAP_LABEL),
                                       cell_of(row, DETAIL_HOLDER)});
}

static void read_record(const MapRow *row)
{
    const RecordSheet *kind = &RECORD_SHEETS[row->columns.kind];
    Record *record = record_new(row->columns.kind, csv_cell(row->row, 0).at);
    for (int i = 0; kind->columns[i].attribute; i++) {
        record->cells[i] = cell_for(row, i, kind->columns[i].form);
        if (i < kind->needed && !*record->cells[i].text) {
            faults_error(row->faults, record->cells[i].at, "this row of %s has no %s", kind->name,
                         kind->columns[i].headings[0]);
            faults_help(row->faults, "give it under that heading, or delete the row");
        }
    }
    g_ptr_array_add(row->draft->records, record);
}

static bool is_title_or_headings(const MapRow *row)
{
    const char *first = csv_cell(row->row, 0).text;
    MapColumns again;
    return (*first == '#' && !cell_has_failed(first)) ||
           text_matches("^(---|```|(sub-?)?totals?:?$)", first) ||
           g_str_has_prefix(csv_cell(row->row, 1).text, "---") ||
           (text_is(first, csv_cell(row->headings, 0).text) &&
            read_headings(row->row, NULL, &again));
}

static bool is_used(const MapColumns *columns, guint column)
{
    for (int field = 0; field < MAP_FIELDS; field++)
        if (columns->of[field] == (int)column)
            return true;
    return false;
}

static void tell_ignored(const MapRow *row, const char *path)
{
    g_autoptr(GPtrArray) ignored = strings_new();
    for (guint column = 0; column < row->headings->len; column++)
        if (*csv_cell(row->headings, column).text && !is_used(&row->columns, column))
            g_ptr_array_add(ignored, g_strdup(csv_cell(row->headings, column).text));
    g_autofree char *list = text_list(strings_items(ignored), "and");
    if (ignored->len > 0)
        map_draft_note(row->draft, "Columns ignored in %s: %s.", path, list);
}

/* False, with an error, if there is no telling. */
static bool guess_names(MapRow *row, const Csv *csv, const char *path)
{
    bool used[CSV_MOST_COLUMNS + 1] = {false};
    for (guint column = 0; column < row->headings->len; column++)
        used[column] = is_used(&row->columns, column);
    const int names = row->columns.of[MAP_NAME] = headings_guess_names(csv, row->columns.row, used);
    if (names != NO_COLUMN) {
        map_draft_note(row->draft, "Took the column %s of %s for the towns' names.",
                       csv_cell(row->headings, (guint)names).text, path);
        return true;
    }
    faults_error(row->faults, source_line(row->sheet->source, csv_cell(row->headings, 0).at.line),
                 "no column is headed Name or Town");
    faults_help(row->faults, "say which holds the towns' names, with --column town=\"HEADING\"");
    return false;
}

/* A column headed Victory may say how much each town is worth. */
static void find_points(MapRow *row, const Csv *csv)
{
    int *of = row->columns.of;
    for (guint i = row->columns.row + 1; of[DETAIL_POINTS] == NO_COLUMN && i < csv->rows->len;
         i++) {
        int points = 0;
        if (!text_to_number(csv_cell(csv->rows->pdata[i], (guint)of[DETAIL_OBJECTIVE]).text,
                            &points) ||
            points <= 1)
            continue;
        of[DETAIL_POINTS] = of[DETAIL_OBJECTIVE];
        of[DETAIL_OBJECTIVE] = NO_COLUMN;
    }
}

static void read_rows(MapRow *row, const Csv *csv)
{
    Faults *faults = row->faults;
    const bool of_records = row->columns.kind != RECORD_KINDS;
    const int errors = faults->errors;
    const char *accented = NULL;
    for (guint i = row->columns.row + 1;
         i < csv->rows->len && faults->errors < errors + MOST_FAULTS; i++) {
        row->row = csv->rows->pdata[i];
        const Position last = csv_cell(row->row, row->row->len - 1).at;
        const char *name = cell_of(row, of_records ? 0 : MAP_NAME).text;
        accented = accented || g_str_is_ascii(name) ? accented : name;
        if (i + 1 == MOST_ROWS || row->draft->records->len == MOST_ROWS) {
            faults_error(faults, last, "over the limit of 10,000 rows a sheet of the map");
            faults_help(faults, "keep to what matters in the campaign");
            return;
        }
        if (is_title_or_headings(row))
            continue;
        if (!of_records && has(&row->columns, MAP_THROUGH)) {
            read_line(row);
        } else if (row->row->len > row->headings->len) {
            faults_error(faults, last, "this cell has no heading above it");
            faults_help(faults,
                        "if a name or a number in this row has a comma, put it in double quotes");
        } else {
            (of_records ? read_record : read_place)(row);
        }
    }
    if (accented && row->sheet->source->encoding.charset == CHARSET_WINDOWS_1252)
        map_draft_note(row->draft,
                       "The map was read as Windows-1252, which gives \"%s\"; --encoding names "
                       "another code page.",
                       accented);
}

void map_sheet_read(const Worksheet *sheet, const char *names, MapDraft *draft, Faults *faults)
{
    MapRow row = {sheet, draft, .faults = faults};
    if (!find_columns(sheet, names, &row.columns)) {
        faults_error(faults, IN_FILE(sheet->source->path),
                     "this has neither places nor lines, nor any other part of a campaign");
        faults_help(faults,
                    "head a sheet of places Name, Latitude, Longitude (or Name, Hex), and "
                    "one of roads and rivers Kind, Name, Through; export campaign shows the rest");
        return;
    }
    g_autoptr(Csv) csv = csv_split(sheet->source, row.columns.delimiter, MOST_ROWS, faults);
    if (!csv)
        return;
    cells_fill_dittos(csv, row.columns.row, NO_COLUMN, NULL);
    row.headings = csv->rows->pdata[row.columns.row];
    g_autofree char *path = g_filename_display_name(sheet->source->path);
    if (row.columns.kind == RECORD_KINDS && !has(&row.columns, MAP_THROUGH)) {
        if (!has(&row.columns, MAP_NAME) && !guess_names(&row, csv, path))
            return;
        find_points(&row, csv);
    }
    tell_ignored(&row, path);
    read_rows(&row, csv);
}
