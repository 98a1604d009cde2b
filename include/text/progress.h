/* A line that shows how far long work has got. It is silent until progress_begin is called. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Work that goes on for `delay` microseconds from now shows on this terminal. */
void progress_begin(FILE *terminal, gint64 delay);

/* Cheap enough to call at every step. */
void progress_step(const char *what, guint done, guint total);

/* Rubs the line out, and is silent again. */
void progress_end(void);
