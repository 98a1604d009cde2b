#include "model/rule_keys.h"

#include "model/dice.h"
#include "text/plain.h"
#include "text/suggest.h"

#include <string.h>

#define AT(field) offsetof(Rulebook, field)
#define MODIFIER -200, 200

// clang-format off
const RuleKey RULE_KEYS[] = {
    {"sheet.boxes",               "Boxes on the data sheet",
         AT(sheet.boxes),               RULE_NUMBERS,  1, 20,    ORIGIN_AUTHOR},
    {"sheet.morale",              "Morale levels",
         AT(sheet.morale),              RULE_NUMBERS,  0, 200,   ORIGIN_AUTHOR},
    {"sheet.strength",            "Strength",
         AT(sheet.strength),            RULE_NUMBERS,  1, 99,    ORIGIN_AUTHOR},
    {"sheet.losses",              "Losses",
         AT(sheet.losses),              RULE_NUMBERS,  0, 99,    ORIGIN_AUTHOR},
    {"test.per_marker",           "Modifier for each marker",
         AT(test.per_marker),           RULE_NUMBER,   MODIFIER, ORIGIN_AUTHOR},
    {"test.equal_passes",         "A roll equal to the level passes",
         AT(test.equal_passes),         RULE_SWITCH,   0, 1,     ORIGIN_READING},
    {"move.active",               "The active side’s move",
         AT(move.active),               RULE_NUMBER,   0, 200,   ORIGIN_AUTHOR},
    {"move.cavalry",              "The cavalry’s extra move",
         AT(move.cavalry),              RULE_NUMBER,   0, 200,   ORIGIN_AUTHOR},
    {"move.fall_back",            "Falling back from a melee",
         AT(move.fall_back),            RULE_NUMBER,   0, 200,   ORIGIN_AUTHOR},
    {"opportunity.units",         "Units with opportunity fire",
         AT(opportunity.units),         RULE_NUMBERS,  0, 999,   ORIGIN_HOUSE},
    {"opportunity.each_division", "Opportunity fire by division",
         AT(opportunity.each_division), RULE_SWITCHES, 0, 1,     ORIGIN_HOUSE},
    {"fire.per_stand",            "Fire of each stand",
         AT(fire.per_stand),            RULE_NUMBER,   MODIFIER, ORIGIN_AUTHOR},
    {"fire.battery",              "Fire of a battery",
         AT(fire.battery),              RULE_NUMBER,   MODIFIER, ORIGIN_AUTHOR},
    {"fire.held",                 "Held fire",
         AT(fire.held),                 RULE_NUMBER,   MODIFIER, ORIGIN_HOUSE},
    {"fire.rounds",               "A battery’s rounds",
         AT(fire.rounds),               RULE_NUMBER,   0, 999,   ORIGIN_HOUSE},
    {"fire.pass",                 "Markers for passing under fire",
         AT(fire.markers.pass),         RULE_NUMBER,   0, 99,    ORIGIN_AUTHOR},
    {"fire.fail",                 "Markers for failing under fire",
         AT(fire.markers.fail),         RULE_NUMBER,   0, 99,    ORIGIN_AUTHOR},
    {"melee.contact",             "Markers on contact",
         AT(melee.contact),             RULE_NUMBER,   0, 99,    ORIGIN_AUTHOR},
    {"melee.per_stand",           "Each enemy stand in a melee",
         AT(melee.per_stand),           RULE_NUMBER,   MODIFIER, ORIGIN_AUTHOR},
    {"melee.battery_stands",      "A battery’s stands in a melee",
         AT(melee.battery_stands),      RULE_NUMBER,   0, 99,    ORIGIN_HOUSE},
    {"melee.support",             "Support",
         AT(melee.support),             RULE_NUMBER,   MODIFIER, ORIGIN_READING},
    {"melee.caught",              "Caught out of square",
         AT(melee.caught),              RULE_NUMBER,   MODIFIER, ORIGIN_AUTHOR},
    {"melee.catching",            "Catching infantry out of square",
         AT(melee.catching),            RULE_NUMBER,   MODIFIER, ORIGIN_AUTHOR},
    {"melee.pass",                "Markers for passing in a melee",
         AT(melee.markers.pass),        RULE_NUMBER,   0, 99,    ORIGIN_AUTHOR},
    {"melee.fail",                "Markers for failing in a melee",
         AT(melee.markers.fail),        RULE_NUMBER,   0, 99,    ORIGIN_AUTHOR},
    {"melee.loser",               "Markers for losing a melee",
         AT(melee.loser),               RULE_NUMBER,   0, 99,    ORIGIN_AUTHOR},
    {"admin.pass",                "Hits for passing",
         AT(admin.hits.pass),           RULE_NUMBER,   0, 99,    ORIGIN_AUTHOR},
    {"admin.fail",                "Hits for failing",
         AT(admin.hits.fail),           RULE_NUMBER,   0, 99,    ORIGIN_AUTHOR},
    {"admin.unmarked",            "Unmarked units test too",
         AT(admin.unmarked),            RULE_SWITCH,   0, 1,     ORIGIN_READING},
    {"classes.names",             "The classes",
         AT(classes.names),             RULE_NAMES,    0, 0,     ORIGIN_AUTHOR},
    {"classes.from",              "Lowest factor of each class",
         AT(classes.from),              RULE_NUMBERS,  0, 99,    ORIGIN_READING},
    {"classes.start",             "Starting factor of each class",
         AT(classes.start),             RULE_NUMBERS,  0, 99,    ORIGIN_READING},
    {"classes.modifier",          "Class modifiers",
         AT(classes.modifier),          RULE_NUMBERS,  MODIFIER, ORIGIN_HOUSE},
    {"classes.top",               "Highest fragility factor",
         AT(classes.top),               RULE_NUMBER,   0, 99,    ORIGIN_READING},
    {"classes.unstated",          "Factor of a unit with no class",
         AT(classes.unstated),          RULE_NUMBER,   0, 99,    ORIGIN_HOUSE},
    {"stands.brigade",            "A brigade’s usual stands",
         AT(stands.brigade),            RULE_NUMBER,   1, 99,    ORIGIN_HOUSE},
    {"stands.battery",            "A battery’s usual stands",
         AT(stands.battery),            RULE_NUMBER,   1, 99,    ORIGIN_HOUSE},
    {"stands.men_each",           "Men to a stand",
         AT(stands.men_each),           RULE_NUMBER,   1, 99999, ORIGIN_HOUSE},
    {"stands.most",               "Most stands from men",
         AT(stands.most),               RULE_NUMBER,   1, 99,    ORIGIN_HOUSE},
    {"sizes.large",               "A large stand, in percent",
         AT(sizes[SIZE_LARGE]),         RULE_NUMBER,   1, 999,   ORIGIN_HOUSE},
    {"sizes.standard",            "A standard stand, in percent",
         AT(sizes[SIZE_STANDARD]),      RULE_NUMBER,   1, 999,   ORIGIN_HOUSE},
    {"sizes.small",               "A small stand, in percent",
         AT(sizes[SIZE_SMALL]),         RULE_NUMBER,   1, 999,   ORIGIN_HOUSE},
    {"sizes.tiny",                "A tiny stand, in percent",
         AT(sizes[SIZE_TINY]),          RULE_NUMBER,   1, 999,   ORIGIN_HOUSE},
    {"series.recovery",           "Recovery, in percent",
         AT(series.recovery),           RULE_NUMBER,   0, 100,   ORIGIN_HOUSE},
    {0},
};
// clang-format on

