/* The one table of commands, other than the entries, which have their own. */
#pragma once

#include "cli/call.h"

typedef struct {
    const char *word;
    bool (*run)(Call *call);    /* false if it was refused or failed */
    const char *const *options; /* each takes a value; NULL for none */
    const char *const *flags;   /* options that take none; or NULL */
    int least, most;            /* arguments */
    const char *usage; /* NULL for an entry that is sometimes a command; its help is the entry's */
    const char *summary;
    const char *details;
    const char *example;
} Command;

/* Ends with a row whose word is NULL. */
extern const Command COMMANDS[];

/* What `export` takes, NULL-terminated. */
extern const char *const EXPORTS[];

const Command *commands_find(const char *word);

/* Reports that `word` is neither a command nor an entry. */
void commands_report_unknown(const char *word, Faults *faults);

/* Runs the command or entry that these NULL-terminated words give. */
ExitStatus commands_dispatch(Call *call, char **words);

bool command_new(Call *call);
bool command_enter(Call *call);
bool command_status(Call *call);
bool command_log(Call *call);
bool command_undo(Call *call);
bool command_redo(Call *call);
bool command_amend(Call *call);
bool command_insert(Call *call);
bool command_strike(Call *call);
bool command_check(Call *call);
bool command_odds(Call *call);
bool command_print(Call *call);
bool command_export(Call *call);
bool command_add(Call *call);
bool command_review(Call *call);
bool command_scenarios(Call *call);
bool command_help(Call *call);
bool command_version(Call *call);

/* Entries, one a line, all or none. */
bool command_enter_lines(Call *call, const Source *input);

/* `enter` on a terminal. */
bool command_prompt(Call *call);

/* An entry given as a command. */
bool command_entry(Call *call);

/* Where the entry stands that begins at this argument, as in `amend LINE ENTRY`. Its text is in
 * `line`, which the caller frees. */
Position command_inner_entry(const Call *call, guint first, Source **line);

/* The units named by the arguments from `first` on, or all if none is; NULL after a fault. */
GPtrArray *command_units(Call *call, const State *state, guint first);
