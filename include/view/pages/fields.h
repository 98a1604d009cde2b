/* Fields that several pages share, or that one has many of. */
#pragma once

#include "game/game.h"
#include "model/state.h"
#include "view/common/tree.h"

#include <jansson.h>

/* The hits at which divisions and armies give way, as fields for a page. */

/* Each has `hits_so_far` in a battle, and null fields where the ending is off or none of its units
 * is in the battle. Before a battle, every surviving unit counts. */

/* `shaken_at` and `broken_at`. */
json_t *break_points_of_division(const State *state, const Formation *division);

/* `beaten_at`, and `with_allies` if that is for more sides than this. */
json_t *break_points_of_army(const State *state, const Side *side);

/* The ground of a battle, as fields for the parts that draw it. */

/* Null for no plan. `battle`, which may be NULL, names the edges and zones. */
json_t *ground_plan(const TablePlan *plan, const Battle *battle, const Rulebook *rules);

/* The sectors around the battle, which may be NULL; null if there is no grid. */
json_t *ground_grid(const State *state, const Battle *battle);

/* A shape, which may be NULL, as [[x, y]]. */
json_t *ground_points(const GArray *shape);

/* When units came to a battle, and what it did to their fragility. */

/* [{"when", "side", "text"}]: those who came or are to come, and those who never did. */
json_t *participant_arrivals(const State *state, const Battle *battle);

/* A unit in one battle: {"fragility", "class", "today", "moved", "outcome", "reason"}. */
json_t *participant_fragility(const State *state, const Battle *battle, const Participant *part);

/* A campaign's map, as fields for the part that draws it. */

/* The campaign's map as it stands. */
json_t *map_fields_now(const State *state);

/* As it stood before an event, with the sightings made from the event `since`. Its counters bear
 * names. They are those of leaders and of the `featured` forces or, if that is NULL, of the armies.
 */
json_t *map_fields_before(const State *state, guint since, guint before, const GPtrArray *featured);

json_t *map_fields_point(Point point);

/* The marches of a part of a campaign, as trails on its map. The part of the map where forces
 * marched in these events, with their trails, as it stood after the last event; null if no force
 * marched. With `only`, it has that side's trails alone. */
json_t *march_fields(const State *state, guint from, guint to, const Side *only);

/* Each side's plans and the progress of its muster, for the map's page. Empty if the campaign has
 * no mobilization. */
json_t *timetables_json(const State *state);

/* The diary's chapters on the campaign between its battles. */

/* Adds the chapters for these events. If a battle follows, `prelude` is its report's list of that
 * name, and takes what is too little for a chapter; otherwise it is NULL. */
void pages_add_turns(json_t *chapters, const Game *game, const State *state, guint from, guint to,
                     json_t *prelude);

/* Adds the verdict, if the war is over, and the enemy's marches, if a fog has been lifted. */
void pages_add_closing(json_t *chapters, const Game *game, const State *state);
