#include "view/pages/pages.h"

#include "base/each.h"
#include "rules/common/knowledge.h"
#include "rules/turn/turn.h"
#include "view/pages/page.h"

/* More than this stand two abreast. */
enum { CHARTS_A_COLUMN = 4 };

typedef enum { FIGURE_MEN, FIGURE_FOOD, FIGURE_TEMPERATURE } Figure;

static int figure_of(const TurnFigures *figures, Figure figure, guint index)
{
    if (figure == FIGURE_TEMPERATURE)
        return MAX(g_array_index(figures->temperatures, int, index), 0);
    return figure == FIGURE_MEN ? figures->men[index] : figures->food[index];
}

/* One figure's values: at the start, at the end of each turn, and at present. */
static json_t *chart_json(const State *state, const char *name, const char *what, Figure figure,
                          guint index)
{
    const Campaign *campaign = state->campaign;
    const TurnFigures now = turn_figures(state);
    json_t *values = json_array();
    for (guint turn = 0; turn < MIN(campaign->figures->len, (guint)campaign->turn); turn++)
        json_array_append_new(
            values, json_integer(figure_of(&g_array_index(campaign->figures, TurnFigures, turn),
                                           figure, index)));
    const int last = figure_of(&now, figure, index);
    json_array_append_new(values, json_integer(last));
    g_array_unref(now.temperatures);
    return TREE(
        {"name", tree_string(name)}, {"what", tree_string(what)}, {"now", json_integer(last)},
        {"values", values},
        {"ceiling", json_integer(figure == FIGURE_TEMPERATURE ? state->rules.politics.breaks : 0)});
}

json_t *pages_charts(const Game *game, const State *state)
{
    const Campaign *campaign = state->campaign;
    const TurnFigures *first = &g_array_index(campaign->figures, TurnFigures, 0);
    g_autoptr(json_t) charts = json_array();
    for (guint camp = 0; camp < CAMPS && first->men[0] + first->men[1] != 0; camp++)
        if (campaign->camps[camp].side != knowledge_veiled_side(state))
            json_array_append_new(charts, chart_json(state, campaign->camps[camp].side->name, "men",
                                                     FIGURE_MEN, camp));
    for (guint camp = 0; camp < CAMPS && state->rules.food.on; camp++)
        if (campaign->camps[camp].side != knowledge_veiled_side(state))
            json_array_append_new(charts,
                                  chart_json(state, campaign->camps[camp].side->name,
                                             "food, carried and in towns", FIGURE_FOOD, camp));
    FOR_EACH (const Nation, nation, state->roster->nations)
        if (state->rules.politics.on && nation->temperature != UNSTATED)
            json_array_append_new(charts, chart_json(state, nation->name, "political temperature",
                                                     FIGURE_TEMPERATURE, nation_at));
    if (json_array_size(charts) == 0)
        return NULL;
    json_t *page = pages_common(game, state, NULL);
    const size_t abreast = json_array_size(charts) > CHARTS_A_COLUMN ? 2 : 1;
    json_object_set_new(page, "charts", tree_rows(g_steal_pointer(&charts), abreast));
    return page;
}
