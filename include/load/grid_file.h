/* Reading a scenario's <grid>. docs/piles.md describes it. */
#pragma once

#include "base/pool.h"
#include "formats/xml.h"
#include "model/grid.h"

/* NULL after an error in its size. */
Grid *grid_file_read(const Xml *xml, xmlNode *element, Pool *pool, Faults *faults);

/* A size written as 6x3. */
bool grid_file_read_size(Value value, int *columns, int *rows, Faults *faults);
