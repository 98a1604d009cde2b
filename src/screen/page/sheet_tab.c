#include "screen/page/tabs.h"

#include "base/each.h"
#include "base/text.h"
#include "screen/page/html.h"
#include "screen/page/steps.h"
#include "view/common/labels.h"
#include "view/json/status_json.h"

/* Markers under Simon's rules, and hits under the player's own. */
static void append_counter(GString *out, const Scene *scene, const Unit *unit)
{
    const bool simon = !rulebook_is_own(&scene->state->rules);
    const int count = simon ? unit->markers : unit->hits;
    const char *what = simon ? "marker" : "hit";
    const char *less = scene_text(scene, "set %s %ss=%d", unit->id, what, count - 1);
    const char *more = simon ? scene_text(scene, "set %s markers=%d", unit->id, count + 1)
                             : scene_text(scene, "hit %s 1", unit->id);
    html_add(out, "<td class=\"count\"><button type=\"button\" aria-label=\"One %s fewer on %s\"%s",
             what, unit->id, count > 0 ? "" : " disabled");
    html_add_enter(out, less, scene_plain_visit(scene));
    html_add(
        out,
        ">−</button><output>%s</output><button type=\"button\" aria-label=\"One %s more on %s\"",
        count > 0 ? scene_text(scene, "%d", count) : "", what, unit->id);
    html_add_enter(out, more, scene_plain_visit(scene));
    g_string_append(out, ">+</button></td>");
}

static const char *remarks_on(const Scene *scene, const Unit *unit, const json_t *fields)
{
    g_autoptr(GPtrArray) remarks = strings_new();
    if (state_where(scene->state, unit) == WHERE_GONE)
        g_ptr_array_add(remarks, g_strdup("destroyed"));
    else if (json_is_object(json_object_get(fields, "arrives")))
        g_ptr_array_add(remarks,
                        g_strdup_printf("comes in bound %d",
                                        tree_int(json_object_get(fields, "arrives"), "bound")));
    else if (unit_is_battery(unit))
        g_ptr_array_add(remarks, g_strdup_printf("%d round%s", tree_int(fields, "ammo"),
                                                 plural_s(tree_int(fields, "ammo"))));
    if (unit->states)
        g_ptr_array_add(remarks, label_states(unit->states));
    return scene_keep(scene, g_strjoinv(", ", (char **)strings_items(remarks)));
}

static void append_unit(GString *out, const Scene *scene, const Unit *unit)
{
    const State *state = scene->state;
    const Visit visit = scene->visit;
    g_autoptr(json_t) fields = status_unit_json(state, unit);
    const bool fights = state_open_battle(state) && state_where(state, unit) == WHERE_TABLE;
    html_add(out, "<tr%s><th scope=\"row\"><button type=\"button\"%s",
             g_strcmp0(unit->id, visit.chosen) == 0 || g_strcmp0(unit->id, visit.target) == 0
                 ? " aria-current=true"
                 : "",
             fights ? "" : " disabled");
    html_add_show(out, unit_steps_touch(scene, unit->id));
    html_add(out,
             "><b>%s</b> %s <small>%s</small><span class=\"boxes\" style=\"--hits:%d;--boxes:%d\" "
             "role=\"img\" "
             "aria-label=\"%d hits of %d\"></span></button></th>",
             unit->id, label_short(state, unit, NOW), remarks_on(scene, unit, fields),
             tree_int(fields, "hits"), tree_int(fields, "boxes"), tree_int(fields, "hits"),
             tree_int(fields, "boxes"));
    if (rulebook_is_own(&state->rules))
        html_add(out, "<td>%d</td>", tree_int(fields, "boxes") - tree_int(fields, "hits"));
    else
        html_add(out, "<td>%s</td>",
                 json_is_integer(json_object_get(fields, "morale"))
                     ? scene_text(scene, "%d", tree_int(fields, "morale"))
                     : "");
    if (fights)
        append_counter(out, scene, unit);
    else
        g_string_append(out, "<td></td>");
    g_string_append(out, "</tr>");
}

static const char *state_of_division(const json_t *divisions, const Unit *unit)
{
    FOR_EACH_JSON (division, divisions)
        if (g_str_equal(tree_text(division, "name"), unit_division(unit)->name) &&
            g_str_equal(tree_text(division, "side"), unit->side->name) &&
            !g_str_equal(tree_text(division, "state"), DIVISION_STATE_NAMES[DIVISION_STEADY]))
            return tree_text(division, "state");
    return "";
}

static void append_division(GString *out, const Scene *scene, const json_t *divisions,
                            const Unit *first)
{
    const Formation *division = unit_division(first);
    const bool simon = !rulebook_is_own(&scene->state->rules);
    html_add(out, "<tbody><tr class=\"division\"><th scope=\"rowgroup\">%s", first->side->name);
    if (division)
        html_add(out, " · %s <i>%s</i>", division->commander ? division->commander : division->name,
                 state_of_division(divisions, first));
    html_add(out, "</th><th scope=\"col\">%s</th><th scope=\"col\">%s</th></tr>",
             simon ? "morale" : "left",
             !state_open_battle(scene->state) ? ""
             : simon                          ? "markers"
                                              : "hits");
}

void sheet_tab_append(GString *out, const Scene *scene)
{
    const State *state = scene->state;
    const Battle *battle = state_open_battle(state);
    g_autoptr(json_t) divisions = status_divisions_json(state, battle);
    const Unit *previous = NULL;
    g_string_append(out, "<table class=\"sheet\">");
    FOR_EACH (const Unit, unit, state->roster->units) {
        const bool listed =
            battle ? battle_participant(battle, unit) || state_where(state, unit) == WHERE_MARCHING
                   : !unit_is_destroyed(unit, &state->rules) && !unit->side->neutral;
        if (!listed)
            continue;
        if (!previous || !unit_same_division(previous, unit)) {
            g_string_append(out, previous ? "</tbody>" : "");
            append_division(out, scene, divisions, unit);
        }
        append_unit(out, scene, unit);
        previous = unit;
    }
    g_string_append(out, previous ? "</tbody></table>" : "</table>");
}
