/* The events of a campaign, in words and in JSON. */
#pragma once

#include "model/state.h"
#include "view/tree.h"

/* For the terminal a force goes by its id, and the dice are shown. A page has its name, and leaves
 * out the routine. */
typedef enum { VOICE_TERMINAL, VOICE_PAGE } Voice;

/* "" for NULL. */
const char *tidings_name(const Force *force, Voice voice);

/* A bare number means little on a page, so there it gets its nearest place. Interned. */
const char *tidings_place(const State *state, Hex hex, Voice voice);

/* A sentence; NULL if there is nothing to say. */
char *tidings_tell_one(const State *state, const Event *event, Voice voice);

/* A sentence for the event at `*index`, and for any after it, up to `to`, that it speaks for; the
 * index is moved past them. NULL if there is nothing to say. */
char *tidings_tell(const State *state, guint *index, guint to, Voice voice);

json_t *tiding_json(const State *state, const Event *event);

/* "turn 3, 3 April 1813". */
char *tidings_when(const State *state, int turn);
