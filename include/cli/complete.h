/* What the word being typed could be, for the prompt and for the shell. */
#pragma once

#include "cli/invocation.h"

/* The sorted words that could finish `line`, which begins with a command's word. `stem` is set to
 * the part of the line that they would replace. */
GPtrArray *complete_line(Invocation *invocation, const char *line, const char **stem);

/* As complete_line for a line that begins with the program's name; outputs one a line, for bash. */
void complete_for_shell(Invocation *invocation, const char *line);
