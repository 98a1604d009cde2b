/* The fields that forms print. docs/forms.md lists them; saved forms rely on every one. */
#pragma once

#include "game/game.h"
#include "view/tree.h"

/* `units` is an array of Unit. */
json_t *pages_cards(const Game *game, const State *state, const GPtrArray *units);
json_t *pages_sheet(const Game *game, const State *state, const GPtrArray *units);
json_t *pages_report(const Game *game, const State *state, const Battle *battle);
json_t *pages_plans(const Game *game, const State *state, Faults *faults);

/* `battle` is NULL before the first. */
json_t *pages_setup(const Game *game, const State *state, const Battle *battle);

/* The title page, with a chapter for each battle and one for the service records. */
json_t *pages_diary(const Game *game, const State *state);

/* The fields that every document has: the title, the battle (which may be NULL) and the rules. */
json_t *pages_common(const Game *game, const State *state, const Battle *battle);

json_t *pages_reference(const Game *game, const State *state);

/* Whether a unit's card would be printed the same in two states. */
bool pages_same_card(const State *then, const Unit *before, const State *now, const Unit *unit);

/* † for our reading or house value, ‡ for the player's own, or nothing. */
const char *pages_mark(const Game *game, const State *state, const char *key);

/* In pages_campaign.c, for a game that has a map. `forces` is an array of Force. */
json_t *pages_map(const Game *game, const State *state);
json_t *pages_forces(const Game *game, const State *state, const GPtrArray *forces);

/* In pages_chronicle.c. The first adds the diary's chapters for the turns in these events, and the
 * second gives its charts; NULL if there is nothing to chart. */
void pages_add_turns(json_t *chapters, const Game *game, const State *state, guint from, guint to);
json_t *pages_charts(const Game *game, const State *state);

/* A chapter for a binder. It takes the fields. */
json_t *pages_chapter(const char *form, const char *heading, const char *gist, json_t *fields);
