#include "model/campaign_file.h"

#include "model/attributes.h"
#include "text/date.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/suggest.h"

enum { COUNT_MOST = 999, MONTHS = 12 };

static Value attribute_of(Charter charter, const xmlNode *element, const char *name)
{
    return xml_attribute(charter.xml, element, name);
}

static Value required(Charter charter, const xmlNode *element, const char *name)
{
    return xml_required(charter.xml, element, name, charter.faults);
}

static int count_of(Charter charter, const xmlNode *element, const char *name, int least,
                    int otherwise)
{
    return xml_number(charter.xml, element, name, (Range){least, COUNT_MOST}, otherwise,
                      charter.faults);
}

static void check(Charter charter, const xmlNode *element, const char *const *attributes,
                  const char *const *content)
{
    xml_check_attributes(charter.xml, element, attributes, charter.faults);
    xml_check_content(charter.xml, element, content ? content : NAMES(NULL), false, charter.faults);
}

static void report_unknown(Charter charter, Value name, const char *what, WhoKind kind)
{
    g_autoptr(GPtrArray) choices = roster_choices(charter.state->roster, kind);
    faults_error(charter.faults, name.at, "there is no %s called %s", what, name.text);
    suggest_help(charter.faults, name.text, plain_items(choices));
}

const Side *charter_side(Charter charter, Value name)
{
    const Side *side = name.text ? roster_side(charter.state->roster, name.text) : NULL;
    if (name.text && !side)
        report_unknown(charter, name, "side", WHO_SIDE);
    return side;
}

/* NO_CAMP after an error. */
static int read_camp(Charter charter, const xmlNode *element)
{
    const Value name = required(charter, element, "side");
    const Side *side = charter_side(charter, name);
    if (side && side->neutral) {
        faults_error(charter.faults, name.at, "%s is neutral", side->name);
        faults_help(charter.faults, "name one of the two sides at war");
    }
    return campaign_camp(charter.state->campaign, side);
}

static Hex read_hex(Charter charter, Value where)
{
    const HexMap *map = charter.state->campaign->map;
    const Hex hex = where.text ? hexmap_find(map, where, SEVERITY_ERROR, charter.faults) : NO_HEX;
    if (hex != NO_HEX && !hexmap_is_passable(map, hex)) {
        faults_error(charter.faults, where.at, "no force can enter %s", where.text);
        faults_help(charter.faults, "give a hex of open ground");
    }
    return hex;
}

/* With commas between. */
static GArray *read_hexes(Charter charter, Value list)
{
    GArray *hexes = hexes_new();
    g_auto(GStrv) names = g_strsplit(list.text ? list.text : "", ",", -1);
    for (int i = 0; names[i]; i++) {
        const Hex hex = read_hex(charter, (Value){list.key, g_strstrip(names[i]), list.at});
        if (hex != NO_HEX)
            g_array_append_val(hexes, hex);
    }
    return hexes;
}

static const Place *read_town(Charter charter, Value name)
{
    const Hex hex = read_hex(charter, name);
    const Place *town = hexmap_town(charter.state->campaign->map, hex);
    if (hex != NO_HEX && !town) {
        faults_error(charter.faults, name.at, "%s is no town", name.text);
        faults_help(charter.faults, "name a <town> of the map");
    }
    return town;
}

