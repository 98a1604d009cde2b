#include "load/scenario_parts.h"

#include "base/date.h"
#include "base/each.h"
#include "base/text.h"
#include "load/attributes.h"

enum { COUNT_MOST = 999, MONTHS = 12 };

static Value attribute_of(ScenarioReader reader, const xmlNode *element, const char *name)
{
    return xml_attribute(reader.xml, element, name);
}

static Value required(ScenarioReader reader, const xmlNode *element, const char *name)
{
    return xml_required(reader.xml, element, name, reader.faults);
}

static int count_of(ScenarioReader reader, const xmlNode *element, const char *name, int least,
                    int otherwise)
{
    return xml_number(reader.xml, element, name, (Range){least, COUNT_MOST}, otherwise,
                      reader.faults);
}

static void check(ScenarioReader reader, const xmlNode *element, const char *const *attributes,
                  const char *const *content)
{
    xml_check_attributes(reader.xml, element, attributes, reader.faults);
    xml_check_content(reader.xml, element, content ? content : NAMES(NULL), false, reader.faults);
}

/* NO_CAMP after an error. */
static int read_camp(ScenarioReader reader, const xmlNode *element)
{
    const Value name = required(reader, element, "side");
    const Side *side = scenario_reader_side(reader, name);
    if (side && side->neutral) {
        faults_error(reader.faults, name.at, "%s is neutral", side->name);
        faults_help(reader.faults, "name one of the two sides at war");
    }
    return campaign_camp(reader.state->campaign, side);
}

static Hex read_hex(ScenarioReader reader, Value where)
{
    const HexMap *map = reader.state->campaign->map;
    const Hex hex = where.text ? hexmap_find(map, where, SEVERITY_ERROR, reader.faults) : NO_HEX;
    if (hex != NO_HEX && !hexmap_is_passable(map, hex)) {
        faults_error(reader.faults, where.at, "no force can enter %s", where.text);
        faults_help(reader.faults, "give a hex of open ground");
    }
    return hex;
}

/* The hexes of a comma-separated list of places, as an array of Hex. */
static GArray *read_hexes(ScenarioReader reader, Value list)
{
    GArray *hexes = hexes_new();
    g_auto(GStrv) names = g_strsplit(list.text ? list.text : "", ",", -1);
    for (int i = 0; names[i]; i++) {
        const Hex hex = read_hex(reader, (Value){list.key, g_strstrip(names[i]), list.at});
        if (hex != NO_HEX)
            g_array_append_val(hexes, hex);
    }
    return hexes;
}

static const Place *read_town(ScenarioReader reader, Value name)
{
    const Hex hex = read_hex(reader, name);
    const Place *town = hexmap_town(reader.state->campaign->map, hex);
    if (hex != NO_HEX && !town) {
        faults_error(reader.faults, name.at, "%s is no town", name.text);
        faults_help(reader.faults, "name a town of the map");
    }
    return town;
}

Force *campaign_file_read_force(ScenarioReader reader, xmlNode *element, const Side *side)
{
    xml_check_attributes(
        reader.xml, element,
        NAMES("id", "name", "at", "food", "garrison", "alone", "nation", "arrives"), reader.faults);
    const Value id = required(reader, element, "id");
    AttributeValue setting;
    const bool sound = id.text && attribute_read(ATTRIBUTE_ID, id, reader.state, SEVERITY_ERROR,
                                                 &setting, reader.faults);
    if (sound && roster_id_holder(reader.state->roster, id.text)) {
        faults_error(reader.faults, id.at, "the id %s is used twice", id.text);
        faults_help(reader.faults, "give this force another");
    }
    Force *force = roster_add_force(reader.state->roster, sound ? id.text : NULL,
                                    xml_optional(reader.xml, element, "name"), side);
    force->food = xml_number(reader.xml, element, "food", (Range){0, FOOD_MOST}, 0, reader.faults);
    force->garrison = xml_switch(reader.xml, element, "garrison", reader.faults);
    force->alone = xml_switch(reader.xml, element, "alone", reader.faults);
    FOR_EACH_ELEMENT (child, element) {
        if (!xml_is(child, "leader"))
            continue;
        check(reader, child, NAMES("name", "activation", "prize", "general", "nation"), NULL);
        const Leader leader = {
            state_keep(reader.state, required(reader, child, "name").text),
            count_of(reader, child, "activation", -COUNT_MOST, 0),
            xml_switch(reader.xml, child, "prize", reader.faults),
            xml_switch(reader.xml, child, "general", reader.faults),
            state_keep(reader.state, attribute_of(reader, child, "nation").text)};
        if (leader.name)
            g_array_append_val(force->leaders, leader);
    }
    return force;
}

