/* One run of the program: what was asked, and what it has to say. */
#pragma once

#include "entry/common/die_questions.h"
#include "game/game.h"
#include "os/progress.h"
#include "view/common/tree.h"

typedef enum { EXIT_DONE, EXIT_REFUSED, EXIT_USAGE } ExitStatus;

typedef struct Command Command;

typedef struct {
    const char *program;
    const Command *commands; /* all that there are, ending with a row whose word is NULL */
    const char *folder;
    bool json, reveal;
    const char *word;     /* the command or entry */
    GPtrArray *arguments; /* the words after it that are not options, as the shell gave them */
    GHashTable *options;  /* "--from" -> its values, as an array of strings */
    char *data;           /* the shipped files' folder, once it is needed */
    Faults *faults;
    Progress progress;
    bool all_warnings;       /* show every warning in full, however many there are */
    bool verbatim;           /* the output is data, and takes no colour */
    DieQuestions *questions; /* for an entry that is typed at the prompt, or tapped; else NULL */
    const Remote *remote;    /* NULL unless it comes from the screen */
    bool outdated;           /* the game has changed since the screen's page was made */
    bool
        terse; /* the answer leaves out what is due and what to pencil in: the screen shows those */
    bool wants_prompt; /* `enter` was given on a terminal, and the caller is to open the prompt */
    guint listed;      /* items of the JSON list that is being written */
    GString *out;
} Invocation;

void invocation_init(Invocation *invocation, const char *program, const Command *commands);
void invocation_clear(Invocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

/* NULL if there is none. */
const char *invocation_argument(const Invocation *invocation, guint index);
const char *invocation_option(const Invocation *invocation, const char *name);

/* Every value of an option that may be repeated, NULL-terminated; or NULL. */
const char *const *invocation_options(const Invocation *invocation, const char *name);
void invocation_add_option(Invocation *invocation, const char *name, const char *value);

/* NULL, with an error, if the shipped files cannot be found. */
const char *invocation_data(Invocation *invocation);
Game *invocation_open(Invocation *invocation, GameAccess access);

/* The game's present state; NULL if there is no game, or if there has been any error. */
State *invocation_replay_truth(Invocation *invocation, const Game *game);
/* The same, as the player knows it. */
State *invocation_replay(Invocation *invocation, const Game *game);

/* Bytes from the shell as one clean line of UTF-8. */
char *invocation_clean(const char *bytes);

/* The same, in quotes if a shell would need them. */
char *invocation_for_shell(const char *bytes);

/* The command word and its arguments as one line of an entry's words, for faults to quote. */
Source *invocation_line(const Invocation *invocation);

/* An argument as clean UTF-8, and where it stands in invocation_line. */
char *invocation_value(const Invocation *invocation, const Source *line, guint index, Position *at);

/* Adds this tree, which it takes, to the output. */
void invocation_json(Invocation *invocation, json_t *tree);

/* Shows the faults and then the output, and forgets both. False if they could not be written. */
bool invocation_flush(Invocation *invocation);

/* Writes a file for the player, never over one that overwrite.h protects, and outputs its path. */
bool invocation_write(Invocation *invocation, const char *path, GBytes *bytes);

/* Reads an option's value as a number from 1 to `most`, if it is given. False after an error. */
bool invocation_number(Invocation *invocation, const char *name, int most, int *number);

/* The command with its arguments and options, as a shell would take it again. */
char *invocation_as_typed(const Invocation *invocation);

/* For a JSON answer whose last member is a list too long to hold as a tree. `head` has that list,
 * empty. Each takes its tree, and the output is written as it grows. */
void invocation_begin_list(Invocation *invocation, json_t *head);
void invocation_add_to_list(Invocation *invocation, json_t *item);
void invocation_end_list(Invocation *invocation);

/* Writes out what there is of a long answer so far. */
void invocation_spill(Invocation *invocation);
