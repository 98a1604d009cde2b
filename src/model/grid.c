#include "model/grid.h"

#include "text/plain.h"

#include <stdlib.h>

void grid_free(Grid *grid)
{
    g_hash_table_unref(grid->barriers);
    g_hash_table_unref(grid->roads);
    g_hash_table_unref(grid->impassable);
    g_hash_table_unref(grid->names);
    g_free(grid);
}

Step grid_offset(const Grid *grid, int from, int to)
{
    return (Step){(to - 1) % grid->columns - (from - 1) % grid->columns,
                  (to - 1) / grid->columns - (from - 1) / grid->columns};
}

int grid_step(const Grid *grid, int sector, Step step)
{
    const int column = (sector - 1) % grid->columns + step.east;
    const int row = (sector - 1) / grid->columns + step.south;
    const bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return inside ? row * grid->columns + column + 1 : 0;
}

bool grid_touches(const Grid *grid, int a, int b)
{
    const Step step = grid_offset(grid, a, b);
    return a != b && abs(step.east) <= 1 && abs(step.south) <= 1;
}

bool grid_is_diagonal(const Grid *grid, int a, int b)
{
    const Step step = grid_offset(grid, a, b);
    return step.east != 0 && step.south != 0;
}

/* Which of the nine sectors of a block, by rows, `to` is with `from` in the middle. */
static int place_around(const Grid *grid, int from, int to)
{
    const Step step = grid_offset(grid, from, to);
    return 3 * (CLAMP(step.south, -1, 1) + 1) + CLAMP(step.east, -1, 1) + 1;
}

/* One key for two sectors that touch, in either order. */
static gpointer pair_of(const Grid *grid, int a, int b)
{
    return GINT_TO_POINTER(9 * MIN(a, b) + place_around(grid, MIN(a, b), MAX(a, b)));
}

bool grid_is_barred(const Grid *grid, int a, int b)
{
    return grid_touches(grid, a, b) && g_hash_table_contains(grid->barriers, pair_of(grid, a, b));
}

bool grid_has_road(const Grid *grid, int a, int b)
{
    return grid_touches(grid, a, b) && g_hash_table_contains(grid->roads, pair_of(grid, a, b));
}

bool grid_is_impassable(const Grid *grid, int sector)
{
    return g_hash_table_contains(grid->impassable, GINT_TO_POINTER(sector));
}

const char *grid_name(const Grid *grid, int sector)
{
    return g_hash_table_lookup(grid->names, GINT_TO_POINTER(sector));
}

const char *grid_direction(const Grid *grid, int from, int to)
{
    static const char *const points[] = {"NW", "N", "NE", "W", "", "E", "SW", "S", "SE"};
    return points[place_around(grid, from, to)];
}

const char *grid_direction_in_words(const Grid *grid, int from, int to)
{
    static const char *const points[] = {"north-west", "north",      "north-east", "west",      "",
                                         "east",       "south-west", "south",      "south-east"};
    return points[place_around(grid, from, to)];
}

static bool check_exists(const Grid *grid, int sector, Position at, Severity severity,
                         Faults *faults)
{
    const bool exists = sector >= 1 && sector <= grid->columns * grid->rows;
    if (!exists) {
        faults_add(faults, severity, at, "the grid has no sector %d", sector);
        faults_help(faults, "its sectors are 1 to %d, numbered by rows",
                    grid->columns * grid->rows);
    }
    return exists;
}

bool grid_check_sector(const Grid *grid, int sector, Position at, Severity severity, Faults *faults)
{
    if (!grid_is_impassable(grid, sector))
        return check_exists(grid, sector, at, severity, faults);
    faults_add(faults, severity, at, "sector %d is impassable", sector);
    faults_help(faults, "give another, or change the <grid> in scenario.xml");
    return false;
}

static bool check_size(int columns, int rows, Position at, Faults *faults)
{
    const bool fits = (gint64)columns * rows <= GRID_MOST_SECTORS;
    if (!fits) {
        faults_error(faults, at, "over the limit of 250,000 sectors");
        faults_help(faults, "make the grid smaller");
    }
    return fits;
}

bool grid_read_size(Value value, int *columns, int *rows, Faults *faults)
{
    g_auto(GStrv) parts = g_regex_split_simple(" *[xX×] *", value.text, 0, 0);
    if (g_strv_length(parts) == 2 && plain_number(parts[0], columns) &&
        plain_number(parts[1], rows) && *columns > 0 && *rows > 0)
        return check_size(*columns, *rows, value.at, faults);
    faults_error(faults, value.at, "%s cannot be \"%s\"", value.key, value.text);
    faults_help(faults, "give its columns and rows, as in 6x3");
    return false;
}