/* A turn, or a date that falls in one; 1 if it is absent or at fault. */
static int read_arrival(ScenarioReader reader, Value when)
{
    const GDate *start = &reader.state->campaign->start;
    int turn = 1;
    GDate date;
    if (!when.text)
        return turn;
    if (text_to_number(when.text, &turn)) {
        value_number(when, 0, CAMPAIGN_MOST_TURNS, &turn, reader.faults);
    } else if (!date_read_value(when, &date, reader.faults)) {
        faults_help(reader.faults, "give a turn, or a date such as 1813-04-01 or 1 April 1813");
    } else if (!g_date_valid(start) || g_date_compare(&date, start) < 0) {
        faults_error(reader.faults, when.at,
                     g_date_valid(start) ? "%s is before the campaign begins"
                                         : "%s is a date, and the campaign has no first day",
                     when.text);
        faults_help(reader.faults, "give a turn; or give the first day, with new --start");
    } else {
        turn += g_date_days_between(start, &date) / reader.state->rules.campaign.days;
    }
    return turn;
}

static void place_force(ScenarioReader reader, const xmlNode *element, Force *force)
{
    const int turn = read_arrival(reader, attribute_of(reader, element, "arrives"));
    force->entry = read_hex(reader, required(reader, element, "at"));
    force->arrives_in = turn > 1 ? turn : 0;
    force->start = force->at = force->arrives_in ? NO_HEX : force->entry;
}

/* `next` is the index of the next force in the roster, which has them in the file's order. */
static void read_side(ScenarioReader reader, xmlNode *element, guint *next)
{
    Campaign *campaign = reader.state->campaign;
    const int camp = campaign_camp(
        campaign, roster_side(reader.state->roster, attribute_of(reader, element, "name").text));
    if (camp != NO_CAMP) {
        campaign->camps[camp].home = read_hex(reader, attribute_of(reader, element, "home"));
        campaign->camps[camp].side->quality =
            count_of(reader, element, "quality", 1, campaign->camps[camp].side->quality);
        campaign->camps[camp].coalition =
            xml_switch(reader.xml, element, "coalition", reader.faults);
        campaign->attacker =
            xml_switch(reader.xml, element, "attacker", reader.faults) ? camp : campaign->attacker;
    }
    FOR_EACH_ELEMENT (child, element)
        if (xml_is(child, "force"))
            place_force(reader, child, reader.state->roster->forces->pdata[(*next)++]);
}

static void read_nation(ScenarioReader reader, const xmlNode *element)
{
    check(reader, element, NAMES("name", "side", "temperature", "capital", "battalions", "armies"),
          NULL);
    const Value name = required(reader, element, "name");
    const Nation nation = {state_keep(reader.state, name.text),
                           scenario_reader_side(reader, required(reader, element, "side")),
                           count_of(reader, element, "temperature", 0, UNSTATED),
                           false,
                           read_town(reader, attribute_of(reader, element, "capital")),
                           count_of(reader, element, "battalions", 1, UNSTATED),
                           count_of(reader, element, "armies", 1, UNSTATED)};
    if (roster_nation(reader.state->roster, name.text)) {
        faults_error(reader.faults, name.at, "there are two nations called %s", name.text);
        faults_help(reader.faults, "keep one of them");
    } else if (name.text) {
        g_ptr_array_add(reader.state->roster->nations,
                        arena_add(reader.state->roster->arena, &nation, sizeof nation));
        roster_renamed(reader.state->roster);
    }
}

static void read_reinforcement(ScenarioReader reader, const xmlNode *element)
{
    const Xml *xml = reader.xml;
    check(
        reader, element,
        NAMES("side", "name", "men", "guns", "rations", "every", "first-month", "last-month", "at"),
        NULL);
    const Value every = required(reader, element, "every");
    const bool monthly = every.text && text_same(every.text, "month");
    const Reinforcement reinforcement = {
        state_keep(reader.state, required(reader, element, "name").text),
        read_camp(reader, element),
        xml_number(xml, element, "men", (Range){0, MEN_MOST}, 0, reader.faults),
        count_of(reader, element, "guns", 0, 0),
        count_of(reader, element, "rations", 0, 0),
        monthly ? 0 : count_of(reader, element, "every", 1, 1),
        xml_number(xml, element, "first-month", (Range){1, MONTHS}, 1, reader.faults),
        xml_number(xml, element, "last-month", (Range){1, MONTHS}, MONTHS, reader.faults),
        read_hexes(reader, required(reader, element, "at"))};
    g_ptr_array_add(reader.state->campaign->reinforcements,
                    g_memdup2(&reinforcement, sizeof reinforcement));
}

