/* What the word being typed could be, for the prompt and for the shell. */
#pragma once

#include "cli/call.h"

/* The sorted words that could finish `line`, which begins with a command's word. `stem` is set to
 * the part of the line that they would replace. */
GPtrArray *complete_line(Call *call, const char *line, const char **stem);

/* The same for a line that begins with the program's name, one word a line, as bash wants them. */
void complete_for_shell(Call *call, const char *line);
