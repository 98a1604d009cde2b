/* Entries read for `odds`. Each is rehearsed with made-up dice, so that what play would refuse is
 * refused here in the same words, and leaves what it asks in the entry's question. */
#pragma once

#include "game/throws.h"

/* Reads a line of them. The units and the half-bound are then as they were, but the state is fit
 * only for working out the odds. */
bool asking_read(State *state, Position line, Question *question, Faults *faults);

/* For an entry whose first word is known. False, with an error, if it has no odds here. */
bool asking_begin(Entry *entry);

/* Each does nothing for an entry that is being played. The first takes the move's dice, up to so
 * many, from those that the entry has queued. */
void asking_add_move(Entry *entry, Move move, guint dice);
void asking_add_face(Entry *entry, int face);
