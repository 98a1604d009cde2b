/* A row of the table of commands, and finding one by its word. */
#pragma once

#include "cli/invocation.h"
#include "load/spreadsheet/army.h"

/* What a command's arguments are, for reading and completing them. */
typedef enum {
    ARGUMENTS_NAMES, /* of units, battles and the like */
    ARGUMENTS_ENTRY,
    ARGUMENTS_LINE_AND_ENTRY, /* as in amend 5 fire B2 F3 90 */
    ARGUMENTS_COMMAND_WORD,
    ARGUMENTS_EXPORT,
    ARGUMENTS_PRINTABLE, /* what to print, and then names */
} ArgumentKind;

struct Command {
    const char *word;
    bool (*run)(Invocation *invocation); /* false if it was refused or failed */
    const char *const *options;          /* each takes a value; NULL for none */
    const char *const *flags;            /* options that take none; or NULL */
    ArgumentKind takes;
    int least, most;   /* how many arguments it takes */
    bool on_screen;    /* it names no file, and is soon done */
    const char *usage; /* NULL for an entry that is sometimes a command; its help is the entry's */
    const char *summary;
    const char *details;
    const char *example;
};

/* NULL if there is none. */
const Command *command_find(const Invocation *invocation, const char *word);

/* Reports that `word` is neither a command nor an entry. */
void command_report_unknown(const Invocation *invocation, const char *word);

/* What --army and the options that go with it say. It borrows `as_typed`. */
ArmyFiles command_army_files(const Invocation *invocation, const char *as_typed);
