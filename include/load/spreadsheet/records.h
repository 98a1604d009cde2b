/* The sheets of a campaign in which a row is one element of scenario.xml, or one setting. */
#pragma once

#include "load/spreadsheet/cells.h"

typedef enum {
    RECORD_SETTING,
    RECORD_SIDE,
    RECORD_NATION,
    RECORD_REINFORCEMENT,
    RECORD_CONDITION,
    RECORD_PLAN,
    RECORD_COMMAND,
    RECORD_KINDS
} RecordKind;

enum { RECORD_MOST_COLUMNS = 9 };

typedef struct {
    const char *name, *element;
    const char *const
        *marks; /* a sheet is of this kind if it has the first column and one of these headings */
    int needed; /* so many of the first columns must be filled */
    CampaignColumn columns[RECORD_MOST_COLUMNS + 1];
} RecordSheet;

extern const RecordSheet RECORD_SHEETS[RECORD_KINDS];

typedef struct {
    RecordKind kind;
    Cell cells[RECORD_MOST_COLUMNS]; /* the text of a blank is "" */
} Record;

/* One whose cells are all blank. */
Record *record_new(RecordKind kind, Position at);
Cell *record_cell(Record *record, const char *attribute);

/* The first of the `records` of this kind whose first cell has this name; or NULL. */
Record *records_find(const GPtrArray *records, RecordKind kind, const char *name);

/* The kind of sheet that has this row of headings, with the place of each column; or RECORD_KINDS.
 */
RecordKind record_kind_of(const GArray *headings, int columns[RECORD_MOST_COLUMNS]);

/* The settings that are no rule keys, as an export writes them. */
#define SETTINGS_OF_THE_SCENARIO NAMES("Title", "About", "Start", "Columns", "Rows", "Km", "Centre")

/* A setting's value; its text is NULL if it is not given. */
Value records_setting(const GPtrArray *records, const char *name);