static Condition read_condition(ScenarioReader reader, const xmlNode *element, ConditionKind kind)
{
    const char *const *const attributes[] = {[CONDITION_HOLDS] = NAMES("side", "town"),
                                             [CONDITION_LEAVERS] = NAMES("least"),
                                             [CONDITION_NO_FORCES] = NAMES("side"),
                                             [CONDITION_LEADER_LOST] = NAMES("leader"),
                                             [CONDITION_ZONES] = NAMES("side", "least", "most")};
    check(reader, element, attributes[kind], NULL);
    Condition condition = {
        kind, .least = count_of(reader, element, "least", 0, kind == CONDITION_LEAVERS),
        .most = count_of(reader, element, "most", 0, COUNT_MOST)};
    if (text_index("side", attributes[kind]) >= 0)
        condition.side = scenario_reader_side(reader, required(reader, element, "side"));
    if (kind == CONDITION_HOLDS)
        condition.place = read_town(reader, required(reader, element, "town"));
    const Value leader =
        kind == CONDITION_LEADER_LOST ? required(reader, element, "leader") : (Value){0};
    g_autoptr(GArray) led =
        leader.text ? roster_find(reader.state->roster, leader.text, WHO_FORCE) : NULL;
    if (led && led->len == 0)
        scenario_reader_unknown(reader, leader, "leader", WHO_FORCE);
    condition.leader = state_keep(reader.state, leader.text);
    return condition;
}

static void read_victory(ScenarioReader reader, xmlNode *element)
{
    const char *const *kinds = NAMES("holds", "leavers", "no-forces", "leader-lost", "zones");
    check(reader, element, NAMES("winner", "result", "at-the-end"), kinds);
    const Victory victory = {scenario_reader_side(reader, attribute_of(reader, element, "winner")),
                             state_keep(reader.state, required(reader, element, "result").text),
                             xml_switch(reader.xml, element, "at-the-end", reader.faults),
                             g_array_new(FALSE, FALSE, sizeof(Condition))};
    FOR_EACH_ELEMENT (child, element) {
        const int kind = text_index(xml_name(child), kinds);
        const Condition condition =
            kind < 0 ? (Condition){0} : read_condition(reader, child, (ConditionKind)kind);
        if (kind >= 0)
            g_array_append_val(victory.conditions, condition);
    }
    g_ptr_array_add(reader.state->campaign->victories, g_memdup2(&victory, sizeof victory));
}

static GPtrArray *read_forces(ScenarioReader reader, Value list)
{
    GPtrArray *forces = g_ptr_array_new();
    g_auto(GStrv) ids = g_strsplit(list.text ? list.text : "", ",", -1);
    for (int i = 0; ids[i]; i++) {
        Force *force = roster_force(reader.state->roster, g_strstrip(ids[i]));
        if (force)
            g_ptr_array_add(forces, force);
        else
            scenario_reader_unknown(reader, (Value){list.key, ids[i], list.at}, "force", WHO_FORCE);
    }
    return forces;
}

static void read_strategy(ScenarioReader reader, xmlNode *element)
{
    check(reader, element, NAMES("side", "name", "muster", "route", "partial"), NAMES("column"));
    const int camp = read_camp(reader, element);
    const Value name = required(reader, element, "name");
    if (camp == NO_CAMP || !name.text)
        return;
    CampaignPlan *plan = campaign_write_plan(&reader.state->campaign->camps[camp].mobilization,
                                             state_keep(reader.state, name.text));
    plan->muster = read_hex(reader, attribute_of(reader, element, "muster"));
    plan->partial = xml_switch(reader.xml, element, "partial", reader.faults);
    campaign_plan_add_column(plan, g_ptr_array_new(),
                             read_hexes(reader, required(reader, element, "route")));
    FOR_EACH_ELEMENT (child, element) {
        check(reader, child, NAMES("forces", "route"), NULL);
        campaign_plan_add_column(plan, read_forces(reader, required(reader, child, "forces")),
                                 read_hexes(reader, required(reader, child, "route")));
    }
}

