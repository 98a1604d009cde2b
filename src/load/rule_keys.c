#include "load/rule_keys.h"

#include "base/suggest.h"
#include "base/text.h"
#include "model/dice.h"
#include "model/generalship.h"

#include <string.h>

const RuleKey *rule_key_find(const char *name, Position at, Faults *faults)
{
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (text_is(name, key->name))
            return key;
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    const char *sectionless = NULL;
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        g_ptr_array_add(names, (char *)key->name);
        if (!sectionless && text_is(name, strchr(key->name, '.') + 1))
            sectionless = key->name;
    }
    faults_error(faults, at, "there is no rule called %s", name);
    suggest_or_help(
        faults, sectionless ? sectionless : name, strings_items(names),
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

static bool read_names(const RuleKey *key, Value value, char **items, Names *field, Pool *pool,
                       Faults *faults)
{
    Names read = {0};
    for (; items[read.count]; read.count++) {
        const char *name = g_strstrip(items[read.count]);
        bool repeated = false;
        for (int i = 0; key->type == RULE_NAMES && i < read.count; i++)
            repeated |= text_same(name, read.at[i]);
        if (!*name || repeated || strpbrk(name, "\";#")) {
            faults_error(faults, value.at, "%s cannot have \"%s\" there", value.key, name);
            faults_help(faults, "give each name once, with commas between and no \" ; or # in it");
            return false;
        }
        read.at[read.count] = pool_text(pool, name);
    }
    *field = read;
    return true;
}

bool rule_key_holds_text(const RuleKey *key)
{
    return key->type == RULE_NAMES || key->type == RULE_WORDS;
}

bool rule_key_set(const RuleKey *key, Rulebook *rules, Value value, Pool *pool, Faults *faults)
{
    void *field = (char *)rules + key->offset;
    if (key->type == RULE_NUMBER)
        return value_number(value, key->least, key->most, field, faults);
    if (key->type == RULE_SWITCH)
        return value_switch(value, field, faults);
    if (key->type == RULE_CHOICE)
        return value_choice(value, rule_key_choices(key), field, faults);

    g_auto(GStrv) items = g_strsplit(value.text, ",", LIST_MOST + 1);
    if (!items[0] || g_strv_length(items) > LIST_MOST) {
        faults_error(faults, value.at, "%s is a list of 1 to %d entries", key->name, LIST_MOST);
        faults_help(faults, "put commas between them");
        return false;
    }
    return rule_key_holds_text(key) ? read_names(key, value, items, field, pool, faults)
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
    if (key->type == RULE_CHOICE)
        return g_strdup(rule_key_choices(key)[*(const int *)field]);
    if (rule_key_holds_text(key))
        return g_strjoinv(separator, (char **)((const Names *)field)->at);

    const Numbers *numbers = field;
    g_autoptr(GPtrArray) items = strings_new();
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

static bool goes_by_temper(const RuleKey *key)
{
    return key->type == RULE_NUMBERS &&
           (g_str_has_prefix(key->name, "general.") || g_str_has_prefix(key->name, "strategy."));
}

/* Whether the key is a list with an entry for each face of a d6. Numbers and Names both begin with
 * their count, which lengths_conflict relies on. */
static bool goes_by_die(const RuleKey *key)
{
    const bool is_list =
        key->type == RULE_NUMBERS || key->type == RULE_SWITCHES || key->type == RULE_WORDS;
    return is_list && !g_str_has_prefix(key->name, "sheet.") &&
           !g_str_has_prefix(key->name, "classes.") && !goes_by_temper(key) &&
           text_index(key->name, NAMES("piles.dice", "weather.months", "politics.doubles")) < 0;
}

static char *lengths_conflict(const Rulebook *rules, const char **name)
{
    const int blocks = rules->sheet.boxes.count;
    const int classes = rules->classes.names.count;
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        const int count =
            goes_by_die(key) ? *(const int *)(const void *)((const char *)rules + key->offset) : D6;
        *name = key->name;
        if (goes_by_temper(key) &&
            ((const Numbers *)(const void *)((const char *)rules + key->offset))->count !=
                THINKING_TEMPERS)
            return g_strdup_printf("%s needs one entry for each of the %d tempers", *name,
                                   THINKING_TEMPERS);
        if (count != D6)
            return g_strdup_printf("%s needs one entry for each face of a d6: %d, not %d", *name,
                                   D6, count);
    }
    const struct {
        const char *name;
        int has, needs;
        const char *one_for_each;
    } lists[] = {
        {"sheet.morale", rules->sheet.morale.count, blocks, "block in sheet.boxes"},
        {"sheet.strength", rules->sheet.strength.count, blocks, "block in sheet.boxes"},
        {"sheet.losses", rules->sheet.losses.count, blocks, "block in sheet.boxes"},
        {"politics.doubles", rules->politics.doubles.count, BANDS, "band"},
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

static char *classes_conflict(const Rulebook *rules, const char **name)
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
    return conflict ? conflict : classes_conflict(rules, name);
}

bool rule_key_is_house_rule(const RuleKey *key)
{
    return !g_str_has_suffix(key->name, ".on") &&
           text_index(key->name, NAMES("tabletop.rules", "print.paper", "print.pencil",
                                       "campaign.days", "campaign.turns", "movement.forced")) < 0;
}
