/* The one table of what can be printed. */
#pragma once

#include "cli/invocation.h"

/* A `print` command, with its game open. */
typedef struct {
    Invocation *invocation;
    const Source *line;
    const Game *game;
    State *state; /* replayed for this page alone, which may change it */
    char *suffix; /* for the file's name, if this is not the usual document; or NULL */
} PrintRequest;

typedef struct {
    const char *word;                         /* also the name of its form */
    json_t *(*fields)(PrintRequest *request); /* NULL after an error */
} Printable;

/* Ends with a row whose word is NULL. */
extern const Printable PRINTABLES[];
