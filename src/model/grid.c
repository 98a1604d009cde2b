#include "model/grid.h"

#include <stdlib.h>

Grid *grid_new(int columns, int rows)
{
    Grid *grid = g_atomic_rc_box_new(Grid);
    *grid = (Grid){columns,
                   rows,
                   g_hash_table_new(NULL, NULL),
                   g_hash_table_new(NULL, NULL),
                   g_hash_table_new(NULL, NULL),
                   g_hash_table_new(NULL, NULL)};
    return grid;
}

static void grid_clear(gpointer data)
{
    Grid *grid = data;
    g_hash_table_unref(grid->barriers);
    g_hash_table_unref(grid->roads);
    g_hash_table_unref(grid->impassable);
    g_hash_table_unref(grid->names);
}

Grid *grid_ref(Grid *grid)
{
    return g_atomic_rc_box_acquire(grid);
}

void grid_unref(Grid *grid)
{
    g_atomic_rc_box_release_full(grid, grid_clear);
}

GridStep grid_offset(const Grid *grid, int from, int to)
{
    return (GridStep){(to - 1) % grid->columns - (from - 1) % grid->columns,
                      (to - 1) / grid->columns - (from - 1) / grid->columns};
}

int grid_step(const Grid *grid, int sector, GridStep step)
{
    const int column = (sector - 1) % grid->columns + step.east;
    const int row = (sector - 1) / grid->columns + step.south;
    const bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return inside ? row * grid->columns + column + 1 : 0;
}

bool grid_touches(const Grid *grid, int a, int b)
{
    const GridStep step = grid_offset(grid, a, b);
    return a != b && abs(step.east) <= 1 && abs(step.south) <= 1;
}

bool grid_is_diagonal(const Grid *grid, int a, int b)
{
    const GridStep step = grid_offset(grid, a, b);
    return step.east != 0 && step.south != 0;
}

/* The index of `to`, 0 to 8 by rows, in the 3 by 3 block of sectors that is centred on `from`. */
static int place_around(const Grid *grid, int from, int to)
{
    const GridStep step = grid_offset(grid, from, to);
    return 3 * (CLAMP(step.south, -1, 1) + 1) + CLAMP(step.east, -1, 1) + 1;
}

/* One key for two sectors that touch, in either order. */
static gpointer pair_of(const Grid *grid, int a, int b)
{
    return GINT_TO_POINTER(9 * MIN(a, b) + place_around(grid, MIN(a, b), MAX(a, b)));
}

void grid_add_barrier(Grid *grid, int a, int b)
{
    g_hash_table_add(grid->barriers, pair_of(grid, a, b));
}

void grid_add_road(Grid *grid, int a, int b)
{
    g_hash_table_add(grid->roads, pair_of(grid, a, b));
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

bool grid_check_exists(const Grid *grid, int sector, Position at, Severity severity, Faults *faults)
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
        return grid_check_exists(grid, sector, at, severity, faults);
    faults_add(faults, severity, at, "sector %d is impassable", sector);
    faults_help(faults, "give another, or change the <grid> in scenario.xml");
    return false;
}
