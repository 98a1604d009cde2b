#include "load/conversion/campaign_sheets.h"

#include "base/each.h"
#include "base/text.h"
#include "load/rule_keys.h"

/* A mechanism is wanted if any such element has such an attribute, and that is not "no". */
static const struct {
    const char *key, *element, *attribute, *words;
} MECHANISMS[] = {
    {"activation.on", "leader", "activation", "activation, for the leaders' ratings"},
    {"food.on", "force", "food", "food"},
    {"food.on", "town", "food", "food"},
    {"siege.on", "town", "fortress", "sieges, for the fortresses"},
    {"politics.on", "nation", "temperature", "politics"},
    {"reinforcements.on", "reinforcement", "every", "reinforcements"},
    {"mobilization.on", "strategy", "route", "mobilization"},
    {"stacking.on", "command", "stack", "stacking"},
    {"stacking.on", "nation", "battalions", "stacking"},
    {"stacking.on", "nation", "armies", "stacking"},
};

void campaign_rules_begin(Rulebook *rules)
{
    rules->combat.on = rules->victory.on = true;
    rules->layout.limited = false; /* that limit belongs to the 1813 campaign */
}

void campaign_rules_read(const MapDraft *draft, Rulebook *rules, GHashTable *stated, Pool *pool,
                         Faults *faults)
{
    Position last = NOWHERE;
    FOR_EACH (Record, record, draft->records) {
        const Cell name = record->cells[0];
        if (record->kind != RECORD_SETTING || text_index(name.text, SETTINGS_OF_THE_SCENARIO) >= 0)
            continue;
        const bool is_short = text_index(name.text, NAMES("turns", "days")) >= 0;
        g_autofree char *whole = g_strconcat(is_short ? "campaign." : "", name.text, NULL);
        g_autofree char *lower = g_ascii_strdown(whole, -1);
        const RuleKey *key = rule_key_find(lower, name.at, faults);
        const Cell value = *record_cell(record, "value");
        if (!key || !*value.text ||
            !rule_key_set(key, rules, (Value){key->name, value.text, value.at}, pool, faults))
            continue;
        g_hash_table_add(stated, g_strdup(key->name));
        last = value.at;
    }
    const char *name = NULL;
    g_autofree char *conflict = rule_keys_conflict(rules, &name);
    if (conflict) {
        const Value value = records_setting(draft->records, name);
        faults_error(faults, value.text ? value.at : last, "%s", conflict);
        faults_help(faults, "change the keys of that section together, so that they agree");
    }
}

static bool has_any(const Xml *scenario, xmlNode *parent, const char *name, const char *attribute)
{
    FOR_EACH_ELEMENT (element, parent) {
        const char *text =
            xml_is(element, name) ? xml_optional(scenario, element, attribute) : NULL;
        if ((text && !text_is(text, "no")) || has_any(scenario, element, name, attribute))
            return true;
    }
    return false;
}

/* NULL if it is not. */
static const char *why_wanted(const char *key, const Xml *scenario)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MECHANISMS); i++)
        if (g_str_equal(key, MECHANISMS[i].key) &&
            has_any(scenario, scenario->root, MECHANISMS[i].element, MECHANISMS[i].attribute))
            return MECHANISMS[i].words;
    return NULL;
}

void campaign_rules_switch_on(const Xml *scenario, Rulebook *rules, GHashTable *stated,
                              GPtrArray *notes)
{
    g_autoptr(GPtrArray) switched = strings_new();
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        const char *words =
            g_hash_table_contains(stated, key->name) ? NULL : why_wanted(key->name, scenario);
        if (!words)
            continue;
        rule_key_set(key, rules, (Value){.key = key->name, .text = "yes"}, NULL, NULL);
        g_ptr_array_add(switched, g_strdup(words));
    }
    /* The recruits that every town raises are those of Texas. */
    if (text_index("reinforcements", strings_items(switched)) >= 0 &&
        !g_hash_table_contains(stated, "reinforcements.recruits"))
        rules->reinforcements.recruits = 0;
    g_autofree char *list = g_strjoinv("; ", (char **)strings_items(switched));
    if (switched->len > 0)
        g_ptr_array_add(notes, g_strdup_printf("Switched on: %s.", list));
}

bool campaign_rules_must_state(const char *key, const Xml *scenario, const Rulebook *rules,
                               const Rulebook *standard)
{
    Rulebook usual = *standard;
    campaign_rules_begin(&usual);
    return rule_key_differs(rule_key_find(key, NOWHERE, NULL), &usual, rules) ||
           why_wanted(key, scenario) ||
           text_index(key, NAMES("campaign.turns", "stands.men_each")) >= 0 ||
           (rules->food.on && g_str_equal(key, "food.yield"));
}
