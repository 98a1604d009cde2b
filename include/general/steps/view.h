/* What a general on the map decides from: the game as his side knows it. */
#pragma once

#include "general/steps/actor.h"

typedef struct {
    Actor *actor;
    int camp;
    const State *state; /* as of his last step */
    GPtrArray *copies;  /* State: earlier ones too, so that no pointer into them dangles */
} View;

View view_begin(Actor *actor, int camp);
void view_clear(View *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(View, view_clear)

/* Takes the step in the game itself, and looks again. Its forces and town may be from any look. */
void view_step(View *view, MapStep step);
#define VIEW_STEP(view, ...) view_step(view, (MapStep){.kind = __VA_ARGS__})

/* The same force in the latest look. */
static inline Force *view_force(const View *view, const Force *force)
{
    return view->state->roster->forces->pdata[force->number];
}

static inline const Side *view_side(const View *view)
{
    return view->state->campaign->camps[view->camp].side;
}
