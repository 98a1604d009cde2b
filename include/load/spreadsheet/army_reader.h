/* What the parts of the reader of armies share, as they go down one sheet. */
#pragma once

#include "formats/csv.h"
#include "load/spreadsheet/army.h"

enum { FAULTS_A_COLUMN = 5 };

/* Why a row was not read just as it stands. The file's summary lists these. */
typedef enum {
    NOTE_TITLE,
    NOTE_HEADINGS,
    NOTE_NEW_HEADINGS,
    NOTE_TOTAL,
    NOTE_NO_TOTAL,
    NOTE_GROUP,
    NOTE_OUTLINE,
    NOTE_FILLED,
    NOTE_DITTO,
    NOTE_SPELLING,
    NOTE_BARE,
    NOTE_CORPS,
    NOTE_COMMANDER,
    NOTE_NO_DIVISION,
    ROW_NOTES
} RowNote;

typedef struct {
    State *state;
    Army *army;
    ColumnChoices *mapping;
    const MapDraft *map; /* or NULL */
    Faults *faults;
    guint sides_before; /* that the game had without any spreadsheet */
    GHashTable *told;   /* "attribute:text", for the cells that have been refused */
    GPtrArray *unknown; /* their texts, where --column could say what they mean */
    GPtrArray *mends;   /* the words of --column that would */

    /* The rest is of one sheet. */
    const Worksheet *worksheet;
    SpreadsheetColumns columns;
    const GArray *headings;
    guint first_row;                /* of the army's */
    const char *above[FIELD_COUNT]; /* the last side, formations, commanders, nation and force */
    const char *corps_above;
    guint outline; /* a bit for each rank of formation that heads the rows below it */
    const char *brigade_above, *brigadier_above; /* in such an outline; or NULL */
    bool grouped; /* a row has named a formation for those below it */
    int blanks[FIELD_COUNT];
    int misread[FIELD_COUNT];
    GHashTable *firsts;       /* the spelling, corps or commander with which a name was first met */
    GArray *notes[ROW_NOTES]; /* int: lines */
    GArray *places;           /* Position: of each unit's name */
} ArmyReader;

/* Its text is "" if it is blank or has no column. */
Cell army_cell(const ArmyReader *sheet, const GArray *row, int field);
/* The cell in that form, with a text that lasts as long as the state; NULL for a blank. */
Cell army_cell_in_form(const ArmyReader *sheet, const GArray *row, int field, CellForm form);
const char *army_heading(const ArmyReader *sheet, int field);
void army_note_row(ArmyReader *sheet, RowNote note, const GArray *row);

/* In army_rows.c: tells units from titles, totals and the like. */
void army_read_row(ArmyReader *sheet, const GArray *row);

/* In army_outline.c: an order of battle that lists each formation, and then its units. */
void army_find_outline(ArmyReader *sheet, const Csv *csv);

/* False if the row is no formation of the outline. */
bool army_read_outline_row(ArmyReader *sheet, const GArray *row);

/* Of one whose formations have totals, and so have been read as units. */
void army_warn_of_outline(const ArmyReader *sheet);

/* In army_groups.c. Reads the row's side, division, formation and nation into `above`. A merged
 * cell is saved as CSV in its first row alone, so a blank may be filled in from the row above.
 * Returns whether any was. */
bool army_read_groups(ArmyReader *sheet, const GArray *row);

/* The innermost of the row's formations, made if need be; or NULL. */
const Formation *army_formation(ArmyReader *sheet, const GArray *row, const Side *side);

/* The row's force, made if need be. */
const ArmyForce *army_force(ArmyReader *sheet, const GArray *row, const Side *side);

/* The side of the rows that are being read, made if need be. */
const Side *army_side(const ArmyReader *sheet);

/* In army_units.c. */
void army_read_unit(ArmyReader *sheet, const GArray *row);

/* In file_summary.c. `side_from` says where the side's name came from, if no column gives it. */
FileSummary *file_summary_new(const ArmyReader *sheet, const char *side_from);
void file_summary_free(gpointer data);
