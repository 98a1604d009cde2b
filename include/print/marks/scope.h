/* The fields that a part of a form can see: those of its own item, then of those around it. */
#pragma once

#include "base/value.h"
#include "view/common/tree.h"

typedef struct Scope {
    json_t *fields;
    const struct Scope *outer; /* or NULL */
    json_t *read;              /* collects each field that is looked up through it; or NULL */
} Scope;

/* A field by a name such as "hits" or "rules.fire.held"; NULL if there is none. */
json_t *scope_find(const Scope *scope, const char *name);

/* As scope_find, but reports an error at `name` if there is no such field. */
json_t *scope_need(const Scope *scope, Value name, Faults *faults);

int scope_int(const Scope *scope, const char *name);

/* Whether a field has anything in it: not null, false, 0, "" or []. */
bool scope_is_filled(const json_t *field);

/* The words with each {field} filled in, and {{ made {. */
char *scope_fill(const Scope *scope, const char *words, Position at, Faults *faults);
