/* A line on the terminal that shows how far long work has got. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* A Progress that is all zeros shows nothing. */
typedef struct {
    FILE *terminal;
    gint64 due; /* when the line is next drawn */
    bool shown;
} Progress;

/* The line appears on this terminal only if the work is still going after `delay` microseconds. */
Progress progress_begin(FILE *terminal, gint64 delay);

/* Cheap enough to call at every step. `progress` may be NULL. */
void progress_step(Progress *progress, const char *what, guint done, guint total);

/* Rubs the line out, and shows nothing more. */
void progress_end(Progress *progress);