const RuleKey *rule_key_find(const char *name, Position at, Faults *faults)
{
    const char *names[G_N_ELEMENTS(RULE_KEYS)] = {NULL};
    const char *sectionless = NULL;
    for (int i = 0; RULE_KEYS[i].name; i++) {
        if (g_ascii_strcasecmp(name, RULE_KEYS[i].name) == 0)
            return &RULE_KEYS[i];
        names[i] = RULE_KEYS[i].name;
        if (g_ascii_strcasecmp(name, strchr(names[i], '.') + 1) == 0)
            sectionless = names[i];
    }
    faults_error(faults, at, "there is no rule called %s", name);
    suggest_or_help(
        faults, sectionless ? sectionless : name, names,
        "a rule is SECTION.KEY, such as fire.held; a new game's rules.ini has them all");
    return NULL;
}

static bool read_numbers(const RuleKey *key, Value value, char **items, Numbers *field,
                         Faults *faults)
{
    Numbers read = {0};
    for (; items[read.count]; read.count++) {
        value.text = g_strstrip(items[read.count]);
        bool on = false;
        if (key->type == RULE_SWITCHES && value_switch(value, &on, faults))
            read.at[read.count] = on;
        else if (key->type == RULE_SWITCHES ||
                 !value_number(value, key->least, key->most, &read.at[read.count], faults))
            return false;
    }
    *field = read;
    return true;
}

static bool read_names(Value value, char **items, Names *field, Faults *faults)
{
    Names read = {0};
    for (; items[read.count]; read.count++) {
        const char *name = g_strstrip(items[read.count]);
        bool repeated = false;
        for (int i = 0; i < read.count; i++)
            repeated |= plain_same(name, read.at[i]);
        if (!*name || repeated || strpbrk(name, "\";#")) {
            faults_error(faults, value.at, "%s cannot have \"%s\" there", value.key, name);
            faults_help(faults, "give each name once, with commas between and no \" ; or # in it");
            return false;
        }
        read.at[read.count] = g_intern_string(name);
    }
    *field = read;
    return true;
}