Force *force_read(Charter charter, xmlNode *element, const Side *side)
{
    xml_check_attributes(charter.xml, element,
                         NAMES("id", "name", "at", "food", "garrison", "alone", "nation"),
                         charter.faults);
    const Value id = required(charter, element, "id");
    Setting setting;
    const bool sound = id.text && attribute_read(ATTRIBUTE_ID, id, &charter.state->rules,
                                                 SEVERITY_ERROR, &setting, charter.faults);
    if (sound && roster_id_holder(charter.state->roster, id.text)) {
        faults_error(charter.faults, id.at, "the id %s is used twice", id.text);
        faults_help(charter.faults, "give this force another");
    }
    Force *force = roster_add_force(charter.state->roster, sound ? id.text : NULL,
                                    xml_name_of(charter.xml, element, "name"), side);
    force->food =
        xml_number(charter.xml, element, "food", (Range){0, FOOD_MOST}, 0, charter.faults);
    force->garrison = xml_switch(charter.xml, element, "garrison", charter.faults);
    force->alone = xml_switch(charter.xml, element, "alone", charter.faults);
    FOR_EACH_ELEMENT (child, element) {
        if (!xml_is(child, "leader"))
            continue;
        check(charter, child, NAMES("name", "activation", "prize", "general", "nation"), NULL);
        const Leader leader = {plain_intern(required(charter, child, "name").text),
                               count_of(charter, child, "activation", -COUNT_MOST, 0),
                               xml_switch(charter.xml, child, "prize", charter.faults),
                               xml_switch(charter.xml, child, "general", charter.faults),
                               plain_intern(attribute_of(charter, child, "nation").text)};
        if (leader.name)
            g_array_append_val(force->leaders, leader);
    }
    return force;
}

/* `next` counts the forces, which the roster has in the order of their elements. */
static void read_side(Charter charter, xmlNode *element, guint *next)
{
    Campaign *campaign = charter.state->campaign;
    const int camp = campaign_camp(
        campaign, roster_side(charter.state->roster, attribute_of(charter, element, "name").text));
    if (camp != NO_CAMP) {
        campaign->camps[camp].home = read_hex(charter, attribute_of(charter, element, "home"));
        campaign->camps[camp].quality =
            count_of(charter, element, "quality", 1, campaign->camps[camp].quality);
        campaign->camps[camp].coalition =
            xml_switch(charter.xml, element, "coalition", charter.faults);
        campaign->attacker = xml_switch(charter.xml, element, "attacker", charter.faults)
                                 ? camp
                                 : campaign->attacker;
    }
    FOR_EACH_ELEMENT (child, element)
        if (xml_is(child, "force")) {
            Force *force = charter.state->roster->forces->pdata[(*next)++];
            force->start = force->at = read_hex(charter, required(charter, child, "at"));
        }
}

static void read_nation(Charter charter, const xmlNode *element)
{
    check(charter, element, NAMES("name", "side", "temperature", "capital", "battalions", "armies"),
          NULL);
    const Value name = required(charter, element, "name");
    const Nation nation = {plain_intern(name.text),
                           charter_side(charter, required(charter, element, "side")),
                           count_of(charter, element, "temperature", 0, UNSTATED),
                           false,
                           read_town(charter, attribute_of(charter, element, "capital")),
                           count_of(charter, element, "battalions", 1, UNSTATED),
                           count_of(charter, element, "armies", 1, UNSTATED)};
    if (roster_nation(charter.state->roster, name.text)) {
        faults_error(charter.faults, name.at, "there are two nations called %s", name.text);
        faults_help(charter.faults, "keep one of them");
    } else if (name.text) {
        g_ptr_array_add(charter.state->roster->nations, g_memdup2(&nation, sizeof nation));
        roster_renamed(charter.state->roster);
    }
}

static void read_reinforcement(Charter charter, const xmlNode *element)
{
    const Xml *xml = charter.xml;
    check(
        charter, element,
        NAMES("side", "name", "men", "guns", "rations", "every", "first-month", "last-month", "at"),
        NULL);
    const Value every = required(charter, element, "every");
    const bool monthly = every.text && plain_same(every.text, "month");
    const Reinforcement reinforcement = {
        plain_intern(required(charter, element, "name").text),
        read_camp(charter, element),
        xml_number(xml, element, "men", (Range){0, MEN_MOST}, 0, charter.faults),
        count_of(charter, element, "guns", 0, 0),
        count_of(charter, element, "rations", 0, 0),
        monthly ? 0 : count_of(charter, element, "every", 1, 1),
        xml_number(xml, element, "first-month", (Range){1, MONTHS}, 1, charter.faults),
        xml_number(xml, element, "last-month", (Range){1, MONTHS}, MONTHS, charter.faults),
        read_hexes(charter, required(charter, element, "at"))};
    g_ptr_array_add(charter.state->campaign->reinforcements,
                    g_memdup2(&reinforcement, sizeof reinforcement));
}

