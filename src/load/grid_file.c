#include "load/scenario_parts.h"

#include "base/text.h"
#include "formats/xml.h"

static bool check_size(int columns, int rows, Position at, Faults *faults)
{
    const bool fits = (gint64)columns * rows <= GRID_MOST_SECTORS;
    if (!fits) {
        faults_error(faults, at, "over the limit of 250,000 sectors");
        faults_help(faults, "make the grid smaller");
    }
    return fits;
}

bool grid_file_read_size(Value value, int *columns, int *rows, Faults *faults)
{
    g_auto(GStrv) parts = g_regex_split_simple(" *[xX×] *", value.text, 0, 0);
    if (g_strv_length(parts) == 2 && text_to_number(parts[0], columns) &&
        text_to_number(parts[1], rows) && *columns > 0 && *rows > 0)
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
            !grid_check_exists(grid, sector, value.at, SEVERITY_ERROR, faults))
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
            (barrier ? grid_add_barrier : grid_add_road)(grid, a, b);
        } else {
            faults_error(faults, value.at, "sectors %d and %d %s", a, b,
                         barrier ? "share no side" : "do not touch");
            faults_help(faults, "sectors are numbered by rows, %d to a row", grid->columns);
        }
    }
}

static void read_part(Grid *grid, const Xml *xml, const xmlNode *element, Pool *pool,
                      Faults *faults)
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
    const char *name = pool_text(pool, xml_optional(xml, element, "name"));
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

Grid *grid_file_read(const Xml *xml, xmlNode *element, Pool *pool, Faults *faults)
{
    const char *const *parts = NAMES("barrier", "road", "impassable", "sector");
    const Range range = {1, GRID_MOST_SECTORS};
    xml_check_attributes(xml, element, NAMES("columns", "rows"), faults);
    xml_check_content(xml, element, parts, false, faults);
    const int columns = xml_number(xml, element, "columns", range, REQUIRED, faults);
    const int rows = xml_number(xml, element, "rows", range, REQUIRED, faults);
    if (columns < 1 || rows < 1 || !check_size(columns, rows, xml_position(xml, element), faults))
        return NULL;
    Grid *grid = grid_new(columns, rows);
    FOR_EACH_ELEMENT (child, element)
        if (text_index(xml_name(child), parts) >= 0)
            read_part(grid, xml, child, pool, faults);
    return grid;
}
