/* Changing a game. Each function saves the journal whole, or returns false and leaves it alone. */
#pragma once

#include "game/game.h"
#include "game/history.h"

/* Applies every entry in `input` to the game's present state, and appends them: all or none. */
bool play_enter(Game *game, State *state, const Source *input, Faults *faults);

/* Amends, inserts or strikes a line, which `line` gives as the player typed it. The entry is judged
 * by the game as it stood there. It is ignored for a strike. `now` is the state of the whole
 * journal, and is spoilt. */
bool play_correct(Game *game, State *now, DeedKind kind, Value line, Position entry, Deed *deed,
                  Faults *faults);

bool play_undo(Game *game, Deed *deed, Faults *faults);
bool play_redo(Game *game, Deed *deed, Faults *faults);
