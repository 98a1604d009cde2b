#include "screen/page/tabs.h"

#include "base/each.h"
#include "screen/page/html.h"
#include "screen/page/steps.h"
#include "view/common/labels.h"
#include "view/json/campaign_json.h"
#include "view/terminal/status.h"

static void append_row(GString *out, const Scene *scene, const char *id, const char *name,
                       const char *about)
{
    g_string_append(out, "<li><button type=\"button\"");
    html_add_show(out, (Visit){TAB_MAP, .chosen = id});
    html_add(out, "%s><b>%s</b> %s<small>%s</small></button></li>",
             g_strcmp0(id, scene->visit.chosen) == 0 ? " aria-current=true" : "", id, name, about);
}

static void append_side(GString *out, const Scene *scene, const json_t *war, const Side *side)
{
    const State *state = scene->state;
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH (const Force, force, state->roster->forces) {
        const json_t *fields = json_array_get(json_object_get(war, "forces"), force_at);
        if (force->side != side || force->at == NO_HEX)
            continue;
        g_autofree char *strength = label_strength(state, force);
        g_autofree char *notes = status_force_notes(state, force, fields);
        append_row(rows, scene, force->id, force->name,
                   scene_text(scene, "%s: %s%s%s", tree_text(fields, "at"), strength,
                              *notes ? "; " : "", notes));
    }
    FOR_EACH_JSON (seen, json_object_get(war, "sightings"))
        if (g_str_equal(tree_text(seen, "side"), side->name))
            append_row(rows, scene, tree_text(seen, "force"), tree_text(seen, "name"),
                       scene_text(scene, "%s in turn %d: %s", tree_text(seen, "at"),
                                  tree_int(seen, "turn"), tree_text(seen, "strength")));
    if (rows->len == 0)
        return;
    html_add(out, "<section><h2>%s</h2><ul class=\"list\">", side->name);
    g_string_append_printf(out, "%s</ul></section>", rows->str);
}

static void append_gauges(GString *out, const json_t *war)
{
    bool any = false;
    FOR_EACH_JSON (nation, json_object_get(war, "nations")) {
        if (!json_is_integer(json_object_get(nation, "temperature")) ||
            json_is_true(json_object_get(nation, "settled")))
            continue;
        g_string_append(out, any ? "; " : "<section><h2>Political temperatures</h2><p>");
        html_add(out, "%s %d (%s)", tree_text(nation, "name"), tree_int(nation, "temperature"),
                 tree_text(nation, "band"));
        any = true;
    }
    g_string_append(out, any ? ".</p></section>" : "");
}

void force_list_append(GString *out, const Scene *scene)
{
    g_autoptr(json_t) war = campaign_json(scene->state);
    for (int generals = 0; generals <= 1; generals++)
        FOR_EACH (const Side, side, scene->state->roster->sides)
            if (side->general.appointed == generals && !side->neutral)
                append_side(out, scene, war, side);
    if (scene->state->rules.politics.on)
        append_gauges(out, war);
}
