#include "base/text.h"
#include "entry/anytime/anytime_entries.h"
#include "entry/common/parse_attributes.h"
#include "entry/common/parse_places.h"
#include "entry/common/parse_units.h"

typedef struct {
    const Word *side, *name;
    const Word *division, *formation; /* either may be NULL */
    Force *force;                     /* or NULL */
    bool new_side;
    GivenAttributes changes;
} NewUnit;

/* The side that replaced `name`, which the scenario lacks, in the latest battle; or NULL. */
static const Side *successor_of(const State *state, const char *name)
{
    const Battle *battle = state_latest_battle(state);
    for (int camp = 0; battle && camp < CAMPS; camp++)
        if (battle->camps[camp]->len > 0 &&
            g_ptr_array_find_with_equal_func(battle->unknown_sides[camp], name, g_str_equal, NULL))
            return battle->camps[camp]->pdata[battle->camps[camp]->len - 1];
    return NULL;
}

/* A slip in a side's name must not start a third army. */
static const Side *find_side(Entry *entry, NewUnit *new_unit)
{
    Roster *roster = entry->state->roster;
    g_autofree char *name = text_clean(new_unit->side->text);
    const Side *side = roster_side(roster, name);
    new_unit->new_side = !side && *name && (new_unit->new_side || roster->sides->len < CAMPS);
    if (side)
        return side;
    Who who;
    if (!new_unit->new_side &&
        !parse_who(roster, name, new_unit->side->at, WHO_SIDE, entry_mismatch_severity(entry), &who,
                   entry->faults) &&
        entry->faults->latest)
        faults_help(entry->faults, "%s (to start a side, add side=new)",
                    entry->faults->latest->help);
    if (entry_failed(entry))
        return NULL;
    side = new_unit->new_side ? NULL : successor_of(entry->state, name);
    return side ? side : roster_add_side(roster, name);
}

static const Formation *find_formation(Entry *entry, const Side *side, const Formation *parent,
                                       const Word *option, bool division)
{
    g_autofree char *name = text_clean(option ? option->value : "");
    if (*name)
        entry_store_name(entry, division ? " division=" : " formation=", name);
    return roster_formation(entry->state->roster, side, parent, name, division ? "" : NULL);
}

static bool has_room(Entry *entry, const Side *side, const GivenAttributes *changes)
{
    if (changes->sound[ATTRIBUTE_ID] &&
        !attribute_id_is_free(entry, side, changes->words[ATTRIBUTE_ID],
                              changes->settings[ATTRIBUTE_ID].text))
        return false;
    const bool room = entry->state->roster->units->len < ROSTER_MOST_UNITS;
    if (!room)
        entry_mismatch(entry, entry->line, "split the armies between several games",
                       "over the limit of 20,000 units");
    return room;
}

static void enrol(Entry *entry, const NewUnit *new_unit, const Side *side, AttributeValue name)
{
    State *state = entry->state;
    const GivenAttributes *changes = &new_unit->changes;
    entry_store_name(entry, " ", side->name);
    if (entry->stored)
        words_append_quoted(g_string_append_c(entry->stored, ' '), name.text);
    entry_store(entry, "%s", new_unit->new_side ? " side=new" : "");
    const Formation *division = find_formation(entry, side, NULL, new_unit->division, true);
    Unit *unit = roster_add_unit(state->roster, side,
                                 find_formation(entry, side, division, new_unit->formation, false),
                                 &state->rules);
    unit->name = name.text;
    unit->raised_in = state->line;
    if (changes->sound[ATTRIBUTE_ID])
        roster_give_id(state->roster, unit, changes->settings[ATTRIBUTE_ID].text);
    else
        roster_make_up_id(state->roster, unit);
    entry_store(entry, " id=%s", unit->id);
    if (new_unit->force && new_unit->force->side == side) {
        force_enrol(new_unit->force, unit);
        entry_store(entry, " force=%s", new_unit->force->id);
    } else if (new_unit->force) {
        entry_mismatch(entry, entry_tail(entry), "name a force of its own side", "%s is not of %s",
                       new_unit->force->id, side->name);
    }
    for (int i = ATTRIBUTE_ID + 1; i < ATTRIBUTE_COUNT; i++)
        if (changes->sound[i]) {
            attribute_set_initial(unit, changes->settings[i], &state->rules);
            store_attribute(entry, changes->settings[i]);
        }

    state_set_markers(state, unit, unit->markers);
    Battle *battle = state_open_battle(state);
    if (battle && unit_survives(state, unit) &&
        (battle->hex == NO_HEX || (unit->force && unit->force->at == battle->hex)) &&
        (!battle->sector || unit->sector == UNSTATED || unit->sector == battle->sector))
        battle_enlist(battle, unit, &state->rules);
    state_record(state, EVENT_ADD, unit, NULL)->add.side = side;
}

static void apply_add(Entry *entry)
{
    NewUnit new_unit = {.side = entry_need(entry, "a side and a name")};
    new_unit.name = new_unit.side ? entry_need(entry, "the unit's name after its side") : NULL;
    new_unit.division = entry_option(entry, "division");
    new_unit.formation = entry_option(entry, "formation");
    const Word *force = entry_option(entry, "force");
    if (force && entry_needs_map(entry, true, NULL))
        new_unit.force = parse_force(entry, force);
    const Word *fresh = entry_option(entry, "side");
    int choice = 0;
    new_unit.new_side =
        fresh && value_choice(entry_value(fresh), NAMES("new"), &choice, entry->faults);

    parse_attributes(entry, &new_unit.changes);
    AttributeValue name;
    if (new_unit.name)
        attribute_read(ATTRIBUTE_NAME, (Value){"name", new_unit.name->text, new_unit.name->at},
                       entry->state, SEVERITY_ERROR, &name, entry->faults);
    if (!entry_ready(entry) || !new_unit.name ||
        !has_room(entry, roster_side(entry->state->roster, new_unit.side->text), &new_unit.changes))
        return;
    if (entry->state->campaign && !force && entry->mode == ENTRY_LIVE) {
        faults_warn(entry->faults, new_unit.name->at,
                    "this unit is in no force, and so not on the map");
        faults_help(entry->faults, "to put it there, undo, and add it again with force=ID");
    }
    const Side *side = find_side(entry, &new_unit);
    if (side)
        enrol(entry, &new_unit, side, name);
}

const EntryKind ENTRY_ADD = {
    .word = "add",
    .apply = apply_add,
    .grammar = GRAMMAR_OWN_WORDS,
    .usage = "add SIDE NAME [KEY=VALUE]..., or add --army FILE",
    .summary = "Raise a new unit",
    .details =
        "It takes the keys of set, and id=, force=, division=, formation=. It joins a battle "
        "that\n"
        "is open. To start a third side, add side=new. --army and --column are as for new.",
    .example = "add Union \"20th Maine\" id=20ME class=green",
};