static void read_command(ScenarioReader reader, const xmlNode *element)
{
    check(reader, element, NAMES("name", "stack"), NULL);
    const Value name = required(reader, element, "name");
    const int stack = count_of(reader, element, "stack", 1, REQUIRED);
    if (name.text)
        g_hash_table_insert(reader.state->campaign->stack_limits,
                            (char *)state_keep(reader.state, name.text), GINT_TO_POINTER(stack));
}

/* Checks every nation= and command=, since a misspelt one would quietly switch a rule off. */
static void check_names(ScenarioReader reader, xmlNode *parent)
{
    FOR_EACH_ELEMENT (element, parent) {
        const Value nation = attribute_of(reader, element, "nation");
        const Value command = attribute_of(reader, element, "command");
        if (nation.text && *nation.text && reader.state->roster->nations->len > 0 &&
            !roster_nation(reader.state->roster, nation.text))
            scenario_reader_unknown(reader, nation, "nation", WHO_NATION);
        if (command.text &&
            !g_hash_table_contains(reader.state->campaign->stack_limits, command.text)) {
            faults_error(reader.faults, command.at, "there is no command called %s", command.text);
            faults_help(reader.faults,
                        "add <command name=\"%s\" stack=\"1\"/>, or a row to a workbook's "
                        "Commands, spelt just so",
                        command.text);
        }
        check_names(reader, element);
    }
}

static bool choose_sides(ScenarioReader reader, const xmlNode *map)
{
    int count = 0;
    FOR_EACH (Side, side, reader.state->roster->sides)
        if (!side->neutral && count++ < CAMPS)
            reader.state->campaign->camps[count - 1].side = side;
    if (count != CAMPS) {
        faults_error(reader.faults, xml_position(reader.xml, map),
                     "a campaign has two sides at war, not %d", count);
        faults_help(
            reader.faults,
            "put allies in one <side>, each with its nation; a third side may be neutral=\"yes\"");
    }
    return count == CAMPS;
}

/* NULL if there is none. Without one, any element that needs it is an error. */
static xmlNode *find_map(ScenarioReader reader)
{
    xmlNode *map = NULL;
    const xmlNode *stray = NULL;
    FOR_EACH_ELEMENT (element, reader.xml->root) {
        if (xml_is(element, "map") && map) {
            faults_error(reader.faults, xml_position(reader.xml, element),
                         "a scenario has only one <map>");
            faults_help(reader.faults, "put what this holds into the first");
        }
        map = !map && xml_is(element, "map") ? element : map;
        stray = text_index(xml_name(element),
                           NAMES("nation", "command", "reinforcement", "victory", "strategy")) >= 0
                    ? element
                    : stray;
    }
    if (!map && (stray || reader.state->roster->forces->len > 0)) {
        faults_error(reader.faults, xml_position(reader.xml, stray ? stray : reader.xml->root),
                     "a <%s> needs a map", stray ? xml_name(stray) : "force");
        faults_help(reader.faults,
                    "add one, as in <map columns=\"20\" rows=\"15\">, with its towns");
    }
    return map;
}

static void read_start(ScenarioReader reader)
{
    const Value start = attribute_of(reader, reader.xml->root, "start");
    if (start.text)
        date_read_value(start, &reader.state->campaign->start, reader.faults);
}

void campaign_file_read(ScenarioReader reader)
{
    const int errors = reader.faults->errors;
    xmlNode *element = find_map(reader);
    HexMap *map = element ? map_file_read(reader, element) : NULL;
    if (!map)
        return;
    reader.state->campaign = campaign_new(map);
    read_start(reader);
    guint forces = 0;
    const bool has_sides = choose_sides(reader, element);
    FOR_EACH_ELEMENT (child, reader.xml->root) {
        if (xml_is(child, "side"))
            read_side(reader, child, &forces);
        else if (xml_is(child, "nation"))
            read_nation(reader, child);
        else if (xml_is(child, "command"))
            read_command(reader, child);
        else if (xml_is(child, "reinforcement"))
            read_reinforcement(reader, child);
        else if (xml_is(child, "victory"))
            read_victory(reader, child);
        else if (xml_is(child, "strategy"))
            read_strategy(reader, child);
    }
    FOR_EACH (Force, force, reader.state->roster->forces)
        force->unraised = force->units->len == 0;
    check_names(reader, reader.xml->root);
    /* The rules assume that a campaign is complete, so one with errors is dropped. */
    if (!has_sides || reader.faults->errors > errors)
        g_clear_pointer(&reader.state->campaign, campaign_free);
}
