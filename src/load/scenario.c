#include "load/scenario.h"

#include "base/each.h"
#include "base/text.h"
#include "load/attributes.h"
#include "load/scenario_parts.h"
#include "model/colour.h"

typedef struct {
    const Xml *xml;
    State *state;
    const Rulebook *rules;
    const Grid *grid;
    Roster *roster;
    GArray *edits;
    Faults *faults;
    GHashTable *elements; /* Unit -> its xmlNode */
    Force *force;         /* that is being read; or NULL */
    const char *nation;   /* of its units, unless they say */
} ArmiesReader;

static const char *const NOTHING[] = {NULL};

Xml *scenario_read(const char *path, Faults *faults)
{
    return xml_read(path, "scenario", SCENARIO_FORMAT, faults);
}

const char *scenario_title(const Xml *scenario)
{
    return xml_optional(scenario, scenario->root, "title");
}

const char *scenario_about(const Xml *scenario)
{
    FOR_EACH_ELEMENT (element, scenario->root)
        if (xml_is(element, "about"))
            return xml_text(scenario, element);
    return NULL;
}

static Severity mismatch(const ArmiesReader *armies)
{
    return armies->edits ? SEVERITY_ERROR : SEVERITY_WARNING;
}

static void take_id(ArmiesReader *armies, Unit *unit, AttributeValue id, Position at)
{
    const Unit *holder = roster_unit(armies->roster, id.text);
    if (!roster_id_holder(armies->roster, id.text)) {
        roster_give_id(armies->roster, unit, id.text);
        return;
    }
    faults_error(armies->faults, at, "the id %s is used twice", id.text);
    if (!holder)
        faults_help(armies->faults, "a force has it: give this unit another");
    else
        faults_help(armies->faults, "the unit on line %d has it: give this one another",
                    xml_position(armies->xml, g_hash_table_lookup(armies->elements, holder)).line);
}

static void read_attribute(ArmiesReader *armies, Unit *unit, const xmlNode *element,
                           Attribute attribute)
{
    const char *name = ATTRIBUTE_NAMES[attribute];
    const Value value = attribute == ATTRIBUTE_NAME
                            ? xml_required(armies->xml, element, name, armies->faults)
                            : xml_attribute(armies->xml, element, name);
    AttributeValue setting;
    if (!value.text || !*value.text ||
        !attribute_read(attribute, value, armies->state, mismatch(armies), &setting,
                        armies->faults))
        return;
    const int class_start = unit->fragility; /* the class is read before the fragility */
    if (attribute == ATTRIBUTE_ID)
        take_id(armies, unit, setting, value.at);
    else
        attribute_set_initial(unit, setting, armies->rules);
    if (attribute == ATTRIBUTE_SECTOR && armies->grid)
        grid_check_sector(armies->grid, unit->sector, value.at, mismatch(armies), armies->faults);
    if (attribute == ATTRIBUTE_FRAGILITY)
        attribute_check_class(unit, class_start,
                              xml_attribute(armies->xml, element, ATTRIBUTE_NAMES[ATTRIBUTE_CLASS]),
                              armies->rules, mismatch(armies), armies->faults);
}

static void read_unit(ArmiesReader *armies, xmlNode *element, const Side *side,
                      const Formation *formation)
{
    const char *known[ATTRIBUTE_MARKERS + 1] = {NULL};
    for (int i = 0; i < ATTRIBUTE_MARKERS; i++)
        known[i] = ATTRIBUTE_NAMES[i];
    xml_check_attributes(armies->xml, element, known, armies->faults);
    xml_check_content(armies->xml, element, NOTHING, false, armies->faults);

    Unit *unit = roster_add_unit(armies->roster, side, formation, armies->rules);
    g_hash_table_insert(armies->elements, unit, element);
    unit->nation = armies->nation;
    for (int i = 0; i < ATTRIBUTE_MARKERS; i++)
        read_attribute(armies, unit, element, (Attribute)i);
    if (armies->force)
        force_enrol(armies->force, unit);
}

static const Formation *read_formation(ArmiesReader *armies, const xmlNode *element,
                                       const Side *side, const Formation *parent)
{
    static const char *const known[] = {"name", "commander", "command", NULL};
    xml_check_attributes(armies->xml, element, known, armies->faults);
    const char *name = xml_required(armies->xml, element, "name", armies->faults).text;

    Formation *formation = roster_add_formation(armies->roster, side, parent, name ? name : "");
    formation->commander =
        state_keep(armies->state, xml_optional(armies->xml, element, "commander"));
    formation->command = state_keep(armies->state, xml_optional(armies->xml, element, "command"));
    return formation;
}

static bool read_members(ArmiesReader *armies, xmlNode *element, const Side *side,
                         const Formation *formation);

