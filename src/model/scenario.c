#include "model/scenario.h"

#include "model/attributes.h"
#include "text/each.h"
#include "text/plain.h"

#include <string.h>

typedef struct {
    const Xml *xml;
    const Rulebook *rules;
    Roster *roster;
    GArray *edits;
    Faults *faults;
    GHashTable *elements; /* Unit -> its xmlNode */
} Muster;

static const char *const NOTHING[] = {NULL};
static const char *const MEMBERS[] = {"formation", "unit", NULL};

Xml *scenario_read(const char *path, Faults *faults)
{
    return xml_read(path, "scenario", SCENARIO_FORMAT, faults);
}

const char *scenario_title(const Xml *scenario)
{
    const char *title = xml_attribute(scenario, scenario->root, "title").text;
    return title && *title ? title : NULL;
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
    if (!holder) {
        roster_give_id(muster->roster, unit, id.text);
        return;
    }
    faults_error(muster->faults, at, "the id %s is used twice", id.text);
    faults_help(muster->faults, "the unit on line %d has it: give this one another",
                xml_position(muster->xml, g_hash_table_lookup(muster->elements, holder)).line);
}

/* A class and a fragility factor may both be given, as long as they agree. */
static void check_class(Muster *muster, const Unit *unit, const xmlNode *element, int class_start)
{
    const Rulebook *rules = muster->rules;
    const Value class = xml_attribute(muster->xml, element, ATTRIBUTE_NAMES[ATTRIBUTE_CLASS]);
    if (!class.text || !*class.text ||
        rulebook_class(rules, class_start) == rulebook_class(rules, unit->fragility))
        return;
    faults_add(muster->faults, misfit(muster), class.at, "a fragility factor of %d is %s, not %s",
               unit->fragility, unit_class(unit, rules), class.text);
    faults_help(muster->faults, "give the class or the fragility, and leave the other out");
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
    else if (attribute == ATTRIBUTE_AMMO)
        unit->rounds = setting.number;
    else
        attribute_give(unit, setting, muster->rules);
    if (attribute == ATTRIBUTE_FRAGILITY)
        check_class(muster, unit, element, class_start);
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
    for (int i = 0; i < ATTRIBUTE_MARKERS; i++)
        read_attribute(muster, unit, element, (Attribute)i);
}

static const Formation *read_formation(Muster *muster, const xmlNode *element, const Side *side,
                                       const Formation *parent)
{
    static const char *const known[] = {"name", "commander", NULL};
    xml_check_attributes(muster->xml, element, known, muster->faults);
    const char *name = xml_required(muster->xml, element, "name", muster->faults).text;
    const char *commander = xml_attribute(muster->xml, element, "commander").text;
    Formation *formation = roster_add_formation(muster->roster, side, parent, name ? name : "");
    formation->commander = commander && *commander ? g_intern_string(commander) : NULL;
    return formation;
}

/* False once the limit on units is passed. */
static bool read_members(Muster *muster, xmlNode *element, const Side *side,
                         const Formation *formation)
{
    xml_check_content(muster->xml, element, MEMBERS, false, muster->faults);
    FOR_EACH_ELEMENT (member, element) {
        if (xml_is(member, "formation")) {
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

static bool read_side(Muster *muster, xmlNode *element, GHashTable *seen)
{
    static const char *const known[] = {"name", NULL};
    xml_check_attributes(muster->xml, element, known, muster->faults);
    const Value name = xml_required(muster->xml, element, "name", muster->faults);
    if (name.text && !g_hash_table_add(seen, plain_fold(name.text))) {
        faults_error(muster->faults, name.at, "there are two sides called %s", name.text);
        faults_help(muster->faults, "put their units in one <side>, or rename this one");
    }
    return read_members(muster, element,
                        roster_add_side(muster->roster, name.text ? name.text : ""), NULL);
}

static char initial_of(const Side *side)
{
    g_autofree char *ascii = g_str_to_ascii(side->name, "C");
    const char *letter = strpbrk(ascii, G_CSET_A_2_Z G_CSET_a_2_z);
    return g_ascii_toupper(*(letter ? letter : "U"));
}

static void make_up_ids(Muster *muster)
{
    int numbers['Z' + 1] = {0};
    FOR_EACH (Unit, unit, muster->roster->units) {
        if (*unit->id)
            continue;
        const char initial = initial_of(unit->side);
        char id[ID_LONGEST + 1];
        do
            g_snprintf(id, sizeof id, "%c%d", initial, ++numbers[(int)initial]);
        while (roster_unit(muster->roster, id));
        roster_give_id(muster->roster, unit, id);

        const XmlEdit edit = {g_hash_table_lookup(muster->elements, unit), "id", unit->id};
        if (muster->edits) {
            g_array_append_val(muster->edits, edit);
        } else {
            faults_warn(muster->faults, xml_position(muster->xml, edit.element),
                        "this unit has no id, so it goes by %s for now", id);
            faults_help(muster->faults, "add id=\"%s\" to it, so that it keeps that id", id);
        }
    }
}

void scenario_muster(const Xml *scenario, const Rulebook *rules, Roster *roster, GArray *edits,
                     Faults *faults)
{
    static const char *const attributes[] = {"format", "title", NULL};
    static const char *const content[] = {"side", "about", NULL};
    const int errors = faults->errors;
    xml_check_attributes(scenario, scenario->root, attributes, faults);
    xml_check_content(scenario, scenario->root, content, false, faults);

    g_autoptr(GHashTable) elements = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) sides = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Muster muster = {scenario, rules, roster, edits, faults, elements};
    FOR_EACH_ELEMENT (element, scenario->root) {
        if (xml_is(element, "about")) {
            xml_check_attributes(scenario, element, NOTHING, faults);
            xml_check_content(scenario, element, NOTHING, true, faults);
        } else if (xml_is(element, "side") && !read_side(&muster, element, sides)) {
            break;
        }
    }
    if (faults->errors == errors)
        make_up_ids(&muster);
}
