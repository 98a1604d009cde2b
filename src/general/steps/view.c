#include "general/steps/view.h"

#include "rules/common/seen.h"

static void look(View *view)
{
    const State *truth = view->actor->umpire->state;
    view->state = truth;
    if (!view->copies)
        return;
    State *seen = state_as_seen_by(truth, truth->campaign->camps[view->camp].side);
    g_ptr_array_add(view->copies, seen);
    view->state = seen;
}

View view_begin(Actor *actor, int camp)
{
    View view = {actor, camp, NULL,
                 actor->skips_copies ? NULL
                                     : g_ptr_array_new_with_free_func((GDestroyNotify)state_free)};
    look(&view);
    return view;
}

void view_clear(View *view)
{
    g_clear_pointer(&view->copies, g_ptr_array_unref);
}

void view_step(View *view, MapStep step)
{
    const State *truth = view->actor->umpire->state;
    step.force = step.force ? truth->roster->forces->pdata[step.force->number] : NULL;
    step.other = step.other ? truth->roster->forces->pdata[step.other->number] : NULL;
    step.town = step.town ? truth->campaign->map->places->pdata[step.town->number] : NULL;
    view->actor->steps->on_map(view->actor, step);
    look(view);
}
