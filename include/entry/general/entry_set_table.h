/* The keys of `set` that concern a unit's place on the table. */
#pragma once

#include "entry/common/entry.h"

/* Each is NULL if it is not given. */
typedef struct {
    const Word *at, *facing, *cover;
} TableChanges;

TableChanges set_table_read(Entry *entry);

/* Applies and stores them, for `units` (Unit). */
void set_table_apply(Entry *entry, const GPtrArray *units, TableChanges changes);
