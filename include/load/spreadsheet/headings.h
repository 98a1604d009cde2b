/* Which column of a player's spreadsheet holds what. */
#pragma once

#include "formats/workbook/worksheets.h"
#include "load/spreadsheet/cells.h"

/* What a campaign's sheet of forces says of a leader, and of a force. */
typedef enum {
    LEADER_NAME,
    LEADER_RATING,
    LEADER_PRIZE,
    LEADER_CHIEF,
    LEADER_NATION,
    LEADER_DETAILS
} LeaderDetail;
typedef enum {
    FORCE_ID,
    FORCE_FOOD,
    FORCE_ARRIVES,
    FORCE_GARRISON,
    FORCE_ALONE,
    FORCE_DETAILS
} ForceDetail;
extern const CampaignColumn LEADER_COLUMNS[LEADER_DETAILS];
extern const CampaignColumn FORCE_COLUMNS[FORCE_DETAILS];

/* The unit's attributes come first, by Attribute. */
typedef enum {
    FIELD_SIDE = ATTRIBUTE_MARKERS,
    FIELD_DIVISION,
    FIELD_FORMATION,
    FIELD_DIVISION_COMMANDER,
    FIELD_FORMATION_COMMANDER,
    FIELD_FORCE, /* from here on, only where there is a map */
    FIELD_LOCATION,
    FIELD_LEADER,                                   /* and the rest of his details */
    FIELD_FORCE_ID = FIELD_LEADER + LEADER_DETAILS, /* likewise */
    FIELD_COMMAND_KIND = FIELD_FORCE_ID + FORCE_DETAILS,
    FIELD_TOWN, /* of a sheet of towns */
    FIELD_COUNT
} SpreadsheetField;

enum { NO_COLUMN = -1, ROWS_SEARCHED = 30 /* for headings */ };

/* As --column and the export name it. */
const char *spreadsheet_field_name(SpreadsheetField field);

/* What the player has said with --column. */
typedef struct {
    char *headings[FIELD_COUNT]; /* NULL to guess; "" to have none */
    bool met[FIELD_COUNT];       /* some file has had that heading */
    GHashTable *values;          /* "FIELD:folded value" -> what it means */
    bool own_rules, forces;      /* whether the columns for these are sought */
} ColumnChoices;

/* `words` are NULL-terminated: name=Title, size=, or arm:HA=artillery. */
ColumnChoices column_choices_read(const char *const *words, Faults *faults);
void column_choices_clear(ColumnChoices *mapping);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ColumnChoices, column_choices_clear)

/* What the player says this cell means; or NULL. */
const char *column_choices_value(const ColumnChoices *mapping, SpreadsheetField field,
                                 const char *text);

typedef struct {
    char delimiter;
    guint row;           /* of the headings */
    int of[FIELD_COUNT]; /* or NO_COLUMN */
    int corps;           /* the Corps column, unless that gives the division; or NO_COLUMN */
    bool twice;          /* the names' heading stands over two columns */
    bool guessed;        /* that heading is no usual one */
    int known;           /* how many of the row's cells are headings */
} SpreadsheetColumns;

/* What is in this column; FIELD_COUNT if it is ignored. */
SpreadsheetField spreadsheet_field_of(const SpreadsheetColumns *columns, guint column);

/* Takes this row as the headings. */
void spreadsheet_columns_read(const GArray *row, const ColumnChoices *mapping,
                              SpreadsheetColumns *columns);

/* Finds the delimiter and the row of headings. False, with an error, if no column gives names. */
bool spreadsheet_columns_find(const Worksheet *sheet, ColumnChoices *mapping,
                              SpreadsheetColumns *columns, Faults *faults);

/* What may stand between the sheet's cells. */
const char *spreadsheet_delimiters(const Worksheet *sheet);

/* The row's cells, in the form in which headings are compared. */
GPtrArray *headings_of_row(const GArray *row);

/* The column under the first of the `wanted` that is there, or NO_COLUMN. It is not found again. */
int headings_take(GPtrArray *headings, const char *const *wanted);

/* The one column that could hold names, under this row of headings; or NO_COLUMN. `used` says, by
 * column, which have another use. */
int headings_guess_names(const Csv *csv, guint row, const bool *used);
