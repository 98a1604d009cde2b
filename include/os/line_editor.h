/* Reading lines at a prompt, with editing, history and completion, by libedit. */
#pragma once

#include "base/faults.h"

#include <glib.h>
#include <stdbool.h>

typedef struct LineEditor LineEditor;

/* Each function is given the context. Text comes as the terminal's own bytes. */
typedef struct {
    char *(*prompt)(void *context); /* borrowed */
    /* The words that could finish the line, as an array of strings. `stem` is set to a copy of the
     * part that they would replace. */
    GPtrArray *(*complete)(void *context, const char *line, char **stem);
    bool (*take)(void *context, LineEditor *editor, const char *line); /* false to stop */
    void *context;
} LineHandler;

/* Reads lines until the handler says stop or the input ends. The history is kept between runs. */
void line_editor_run(LineHandler *handler);

/* For the handler's `take`: reads one more line, which is kept out of the history. NULL if the
 * player drops it with Ctrl-C, or the input ends. The line that `take` was given does not outlast
 * this. */
char *line_editor_ask(LineEditor *editor, const char *question);

/* To be called first. False, with an error, if the library is missing. */
bool line_editor_load(Faults *faults);
