#include "game/entries.h"

#include "game/changes.h"
#include "game/naming.h"
#include "text/plain.h"

typedef struct {
    const Word *side, *name;
    const Word *division, *formation; /* either may be NULL */
    bool new_side;
    Changes changes;
} Recruit;

/* A slip in a side's name must not start a third army. */
static const Side *find_side(Entry *entry, Recruit *recruit)
{
    Roster *roster = entry->state->roster;
    g_autofree char *name = plain_clean(recruit->side->text);
    const Side *side = roster_side(roster, name);
    recruit->new_side = !side && *name && (recruit->new_side || roster->sides->len < CAMPS);
    if (side)
        return side;
    Who who;
    if (!recruit->new_side &&
        !naming_find(roster, name, recruit->side->at, WHO_SIDE, entry_misfit(entry), &who,
                     entry->faults) &&
        entry->faults->latest)
        faults_help(entry->faults, "%s (to start a side, add side=new)",
                    entry->faults->latest->help);
    return entry_failed(entry) ? NULL : roster_add_side(roster, name);
}

static const Formation *find_formation(Entry *entry, const Side *side, const Formation *parent,
                                       const Word *option)
{
    g_autofree char *name = plain_clean(option ? option->value : "");
    if (!option || !*name)
        return parent;
    const Formation *formation = roster_formation(entry->state->roster, side, parent, name);
    entry_store(entry, " %s=", g_ascii_tolower(*option->key) == 'd' ? "division" : "formation");
    entry_store_name(entry, "", formation->name);
    return formation;
}

static bool has_room(Entry *entry, const Changes *changes)
{
    const Roster *roster = entry->state->roster;
    const Unit *holder = changes->sound[ATTRIBUTE_ID]
                             ? roster_unit(roster, changes->settings[ATTRIBUTE_ID].text)
                             : NULL;
    if (holder)
        entry_unfit(entry, changes->words[ATTRIBUTE_ID]->at,
                    "give another, or leave id= out to have one made up", "%s has the id %s",
                    holder->name, holder->id);
    else if (roster->units->len >= ROSTER_MOST_UNITS)
        entry_unfit(entry, entry->line, "split the armies between several games",
                    "over the limit of 20,000 units");
    return !holder && roster->units->len < ROSTER_MOST_UNITS;
}

static void enrol(Entry *entry, const Recruit *recruit, const Side *side, Setting name)
{
    State *state = entry->state;
    const Changes *changes = &recruit->changes;
    entry_store_name(entry, " ", side->name);
    if (entry->stored)
        words_append_quoted(g_string_append_c(entry->stored, ' '), name.text);
    entry_store(entry, "%s", recruit->new_side ? " side=new" : "");
    const Formation *division = find_formation(entry, side, NULL, recruit->division);
    Unit *unit =
        roster_add_unit(state->roster, side,
                        find_formation(entry, side, division, recruit->formation), &state->rules);
    unit->name = name.text;
    if (changes->sound[ATTRIBUTE_ID])
        roster_give_id(state->roster, unit, changes->settings[ATTRIBUTE_ID].text);
    else
        roster_make_up_id(state->roster, unit);
    entry_store(entry, " id=%s", unit->id);
    for (int i = ATTRIBUTE_ID + 1; i < ATTRIBUTE_COUNT; i++)
        if (changes->sound[i]) {
            attribute_endow(unit, changes->settings[i], &state->rules);
            changes_store(entry, changes->settings[i]);
        }

    Battle *battle = state_open_battle(state);
    if (battle && naming_survives(state, unit) &&
        (!battle->sector || unit->sector == UNSTATED || unit->sector == battle->sector))
        battle_enlist(battle, unit, &state->rules);
    state_record(state, EVENT_ADD, unit, NULL);
}

void entry_add(Entry *entry)
{
    Recruit recruit = {.side = entry_need(entry, "a side and a name")};
    recruit.name = recruit.side ? entry_need(entry, "the unit's name after its side") : NULL;
    recruit.division = entry_option(entry, "division");
    recruit.formation = entry_option(entry, "formation");
    const Word *fresh = entry_option(entry, "side");
    int choice = 0;
    recruit.new_side =
        fresh && value_choice(entry_value(fresh), NAMES("new"), &choice, entry->faults);
    changes_read(entry, &recruit.changes);
    Setting name;
    if (recruit.name)
        attribute_read(ATTRIBUTE_NAME, (Value){"name", recruit.name->text, recruit.name->at},
                       &entry->state->rules, SEVERITY_ERROR, &name, entry->faults);
    if (!entry_ready(entry) || !recruit.name || !has_room(entry, &recruit.changes))
        return;
    const Side *side = find_side(entry, &recruit);
    if (side)
        enrol(entry, &recruit, side, name);
}
