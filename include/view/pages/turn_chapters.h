/* The diary's chapters on the campaign between its battles. */
#pragma once

#include "game/game.h"

#include <jansson.h>

/* Adds the chapters for these events. If a battle follows, `prelude` is its report's list of that
 * name, and takes what is too little for a chapter; otherwise it is NULL. */
void pages_add_turns(json_t *chapters, const Game *game, const State *state, guint from, guint to,
                     json_t *prelude);

/* Adds the verdict, if the war is over, and the enemy's marches, if a fog has been lifted. */
void pages_add_closing(json_t *chapters, const Game *game, const State *state);
