#include "game/entries.h"

#include "game/changes.h"
#include "game/naming.h"
#include "text/each.h"

static void change_unit(State *state, Unit *unit, Setting setting)
{
    if (setting.attribute == ATTRIBUTE_MARKERS)
        state_set_markers(state, unit, setting.number);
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
    changes_store(entry, setting);
}

void entry_set(Entry *entry)
{
    const Word *who = entry_need(entry, "a unit");
    if (entry_set_on_map(entry, who))
        return;
    g_autoptr(GPtrArray) units = naming_units(entry, who, WHO_ANY);
    Changes changes = {0};
    changes_read(entry, &changes);
    if (changes.words[ATTRIBUTE_ID]) {
        faults_error(entry->faults, changes.words[ATTRIBUTE_ID]->at,
                     "an id cannot be changed: the journal goes by it");
        faults_help(entry->faults, "change the unit's name instead, with name=");
    } else if (changes.count == 0 && !entry_failed(entry) && !entry_peek(entry)) {
        faults_error(entry->faults, entry_tail(entry), "set needs something to change");
        entry_help_usage(entry);
    }
    if (!entry_ready(entry) || !who)
        return;
    if (units->len == 0) {
        if (entry->mode == ENTRY_LIVE) {
            faults_error(entry->faults, who->at, "%s has no units", who->text);
            faults_help(entry->faults, "give it some with add");
        }
        return;
    }
    entry_store_units(entry, " ", units);
    for (int i = ATTRIBUTE_ID + 1; i < ATTRIBUTE_COUNT; i++)
        if (changes.words[i] && changes.sound[i])
            apply_change(entry, units, changes.settings[i], changes.words[i]->at);
}
