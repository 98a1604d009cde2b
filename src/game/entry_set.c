#include "game/entries.h"

#include "game/naming.h"
#include "model/attributes.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/suggest.h"

/* By Attribute, so that they apply in one order however they were typed. */
typedef struct {
    const Word *words[ATTRIBUTE_COUNT];
    Setting settings[ATTRIBUTE_COUNT];
    bool sound[ATTRIBUTE_COUNT];
} Changes;

static void report_unknown_key(Entry *entry, const Word *option)
{
    static const char *const from_hits[] = {"morale", "strength", "losses", NULL};
    static const char *const from_scenario[] = {"side", "formation", "division", NULL};
    faults_error(entry->faults, option->at, "%s= cannot be set for a unit", option->key);
    if (plain_index(option->key, from_hits) >= 0)
        faults_help(entry->faults, "it follows from the unit's hits: set hits= instead");
    else if (plain_index(option->key, from_scenario) >= 0)
        faults_help(entry->faults, "move the unit in scenario.xml");
    else
        suggest_help(entry->faults, option->key, ATTRIBUTE_NAMES + 1);
}

static void read_change(Entry *entry, const Word *option, Changes *changes)
{
    const int index = plain_index(option->key, ATTRIBUTE_NAMES);
    if (index < 0) {
        report_unknown_key(entry, option);
    } else if (index == ATTRIBUTE_ID) {
        faults_error(entry->faults, option->at, "an id cannot be changed: the journal goes by it");
        faults_help(entry->faults, "change the unit's name instead, with name=");
    } else if (attribute_is_number((Attribute)index) && option->value[0] == '+') {
        faults_error(entry->faults, option->at, "set gives a new total, and does not add");
        faults_help(entry->faults, "give the whole number, with no +");
    } else if (changes->words[index]) {
        faults_error(entry->faults, option->at, "%s= is given twice", option->key);
        faults_help(entry->faults, "give it once");
    } else {
        changes->words[index] = option;
        changes->sound[index] =
            attribute_read((Attribute)index, entry_value(option), &entry->state->rules,
                           entry_misfit(entry), &changes->settings[index], entry->faults);
    }
}

static void read_changes(Entry *entry, Changes *changes)
{
    const Word *option = entry_option(entry, NULL);
    if (!option && !entry_failed(entry) && !entry_peek(entry)) {
        faults_error(entry->faults, entry_tail(entry), "set needs something to change");
        entry_help_usage(entry);
    }
    for (; option; option = entry_option(entry, NULL))
        read_change(entry, option, changes);
    if (changes->words[ATTRIBUTE_CLASS] && changes->words[ATTRIBUTE_FRAGILITY]) {
        faults_error(entry->faults, changes->words[ATTRIBUTE_CLASS]->at,
                     "the fragility factor decides the class");
        faults_help(entry->faults, "give class= or fragility=, not both");
    }
}

static void change_unit(State *state, Unit *unit, Setting setting)
{
    Event *event = state_record(state, EVENT_SET, unit, NULL);
    event->change.key = ATTRIBUTE_NAMES[setting.attribute];
    event->change.value = setting.text;
    if (setting.attribute == ATTRIBUTE_HITS)
        state_mark_hits(state, EVENT_HITS, unit, setting.number);
    attribute_give(unit, setting, &state->rules);
    if (setting.attribute == ATTRIBUTE_NAME || setting.attribute == ATTRIBUTE_COMMANDER)
        roster_renamed(state->roster);
}

static void apply_change(Entry *entry, const GPtrArray *units, Setting setting, Position at)
{
    bool taken = false;
    FOR_EACH (Unit, unit, units)
        if (setting.attribute != ATTRIBUTE_AMMO || unit_is_battery(unit)) {
            change_unit(entry->state, unit, setting);
            taken = true;
        }
    if (!taken) {
        faults_add(entry->faults, entry_misfit(entry), at, "only a battery has rounds");
        faults_help(entry->faults, "check the id");
    }
    entry_store(entry, " %s=", ATTRIBUTE_NAMES[setting.attribute]);
    entry_store_name(entry, "", setting.text);
}

void entry_set(Entry *entry)
{
    const Word *who = entry_need(entry, "a unit");
    g_autoptr(GPtrArray) units = naming_units(entry, who, WHO_ANY);
    Changes changes = {0};
    read_changes(entry, &changes);
    if (!entry_ready(entry) || !who)
        return;
    if (units->len == 0) {
        if (entry->mode == ENTRY_LIVE) {
            faults_error(entry->faults, who->at, "%s has no units", who->text);
            faults_help(entry->faults, "add them to scenario.xml");
        }
        return;
    }
    entry_store_units(entry, " ", units);
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        if (changes.sound[i])
            apply_change(entry, units, changes.settings[i], changes.words[i]->at);
}
