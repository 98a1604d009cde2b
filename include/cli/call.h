/* One run of the program: what was asked, and what it has to say. */
#pragma once

#include "game/game.h"
#include "view/tree.h"

typedef enum { EXIT_DONE, EXIT_REFUSED, EXIT_USAGE } ExitStatus;

typedef struct {
    const char *program;
    const char *folder;
    bool json;
    const char *word;     /* the command or entry */
    GPtrArray *arguments; /* the words after it that are not options, as the shell gave them */
    GHashTable *options;  /* "--from" -> its values, as an array of strings */
    char *data;           /* the shipped files' folder, once it is needed */
    Faults *faults;
    bool all_warnings; /* show each in full, however many there are */
    bool verbatim;     /* the output is data, and takes no colour */
    GString *out;
} Call;

void call_init(Call *call, const char *program);
void call_clear(Call *call);

/* NULL if there is none. */
const char *call_argument(const Call *call, guint index);
const char *call_option(const Call *call, const char *name);

/* Every value of an option that may be repeated, NULL-terminated; or NULL. */
const char *const *call_options(const Call *call, const char *name);
void call_add_option(Call *call, const char *name, const char *value);

/* NULL, with an error, if the shipped files cannot be found. */
const char *call_data(Call *call);
Game *call_open(Call *call, GameAccess access);

/* The game's present state; NULL if there is no game, or if there has been any error. */
State *call_replay(Call *call, const Game *game);

/* Bytes from the shell as one clean line of UTF-8. */
char *call_clean(const char *bytes);

/* The command word and its arguments as one line of an entry's words, for faults to quote. */
Source *call_line(const Call *call);

/* An argument as clean UTF-8, and where it stands in call_line. */
char *call_value(const Call *call, const Source *line, guint index, Position *at);

/* Adds this tree, which it takes, to the output. */
void call_json(Call *call, json_t *tree);

/* Shows the faults and then the output, and forgets both. False if they could not be written. */
bool call_flush(Call *call);

/* Writes a file for the player, but never over one of the game's own, and answers with its path. */
bool call_write(Call *call, const char *path, GBytes *bytes);
