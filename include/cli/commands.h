/* The one table of commands, other than the entries, which have their own. */
#pragma once

#include "cli/command.h"

/* Ends with a row whose word is NULL. */
extern const Command COMMANDS[];

/* What `export` takes, NULL-terminated. */
extern const char *const EXPORTS[];

bool command_new(Invocation *invocation);
bool command_enter(Invocation *invocation);
bool command_serve(Invocation *invocation);
bool command_status(Invocation *invocation);
bool command_log(Invocation *invocation);
bool command_undo(Invocation *invocation);
bool command_redo(Invocation *invocation);
bool command_amend(Invocation *invocation);
bool command_insert(Invocation *invocation);
bool command_strike(Invocation *invocation);
bool command_check(Invocation *invocation);
bool command_odds(Invocation *invocation);
bool command_simulate(Invocation *invocation);
bool command_print(Invocation *invocation);
bool command_export(Invocation *invocation);
bool command_add(Invocation *invocation);
bool command_review(Invocation *invocation);
bool command_scenarios(Invocation *invocation);
bool command_help(Invocation *invocation);
bool command_version(Invocation *invocation);

/* Enters the lines of `input`, each an entry. If one is refused, none is kept. */
bool command_enter_lines(Invocation *invocation, const Source *input);

/* What `print` would write, as a PDF or a web page; NULL after an error. `name` is set to its
 * file's usual name, without the ending. */
GBytes *command_print_bytes(Invocation *invocation, bool for_the_web, char **name);

/* An entry given as a command. */
bool command_entry(Invocation *invocation);

/* The position of the entry that begins at argument `first`, as in `amend LINE ENTRY`. It points
 * into `*line`, which the caller frees. */
Position command_inner_entry(const Invocation *invocation, guint first, Source **line);

/* The units named by the arguments from `first` on, or all if none is; NULL after a fault. */
GPtrArray *command_units(Invocation *invocation, const State *state, guint first);
