#include "view/terminal/status.h"

#include "base/columns.h"
#include "base/each.h"
#include "base/text.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/victory.h"
#include "rules/common/knowledge.h"
#include "rules/map/contact.h"
#include "view/common/labels.h"
#include "view/json/campaign_json.h"

enum { LONGEST_NAME = 34 };

char *status_force_notes(const State *state, const Force *force, const json_t *fields)
{
    g_autoptr(GPtrArray) notes = strings_new();
    if (state->rules.food.on && (force->food > 0 || tree_int(fields, "eats") > 0))
        g_ptr_array_add(notes,
                        g_strdup_printf("food %d, eats %d", force->food, tree_int(fields, "eats")));
    if (force->activation != ACTIVATION_UNROLLED)
        g_ptr_array_add(notes,
                        g_strdup(force->activation == ACTIVATION_PASSED ? "active" : "idle"));
    if (contact_is_siege(state, force->at) && force_can_fight(force, &state->rules))
        g_ptr_array_add(
            notes, g_strdup(halts_forbid(state, force, HALT_BESIEGED) ? "besieged" : "besieging"));
    if (force->moved > 0)
        g_ptr_array_add(notes, g_strdup("moved"));
    if (force->order.target)
        g_ptr_array_add(notes, g_strconcat(force->order.joins ? "to join " : "following ",
                                           force->order.target->id, NULL));
    else if (*tree_text(fields, "order"))
        g_ptr_array_add(notes, g_strconcat("to ", tree_text(fields, "order"), NULL));
    if (force->order.intercepts || (force->order.forced && force_has_order(force)))
        g_ptr_array_add(notes, g_strdup(force->order.forced ? "forced" : "to intercept"));
    if (*tree_text(fields, "task"))
        g_ptr_array_add(notes, force->task.kind == TASK_GARRISON
                                   ? g_strdup("garrison")
                                   : g_strdup_printf("%s: %s", tree_text(fields, "task"),
                                                     tree_text(fields, "goal")));
    return g_strjoinv("; ", (char **)strings_items(notes));
}

static void append_force(GString *rows, const State *state, const Force *force,
                         const json_t *fields)
{
    g_autofree char *whole = g_strjoin(
        ", ", force->name, *tree_text(fields, "leader") ? tree_text(fields, "leader") : NULL, NULL);
    g_autofree char *name = text_abridge(whole, LONGEST_NAME);
    g_autofree char *strength = label_strength(state, force);
    g_autofree char *said = status_force_notes(state, force, fields);
    g_string_append_printf(rows, "  %s\t%s\t%s\t%s\t%s\n", force->id, name, tree_text(fields, "at"),
                           strength, said);
}

static void append_forces(GString *out, const State *state, const json_t *forces,
                          const GPtrArray *units)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    if (units)
        FOR_EACH (const Unit, unit, units)
            g_hash_table_add(wanted, unit->force);
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH (const Side, side, state->roster->sides) {
        bool headed = false;
        FOR_EACH (const Force, force, state->roster->forces) {
            if (force->side != side || force->at == NO_HEX ||
                (units && !g_hash_table_contains(wanted, force)))
                continue;
            if (!headed)
                g_string_append_printf(rows, "%s\n", side->name);
            headed = true;
            append_force(rows, state, force, json_array_get(forces, force_at));
        }
    }
    columns_append(out, rows->str, "");
}

static void append_sightings(GString *out, const State *state, const json_t *sightings)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH_JSON (sighting, sightings) {
        const int age = state->campaign->turn - tree_int(sighting, "turn");
        g_autofree char *name = text_abridge(tree_text(sighting, "name"), LONGEST_NAME);
        g_autofree char *when =
            age == 0 ? g_strdup("this turn") : g_strdup_printf("%d turn%s ago", age, plural_s(age));
        if (sighting_at == 0)
            g_string_append_printf(rows, "%s, as last seen\n", tree_text(sighting, "side"));
        g_string_append_printf(rows, "  %s\t%s\t%s\t%s\t%s%s\n", tree_text(sighting, "force"), name,
                               tree_text(sighting, "at"), tree_text(sighting, "strength"), when,
                               json_is_true(json_object_get(sighting, "left")) ? "; gone since"
                                                                               : "");
    }
    columns_append(out, rows->str, "");
}

static void append_list(GString *out, const char *heading, GPtrArray *items)
{
    columns_append_list(out, heading, strings_items(items));
    g_ptr_array_set_size(items, 0);
}

static void append_lists(GString *out, const State *state, const json_t *war)
{
    const json_t *campaign = json_object_get(war, "campaign");
    g_autoptr(GPtrArray) items = strings_new();
    FOR_EACH (const Nation, nation, state->roster->nations) {
        if (politics_is_wavering(state, nation))
            g_ptr_array_add(
                items,
                g_strdup_printf("%s %d %s", nation->name, nation->temperature,
                                BAND_NAMES[politics_band(&state->rules, nation->temperature)]));
        else if (nation->settled)
            g_ptr_array_add(items, g_strdup_printf("%s has %s", nation->name,
                                                   nation->side ? "joined" : "left"));
    }
    append_list(out, "Gauges:", items);
    FOR_EACH_JSON (force, json_object_get(war, "forces"))
        if (tree_int(force, "arrives"))
            g_ptr_array_add(items, g_strdup_printf("%s %s, at %s in turn %d",
                                                   tree_text(force, "id"), tree_text(force, "name"),
                                                   tree_text(force, "arrives_at"),
                                                   tree_int(force, "arrives")));
    append_list(out, "Yet to arrive:", items);
    for (int camp = 0; camp < CAMPS && state->campaign->map->points > 0; camp++)
        g_ptr_array_add(items, g_strdup_printf("%s %d", state->campaign->camps[camp].side->name,
                                               victory_points(state, camp)));
    append_list(out, "Points:", items);
    FOR_EACH_JSON (place, json_object_get(war, "places"))
        if (json_is_integer(json_object_get(place, "food")))
            g_ptr_array_add(
                items, g_strdup_printf(
                           "%s %d (%s)", tree_text(place, "name"), tree_int(place, "food"),
                           *tree_text(place, "holder") ? tree_text(place, "holder") : "nobody's"));
    append_list(out, "Food:", items);
    FOR_EACH (const Place, town, state->campaign->map->places)
        if (town->holder && town->holder == knowledge_veiled_side(state) &&
            town->holder != town->owner)
            g_ptr_array_add(items, g_strdup(town->name));
    append_list(out, "Known to be lost:", items);
    FOR_EACH_JSON (plan, json_object_get(campaign, "plans"))
        if (*tree_text(plan, "plan") || json_is_true(json_object_get(plan, "face_down")))
            g_ptr_array_add(
                items,
                g_strdup_printf("%s, %s", tree_text(plan, "side"),
                                *tree_text(plan, "plan") ? tree_text(plan, "plan") : "face down"));
    append_list(out, "Plans:", items);
    FOR_EACH_JSON (zone, json_object_get(campaign, "zones"))
        if (json_is_true(json_object_get(zone, "occupied")))
            g_ptr_array_add(items, g_strdup(tree_text(zone, "name")));
    append_list(out, "Zones occupied:", items);
}

void campaign_status_append(GString *out, const State *state, const GPtrArray *units)
{
    g_autoptr(json_t) war = campaign_json(state);
    append_forces(out, state, json_object_get(war, "forces"), units);
    if (units)
        return;
    append_sightings(out, state, json_object_get(war, "sightings"));
    append_lists(out, state, war);
}
