/* The events of a campaign, in words and in JSON. */
#pragma once

#include "model/state.h"
#include "view/tree.h"

/* For the terminal a force goes by its id, and the dice are shown. A page has its name, and leaves
 * out the routine. */
typedef enum { VOICE_TERMINAL, VOICE_PAGE } Voice;

/* A sentence for the event at `*index`, and for any after it, up to `to`, that it speaks for; the
 * index is moved past them. NULL if there is nothing to say. */
char *tidings_tell(const State *state, guint *index, guint to, Voice voice);

json_t *tiding_json(const State *state, const Event *event);

/* "turn 3, 3 April 1813". */
char *tidings_when(const State *state, int turn);
