#include "screen/page/page.h"

#include "entry/entry_table.h"
#include "game/journal.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"
#include "screen/page/html.h"
#include "screen/page/panel.h"
#include "screen/page/picture.h"
#include "screen/page/tabs.h"
#include "view/common/labels.h"
#include "view/prose/score.h"
#include "view/terminal/answer.h"
#include "view/terminal/log.h"

#include <string.h>

static const char *const TAB_LABELS[TABS] = {[TAB_TABLE] = "Table",
                                             [TAB_SHEET] = "Sheet",
                                             [TAB_MAP] = "Map",
                                             [TAB_STORY] = "Story",
                                             [TAB_TYPE] = "Type"};

static json_t *take_html(GString *html)
{
    return tree_take(g_string_free(html, FALSE));
}

static bool has_tab(const State *state, Tab tab)
{
    return tab == TAB_TABLE ? picture_has_table(state)
           : tab == TAB_MAP ? state->campaign != NULL
                            : tab != TAB_ANY;
}

static Tab usual_tab(const State *state)
{
    const Battle *battle = state_open_battle(state);
    if (state->campaign && !battle)
        return TAB_MAP;
    return has_tab(state, TAB_TABLE) && (!battle || generals_command_in(battle)) ? TAB_TABLE
                                                                                 : TAB_SHEET;
}

static json_t *tabs_html(const Scene *scene)
{
    GString *out = g_string_new(NULL);
    for (Tab tab = TAB_TABLE; tab < TABS; tab++)
        if (has_tab(scene->state, tab))
            html_add_show_button(out, tab == scene->visit.tab ? BUTTON_CHOSEN : BUTTON_PLAIN,
                                 TAB_LABELS[tab], (Visit){.tab = tab});
    return take_html(out);
}

static json_t *heading_html(const Scene *scene)
{
    const State *state = scene->state;
    const Battle *battle = state_open_battle(state);
    const Campaign *campaign = state->campaign;
    g_autofree char *moment = battle     ? label_half(battle, battle->half)
                              : campaign ? label_turn(state, campaign->turn)
                                         : NULL;
    g_autoptr(GString) standing = g_string_new(battle   ? battle->name
                                               : moment ? state->title
                                                        : NULL);
    if (battle && battle_has_begun(battle))
        g_string_assign(standing, scene_keep(scene, score_text(battle, ending_score(state, battle),
                                                               battle->half)));
    else if (campaign && campaign->over && campaign->result)
        g_string_assign(standing, campaign->result);
    else if (campaign && !battle && state->rules.weather.on)
        g_string_append_printf(standing, "; %s weather", WEATHER_NAMES[campaign->weather]);
    if (moment)
        *moment = g_ascii_toupper(*moment);
    GString *out = g_string_new(NULL);
    html_add(out, "<h1>%s</h1><p>%s</p>", moment ? moment : state->title, standing->str);
    return take_html(out);
}

/* The first line of those that one `undo` would take back; 0 if there is none. */
static int latest_line(const Source *journal)
{
    for (int line = source_lines(journal); line > 0; line--) {
        g_autofree char *text = source_copy_line(journal, line);
        if (journal_is_entry(journal, line) && !g_str_has_suffix(g_strchomp(text), " " WITH_ABOVE))
            return line;
    }
    return 0;
}

static char *stored_words(const Source *journal, int line)
{
    g_autofree char *shown = journal_shown_line(journal, line);
    return stored_line_brief(shown);
}

/* The latest entry, whoever made it, and what came of it. */
static void append_latest(GString *out, const Scene *scene)
{
    enum { MOST_EVENTS_IN_FULL = 200 };
    const State *state = scene->state;
    const int line = latest_line(scene->game->journal);
    if (!line)
        return;
    guint from = state->events->len;
    while (from > 0 && state_event(state, from - 1)->line >= line)
        from--;
    g_autoptr(GString) answer = g_string_new(NULL);
    if (state->events->len - from <= MOST_EVENTS_IN_FULL)
        answer_append(answer, state, from, state->events->len, "");
    html_add(out, "<p class=\"words\"><code>%s</code></p>",
             scene_keep(scene, stored_words(scene->game->journal, line)));
    html_add_answer(out, answer->str);
}

static void append_outcome(GString *out, const Scene *scene, const Outcome *outcome)
{
    const int line = latest_line(scene->game->journal);
    g_autofree char *word = g_strndup(outcome->line, strcspn(outcome->line, " "));
    const EntryKind *kind = entry_table_find_short(word);
    const bool is_entry = outcome->changed && line && kind && !kind->plays_turns;
    g_autofree char *stored = is_entry ? stored_words(scene->game->journal, line) : NULL;
    const bool renamed = stored && !g_str_has_prefix(stored, word);
    html_add(out, "<p class=\"words\"><code>%s</code>",
             stored && !renamed ? stored : outcome->line);
    if (renamed)
        html_add(out, " kept as <code>%s</code>", stored);
    g_string_append(out, "</p>");
    if (outcome->changed)
        html_add_answer(out, outcome->answer);
    else
        html_add(out, "<pre tabindex=\"0\">%s</pre>", outcome->answer);
    if (g_str_equal(word, "undo"))
        html_add_enter_button(out, BUTTON_PLAIN, "Redo", "redo", scene_plain_visit(scene));
}

