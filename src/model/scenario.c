#include "model/scenario.h"

#include "model/attributes.h"
#include "model/campaign_file.h"
#include "text/each.h"
#include "text/plain.h"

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
} Muster;

static const char *const NOTHING[] = {NULL};

Xml *scenario_read(const char *path, Faults *faults)
{
    return xml_read(path, "scenario", SCENARIO_FORMAT, faults);
}

const char *scenario_title(const Xml *scenario)
{
    return xml_name_of(scenario, scenario->root, "title");
}

const char *scenario_about(const Xml *scenario)
{
    FOR_EACH_ELEMENT (element, scenario->root)
        if (xml_is(element, "about"))
            return xml_text(scenario, element);
    return NULL;
}

static Severity misfit(const Muster *muster)
{
    return muster->edits ? SEVERITY_ERROR : SEVERITY_WARNING;
}

static void take_id(Muster *muster, Unit *unit, Setting id, Position at)
{
    const Unit *holder = roster_unit(muster->roster, id.text);
    if (!roster_id_holder(muster->roster, id.text)) {
        roster_give_id(muster->roster, unit, id.text);
        return;
    }
    faults_error(muster->faults, at, "the id %s is used twice", id.text);
    if (!holder)
        faults_help(muster->faults, "a force has it: give this unit another");
    else
        faults_help(muster->faults, "the unit on line %d has it: give this one another",
                    xml_position(muster->xml, g_hash_table_lookup(muster->elements, holder)).line);
}

static void read_attribute(Muster *muster, Unit *unit, const xmlNode *element, Attribute attribute)
{
    const char *name = ATTRIBUTE_NAMES[attribute];
    const Value value = attribute == ATTRIBUTE_NAME
                            ? xml_required(muster->xml, element, name, muster->faults)
                            : xml_attribute(muster->xml, element, name);
    Setting setting;
    if (!value.text || !*value.text ||
        !attribute_read(attribute, value, muster->rules, misfit(muster), &setting, muster->faults))
        return;
    const int class_start = unit->fragility; /* the class is read before the fragility */
    if (attribute == ATTRIBUTE_ID)
        take_id(muster, unit, setting, value.at);
    else
        attribute_endow(unit, setting, muster->rules);
    if (attribute == ATTRIBUTE_SECTOR && muster->grid)
        grid_check_sector(muster->grid, unit->sector, value.at, misfit(muster), muster->faults);
    if (attribute == ATTRIBUTE_FRAGILITY)
        attribute_check_class(unit, class_start,
                              xml_attribute(muster->xml, element, ATTRIBUTE_NAMES[ATTRIBUTE_CLASS]),
                              muster->rules, misfit(muster), muster->faults);
}

static void read_unit(Muster *muster, xmlNode *element, const Side *side,
                      const Formation *formation)
{
    const char *known[ATTRIBUTE_MARKERS + 1] = {NULL};
    for (int i = 0; i < ATTRIBUTE_MARKERS; i++)
        known[i] = ATTRIBUTE_NAMES[i];
    xml_check_attributes(muster->xml, element, known, muster->faults);
    xml_check_content(muster->xml, element, NOTHING, false, muster->faults);

    Unit *unit = roster_add_unit(muster->roster, side, formation, muster->rules);
    g_hash_table_insert(muster->elements, unit, element);
    unit->nation = muster->nation;
    for (int i = 0; i < ATTRIBUTE_MARKERS; i++)
        read_attribute(muster, unit, element, (Attribute)i);
    if (muster->force)
        force_enrol(muster->force, unit);
}

static const Formation *read_formation(Muster *muster, const xmlNode *element, const Side *side,
                                       const Formation *parent)
{
    static const char *const known[] = {"name", "commander", "command", NULL};
    xml_check_attributes(muster->xml, element, known, muster->faults);
    const char *name = xml_required(muster->xml, element, "name", muster->faults).text;

    Formation *formation = roster_add_formation(muster->roster, side, parent, name ? name : "");
    formation->commander = xml_name_of(muster->xml, element, "commander");
    formation->command = xml_name_of(muster->xml, element, "command");
    return formation;
}

static bool read_members(Muster *muster, xmlNode *element, const Side *side,
                         const Formation *formation);

