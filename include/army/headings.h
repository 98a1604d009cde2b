/* Which column of a player's spreadsheet holds what. */
#pragma once

#include "model/attributes.h"
#include "text/csv.h"

/* The unit's attributes come first, by Attribute. */
typedef enum {
    FIELD_SIDE = ATTRIBUTE_MARKERS,
    FIELD_DIVISION,
    FIELD_FORMATION,
    FIELD_DIVISION_COMMANDER,
    FIELD_FORMATION_COMMANDER,
    FIELD_COUNT
} Field;

enum { NO_COLUMN = -1 };

/* As --column and the export name it. */
const char *field_name(Field field);

/* What the player has said with --column. */
typedef struct {
    char *headings[FIELD_COUNT]; /* NULL to guess; "" to have none */
    bool met[FIELD_COUNT];       /* some file has had that heading */
    GHashTable *values;          /* "FIELD:folded value" -> what it means */
} Mapping;

/* `words` are NULL-terminated: name=Title, size=, or arm:HA=artillery. */
Mapping mapping_read(const char *const *words, Faults *faults);
void mapping_clear(Mapping *mapping);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mapping, mapping_clear)

/* What the player says this cell means; or NULL. */
const char *mapping_value(const Mapping *mapping, Field field, const char *text);

typedef struct {
    char delimiter;
    guint row;           /* of the headings */
    int of[FIELD_COUNT]; /* or NO_COLUMN */
    int corps;           /* likewise; if it is not the division */
    bool twice;          /* the names' heading stands over two columns */
} Columns;

/* Finds the delimiter and the row of headings. False, with an error, if no column gives names. */
bool columns_find(const Source *source, Mapping *mapping, Columns *columns, Faults *faults);
