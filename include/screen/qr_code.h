/* An address for a phone's camera to read off the terminal. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* With `in_colour` it is black on white, whatever the terminal's own colours. */
void qr_code_append(GString *out, const char *text, bool in_colour);