bool rule_key_set(const RuleKey *key, Rulebook *rules, Value value, Faults *faults)
{
    void *field = (char *)rules + key->offset;
    if (key->type == RULE_NUMBER)
        return value_number(value, key->least, key->most, field, faults);
    if (key->type == RULE_SWITCH)
        return value_switch(value, field, faults);

    g_auto(GStrv) items = g_strsplit(value.text, ",", LIST_MOST + 1);
    if (!items[0] || g_strv_length(items) > LIST_MOST) {
        faults_error(faults, value.at, "%s is a list of 1 to %d entries", key->name, LIST_MOST);
        faults_help(faults, "put commas between them");
        return false;
    }
    return key->type == RULE_NAMES ? read_names(value, items, field, faults)
                                   : read_numbers(key, value, items, field, faults);
}

static char *item_text(const RuleKey *key, int number)
{
    if (key->type == RULE_SWITCH || key->type == RULE_SWITCHES)
        return g_strdup(number ? "yes" : "no");
    return g_strdup_printf("%s%d", key->least < 0 && number > 0 ? "+" : "", number);
}

char *rule_key_text(const RuleKey *key, const Rulebook *rules, const char *separator)
{
    const void *field = (const char *)rules + key->offset;
    if (key->type == RULE_NUMBER)
        return item_text(key, *(const int *)field);
    if (key->type == RULE_SWITCH)
        return item_text(key, *(const bool *)field);
    if (key->type == RULE_NAMES)
        return g_strjoinv(separator, (char **)((const Names *)field)->at);

    const Numbers *numbers = field;
    g_autoptr(GPtrArray) items = plain_strings();
    for (int i = 0; i < numbers->count; i++)
        g_ptr_array_add(items, item_text(key, numbers->at[i]));
    return g_strjoinv(separator, (char **)items->pdata);
}

bool rule_key_differs(const RuleKey *key, const Rulebook *a, const Rulebook *b)
{
    g_autofree char *text_a = rule_key_text(key, a, ",");
    g_autofree char *text_b = rule_key_text(key, b, ",");
    return strcmp(text_a, text_b) != 0;
}

static char *lengths_conflict(const Rulebook *rules, const char **name)
{
    const int blocks = rules->sheet.boxes.count;
    const int classes = rules->classes.names.count;
    const struct {
        const char *name;
        int has, needs;
        const char *one_for_each;
    } lists[] = {
        {"sheet.morale", rules->sheet.morale.count, blocks, "block in sheet.boxes"},
        {"sheet.strength", rules->sheet.strength.count, blocks, "block in sheet.boxes"},
        {"sheet.losses", rules->sheet.losses.count, blocks, "block in sheet.boxes"},
        {"opportunity.units", rules->opportunity.units.count, D6, "face of a d6"},
        {"opportunity.each_division", rules->opportunity.each_division.count, D6, "face of a d6"},
        {"classes.from", rules->classes.from.count, classes, "class in classes.names"},
        {"classes.start", rules->classes.start.count, classes, "class in classes.names"},
        {"classes.modifier", rules->classes.modifier.count, classes, "class in classes.names"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        if (lists[i].has != lists[i].needs) {
            *name = lists[i].name;
            return g_strdup_printf("%s needs one entry for each %s: %d, not %d", *name,
                                   lists[i].one_for_each, lists[i].needs, lists[i].has);
        }
    return NULL;
}

static char *ladder_conflict(const Rulebook *rules, const char **name)
{
    const Numbers *from = &rules->classes.from;
    *name = "classes.from";
    for (int i = 0; i < from->count; i++)
        if (i == 0 ? from->at[i] != 0 : from->at[i] <= from->at[i - 1])
            return g_strdup("classes.from must begin at 0 and rise");
    *name = "classes.start";
    for (int i = 0; i < from->count; i++) {
        const int start = rules->classes.start.at[i];
        if (rulebook_class(rules, start) != i || start > rules->classes.top)
            return g_strdup_printf("classes.start has %d for %s, which is outside that class",
                                   start, rules->classes.names.at[i]);
    }
    *name = "classes.unstated";
    if (rules->classes.unstated > rules->classes.top)
        return g_strdup("classes.unstated is above classes.top");
    return NULL;
}

char *rule_keys_conflict(const Rulebook *rules, const char **name)
{
    char *conflict = lengths_conflict(rules, name);
    return conflict ? conflict : ladder_conflict(rules, name);
}
