#include "screen/page/tabs.h"

#include "base/text.h"
#include "cli/printables.h"
#include "screen/page/html.h"

const char *story_tab_document(const Scene *scene)
{
    const State *state = scene->state;
    if (state->battles->len == 0)
        return state->campaign ? "diary" : NULL;
    if (scene->visit.chosen)
        return g_str_equal(scene->visit.chosen, "diary") ? "diary" : "report";
    return state->campaign && !state_open_battle(state) ? "diary" : "report";
}

static bool can_be_printed(const State *state, const char *word)
{
    if (text_index(word, NAMES("map", "forces")) >= 0)
        return state->campaign != NULL;
    return !g_str_equal(word, "report") || state->battles->len > 0;
}

void story_tab_append_panel(GString *out, const Scene *scene)
{
    const char *document = story_tab_document(scene);
    g_string_append(out, "<form data-prefix=\"note \"");
    html_add(out,
             " data-then=\"%s\"><input name=\"text\" autocomplete=\"off\" aria-label=\"A note, or "
             "a photograph's caption\" "
             "placeholder=\"A note, or a caption\" required><div class=\"buttons\"><button "
             "class=\"main\">Add the note</button>"
             "<button type=\"button\" data-photo>Add a photograph</button></div></form>",
             scene_keep(scene, visit_query((Visit){TAB_STORY, .chosen = scene->visit.chosen})));
    g_string_append(out,
                    "<details><summary>Other pages, and PDFs</summary><div class=\"buttons\">");
    for (const char *const *word = NAMES("report", "diary");
         scene->state->battles->len > 0 && *word; word++)
        html_add_show_button(out, g_strcmp0(*word, document) == 0 ? BUTTON_CHOSEN : BUTTON_PLAIN,
                             scene_text(scene, "Read the %s", *word),
                             (Visit){TAB_STORY, .chosen = *word});
    for (const Printable *printable = PRINTABLES; printable->word; printable++)
        if (can_be_printed(scene->state, printable->word))
            html_add(out, "<a href=\"%s.pdf\" target=\"_blank\">%s.pdf</a>", printable->word,
                     printable->word);
    g_string_append(out, "</div></details>");
}
