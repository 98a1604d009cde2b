/* All that one view of the game is made from. */
#pragma once

#include "game/game.h"
#include "print/marks/layout_context.h"
#include "screen/page/visit.h"

/* An entry that has been applied to a copy of the game, to see what it would ask and do. */
typedef struct {
    const char *line; /* NULL until one has been tried */
    State *state;     /* afterwards */
    DieQuestions questions;
    Faults *faults;
    bool taken; /* it lacks no die, and is not refused */
} Trial;

typedef struct {
    const Game *game;
    const State *state; /* as the player knows it */
    Visit visit;
    FontMetrics metrics;
    const Faults *refusal; /* of the tap that led to this view; or NULL */
    Trial trial;
    Pool *pool; /* for texts that last as long as the scene */
} Scene;

/* Takes `truth`, the game's present state. */
Scene scene_begin(const Game *game, State *truth, Visit visit, FontMetrics metrics);
void scene_clear(Scene *scene);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

/* Tries a line with the visit's dice. A scene can try only one. */
void scene_try(Scene *scene, const char *line);

/* Texts that last as long as the scene. scene_keep takes its text, and scene_word gives a name as
 * an entry needs it. */
const char *scene_text(const Scene *scene, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *scene_keep(const Scene *scene, char *text);
const char *scene_word(const Scene *scene, const char *name);

/* The visit with nothing chosen or begun. */
Visit scene_plain_visit(const Scene *scene);
