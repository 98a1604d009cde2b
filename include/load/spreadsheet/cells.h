/* A spreadsheet's cell, in the words that a scenario would have for it. */
#pragma once

#include "formats/csv.h"
#include "load/attributes.h"

/* Whether it says nothing, as - and n/a do. */
bool cell_is_blank(const char *text);

/* Whether it is what a formula leaves that has no value, such as #REF!. It is reported if so. */
bool cell_report_if_failed(Cell cell, Faults *faults);

/* Gives each cell that says "ditto", or is merged with the one above, the text above it. That is
 * in the rows below `headings`; in the column `names` such a cell becomes blank, and a row of
 * nothing else is taken out. Adds to `lines` (int), unless that is NULL, those that say so in
 * words. */
void cells_fill_dittos(Csv *csv, guint headings, int names, GArray *lines);

/* "cavalry" for Light Horse, "1200" for 1,200. What is not understood comes back as it is. */
char *cell_translate(Attribute attribute, const char *text, const Rulebook *rules);