/* The sectors that an attribute lists, as an array of int; empty after an error. */
static GArray *read_sectors(const Grid *grid, Value value, Faults *faults)
{
    GArray *sectors = g_array_new(FALSE, FALSE, sizeof(int));
    g_auto(GStrv) words = g_strsplit_set(value.text ? value.text : "", " ,", -1);
    for (int i = 0; words[i]; i++) {
        int sector = 0;
        value.text = words[i];
        if (!*value.text)
            continue;
        if (!value_number(value, 1, GRID_MOST_SECTORS, &sector, faults) ||
            !check_exists(grid, sector, value.at, SEVERITY_ERROR, faults))
            return g_array_set_size(sectors, 0);
        g_array_append_val(sectors, sector);
    }
    return sectors;
}

static void read_links(Grid *grid, Value value, bool barrier, Faults *faults)
{
    g_autoptr(GArray) list = read_sectors(grid, value, faults);
    const int *sectors = (const int *)(void *)list->data;
    if (list->len == 1 || (barrier && list->len > 2)) {
        faults_error(faults, value.at, "%s takes two sectors%s", value.key,
                     barrier ? "" : " or more");
        faults_help(faults, "write %s", barrier ? "between=\"9 10\"" : "through=\"15 9 3\"");
        return;
    }
    for (guint i = 1; i < list->len; i++) {
        const int a = sectors[i - 1];
        const int b = sectors[i];
        if (grid_touches(grid, a, b) && !(barrier && grid_is_diagonal(grid, a, b))) {
            g_hash_table_add(barrier ? grid->barriers : grid->roads, pair_of(grid, a, b));
        } else {
            faults_error(faults, value.at, "sectors %d and %d %s", a, b,
                         barrier ? "share no side" : "do not touch");
            faults_help(faults, "sectors are numbered by rows, %d to a row", grid->columns);
        }
    }
}

static void read_part(Grid *grid, const Xml *xml, const xmlNode *element, Faults *faults)
{
    xml_check_content(xml, element, NAMES(NULL), false, faults);
    const bool barrier = xml_is(element, "barrier");
    if (barrier || xml_is(element, "road")) {
        const char *key = barrier ? "between" : "through";
        xml_check_attributes(xml, element, NAMES(key), faults);
        read_links(grid, xml_required(xml, element, key, faults), barrier, faults);
        return;
    }
    const bool impassable = xml_is(element, "impassable");
    const char *key = impassable ? "sector" : "number";
    const char *name = xml_name_of(xml, element, "name");
    xml_check_attributes(xml, element, NAMES(key, "name"), faults);
    g_autoptr(GArray) sectors = read_sectors(grid, xml_required(xml, element, key, faults), faults);
    for (guint i = 0; i < sectors->len; i++) {
        gpointer sector = GINT_TO_POINTER(g_array_index(sectors, int, i));
        if (impassable)
            g_hash_table_add(grid->impassable, sector);
        if (name)
            g_hash_table_insert(grid->names, sector, (char *)name);
    }
}

Grid *grid_read(const Xml *xml, xmlNode *element, Faults *faults)
{
    const char *const *parts = NAMES("barrier", "road", "impassable", "sector");
    const Range range = {1, GRID_MOST_SECTORS};
    xml_check_attributes(xml, element, NAMES("columns", "rows"), faults);
    xml_check_content(xml, element, parts, false, faults);
    const int columns = xml_number(xml, element, "columns", range, REQUIRED, faults);
    const int rows = xml_number(xml, element, "rows", range, REQUIRED, faults);
    if (columns < 1 || rows < 1 || !check_size(columns, rows, xml_position(xml, element), faults))
        return NULL;
    Grid *grid = g_new0(Grid, 1);
    *grid = (Grid){columns,
                   rows,
                   g_hash_table_new(NULL, NULL),
                   g_hash_table_new(NULL, NULL),
                   g_hash_table_new(NULL, NULL),
                   g_hash_table_new(NULL, NULL)};
    FOR_EACH_ELEMENT (child, element)
        if (plain_index(xml_name(child), parts) >= 0)
            read_part(grid, xml, child, faults);
    return grid;
}