static bool read_force(Muster *muster, xmlNode *element, const Side *side)
{
    Muster within = *muster;
    within.force = force_read((Charter){muster->xml, muster->state, muster->faults}, element, side);
    within.nation = xml_name_of(muster->xml, element, "nation");
    return read_members(&within, element, side, NULL);
}

/* False once the limit on units is passed. */
static bool read_members(Muster *muster, xmlNode *element, const Side *side,
                         const Formation *formation)
{
    const char *const *members =
        xml_is(element, "side")
            ? NAMES("formation", "unit", "force")
            : NAMES("formation", "unit", xml_is(element, "force") ? "leader" : NULL);
    xml_check_content(muster->xml, element, members, false, muster->faults);
    FOR_EACH_ELEMENT (member, element) {
        if (xml_is(member, "force") && xml_is(element, "side")) {
            if (!read_force(muster, member, side))
                return false;
        } else if (xml_is(member, "formation")) {
            if (!read_members(muster, member, side,
                              read_formation(muster, member, side, formation)))
                return false;
        } else if (muster->roster->units->len == ROSTER_MOST_UNITS) {
            faults_error(muster->faults, xml_position(muster->xml, member),
                         "over the limit of 20,000 units");
            faults_help(muster->faults, "split the armies between several games");
            return false;
        } else if (xml_is(member, "unit")) {
            read_unit(muster, member, side, formation);
        }
    }
    return true;
}

static bool read_side(Muster *muster, xmlNode *element)
{
    static const char *const known[] = {"name",      "neutral",  "home", "quality",
                                        "coalition", "attacker", NULL};
    xml_check_attributes(muster->xml, element, known, muster->faults);
    const Value name = xml_required(muster->xml, element, "name", muster->faults);
    if (name.text && roster_side(muster->roster, name.text)) {
        faults_error(muster->faults, name.at, "there are two sides called %s", name.text);
        faults_help(muster->faults, "put their units in one <side>, or rename this one");
    }
    Side *side = roster_add_side(muster->roster, name.text ? name.text : "");
    side->neutral = xml_switch(muster->xml, element, "neutral", muster->faults);
    return read_members(muster, element, side, NULL);
}

static void make_up_ids(Muster *muster)
{
    FOR_EACH (Unit, unit, muster->roster->units) {
        if (*unit->id)
            continue;
        roster_make_up_id(muster->roster, unit);
        const XmlEdit edit = {g_hash_table_lookup(muster->elements, unit), "id", unit->id};
        if (muster->edits) {
            g_array_append_val(muster->edits, edit);
        } else {
            faults_warn(muster->faults, xml_position(muster->xml, edit.element),
                        "this unit has no id, so it goes by %s for now", unit->id);
            faults_help(muster->faults, "add id=\"%s\" to it, so that it keeps that id", unit->id);
        }
    }
}

/* Before the armies, whose sectors must be on it. */
static void read_grid(const Xml *scenario, State *state, Faults *faults)
{
    FOR_EACH_ELEMENT (element, scenario->root) {
        if (xml_is(element, "grid") && state->grid) {
            faults_error(faults, xml_position(scenario, element), "a scenario has only one <grid>");
            faults_help(faults, "put what this holds into the first");
        } else if (xml_is(element, "grid")) {
            state->grid = grid_read(scenario, element, faults);
        }
    }
}

void scenario_muster(const Xml *scenario, State *state, GArray *edits, Faults *faults)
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
    Muster muster = {scenario, state,  &state->rules, state->grid, state->roster,
                     edits,    faults, elements,      NULL,        NULL};
    FOR_EACH_ELEMENT (element, scenario->root) {
        if (xml_is(element, "about")) {
            xml_check_attributes(scenario, element, NOTHING, faults);
            xml_check_content(scenario, element, NOTHING, true, faults);
        } else if (xml_is(element, "plan")) {
            plans_read(state->plans, scenario, element, faults);
        } else if (xml_is(element, "side") && !read_side(&muster, element)) {
            break;
        }
    }
    if (faults->errors == errors)
        campaign_read((Charter){scenario, state, faults});
    if (faults->errors == errors)
        make_up_ids(&muster);
}
