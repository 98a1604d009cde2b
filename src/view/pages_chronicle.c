/* The diary's chapters on the campaign between its battles, and its charts. */
#include "view/pages.h"

#include "campaign/turn.h"
#include "text/date.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/ground.h"
#include "view/labels.h"
#include "view/tidings.h"

/* A chapter never runs past a multiple of this, so that its map stays legible and its pages, once
 * printed, stay as they are. */
enum { TURNS_A_CHAPTER = 10, CHARTS_A_ROW = 2 };

static json_t *date_json(const State *state, int turn)
{
    const char *date = campaign_date_text(state->campaign, &state->rules, turn);
    return tree_take(date ? date_in_words(date) : NULL);
}

/* Moves the index past the event. NULL if it has no place in the story. */
static char *tell(const State *state, guint *index, guint to)
{
    const Event *event = state_event(state, *index);
    if (event_is_tiding(event))
        return tidings_tell(state, index, to, VOICE_PAGE);
    ++*index;
    if (event->kind == EVENT_BATTLE)
        return g_strdup_printf("Battle was joined: %s.", event->battle->name);
    if (event->kind == EVENT_END) {
        g_autofree char *result = label_result(event->battle);
        return g_strdup_printf("%s ended. %s.", event->battle->name, result);
    }
    if (event->in_battle)
        return NULL;
    if (event->kind == EVENT_CHOICE)
        return label_choice(event);
    if (event->kind == EVENT_RULING)
        return g_strdup_printf("Allowed, though %s.", event->text);
    return event->kind == EVENT_STRAIN && event->strain.dropped
               ? g_strdup_printf("%s suffered from the pace.", event->unit->name)
               : NULL;
}

static json_t *turn_in(json_t *turns, const State *state, int turn)
{
    json_t *last = json_array_get(turns, json_array_size(turns) - 1);
    if (last && tree_int(last, "turn") == turn)
        return last;
    last = TREE({"turn", json_integer(turn)}, {"date", date_json(state, turn)},
                {"text", json_string("")}, {"notes", json_array()});
    json_array_append_new(turns, last);
    return last;
}

static json_t *turns_json(const State *state, guint from, guint to)
{
    json_t *turns = json_array();
    for (guint i = from; i < to;) {
        const Event *event = state_event(state, i);
        g_autofree char *sentence = tell(state, &i, to);
        const bool is_note = event->kind == EVENT_NOTE && !event->in_battle;
        json_t *turn = sentence || is_note ? turn_in(turns, state, event->turn) : NULL;
        if (is_note)
            json_array_append_new(tree_list(turn, "notes"),
                                  TREE({"text", tree_string(event->text)}));
        if (sentence)
            json_object_set_new(turn, "text",
                                json_sprintf("%s %s", tree_text(turn, "text"), sentence));
    }
    return turns;
}

static char *gist_of(const State *state, guint from, guint to)
{
    static const struct {
        EventKind kind;
        const char *one, *many;
    } deeds[] = {{EVENT_FIGHT, "fight", "fights"},
                 {EVENT_TAKEN, "town taken", "towns taken"},
                 {EVENT_DEFECTION, "nation changes its mind", "nations change their minds"},
                 {EVENT_MUSTER, "army mustered", "armies mustered"}};
    g_autoptr(GPtrArray) parts = plain_strings();
    for (size_t deed = 0; deed < G_N_ELEMENTS(deeds); deed++) {
        int count = 0;
        for (guint i = from; i < to; i++)
            count += state_event(state, i)->kind == deeds[deed].kind;
        g_autofree char *number = label_count(count);
        if (count > 0)
            g_ptr_array_add(
                parts,
                g_strjoin(" ", number, count == 1 ? deeds[deed].one : deeds[deed].many, NULL));
    }
    g_autofree char *list = g_strjoinv(", ", (char **)parts->pdata);
    return g_strconcat("On the map", *list ? ": " : "", list, NULL);
}

static void add_chapter(json_t *chapters, const Game *game, const State *state, guint from,
                        guint to)
{
    g_autoptr(json_t) turns = turns_json(state, from, to);
    if (json_array_size(turns) == 0)
        return;
    const int first = tree_int(json_array_get(turns, 0), "turn");
    const int last = tree_int(json_array_get(turns, json_array_size(turns) - 1), "turn");
    g_autofree char *range = label_range(first, last);
    g_autofree char *heading = g_strdup_printf("Turn%s %s", first == last ? "" : "s", range);
    g_autofree char *gist = gist_of(state, from, to);
    json_t *page = pages_common(game, state, NULL);
    json_object_update_new(
        page, TREE({"heading", tree_string(heading)}, {"date", date_json(state, first)},
                   {"turns", json_incref(turns)}, {"map", ground_marches(state, from, to)}));
    json_array_append_new(chapters, pages_chapter("turns", heading, gist, page));
}

void pages_add_turns(json_t *chapters, const Game *game, const State *state, guint from, guint to)
{
    for (guint i = from; i < to; i++)
        if (state_event(state, i)->kind == EVENT_TURN &&
            state_event(state, i)->turn % TURNS_A_CHAPTER == 1) {
            add_chapter(chapters, game, state, from, i);
            from = i;
        }
    add_chapter(chapters, game, state, from, to);
}

typedef enum { FIGURE_MEN, FIGURE_FOOD, FIGURE_TEMPERATURE } Figure;

static int figure_of(const Reckoning *reckoning, Figure figure, guint index)
{
    if (figure == FIGURE_TEMPERATURE)
        return MAX(g_array_index(reckoning->temperatures, int, index), 0);
    return figure == FIGURE_MEN ? reckoning->men[index] : reckoning->food[index];
}

/* From the start, through the end of each turn, to now. */
static json_t *chart_json(const State *state, const char *name, const char *what, Figure figure,
                          guint index)
{
    const Campaign *campaign = state->campaign;
    const Reckoning now = turn_reckon(state);
    json_t *values = json_array();
    for (guint turn = 0; turn < MIN(campaign->reckonings->len, (guint)campaign->turn); turn++)
        json_array_append_new(
            values, json_integer(figure_of(&g_array_index(campaign->reckonings, Reckoning, turn),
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
    const Reckoning *first = &g_array_index(campaign->reckonings, Reckoning, 0);
    g_autoptr(json_t) charts = json_array();
    for (guint camp = 0; camp < CAMPS && first->men[0] + first->men[1] != 0; camp++)
        json_array_append_new(
            charts, chart_json(state, campaign->camps[camp].side->name, "men", FIGURE_MEN, camp));
    for (guint camp = 0; camp < CAMPS && state->rules.food.on; camp++)
        json_array_append_new(charts, chart_json(state, campaign->camps[camp].side->name,
                                                 "food, carried and in towns", FIGURE_FOOD, camp));
    FOR_EACH (const Nation, nation, state->roster->nations)
        if (state->rules.politics.on && nation->temperature != UNSTATED)
            json_array_append_new(charts, chart_json(state, nation->name, "political temperature",
                                                     FIGURE_TEMPERATURE, nation_at));
    if (json_array_size(charts) == 0)
        return NULL;
    json_t *page = pages_common(game, state, NULL);
    json_object_set_new(page, "charts", tree_rows(g_steal_pointer(&charts), CHARTS_A_ROW));
    return page;
}
