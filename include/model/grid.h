/* The map as a grid of sectors, numbered by rows from 1. */
#pragma once

#include "base/faults.h"

enum { GRID_MOST_SECTORS = 250000 };

/* An offset between two sectors: so many columns east and rows south. */
typedef struct {
    int east, south;
} GridStep;

typedef struct {
    int columns, rows;
    GHashTable *barriers;   /* of pairs of sectors */
    GHashTable *roads;      /* likewise */
    GHashTable *impassable; /* of sectors */
    GHashTable *names;      /* sector -> its name */
} Grid;

/* A grid does not change once it has been read, so copies of a state share it by its count of
 * references. */
Grid *grid_new(int columns, int rows);
Grid *grid_ref(Grid *grid);
void grid_unref(Grid *grid);

/* The two sectors must touch. */
void grid_add_barrier(Grid *grid, int a, int b);
void grid_add_road(Grid *grid, int a, int b);

/* Whether the grid has this sector. Otherwise reports a fault of this severity. */
bool grid_check_exists(const Grid *grid, int sector, Position at, Severity severity,
                       Faults *faults);

/* Whether troops can stand there. Otherwise reports a fault of this severity. */
bool grid_check_sector(const Grid *grid, int sector, Position at, Severity severity,
                       Faults *faults);

/* The sector at that offset from `sector`; 0 beyond the grid's edge. */
int grid_step(const Grid *grid, int sector, GridStep step);
GridStep grid_offset(const Grid *grid, int from, int to);

/* Whether two sectors share a side or a corner. */
bool grid_touches(const Grid *grid, int a, int b);
bool grid_is_diagonal(const Grid *grid, int a, int b);

bool grid_is_barred(const Grid *grid, int a, int b);
bool grid_has_road(const Grid *grid, int a, int b);
bool grid_is_impassable(const Grid *grid, int sector);

/* NULL if it has none. */
const char *grid_name(const Grid *grid, int sector);

/* The direction from a sector to one that touches it: "NW", or in words "north-west". */
const char *grid_direction(const Grid *grid, int from, int to);
const char *grid_direction_in_words(const Grid *grid, int from, int to);