static Condition read_condition(Charter charter, const xmlNode *element, ConditionKind kind)
{
    const char *const *const attributes[] = {[CONDITION_HOLDS] = NAMES("side", "town"),
                                             [CONDITION_LEAVERS] = NAMES("least"),
                                             [CONDITION_NO_FORCES] = NAMES("side"),
                                             [CONDITION_LEADER_LOST] = NAMES("leader"),
                                             [CONDITION_ZONES] = NAMES("side", "least", "most")};
    check(charter, element, attributes[kind], NULL);
    Condition condition = {
        kind, .least = count_of(charter, element, "least", 0, kind == CONDITION_LEAVERS),
        .most = count_of(charter, element, "most", 0, COUNT_MOST)};
    if (plain_index("side", attributes[kind]) >= 0)
        condition.side = charter_side(charter, required(charter, element, "side"));
    if (kind == CONDITION_HOLDS)
        condition.place = read_town(charter, required(charter, element, "town"));
    const Value leader =
        kind == CONDITION_LEADER_LOST ? required(charter, element, "leader") : (Value){0};
    g_autoptr(GArray) led =
        leader.text ? roster_find(charter.state->roster, leader.text, WHO_FORCE) : NULL;
    if (led && led->len == 0)
        report_unknown(charter, leader, "leader", WHO_FORCE);
    condition.leader = plain_intern(leader.text);
    return condition;
}

static void read_victory(Charter charter, xmlNode *element)
{
    const char *const *kinds = NAMES("holds", "leavers", "no-forces", "leader-lost", "zones");
    check(charter, element, NAMES("winner", "result", "at-the-end"), kinds);
    const Victory victory = {charter_side(charter, attribute_of(charter, element, "winner")),
                             plain_intern(required(charter, element, "result").text),
                             xml_switch(charter.xml, element, "at-the-end", charter.faults),
                             g_array_new(FALSE, FALSE, sizeof(Condition))};
    FOR_EACH_ELEMENT (child, element) {
        const int kind = plain_index(xml_name(child), kinds);
        const Condition condition =
            kind < 0 ? (Condition){0} : read_condition(charter, child, (ConditionKind)kind);
        if (kind >= 0)
            g_array_append_val(victory.conditions, condition);
    }
    g_ptr_array_add(charter.state->campaign->victories, g_memdup2(&victory, sizeof victory));
}

static GPtrArray *read_forces(Charter charter, Value list)
{
    GPtrArray *forces = g_ptr_array_new();
    g_auto(GStrv) ids = g_strsplit(list.text ? list.text : "", ",", -1);
    for (int i = 0; ids[i]; i++) {
        Force *force = roster_force(charter.state->roster, g_strstrip(ids[i]));
        if (force)
            g_ptr_array_add(forces, force);
        else
            report_unknown(charter, (Value){list.key, ids[i], list.at}, "force", WHO_FORCE);
    }
    return forces;
}

static void read_strategy(Charter charter, xmlNode *element)
{
    check(charter, element, NAMES("side", "name", "muster", "route", "partial"), NAMES("column"));
    const int camp = read_camp(charter, element);
    const Value name = required(charter, element, "name");
    if (camp == NO_CAMP || !name.text)
        return;
    Strategy *strategy =
        campaign_write_strategy(&charter.state->campaign->camps[camp].mobilization, name.text);
    strategy->muster = read_hex(charter, attribute_of(charter, element, "muster"));
    strategy->partial = xml_switch(charter.xml, element, "partial", charter.faults);
    strategy_add_column(strategy, g_ptr_array_new(),
                        read_hexes(charter, required(charter, element, "route")));
    FOR_EACH_ELEMENT (child, element) {
        check(charter, child, NAMES("forces", "route"), NULL);
        strategy_add_column(strategy, read_forces(charter, required(charter, child, "forces")),
                            read_hexes(charter, required(charter, child, "route")));
    }
}

static void read_command(Charter charter, const xmlNode *element)
{
    check(charter, element, NAMES("name", "stack"), NULL);
    const Value name = required(charter, element, "name");
    g_hash_table_insert(charter.state->campaign->stack_limits, (char *)plain_intern(name.text),
                        GINT_TO_POINTER(count_of(charter, element, "stack", 1, REQUIRED)));
}