static bool read_force(ArmiesReader *armies, xmlNode *element, const Side *side)
{
    ArmiesReader within = *armies;
    within.force = campaign_file_read_force(
        (ScenarioReader){armies->xml, armies->state, armies->faults}, element, side);
    within.nation = state_keep(armies->state, xml_optional(armies->xml, element, "nation"));
    return read_members(&within, element, side, NULL);
}

/* False once the limit on units is passed. */
static bool read_members(ArmiesReader *armies, xmlNode *element, const Side *side,
                         const Formation *formation)
{
    const char *const *members =
        xml_is(element, "side")
            ? NAMES("formation", "unit", "force")
            : NAMES("formation", "unit", xml_is(element, "force") ? "leader" : NULL);
    xml_check_content(armies->xml, element, members, false, armies->faults);
    FOR_EACH_ELEMENT (member, element) {
        if (xml_is(member, "force") && xml_is(element, "side")) {
            if (!read_force(armies, member, side))
                return false;
        } else if (xml_is(member, "formation")) {
            if (!read_members(armies, member, side,
                              read_formation(armies, member, side, formation)))
                return false;
        } else if (armies->roster->units->len == ROSTER_MOST_UNITS) {
            faults_error(armies->faults, xml_position(armies->xml, member),
                         "over the limit of 20,000 units");
            faults_help(armies->faults, "split the armies between several games");
            return false;
        } else if (xml_is(member, "unit")) {
            read_unit(armies, member, side, formation);
        }
    }
    return true;
}

static bool read_side(ArmiesReader *armies, xmlNode *element)
{
    static const char *const known[] = {"name",      "neutral",  "home",   "quality",
                                        "coalition", "attacker", "colour", NULL};
    xml_check_attributes(armies->xml, element, known, armies->faults);
    const Value name = xml_required(armies->xml, element, "name", armies->faults);
    if (name.text && roster_side(armies->roster, name.text)) {
        faults_error(armies->faults, name.at, "there are two sides called %s", name.text);
        faults_help(armies->faults, "put their units in one <side>, or rename this one");
    }
    Side *side = roster_add_side(armies->roster, name.text ? name.text : "");
    const Value colour = xml_attribute(armies->xml, element, "colour");
    if (colour.text)
        colour_read(colour, &side->colour, armies->faults);
    side->neutral = xml_switch(armies->xml, element, "neutral", armies->faults);
    return read_members(armies, element, side, NULL);
}

static void make_up_ids(ArmiesReader *armies)
{
    FOR_EACH (Unit, unit, armies->roster->units) {
        if (*unit->id)
            continue;
        roster_make_up_id(armies->roster, unit);
        const XmlEdit edit = {g_hash_table_lookup(armies->elements, unit), "id", unit->id};
        if (armies->edits) {
            g_array_append_val(armies->edits, edit);
        } else {
            faults_warn(armies->faults, xml_position(armies->xml, edit.element),
                        "this unit has no id, so it goes by %s for now", unit->id);
            faults_help(armies->faults, "add id=\"%s\" to it, so that it keeps that id", unit->id);
        }
    }
}

/* The grid is read before the armies, so that their sectors can be checked against it. */
static void read_grid(const Xml *scenario, State *state, Faults *faults)
{
    FOR_EACH_ELEMENT (element, scenario->root) {
        if (xml_is(element, "grid") && state->grid) {
            faults_error(faults, xml_position(scenario, element), "a scenario has only one <grid>");
            faults_help(faults, "put what this holds into the first");
        } else if (xml_is(element, "grid")) {
            state->grid = grid_file_read(scenario, element, state->pool, faults);
        }
    }
}

void scenario_load(const Xml *scenario, State *state, GArray *edits, Faults *faults)
{
    static const char *const attributes[] = {"format", "title", "start", NULL};
    static const char *const content[] = {"side",    "about",    "grid",    "plan",
                                          "map",     "nation",   "command", "reinforcement",
                                          "victory", "strategy", NULL};
    const int errors = faults->errors;
    xml_check_attributes(scenario, scenario->root, attributes, faults);
    xml_check_content(scenario, scenario->root, content, false, faults);

    g_autoptr(GHashTable) elements = g_hash_table_new(NULL, NULL);

    read_grid(scenario, state, faults);
    ArmiesReader armies = {scenario, state,  &state->rules, state->grid, state->roster,
                           edits,    faults, elements,      NULL,        NULL};
    FOR_EACH_ELEMENT (element, scenario->root) {
        if (xml_is(element, "about")) {
            xml_check_attributes(scenario, element, NOTHING, faults);
            xml_check_content(scenario, element, NOTHING, true, faults);
        } else if (xml_is(element, "plan")) {
            table_plan_file_read_own(&state->plans, scenario, element, state->pool, faults);
        } else if (xml_is(element, "side") && !read_side(&armies, element)) {
            break;
        }
    }
    if (faults->errors == errors)
        campaign_file_read((ScenarioReader){scenario, state, faults});
    if (faults->errors == errors)
        make_up_ids(&armies);
}
