/* Changing a game. Each function saves the journal whole, or returns false and leaves it alone. */
#pragma once

#include "game/game.h"
#include "game/journal_edit.h"

/* Applies every entry in `input` to the game's present state, and appends them: all or none. */
bool play_enter(Game *game, State *state, const Source *input, Faults *faults);

/* The same, but nothing is saved. */
bool play_try(const Game *game, State *state, const Source *input, Faults *faults);

/* Amends, inserts or strikes a line, whose number `line` gives as the player typed it. `entry`,
 * which a strike ignores, is judged by the game as it stood at that line. `now` is the state of the
 * whole journal, and is spoilt. */
bool play_correct(Game *game, State *now, JournalEditKind kind, Value line, Position entry,
                  JournalEdit *edit, Faults *faults);

bool play_undo(Game *game, JournalEdit *edit, Faults *faults);
bool play_redo(Game *game, JournalEdit *edit, Faults *faults);
