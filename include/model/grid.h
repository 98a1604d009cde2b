/* The map as a grid of sectors, numbered by rows from 1. */
#pragma once

#include "text/xml.h"

enum { GRID_MOST_SECTORS = 250000 };

/* The sector, if any, that is so many columns east and rows south of another. */
typedef struct {
    int east, south;
} Step;

typedef struct {
    int columns, rows;
    GHashTable *barriers;   /* of pairs of sectors */
    GHashTable *roads;      /* likewise */
    GHashTable *impassable; /* of sectors */
    GHashTable *names;      /* sector -> its name, interned */
} Grid;

Grid *grid_read(const Xml *xml, xmlNode *element, Faults *faults);
void grid_free(Grid *grid);

/* A size written as 6x3. */
bool grid_read_size(Value value, int *columns, int *rows, Faults *faults);

/* Whether troops can stand there. Otherwise reports a fault of this severity. */
bool grid_check_sector(const Grid *grid, int sector, Position at, Severity severity,
                       Faults *faults);

/* 0 beyond the edge. */
int grid_step(const Grid *grid, int sector, Step step);
Step grid_offset(const Grid *grid, int from, int to);

/* By a side or a corner. */
bool grid_touches(const Grid *grid, int a, int b);
bool grid_is_diagonal(const Grid *grid, int a, int b);

bool grid_is_barred(const Grid *grid, int a, int b);
bool grid_has_road(const Grid *grid, int a, int b);
bool grid_is_impassable(const Grid *grid, int sector);

/* NULL if it has none. */
const char *grid_name(const Grid *grid, int sector);

/* Where a sector that it touches lies: "NW", or in words "north-west". */
const char *grid_direction(const Grid *grid, int from, int to);
const char *grid_direction_in_words(const Grid *grid, int from, int to);
