/* Armies from spreadsheets. Every row that is skipped, and everything assumed, is reported. */
#pragma once

#include "load/spreadsheet/headings.h"
#include "load/spreadsheet/map_draft.h"
#include "model/state.h"

typedef struct {
    Cell details[LEADER_DETAILS];
} ArmyLeader;

/* The units that begin a campaign together. Its strings last as long as the state and the map. */
typedef struct {
    const char *name;
    const char *location; /* as a scenario would give it */
    Position located_at;
    const Side *side;
    const char *id;
    GArray *leaders;             /* ArmyLeader */
    Cell details[FORCE_DETAILS]; /* the text is NULL where none is given */
} ArmyForce;

/* The unit that one row made, and the values that the row gave it. */
typedef struct {
    Unit *unit;
    AttributeValue
        settings[FIELD_SIDE]; /* by Attribute; the text is NULL where the row gives none */
    bool new_side;
    const ArmyForce *force; /* or NULL */
} ArmyRow;

/* What was made of one file. Each array is of strings. */
typedef struct {
    char *path;
    int units;
    GPtrArray *sides; /* "French (12)" */
    GPtrArray *used;  /* "Type as arm" */
    GPtrArray *ignored;
    GPtrArray *assumed;
} FileSummary;

typedef struct {
    GPtrArray *rows;      /* ArmyRow */
    GPtrArray *summaries; /* FileSummary */
    GPtrArray *forces;    /* ArmyForce */
    GPtrArray *notes;     /* sentences about anything but the sheets of units */
} Army;

/* The NULL-terminated words of --army and --column. Either may be NULL. */
typedef struct {
    const char *const *files;
    const char *const *columns;
    const char *encoding; /* or NULL */
    const char *command;  /* as it was typed, for a remedy to add to; or NULL */
    const MapDraft *map;  /* NULL unless the rows make forces */
} ArmyFiles;

/* Adds the files' units to the state's roster. NULL after an error, which spoils the state. */
Army *army_read(ArmyFiles files, State *state, Faults *faults);
void army_free(Army *army);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Army, army_free)