/* A slip in either name would quietly switch a rule off. */
static void check_names(Charter charter, xmlNode *parent)
{
    FOR_EACH_ELEMENT (element, parent) {
        const Value nation = attribute_of(charter, element, "nation");
        const Value command = attribute_of(charter, element, "command");
        if (nation.text && *nation.text && charter.state->roster->nations->len > 0 &&
            !roster_nation(charter.state->roster, nation.text))
            report_unknown(charter, nation, "nation", WHO_NATION);
        if (command.text && !g_hash_table_contains(charter.state->campaign->stack_limits,
                                                   plain_intern(command.text))) {
            faults_error(charter.faults, command.at, "there is no command called %s", command.text);
            faults_help(charter.faults, "add <command name=\"%s\" stack=\"1\"/>, spelt just so",
                        command.text);
        }
        check_names(charter, element);
    }
}

static bool choose_sides(Charter charter, const xmlNode *map)
{
    int count = 0;
    FOR_EACH (const Side, side, charter.state->roster->sides)
        if (!side->neutral && count++ < CAMPS)
            charter.state->campaign->camps[count - 1].side = side;
    if (count != CAMPS) {
        faults_error(charter.faults, xml_position(charter.xml, map),
                     "a campaign has two sides at war, not %d", count);
        faults_help(
            charter.faults,
            "put allies in one <side>, each with its nation; a third side may be neutral=\"yes\"");
    }
    return count == CAMPS;
}

/* NULL if there is none. Without one, any element that needs it is an error. */
static xmlNode *find_map(Charter charter)
{
    xmlNode *map = NULL;
    const xmlNode *stray = NULL;
    FOR_EACH_ELEMENT (element, charter.xml->root) {
        if (xml_is(element, "map") && map) {
            faults_error(charter.faults, xml_position(charter.xml, element),
                         "a scenario has only one <map>");
            faults_help(charter.faults, "put what this holds into the first");
        }
        map = !map && xml_is(element, "map") ? element : map;
        stray = plain_index(xml_name(element),
                            NAMES("nation", "command", "reinforcement", "victory", "strategy")) >= 0
                    ? element
                    : stray;
    }
    if (!map && (stray || charter.state->roster->forces->len > 0)) {
        faults_error(charter.faults, xml_position(charter.xml, stray ? stray : charter.xml->root),
                     "a <%s> needs a map", stray ? xml_name(stray) : "force");
        faults_help(charter.faults,
                    "add one, as in <map columns=\"20\" rows=\"15\">, with its towns");
    }
    return map;
}

static void read_start(Charter charter)
{
    const Value start = attribute_of(charter, charter.xml->root, "start");
    if (start.text && !date_read(start.text, &charter.state->campaign->start)) {
        faults_error(charter.faults, start.at, "start cannot be \"%s\"", start.text);
        faults_help(charter.faults, "write year-month-day, as in 1813-04-01");
    }
}

void campaign_read(Charter charter)
{
    const int errors = charter.faults->errors;
    xmlNode *element = find_map(charter);
    HexMap *map = element ? map_read(charter, element) : NULL;
    if (!map)
        return;
    charter.state->campaign = campaign_new(map);
    read_start(charter);
    guint forces = 0;
    const bool has_sides = choose_sides(charter, element);
    FOR_EACH_ELEMENT (child, charter.xml->root) {
        if (xml_is(child, "side"))
            read_side(charter, child, &forces);
        else if (xml_is(child, "nation"))
            read_nation(charter, child);
        else if (xml_is(child, "command"))
            read_command(charter, child);
        else if (xml_is(child, "reinforcement"))
            read_reinforcement(charter, child);
        else if (xml_is(child, "victory"))
            read_victory(charter, child);
        else if (xml_is(child, "strategy"))
            read_strategy(charter, child);
    }
    check_names(charter, charter.xml->root);
    /* The rules take a campaign to be whole. */
    if (!has_sides || charter.faults->errors > errors)
        g_clear_pointer(&charter.state->campaign, campaign_free);
}
