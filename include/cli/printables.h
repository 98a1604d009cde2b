/* The one table of what can be printed. */
#pragma once

#include "cli/call.h"

/* A `print` command, with its game open. */
typedef struct {
    Call *call;
    const Source *line;
    const Game *game;
    State *state; /* the page's own, which it may change */
    char *suffix; /* for the file's name, if this is not the usual document; or NULL */
} Request;

typedef struct {
    const char *word;                    /* also the name of its form */
    json_t *(*fields)(Request *request); /* NULL after an error */
} Printable;

/* Ends with a row whose word is NULL. */
extern const Printable PRINTABLES[];
