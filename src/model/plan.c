#include "model/plan.h"

#include "model/dice.h"
#include "text/each.h"
#include "text/plain.h"

#include <string.h>

enum {
    PLAN_FORMAT = 1,
    USUAL_WIDTH = 72,
    USUAL_DEPTH = 48,
    SHORTEST_SIDE = 12,
    LONGEST_SIDE = 360
};

const char *const BATTLE_TYPE_NAMES[] = {"encounter", "position", "fortified", NULL};

const char *const TERRAIN_NAMES[] = {"hill",   "marsh", "lake",     "wood",     "town",
                                     "stream", "river", "road",     "wall",     "works",
                                     "bridge", "ford",  "attacker", "defender", NULL};

bool terrain_is_area(Terrain terrain)
{
    return terrain <= TERRAIN_TOWN || terrain_is_zone(terrain);
}

bool terrain_is_line(Terrain terrain)
{
    return terrain > TERRAIN_TOWN && terrain <= TERRAIN_WORKS;
}

bool terrain_is_zone(Terrain terrain)
{
    return terrain >= TERRAIN_ATTACKER;
}

void feature_free(gpointer data)
{
    Feature *feature = data;
    g_array_unref(feature->shape);
    g_clear_pointer(&feature->label, g_array_unref);
    g_free(feature);
}

static void plan_free(gpointer plan)
{
    g_ptr_array_unref(((Plan *)plan)->features);
    g_free(plan);
}

Plans *plans_new(void)
{
    Plans *plans = g_new0(Plans, 1);
    plans->own = g_ptr_array_new_with_free_func(plan_free);
    plans->shipped = g_ptr_array_new_with_free_func(plan_free);
    return plans;
}

void plans_free(Plans *plans)
{
    g_ptr_array_unref(plans->own);
    g_ptr_array_unref(plans->shipped);
    g_free(plans->folder);
    g_free(plans);
}

char *plan_key(BattleType type, int number)
{
    return g_strdup_printf("%s-%d", BATTLE_TYPE_NAMES[type], number);
}

static void read_feature(Plan *plan, const Xml *xml, const xmlNode *element, Terrain terrain,
                         Faults *faults)
{
    xml_check_attributes(xml, element, NAMES("at", "name", "label"), faults);
    xml_check_content(xml, element, NAMES(NULL), false, faults);
    const Point corner = {plan->width, plan->depth};
    const guint least = terrain_is_area(terrain) ? 3 : 1U + terrain_is_line(terrain);
    const Value at = xml_required(xml, element, "at", faults);
    const Value label = xml_attribute(xml, element, "label");
    Feature feature = {terrain, xml_name_of(xml, element, "name"),
                       at.text ? shape_read(at, least, corner, faults) : NULL, NULL};
    if (!feature.shape)
        return;
    feature.label = label.text ? shape_read(label, 1, corner, faults) : NULL;
    g_ptr_array_add(plan->features, g_memdup2(&feature, sizeof feature));
}

static void read_throw(Plan *plan, const Xml *xml, const xmlNode *element, Faults *faults)
{
    if (!xml_attribute(xml, element, "type").text && !xml_attribute(xml, element, "number").text)
        return;
    const Value type = xml_required(xml, element, "type", faults);
    const Value number = xml_required(xml, element, "number", faults);
    int choice = 0;
    if (type.text && number.text && value_choice(type, BATTLE_TYPE_NAMES, &choice, faults) &&
        value_number(number, 1, D10, &plan->number, faults)) {
        plan->type = (BattleType)choice;
        g_autofree char *key = plan_key(plan->type, plan->number);
        plan->key = plain_intern(key);
    }
}

static Plan *read_plan(const Xml *xml, xmlNode *element, Faults *faults)
{
    xml_check_attributes(xml, element, NAMES("format", "name", "type", "number", "width", "depth"),
                         faults);
    const char *content[TERRAIN_COUNT + 2] = {[TERRAIN_COUNT] = "about"};
    memcpy(content, TERRAIN_NAMES, TERRAIN_COUNT * sizeof *content);
    xml_check_content(xml, element, content, false, faults);

    const char *name = xml_required(xml, element, "name", faults).text;
    Plan *plan = g_new0(Plan, 1);
    plan->key = plan->name = plain_intern(name ? name : "");
    plan->type = BATTLE_UNTYPED;
    plan->width = xml_number(xml, element, "width", (Range){SHORTEST_SIDE, LONGEST_SIDE},
                             USUAL_WIDTH, faults);
    plan->depth = xml_number(xml, element, "depth", (Range){SHORTEST_SIDE, LONGEST_SIDE},
                             USUAL_DEPTH, faults);
    plan->features = g_ptr_array_new_with_free_func(feature_free);
    read_throw(plan, xml, element, faults);
    FOR_EACH_ELEMENT (child, element) {
        const int terrain = plain_index(xml_name(child), TERRAIN_NAMES);
        if (terrain >= 0)
            read_feature(plan, xml, child, (Terrain)terrain, faults);
        else if (xml_is(child, "about"))
            plan->about = plain_intern(xml_text(xml, child));
    }
    return plan;
}

static const Plan *find_among(const GPtrArray *list, const char *key)
{
    FOR_EACH (const Plan, plan, list)
        if (plain_same(key, plan->key) || plain_same(key, plan->name))
            return plan;
    return NULL;
}

void plans_read(Plans *plans, const Xml *xml, xmlNode *element, Faults *faults)
{
    Plan *plan = read_plan(xml, element, faults);
    if (*plan->key && (find_among(plans->own, plan->key) || find_among(plans->own, plan->name))) {
        faults_error(faults, xml_position(xml, element), "an earlier plan has this name or number");
        faults_help(faults, "give each plan its own");
    }
    g_ptr_array_add(plans->own, plan);
}

static const Plan *find_numbered(Plans *plans, const char *key, Faults *faults)
{
    const Plan *known = find_among(plans->own, key);
    known = known ? known : find_among(plans->shipped, key);
    if (known || !plans->folder || !g_regex_match_simple("^[a-z]+-[0-9]+$", key, 0, 0))
        return known;
    g_autofree char *path = g_strdup_printf("%s/%s.xml", plans->folder, key);
    g_autoptr(Xml) xml =
        g_file_test(path, G_FILE_TEST_EXISTS) ? xml_read(path, "plan", PLAN_FORMAT, faults) : NULL;
    if (xml)
        g_ptr_array_add(plans->shipped, read_plan(xml, xml->root, faults));
    return find_among(plans->shipped, key);
}

GPtrArray *plans_all(Plans *plans, Faults *faults)
{
    GPtrArray *all = g_ptr_array_new();
    FOR_EACH (Plan, plan, plans->own)
        if (plan->number == 0)
            g_ptr_array_add(all, plan);
    for (int type = 0; type < BATTLE_UNTYPED; type++)
        for (int number = 1; number <= D10; number++) {
            g_autofree char *key = plan_key((BattleType)type, number);
            const Plan *plan = find_numbered(plans, key, faults);
            if (plan)
                g_ptr_array_add(all, (Plan *)plan);
        }
    return all;
}

const Plan *plans_find(Plans *plans, const char *key, Faults *faults)
{
    const Plan *plan = find_numbered(plans, key, faults);
    g_autoptr(GPtrArray) all = plan ? NULL : plans_all(plans, faults);
    return plan ? plan : find_among(all, key);
}

const Plan *plans_for_battle(const Plans *plans, const char *name, bool first)
{
    const Plan *found = find_among(plans->own, name);
    FOR_EACH (const Plan, plan, plans->own)
        if (!found && first && plan->number == 0)
            found = plan;
    return found;
}
