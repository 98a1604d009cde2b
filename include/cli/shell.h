/* The ways in: a command line, the prompt, completion and the manual page. */
#pragma once

#include "cli/invocation.h"
#include "view/common/tree.h"

/* From the words of a command line to the command that they ask for. Runs the command or entry that
 * these NULL-terminated words give. */
ExitStatus dispatch_command(Invocation *invocation, char **words);

/* Runs an entry or a command that was typed as one line, with no shell to split it. `from` names
 * the place in faults. False if it is refused. */
bool typed_line_run(Invocation *invocation, const char *from, const char *text);

/* `enter` on a terminal. Each line opens the game afresh, so the prompt holds nothing unsaved.
 * Takes lines until the player quits. False if there is no game. */
bool prompt_run(Invocation *invocation);

/* What the word being typed could be, for the prompt and for the shell. */

/* The sorted words that could finish `line`, which begins with a command's word. `stem` is set to
 * the part of the line that they would replace. */
GPtrArray *complete_line(Invocation *invocation, const char *line, const char **stem);

/* As complete_line for a line that begins with the program's name; outputs one a line, for bash. */
void complete_for_shell(Invocation *invocation, const char *line);

/* The files that are installed for man and for bash. */

/* `topics` has the lists "commands" and "entries" that help shows. */
void manual_append_page(GString *out, const json_t *topics, const char *dice);

void manual_append_completion(GString *out);
