#include "screen/page/steps.h"

static void step_free(gpointer step)
{
    g_array_unref(((Step *)step)->actions);
    g_free(step);
}

GPtrArray *steps_new(void)
{
    return g_ptr_array_new_with_free_func(step_free);
}

Step *steps_add(GPtrArray *steps, const char *heading)
{
    Step *step = g_new0(Step, 1);
    *step = (Step){heading, .actions = g_array_new(FALSE, FALSE, sizeof(Action))};
    g_ptr_array_add(steps, step);
    return step;
}

Action *step_add(Step *step, ActionKind kind, const char *label, const char *line)
{
    g_array_append_vals(step->actions, &(Action){kind, label, .line = line}, 1);
    return &g_array_index(step->actions, Action, step->actions->len - 1);
}
