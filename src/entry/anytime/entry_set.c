#include "base/each.h"
#include "entry/anytime/anytime_entries.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/parse_attributes.h"
#include "entry/common/parse_units.h"
#include "entry/general/entry_set_table.h"
#include "rules/battle/casualties.h"
#include "rules/setup/arrivals.h"

/* `is_loss` is whether men that it takes off in a battle are lost in it. */
static void change_unit(State *state, Unit *unit, AttributeValue setting, bool is_loss)
{
    is_loss &= setting.attribute == ATTRIBUTE_MEN;
    const int men = unit->men;
    if ((setting.attribute == ATTRIBUTE_HITS && setting.number > unit->hits) ||
        (is_loss && setting.number < men))
        arrivals_by_hits(state, unit);
    if (setting.attribute == ATTRIBUTE_MARKERS)
        state_set_markers(state, unit, setting.number);
    Event *event = state_record(state, EVENT_SET, unit, NULL);
    event->change.key = ATTRIBUTE_NAMES[setting.attribute];
    event->change.value = setting.text;
    if (setting.attribute == ATTRIBUTE_HITS)
        state_mark_hits(state, EVENT_HITS, unit, setting.number);
    if (setting.attribute == ATTRIBUTE_NAME || setting.attribute == ATTRIBUTE_COMMANDER ||
        setting.attribute == ATTRIBUTE_ARM || setting.attribute == ATTRIBUTE_BOXES)
        state_keep_identity(state, unit);
    attribute_set(unit, setting, &state->rules);
    if (unit->force)
        roster_note_force(state->roster, unit->force);
    if (is_loss)
        casualties_count_men(state, unit, men);
    if (setting.attribute == ATTRIBUTE_BOXES && unit->hits >= unit_boxes(unit, &state->rules, NOW))
        state_mark_hits(state, EVENT_HITS, unit, unit->hits);
}

static void apply_change(Entry *entry, const GPtrArray *units, AttributeValue setting, Position at,
                         bool is_loss)
{
    bool taken = false;
    const bool marks =
        setting.attribute == ATTRIBUTE_HITS || setting.attribute == ATTRIBUTE_MARKERS;
    FOR_EACH (const Unit, unit, units)
        if (marks && unit->host && !g_ptr_array_find((GPtrArray *)units, unit->host, NULL))
            umpire_object(&entry->umpire, unit, "give them to that unit",
                          "%s fights this battle as a part of %s", unit->id, unit->host->id);
    FOR_EACH (Unit, unit, units)
        if (setting.attribute != ATTRIBUTE_AMMO || unit_is_battery(unit)) {
            change_unit(entry->state, unit, setting, is_loss);
            taken = true;
        }
    if (!taken) {
        entry_mismatch(entry, at, "check the id", "only a battery has rounds");
    }
    store_attribute(entry, setting);
}

static void apply_set(Entry *entry)
{
    const Word *who = entry_need(entry, "a unit");
    if (entry_set_on_map(entry, who))
        return;
    g_autoptr(GPtrArray) units = parse_units(entry, who, WHO_ANY);
    const bool is_loss = parse_is_loss(entry);
    const TableChanges on_table = set_table_read(entry);
    GivenAttributes changes = {0};
    parse_attributes(entry, &changes);
    if (changes.words[ATTRIBUTE_ID]) {
        faults_error(entry->faults, changes.words[ATTRIBUTE_ID]->at,
                     "an id cannot be changed: the journal goes by it");
        faults_help(entry->faults, "change the unit's name instead, with name=");
    } else if (changes.count == 0 && !on_table.at && !on_table.facing && !on_table.cover &&
               !entry_failed(entry) && !entry_peek(entry)) {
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
            apply_change(entry, units, changes.settings[i], changes.words[i]->at, is_loss);
    entry_store(entry, "%s", is_loss ? "" : " loss=no");
    set_table_apply(entry, units, on_table);
}

const EntryKind ENTRY_SET = {
    .word = "set",
    .apply = apply_set,
    .usage = "set WHO KEY=VALUE...",
    .summary = "Overrule anything",
    .details =
        "WHO may be a unit, a formation, a side, or several with commas. The keys are "
        "markers,\n"
        "hits, ammo, name, commander, arm, stands, size, class, fragility, men, guns, nation,\n"
        "sector, garrison and mobile; and under your own rules, boxes and stats.\n"
        "Men that are taken off in a battle are its losses, unless you add loss=no.\n"
        "In a battle: a unit's at=WHERE and facing=WHERE; and cover=, as a number, hill, wood, "
        "town,\n"
        "wall, works or none, which is added to every test until cover=ground or the battle's "
        "end.\n"
        "On a map: a force's at, men, guns and food; a town's food and holder; a nation's\n"
        "temperature; a side's quality.",
    .example = "set B2 hits=10 markers=1",
};
