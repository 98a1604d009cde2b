/* A game folder, and the state that its three files come to. */
#pragma once

#include "model/state.h"
#include "text/xml.h"

#define SCENARIO_FILE "scenario.xml"
#define RULES_FILE "rules.ini"
#define JOURNAL_FILE "journal.txt"
#define OUTPUT_FOLDER "output"

typedef enum { GAME_READ, GAME_WRITE } GameAccess;

typedef struct {
    char *folder;
    char *data; /* the shipped files' folder */
    Source *journal;
    guint64 seed;
    Xml *scenario;     /* NULL if it cannot be read */
    Rulebook standard; /* the defaults */
    Rulebook rules;    /* at the start */
    int lock;          /* or -1 */
} Game;

/* Reads the files, first waiting its turn if it is to write. NULL only if there is no journal that
 * this release may touch; other faults are reported, and leave a game that can still be mended. */
Game *game_open(const char *folder, GameAccess access, const char *data, Faults *faults);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

enum { WHOLE_JOURNAL = G_MAXINT };

/* The state just before line `until` of the journal. */
State *game_replay(const Game *game, int until, Faults *faults);

/* The path of a file in a game's folder, as short as the player would write it. */
char *game_path(const char *folder, const char *name);
