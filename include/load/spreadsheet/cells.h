/* A spreadsheet's cell, in the words that a scenario would have for it. */
#pragma once

#include "formats/csv.h"
#include "load/attributes.h"

/* Whether it says nothing, as - and n/a do. */
bool cell_is_blank(const char *text);

/* Whether it is what a formula leaves that has no value, such as #REF!. The second reports it. */
bool cell_has_failed(const char *text);
bool cell_report_if_failed(Cell cell, Faults *faults);

/* Gives each cell that says "ditto", or is merged with the one above, the text above it. That is
 * in the rows below `headings`; in the column `names` such a cell becomes blank, and a row of
 * nothing else is taken out. Adds to `lines` (int), unless that is NULL, those that say so in
 * words. */
void cells_fill_dittos(Csv *csv, guint headings, int names, GArray *lines);

/* "cavalry" for Light Horse, "1200" for 1,200. What is not understood comes back as it is. */
char *cell_translate(Attribute attribute, const char *text, const Rulebook *rules);

typedef enum {
    CELL_TEXT,
    CELL_NUMBER,
    CELL_SWITCH,
    CELL_WHEN,  /* a turn or a date */
    CELL_EVERY, /* so many turns, or each month */
    CELL_MONTH,
    CELL_PLACES /* one, or a list */
} CellForm;

/* A column of a campaign's sheet, and the attribute of scenario.xml that it gives. An export writes
 * the first heading. */
typedef struct {
    const char *attribute;
    const char *const *headings;
    CellForm form;
} CampaignColumn;

/* As cell_translate, from what a cell shows and its worksheet_exact. "" for a blank. */
char *cell_in_form(CellForm form, const char *shown, const char *exact);

/* Whether a cell that is in the form of a switch is on. Its text may be NULL. */
bool cell_is_on(Cell cell);
