/* Colour, for a terminal only. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Whether the stream is a terminal that can do more than print lines. */
bool terminal_is_smart(FILE *stream);

/* Writes text, picking out what matters if the stream may have colour. False if it fails. */
bool terminal_put(const char *text, FILE *stream);
