/* A game folder, and the state that its three files give when replayed. */
#pragma once

#include "base/pool.h"
#include "entry/common/die_questions.h"
#include "formats/xml.h"
#include "game/upgrade.h"
#include "model/state.h"
#include "os/progress.h"

#define JOURNAL_FILE "journal.txt"
#define OUTPUT_FOLDER "output"

/* A game that an earlier release saved is read as it stood, and goes by today's rules otherwise. */
typedef enum { GAME_READ, GAME_LOOK_AHEAD, GAME_WRITE } GameAccess;

typedef struct {
    char *folder;
    char *data; /* the shipped files' folder */
    Source *journal;
    guint64 seed;
    Xml *scenario;     /* NULL if it cannot be read */
    Pool *pool;        /* for the names in the rules */
    Rulebook standard; /* the defaults */
    Rulebook rules;    /* at the start */
    OldRules old_rules;
    int lock;                /* or -1 */
    Progress *progress;      /* told how far a long replay has got; or NULL */
    DieQuestions *questions; /* at the prompt or on the screen; else NULL */
    const Remote *remote;    /* or NULL */
    bool revealed;           /* the player has asked to see through the fog */
    bool latest_battle_only; /* the command shows no event of an earlier one but the notes */
} Game;

/* Reads the files, first waiting for the lock if it is to write. NULL only if there is no journal
 * that this release may touch; other faults are reported, and leave a game that can be mended. */
Game *game_open(const char *folder, GameAccess access, const char *data, Faults *faults);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

enum { WHOLE_JOURNAL = G_MAXINT };

/* The state just before line `until` of the journal. It is the truth: see shown.h before showing
 * it. */
State *game_replay(const Game *game, int until, Faults *faults);

/* A word that is another one whenever any of the game's three files has changed. */
char *game_stamp(const char *folder);

/* The path of a file in a game's folder, as short as the player would write it. */
char *game_path(const char *folder, const char *name);
