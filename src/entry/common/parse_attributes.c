#include "entry/common/parse_attributes.h"

#include "base/suggest.h"
#include "base/text.h"

static void report_unknown_key(Entry *entry, const Word *option)
{
    static const char *const from_hits[] = {"morale", "strength", "losses", NULL};
    static const char *const from_scenario[] = {"side", "formation", "division", NULL};
    faults_error(entry->faults, option->at, "%s= cannot be set for a unit", option->key);
    if (text_index(option->key, from_hits) >= 0)
        faults_help(entry->faults, "it follows from the unit's hits: set hits= instead");
    else if (text_index(option->key, from_scenario) >= 0)
        faults_help(entry->faults, "move the unit in scenario.xml");
    else
        suggest_help(entry->faults, option->key, ATTRIBUTE_NAMES + 1);
}

static void read_change(Entry *entry, const Word *option, GivenAttributes *changes)
{
    const int index = text_index(option->key, ATTRIBUTE_NAMES);
    if (index < 0) {
        report_unknown_key(entry, option);
    } else if (attribute_is_number((Attribute)index) && option->value[0] == '+') {
        faults_error(entry->faults, option->at, "%s gives a new total, and does not add",
                     entry->kind->word);
        faults_help(entry->faults, "give the whole number, with no +");
    } else if (changes->words[index]) {
        faults_error(entry->faults, option->at, "%s= is given twice", option->key);
        faults_help(entry->faults, "give it once");
    } else {
        changes->words[index] = option;
        changes->sound[index] = attribute_read((Attribute)index, entry_value(option), entry->state,
                                               entry_mismatch_severity(entry),
                                               &changes->settings[index], entry->faults);
    }
}

bool parse_is_loss(Entry *entry)
{
    const Word *option = entry_option(entry, "loss");
    bool is_loss = true;
    if (option)
        value_switch(entry_value(option), &is_loss, entry->faults);
    return is_loss;
}

void parse_attributes(Entry *entry, GivenAttributes *changes)
{
    for (const Word *option; (option = entry_option(entry, NULL)); changes->count++)
        read_change(entry, option, changes);
    if (changes->words[ATTRIBUTE_CLASS] && changes->words[ATTRIBUTE_FRAGILITY]) {
        faults_error(entry->faults, changes->words[ATTRIBUTE_CLASS]->at,
                     "the fragility factor decides the class");
        faults_help(entry->faults, "give class= or fragility=, not both");
    }
    if (changes->sound[ATTRIBUTE_SECTOR] && entry->state->grid)
        grid_check_sector(entry->state->grid, changes->settings[ATTRIBUTE_SECTOR].number,
                          changes->words[ATTRIBUTE_SECTOR]->at, entry_mismatch_severity(entry),
                          entry->faults);
}

void store_attribute(Entry *entry, AttributeValue setting)
{
    entry_store(entry, " %s=", ATTRIBUTE_NAMES[setting.attribute]);
    entry_store_name(entry, "", setting.text);
}

bool attribute_id_is_free(Entry *entry, const Side *side, const Word *option, const char *id)
{
    const Roster *roster = entry->state->roster;
    const bool kept = roster_keeps_id_for_enemy(roster, side, id);
    const char *holder = kept ? NULL : roster_id_holder(roster, id);
    g_autofree char *remedy =
        g_strdup_printf("give another, or leave %s= out to have one made up", option->key);
    if (kept)
        entry_mismatch(entry, option->at, remedy, "ids like %s are kept for the enemy in the fog",
                       id);
    else if (holder)
        entry_mismatch(entry, option->at, remedy, "%s has the id %s", holder, id);
    return !kept && !holder;
}