static json_t *latest_html(const Scene *scene, const Outcome *outcome, const Faults *of_the_game)
{
    GString *out = g_string_new(NULL);
    if (outcome && !outcome->answer && !outcome->refused && outcome->faults)
        html_add_faults(out, outcome->faults, SEVERITY_ERROR);
    if (outcome && outcome->answer)
        append_outcome(out, scene, outcome);
    else
        append_latest(out, scene);
    html_add_faults(out, outcome && outcome->answer ? outcome->faults : of_the_game,
                    SEVERITY_WARNING);
    return take_html(out);
}

static void add_tab(json_t *view, Scene *scene)
{
    GString *main = g_string_new(NULL);
    GString *panel = g_string_new(NULL);
    const Tab tab = scene->visit.tab;
    if (tab == TAB_TYPE) {
        type_tab_append(main, scene);
        type_tab_append_panel(panel, scene);
    } else if (tab == TAB_STORY) {
        const char *document = story_tab_document(scene);
        json_object_set_new(view, "story", tree_string(document));
        g_string_append(
            main, document ? "" : "<p class=\"help\">The story begins with the first battle.</p>");
        story_tab_append_panel(panel, scene);
        if (scene->refusal)
            html_add_faults(panel, scene->refusal, SEVERITY_ERROR);
    } else {
        panel_append(panel, scene);
    }
    if (tab == TAB_SHEET)
        sheet_tab_append(main, scene);
    if (tab == TAB_MAP && !visit_has_dice(scene->visit))
        force_list_append(panel, scene);
    if (tab == TAB_TABLE || tab == TAB_MAP)
        json_object_set_new(view, "picture",
                            (tab == TAB_MAP ? picture_of_map : picture_of_table)(scene));
    json_object_update_new(view, TREE({"main", take_html(main)}, {"panel", take_html(panel)}));
}

/* The files are at fault. The line is still there, for `undo`, `amend` or `strike`. */
static json_t *view_of_faults(const Faults *faults, const Outcome *outcome)
{
    GString *main = g_string_new("<div class=\"help\">");
    GString *panel = g_string_new(NULL);
    html_add_faults(main, faults, SEVERITY_ERROR);
    g_string_append(main, "</div>");
    type_tab_append_line(panel, "", (Visit){0});
    if (outcome && outcome->refused)
        html_add_faults(panel, outcome->faults, SEVERITY_ERROR);
    return TREE({"title", json_string("Halfbound")},
                {"heading", json_string("<h1>The game cannot be read</h1>")},
                {"visit", json_string("")}, {"tabs", json_string("")}, {"latest", json_string("")},
                {"main", take_html(main)}, {"panel", take_html(panel)});
}

static json_t *view_of_game(Scene *scene, const Outcome *outcome, const Faults *of_the_game)
{
    const State *state = scene->state;
    const Battle *battle = state_open_battle(state);
    if (!has_tab(state, scene->visit.tab))
        scene->visit.tab = usual_tab(state);
    scene->refusal = outcome && outcome->refused ? outcome->faults : NULL;
    const bool has_general = battle ? generals_command_in(battle)
                                    : state->campaign && campaign_generals(state->campaign) > 0;
    json_t *view =
        TREE({"title", tree_string(state->title)}, {"heading", heading_html(scene)},
             {"tabs", tabs_html(scene)}, {"latest", latest_html(scene, outcome, of_the_game)},
             {"waiting", json_string(has_general ? "The general is thinking…" : "One moment…")});
    add_tab(view, scene);
    json_object_set_new(view, "visit", tree_take(visit_query(scene->visit)));
    return view;
}

json_t *page_view(Invocation *invocation, Visit visit, FontMetrics metrics, const Outcome *outcome)
{
    /* Taken first: if the game changes while it is read, the page is then known to be out of date.
     */
    char *stamp = game_stamp(invocation->folder);
    g_autoptr(Game) game = invocation_open(invocation, GAME_LOOK_AHEAD);
    if (game)
        game->latest_battle_only = true;
    State *truth = invocation_replay_truth(invocation, game);
    json_t *view = NULL;
    if (truth) {
        g_auto(Scene) scene = scene_begin(game, truth, visit, metrics);
        view = view_of_game(&scene, outcome, invocation->faults);
    } else {
        view = view_of_faults(invocation->faults, outcome);
    }
    json_object_set_new(view, "stamp", tree_take(stamp));
    return view;
}
