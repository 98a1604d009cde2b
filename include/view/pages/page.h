/* What all pages share of the fields that forms print. docs/forms.md lists them; saved forms rely
 * on every one. */
#pragma once

#include "game/game.h"
#include "view/common/tree.h"

/* The fields that every document has: the title, the battle (which may be NULL), and the rules as
 * they stood when that ended. */
json_t *pages_common(const Game *game, const State *state, const Battle *battle);

/* A rule's footnote sign: † for our reading or house value, ‡ for the player's own, or "". */
const char *pages_footnote_sign(const Game *game, const State *state, const char *key);

/* A chapter for a binder. It takes the fields. */
json_t *pages_chapter(const char *form, const char *heading, const char *gist, json_t *fields);

/* "+5", or null for 0. */
json_t *pages_modifier(int modifier);

/* The colour of the camp's first side. */
json_t *pages_camp_colour(const State *state, const Battle *battle, int camp);

/* That `colour`, and whether it is `dark`. A side is dark or light on every map of a game. */
json_t *pages_camp_paint(const State *state, const Battle *battle, int camp);
