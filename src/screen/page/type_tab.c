/* The visit's `chosen` is how the line begins, and its `target` the tab to go back to. */
#include "screen/page/tabs.h"

#include "base/text.h"
#include "cli/commands.h"
#include "entry/entry_table.h"
#include "screen/page/html.h"
#include "screen/page/panel.h"

#include <string.h>

typedef struct {
    const char *word, *usage, *summary, *details, *example;
} Topic;

static GArray *all_topics(void)
{
    GArray *topics = g_array_new(FALSE, FALSE, sizeof(Topic));
    FOR_EACH_ENTRY (e)
        if (!e->only_stored)
            g_array_append_vals(topics,
                                &(Topic){e->word, e->usage, e->summary, e->details, e->example}, 1);
    for (const Command *c = COMMANDS; c->word; c++)
        if (c->on_screen && c->usage)
            g_array_append_vals(topics,
                                &(Topic){c->word, c->usage, c->summary, c->details, c->example}, 1);
    return topics;
}

static void append_help(GString *out, const Topic *topic)
{
    g_autoptr(GRegex) wrap = g_regex_new("\\n(?! )", 0, 0, NULL);
    g_autofree char *details = g_regex_replace_literal(wrap, topic->details, -1, 0, " ", 0, NULL);
    html_add(out,
             "<div class=\"help\"><h2>%s</h2><p><code>%s</code></p><p "
             "class=\"details\">%s</p><p>For example: <code>%s</code></p>",
             topic->summary, topic->usage, details, topic->example);
    html_add_show_button(out, BUTTON_PLAIN, "All the entries", (Visit){.tab = TAB_TYPE});
    g_string_append(out, "</div>");
}

void type_tab_append(GString *out, const Scene *scene)
{
    const char *begun = scene->visit.line ? scene->visit.line : scene->visit.chosen;
    g_autofree char *word = begun ? g_strndup(begun, strcspn(begun, " ")) : NULL;
    g_autoptr(GArray) topics = all_topics();
    for (guint i = 0; word && i < topics->len; i++)
        if (text_is(word, g_array_index(topics, Topic, i).word)) {
            append_help(out, &g_array_index(topics, Topic, i));
            return;
        }
    g_string_append(out, "<ul class=\"list\">");
    for (guint i = 0; i < topics->len; i++) {
        const Topic *topic = &g_array_index(topics, Topic, i);
        g_string_append(out, "<li><button type=\"button\"");
        html_add_show(out, (Visit){TAB_TYPE, .chosen = scene_text(scene, "%s ", topic->word)});
        html_add(out, "><b>%s</b><small>%s</small></button></li>", topic->word, topic->summary);
    }
    g_string_append(out, "</ul>");
}

void type_tab_append_line(GString *out, const char *text, Visit then)
{
    g_autofree char *query = visit_query(then);
    html_add(out,
             "<form data-prefix=\"\" data-then=\"%s\"><div class=\"line\"><input name=\"text\" "
             "value=\"%s\" data-complete "
             "autocomplete=\"off\" autocapitalize=\"off\" autocorrect=\"off\" spellcheck=\"false\" "
             "aria-label=\"An entry\" placeholder=\"Any entry\" required><button "
             "class=\"main\">Enter</button></div></form>",
             query, text);
}

void type_tab_append_panel(GString *out, Scene *scene)
{
    const Visit visit = scene->visit;
    if (visit.line && !scene->refusal) {
        panel_append_begun(out, scene);
        return;
    }
    const int back = visit.target ? text_index(visit.target, TAB_WORDS) : -1;
    type_tab_append_line(out,
                         visit.line     ? visit.line
                         : visit.chosen ? visit.chosen
                                        : "",
                         (Visit){.tab = back > TAB_ANY ? (Tab)back : TAB_TYPE});
    if (scene->refusal)
        html_add_faults(out, scene->refusal, SEVERITY_ERROR);
    g_string_append(out, "<div class=\"buttons\" id=\"words\"></div>");
}
