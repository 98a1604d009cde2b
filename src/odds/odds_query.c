#include "odds/odds_query.h"

static void step_clear(gpointer data)
{
    OddsStep *step = data;
    g_array_unref(step->dice);
    if (step->kind == ODDS_STEP_MELEE)
        g_ptr_array_unref(step->melee.support);
}

OddsQuery odds_query_begin(int repeat)
{
    const OddsQuery query = {.repeat = repeat,
                             .steps = g_array_new(FALSE, FALSE, sizeof(OddsStep)),
                             .rulings = g_ptr_array_new(),
                             .faces = g_array_new(FALSE, FALSE, sizeof(int))};
    g_array_set_clear_func(query.steps, step_clear);
    return query;
}

void odds_query_clear(OddsQuery *query)
{
    g_array_unref(query->steps);
    g_ptr_array_unref(query->rulings);
    g_array_unref(query->faces);
}

int odds_query_face(const OddsQuery *query, guint index)
{
    return index < query->faces->len ? g_array_index(query->faces, int, index) : 0;
}
