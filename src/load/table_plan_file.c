#include "load/scenario_parts.h"

#include "base/each.h"
#include "base/text.h"
#include "formats/xml.h"
#include "model/dice.h"
#include "model/shape.h"

#include <string.h>

enum {
    PLAN_FORMAT = 1,

    SHORTEST_SIDE = 12,
    LONGEST_SIDE = 360
};

static bool read_point(const char **text, Point corner, Point *point)
{
    char *comma = NULL;
    char *end = NULL;
    point->x = g_ascii_strtod(*text, &comma);
    if (comma == *text || *comma != ',')
        return false;
    point->y = g_ascii_strtod(comma + 1, &end);
    *text = end + strspn(end, " ");
    return end > comma + 1 && strchr(" ", *end) && point->x >= 0 && point->x <= corner.x &&
           point->y >= 0 && point->y <= corner.y;
}

/* Points written as "3,4 10.5,8", none beyond `corner`. NULL after an error. */
static GArray *read_shape(Value value, guint least, Point corner, Faults *faults)
{
    g_autoptr(GArray) shape = shape_new();
    for (const char *rest = value.text; *rest;) {
        const char *start = rest;
        Point point;
        if (!read_point(&rest, corner, &point)) {
            faults_error(faults, value.at, "%s cannot have %.*s in it", value.key,
                         (int)strcspn(start, " "), start);
            faults_help(faults, "write each point as X,Y, from 0,0 to %g,%g, with spaces between",
                        corner.x, corner.y);
            return NULL;
        }
        shape_add(shape, point);
    }
    if (shape->len >= least && shape->len <= SHAPE_MOST_POINTS)
        return g_steal_pointer(&shape);
    faults_error(faults, value.at, "%s has too %s points", value.key,
                 shape->len < least ? "few" : "many");
    faults_help(faults, "give from %u to %d", least, SHAPE_MOST_POINTS);
    return NULL;
}

static bool read_objective(const TablePlan *plan, const Xml *xml, const xmlNode *element,
                           bool for_general, Faults *faults)
{
    const bool marked = for_general || xml_switch(xml, element, "objective", faults);
    const Value name = marked ? xml_required(xml, element, "name", faults) : (Value){0};
    if (!name.text)
        return false;
    FOR_EACH (const TableFeature, earlier, plan->features)
        if ((earlier->objective || earlier->objective_for_general) &&
            text_same(earlier->name, name.text)) {
            faults_error(faults, name.at, "there are two objectives called %s", name.text);
            faults_help(faults, "give each its own name, for take goes by it");
            return false;
        }
    return true;
}

static void read_feature(TablePlan *plan, const Xml *xml, const xmlNode *element, Terrain terrain,
                         Pool *pool, Faults *faults)
{
    xml_check_attributes(xml, element, NAMES("at", "name", "label", "objective"), faults);
    xml_check_content(xml, element, NAMES(NULL), false, faults);
    const Point corner = {plan->width, plan->depth};
    const guint least = terrain_is_area(terrain) ? 3 : 1U + terrain_is_line(terrain);
    const Value at = xml_required(xml, element, "at", faults);
    const Value label = xml_attribute(xml, element, "label");
    const Value objective = xml_attribute(xml, element, "objective");
    const bool for_general = objective.text && text_is(objective.text, "general");
    TableFeature feature = {terrain, pool_text(pool, xml_optional(xml, element, "name")),
                            at.text ? read_shape(at, least, corner, faults) : NULL, NULL,
                            .objective = read_objective(plan, xml, element, for_general, faults)};
    feature.objective_for_general = feature.objective && for_general;
    feature.objective &= !for_general;
    if (!feature.shape)
        return;
    feature.label = label.text ? read_shape(label, 1, corner, faults) : NULL;
    g_ptr_array_add(plan->features, g_memdup2(&feature, sizeof feature));
}

static void read_number(TablePlan *plan, const Xml *xml, const xmlNode *element, Pool *pool,
                        Faults *faults)
{
    if (!xml_attribute(xml, element, "type").text && !xml_attribute(xml, element, "number").text)
        return;
    const Value type = xml_required(xml, element, "type", faults);
    const Value number = xml_required(xml, element, "number", faults);
    int choice = 0;
    if (type.text && number.text && value_choice(type, BATTLE_TYPE_NAMES, &choice, faults) &&
        value_number(number, 1, D10, &plan->number, faults)) {
        plan->type = (BattleType)choice;
        g_autofree char *key = table_plan_key(plan->type, plan->number);
        plan->key = pool_text(pool, key);
    }
}

static TablePlan *read_plan(const Xml *xml, xmlNode *element, Pool *pool, Faults *faults)
{
    xml_check_attributes(xml, element, NAMES("format", "name", "type", "number", "width", "depth"),
                         faults);
    const char *content[TERRAIN_COUNT + 2] = {[TERRAIN_COUNT] = "about"};
    memcpy(content, TERRAIN_NAMES, TERRAIN_COUNT * sizeof *content);
    xml_check_content(xml, element, content, false, faults);

    const char *name = xml_required(xml, element, "name", faults).text;
    TablePlan *plan = g_new0(TablePlan, 1);
    plan->key = plan->name = pool_text(pool, name ? name : "");
    plan->type = BATTLE_UNTYPED;
    plan->width = xml_number(xml, element, "width", (Range){SHORTEST_SIDE, LONGEST_SIDE},
                             USUAL_WIDTH, faults);
    plan->depth = xml_number(xml, element, "depth", (Range){SHORTEST_SIDE, LONGEST_SIDE},
                             USUAL_DEPTH, faults);
    plan->features = g_ptr_array_new_with_free_func(table_feature_free);
    read_number(plan, xml, element, pool, faults);
    FOR_EACH_ELEMENT (child, element) {
        const int terrain = text_index(xml_name(child), TERRAIN_NAMES);
        if (terrain >= 0)
            read_feature(plan, xml, child, (Terrain)terrain, pool, faults);
        else if (xml_is(child, "about"))
            plan->about = pool_text(pool, xml_text(xml, child));
    }
    return plan;
}

void table_plan_file_read_own(TablePlans *plans, const Xml *xml, xmlNode *element, Pool *pool,
                              Faults *faults)
{
    TablePlan *plan = read_plan(xml, element, pool, faults);
    if (*plan->key &&
        (table_plans_find_own(plans, plan->key) || table_plans_find_own(plans, plan->name))) {
        faults_error(faults, xml_position(xml, element), "an earlier plan has this name or number");
        faults_help(faults, "give each plan its own");
    }
    g_ptr_array_add(plans->own, plan);
}

void table_plan_file_read_shipped(TablePlans *plans, const char *path, Pool *pool, Faults *faults)
{
    g_autoptr(Xml) xml = xml_read(path, "plan", PLAN_FORMAT, faults);
    if (xml)
        g_ptr_array_add(plans->shipped, read_plan(xml, xml->root, pool, faults));
}
