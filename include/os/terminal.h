/* The terminal: whether there is one, asking for a line, and colour. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Whether the stream is a terminal that can do more than print lines. */
bool terminal_is_smart(FILE *stream);

/* Writes text, colouring its key words if the stream may have colour. False if the write fails. */
bool terminal_put(const char *text, FILE *stream);

/* Whether standard input is a terminal. */
bool terminal_is_input(void);

/* The bytes of a line of standard input, asked for with `prompt` if that is a terminal. NULL at the
 * end of the input. */
char *terminal_ask(const char *prompt);
