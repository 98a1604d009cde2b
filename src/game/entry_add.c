#include "game/entries.h"

#include "game/atlas.h"
#include "game/changes.h"
#include "game/naming.h"
#include "text/plain.h"

typedef struct {
    const Word *side, *name;
    const Word *division, *formation; /* either may be NULL */
    Force *force;                     /* or NULL */
    bool new_side;
    bool with_above; /* undo takes it with the line above */
    Changes changes;
} Raising;

/* The side that has taken the place of this name in the latest battle; or NULL. */
static const Side *successor_of(const State *state, const char *name)
{
    const Battle *battle = state_latest_battle(state);
    for (int camp = 0; battle && camp < CAMPS; camp++)
        if (battle->camps[camp]->len > 0 &&
            g_ptr_array_find(battle->lost_sides[camp], plain_intern(name), NULL))
            return battle->camps[camp]->pdata[battle->camps[camp]->len - 1];
    return NULL;
}

/* A slip in a side's name must not start a third army. */
static const Side *find_side(Entry *entry, Raising *raising)
{
    Roster *roster = entry->state->roster;
    g_autofree char *name = plain_clean(raising->side->text);
    const Side *side = roster_side(roster, name);
    raising->new_side = !side && *name && (raising->new_side || roster->sides->len < CAMPS);
    if (side)
        return side;
    Who who;
    if (!raising->new_side &&
        !naming_find(roster, name, raising->side->at, WHO_SIDE, entry_misfit(entry), &who,
                     entry->faults) &&
        entry->faults->latest)
        faults_help(entry->faults, "%s (to start a side, add side=new)",
                    entry->faults->latest->help);
    if (entry_failed(entry))
        return NULL;
    side = raising->new_side ? NULL : successor_of(entry->state, name);
    return side ? side : roster_add_side(roster, name);
}

static const Formation *find_formation(Entry *entry, const Side *side, const Formation *parent,
                                       const Word *option, bool division)
{
    g_autofree char *name = plain_clean(option ? option->value : "");
    if (*name)
        entry_store_name(entry, division ? " division=" : " formation=", name);
    return roster_formation(entry->state->roster, side, parent, name, division ? "" : NULL);
}

static bool has_room(Entry *entry, const Changes *changes)
{
    const Roster *roster = entry->state->roster;
    const char *holder = changes->sound[ATTRIBUTE_ID]
                             ? roster_id_holder(roster, changes->settings[ATTRIBUTE_ID].text)
                             : NULL;
    if (holder)
        entry_unfit(entry, changes->words[ATTRIBUTE_ID]->at,
                    "give another, or leave id= out to have one made up", "%s has the id %s",
                    holder, changes->settings[ATTRIBUTE_ID].text);
    else if (roster->units->len >= ROSTER_MOST_UNITS)
        entry_unfit(entry, entry->line, "split the armies between several games",
                    "over the limit of 20,000 units");
    return !holder && roster->units->len < ROSTER_MOST_UNITS;
}

static void enrol(Entry *entry, const Raising *raising, const Side *side, Setting name)
{
    State *state = entry->state;
    const Changes *changes = &raising->changes;
    entry_store_name(entry, " ", side->name);
    if (entry->stored)
        words_append_quoted(g_string_append_c(entry->stored, ' '), name.text);
    entry_store(entry, "%s", raising->new_side ? " side=new" : "");
    const Formation *division = find_formation(entry, side, NULL, raising->division, true);
    Unit *unit = roster_add_unit(state->roster, side,
                                 find_formation(entry, side, division, raising->formation, false),
                                 &state->rules);
    unit->name = name.text;
    if (changes->sound[ATTRIBUTE_ID])
        roster_give_id(state->roster, unit, changes->settings[ATTRIBUTE_ID].text);
    else
        roster_make_up_id(state->roster, unit);
    entry_store(entry, " id=%s", unit->id);
    if (raising->force && raising->force->side == side) {
        force_enrol(raising->force, unit);
        entry_store(entry, " force=%s", raising->force->id);
    } else if (raising->force) {
        entry_unfit(entry, entry_tail(entry), "name a force of its own side", "%s is not of %s",
                    raising->force->id, side->name);
    }
    for (int i = ATTRIBUTE_ID + 1; i < ATTRIBUTE_COUNT; i++)
        if (changes->sound[i]) {
            attribute_endow(unit, changes->settings[i], &state->rules);
            changes_store(entry, changes->settings[i]);
        }
    entry_store(entry, "%s", raising->with_above ? " with=above" : "");

    state_set_markers(state, unit, unit->markers);
    Battle *battle = state_open_battle(state);
    if (battle && naming_survives(state, unit) &&
        (battle->hex == NO_HEX || (unit->force && unit->force->at == battle->hex)) &&
        (!battle->sector || unit->sector == UNSTATED || unit->sector == battle->sector))
        battle_enlist(battle, unit, &state->rules);
    state_record(state, EVENT_ADD, unit, NULL);
}

void entry_add(Entry *entry)
{
    Raising raising = {.side = entry_need(entry, "a side and a name")};
    raising.name = raising.side ? entry_need(entry, "the unit's name after its side") : NULL;
    raising.division = entry_option(entry, "division");
    raising.formation = entry_option(entry, "formation");
    const Word *force = entry_option(entry, "force");
    if (force && atlas_open(entry, true, NULL))
        raising.force = atlas_force(entry, force);
    const Word *fresh = entry_option(entry, "side");
    int choice = 0;
    raising.new_side =
        fresh && value_choice(entry_value(fresh), NAMES("new"), &choice, entry->faults);
    const Word *with = entry_option(entry, "with");
    raising.with_above =
        with && value_choice(entry_value(with), NAMES("above"), &choice, entry->faults);
    changes_read(entry, &raising.changes);
    Setting name;
    if (raising.name)
        attribute_read(ATTRIBUTE_NAME, (Value){"name", raising.name->text, raising.name->at},
                       &entry->state->rules, SEVERITY_ERROR, &name, entry->faults);
    if (!entry_ready(entry) || !raising.name || !has_room(entry, &raising.changes))
        return;
    if (entry->state->campaign && !force && entry->mode == ENTRY_LIVE) {
        faults_warn(entry->faults, raising.name->at,
                    "this unit is in no force, and so not on the map");
        faults_help(entry->faults, "to put it there, undo, and add it again with force=ID");
    }
    const Side *side = find_side(entry, &raising);
    if (side)
        enrol(entry, &raising, side, name);
}
