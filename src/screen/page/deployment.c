#include "screen/page/deployment.h"

#include "rules/battle/commands.h"
#include "rules/battle/generals.h"
#include "screen/page/html.h"

bool deployment_is_open(const Scene *scene)
{
    const Battle *battle = state_open_battle(scene->state);
    return battle && !battle->deployed && scene->trial.taken &&
           state_open_battle(scene->trial.state) &&
           g_regex_match_simple("^deploy( \\w+ [\\w,]+)*$", scene->trial.line, 0, 0);
}

/* The id that stands for a command of the player's; NULL for any other. */
static const char *id_of(const Scene *scene, int command)
{
    const State *state = scene->trial.state;
    const Battle *battle = state_open_battle(state);
    g_autoptr(GPtrArray) units = commands_units(state, battle, command);
    return units->len > 0 && !generals_of(battle, battle_command(battle, command)->camp).appointed
               ? ((const Unit *)units->pdata[0])->id
               : NULL;
}

static int next_to_place(const Scene *scene)
{
    const Battle *battle = state_open_battle(scene->trial.state);
    int next = NO_COMMAND;
    for (int i = 0; i < (int)battle->commands->len; i++) {
        const char *id = id_of(scene, i);
        if (id && g_strcmp0(id, scene->visit.chosen) == 0)
            return i;
        if (id && next == NO_COMMAND && !battle_command(battle, i)->stated)
            next = i;
    }
    return next;
}

static Visit place_at(const Scene *scene, const char *id, const char *where)
{
    g_auto(GStrv) words = g_strsplit(scene->trial.line, " ", -1);
    GString *line = g_string_new(words[0]);
    for (int i = 1; words[i]; i += 2)
        if (!g_str_equal(words[i], id))
            g_string_append_printf(line, " %s %s", words[i], words[i + 1]);
    g_string_append_printf(line, " %s %s", id, where);
    return (Visit){scene->visit.tab, .line = scene_keep(scene, g_string_free(line, FALSE))};
}

Visit deployment_place(const Scene *scene, const char *id)
{
    const int next = next_to_place(scene);
    if (!id && next == NO_COMMAND)
        return scene->visit;
    return place_at(scene, id ? id : id_of(scene, next), VISIT_POINT);
}

void deployment_append(GString *out, const Scene *scene)
{
    const Battle *battle = state_open_battle(scene->trial.state);
    const int next = next_to_place(scene);
    if (next == NO_COMMAND)
        g_string_append(out, "<p>Drag a division by its name to move it again.</p>");
    else
        html_add(
            out,
            "<p>Tap the table where <b>%s</b> stands. Any that you leave are spread evenly.</p>",
            scene_keep(scene, battle_command_name(battle, next)));
    g_string_append(out, "<div class=\"buttons\">");
    for (int i = 0; i < (int)battle->commands->len; i++)
        if (id_of(scene, i))
            html_add_show_button(out, i == next ? BUTTON_CHOSEN : BUTTON_PLAIN,
                                 scene_text(scene, "%s%s",
                                            scene_keep(scene, battle_command_name(battle, i)),
                                            battle_command(battle, i)->stated ? " ✓" : ""),
                                 (Visit){TAB_TABLE, id_of(scene, i), .line = scene->trial.line});
    g_string_append(out, "</div>");
    if (next == NO_COMMAND)
        return;
    g_string_append(out, "<details><summary>Or give its wing</summary><div class=\"buttons\">");
    for (int wing = 0; WING_NAMES[wing]; wing++)
        html_add_show_button(out, BUTTON_PLAIN, WING_NAMES[wing],
                             place_at(scene, id_of(scene, next), WING_NAMES[wing]));
    g_string_append(out, "</div></details>");
}
