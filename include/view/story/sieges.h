/* A siege, told once as a whole. */
#pragma once

#include "view/prose/writer.h"

/* Whether this CAMPAIGN_SIEGE is the last that is known of its siege. */
bool sieges_is_last(const State *state, guint index);

/* Tells the siege that ends with that event. True if the town fell, which it then has told. */
bool sieges_tell(Writer *writer, guint last, guint wording);
