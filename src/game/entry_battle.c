/* battle and end. */
#include "game/entries.h"

#include "battle/course.h"
#include "campaign/aftermath.h"
#include "game/camps.h"
#include "game/naming.h"
#include "game/venue.h"
#include "setup/layout.h"
#include "setup/piles.h"
#include "setup/sectors.h"
#include "text/date.h"
#include "text/each.h"
#include "text/plain.h"

static const char *read_name(Entry *entry)
{
    /* A name may look like KEY=VALUE, unless the key is one of ours. */
    Word *word = entry->words.list->len > 1 ? &g_array_index(entry->words.list, Word, 1) : NULL;
    g_autofree char *name = plain_clean(word ? word->text : "");
    const bool is_option = word && word->key && plain_index(word->key, entry->kind->keys) >= 0;
    if (!*name || is_option) {
        faults_error(entry->faults, word ? word->at : entry_tail(entry),
                     "battle needs a name first");
        faults_help(entry->faults, "for example: %s", entry->kind->example);
    }
    if (word && !is_option)
        word->taken = true;

    const Word *more = entry_peek(entry);
    if (more && !entry_failed(entry)) {
        faults_error(entry->faults, more->at, "battle has no use for \"%s\"", more->text);
        faults_help(entry->faults, "a name with spaces goes in double quotes: %s",
                    entry->kind->example);
    }
    return plain_intern(name);
}

static char *default_date(const State *state)
{
    if (state->campaign)
        return g_strdup(campaign_date_text(state->campaign, &state->rules, state->campaign->turn));
    return state->date ? g_strdup(state->date) : date_today();
}

static const char *read_date(Entry *entry)
{
    const Word *option = entry_option(entry, "date");
    if (!option && entry->mode == ENTRY_REPLAY)
        return NULL;
    g_autofree char *date = option ? plain_clean(option->value) : default_date(entry->state);
    if (option && date_is_impossible(date)) {
        faults_error(entry->faults, option->at, "the calendar has no day %s", date);
        faults_help(entry->faults, "write year-month-day, as in 1815-06-18");
    }
    return plain_intern(date);
}

/* Those named, or else all that survive of the camps, or of every side if none is drawn up. */
static GPtrArray *read_units(Entry *entry, const Word *option, const Battle *battle)
{
    if (option)
        return naming_members(entry, option, naming_survives, NULL);
    GPtrArray *units = g_ptr_array_new();
    const bool has_camps = battle->camps[0]->len > 0 && battle->camps[1]->len > 0;
    FOR_EACH (Unit, unit, entry->state->roster->units) {
        const bool near =
            !battle->sector || unit->sector == battle->sector || unit->sector == battle->from;
        if (near && (battle->hex == NO_HEX || (unit->force && unit->force->at == battle->hex)) &&
            naming_survives(entry->state, unit) &&
            (!has_camps || battle_camp(battle, unit->side) != NO_CAMP))
            g_ptr_array_add(units, unit);
    }
    return units;
}

static void keep_those_on_the_table(const Battle *battle, GPtrArray *units)
{
    guint kept = 0;
    FOR_EACH (Unit, unit, units)
        if (sectors_on_the_table(battle, unit))
            units->pdata[kept++] = unit;
    g_ptr_array_set_size(units, (int)kept);
}

static void check_units(Entry *entry, const Battle *battle, const GPtrArray *units)
{
    bool manned[CAMPS] = {false};
    FOR_EACH (const Unit, unit, units) {
        const int camp = battle_camp(battle, unit->side);
        if (camp != NO_CAMP) {
            manned[camp] = true;
            if (battle->hex != NO_HEX && (!unit->force || unit->force->at != battle->hex))
                umpire_object(&entry->umpire, unit,
                              "leave it out, or have its force march to the guns",
                              "%s is not in the hex of this battle", unit->id);
        } else if (!entry_failed(entry)) {
            faults_add(entry->faults, entry_misfit(entry), entry_place_of(entry, unit),
                       "%s is %s, and that side is not in this battle", unit->id, unit->side->name);
            faults_help(entry->faults, "add the side to sides=, or leave the unit out");
        }
    }
    for (int camp = 0; camp < CAMPS && !entry_failed(entry); camp++) {
        g_autofree char *name = battle_camp_name(battle, camp, " and ");
        g_autoptr(GPtrArray) piles = piles_of(battle, camp);
        if (!manned[camp] && piles->len == 0)
            umpire_object(&entry->umpire, NULL, "a battle needs units on both sides",
                          "no %s unit would be on the table", name);
    }
}

static void store_battle(Entry *entry, const Battle *battle, const Word *typed_units)
{
    if (!entry->stored)
        return;
    entry_store_name(entry, " ", battle->name);
    camps_store(entry, battle);
    camps_store_one(entry, " first=", battle, battle->first);
    camps_store_one(entry, " defender=", battle, battle->defender);
    if (battle->type != BATTLE_UNTYPED)
        entry_store(entry, " type=%s", BATTLE_TYPE_NAMES[battle->type]);
    venue_store(entry, battle);
    if (battle->date)
        entry_store_name(entry, " date=", battle->date);

    g_autoptr(GPtrArray) units = g_ptr_array_new();
    FOR_EACH (const Participant, part, battle->participants)
        g_ptr_array_add(units, part->unit);
    const gsize without_units = entry->stored->len;
    entry_store_units(entry, " units=", units);
    /* Thousands of ids do not fit on a line, so such a host keeps the words that named it. */
    if (entry->stored->len > ENTRY_MOST_BYTES) {
        g_string_truncate(entry->stored, without_units);
        if (typed_units)
            entry_store_name(entry, " units=", typed_units->value);
    }
}

/* A side or a nation in units= means those of its units that are there. */
static void keep_those_in_the_hex(const Entry *entry, const Battle *battle, GPtrArray *units)
{
    for (guint i = units->len; i-- > 0;) {
        const Unit *unit = units->pdata[i];
        if ((!unit->force || unit->force->at != battle->hex) &&
            entry_place_of(entry, unit).start == entry_place_of(entry, NULL).start)
            g_ptr_array_remove_index(units, i);
    }
}

/* Takes the battle. */
static void open_battle(Entry *entry, Battle *battle, const GPtrArray *units)
{
    State *state = entry->state;
    battle->plan = plans_for_battle(state->plans, battle->name, state->battles->len == 0);
    course_open(&entry->umpire, battle, units);
    if (battle->sector) {
        sectors_check_step(&entry->umpire, NULL, battle->from, battle->sector);
        piles_make(state);
    }
    layout_check_strength(&entry->umpire);
    check_units(entry, battle, units);
}

void entry_battle(Entry *entry)
{
    g_autoptr(Battle) battle = battle_new(read_name(entry));
    battle->date = read_date(entry);
    const Word *type = entry_option(entry, "type");
    int choice = BATTLE_UNTYPED;
    if (type)
        value_choice(entry_value(type), BATTLE_TYPE_NAMES, &choice, entry->faults);
    battle->type = (BattleType)choice;

    const Word *sides = entry_option(entry, "sides");
    const Word *named = entry_option(entry, "units");
    const Word *first = entry_option(entry, "first");
    const Word *defender = entry_option(entry, "defender");
    if (sides)
        camps_read(entry, sides, battle);
    const Venue venue = venue_read(entry, battle, named);
    g_autoptr(GPtrArray) units = read_units(entry, named, battle);
    if (!entry_ready(entry) || !camps_settle(entry, units, battle))
        return;
    battle->first = camps_find(entry, first, battle, battle->first);
    battle->defender =
        camps_find(entry, defender, battle, venue_holder(entry->state, battle, battle->defender));
    venue_settle(entry, venue, battle);
    if (battle->sector && !named)
        keep_those_on_the_table(battle, units);
    if (battle->hex != NO_HEX)
        keep_those_in_the_hex(entry, battle, units);
    if (entry_failed(entry))
        return;
    open_battle(entry, g_steal_pointer(&battle), units);
    store_battle(entry, state_open_battle(entry->state), named);
}

static void report_no_battle(Entry *entry, const char *replay_remedy)
{
    const Battle *last = state_latest_battle(entry->state);
    faults_add(entry->faults, entry_misfit(entry), entry_place_of(entry, NULL),
               "no battle is open");
    if (entry->mode == ENTRY_REPLAY)
        faults_help(entry->faults, "%s", replay_remedy);
    else if (last)
        faults_help(entry->faults, "%s has ended: undo that, or open the next with battle NAME",
                    last->name);
    else
        faults_help(entry->faults, "open one first with battle NAME");
}

bool entry_ready_in_battle(Entry *entry)
{
    if (!entry_ready(entry))
        return false;
    if (state_open_battle(entry->state))
        return true;
    report_no_battle(entry, "it counts in a battle with no name: insert a battle line before it");
    if (entry->mode == ENTRY_LIVE)
        return false;
    g_autoptr(Battle) battle = battle_new("Unnamed battle");
    g_autoptr(GPtrArray) units = read_units(entry, NULL, battle);
    camps_settle(entry, units, battle);
    course_open(&entry->umpire, g_steal_pointer(&battle), units);
    return true;
}

void entry_end(Entry *entry)
{
    if (entry_flag(entry, "campaign")) {
        entry_end_campaign(entry);
        return;
    }
    const Word *winner = entry_option(entry, "winner");
    const bool draw = entry_flag(entry, "draw");
    const bool severe = !draw && entry_flag(entry, "severe");
    if (entry_ready(entry) && draw == (winner != NULL)) {
        faults_error(entry->faults, entry_tail(entry), "end needs either a winner or a draw");
        entry_help_usage(entry);
    }
    const Battle *battle = state_open_battle(entry->state);
    if (!entry_failed(entry) && !battle)
        report_no_battle(entry, "the line is skipped: strike it");
    if (entry_failed(entry) || !battle)
        return;

    const int camp = camps_find(entry, winner, battle, NO_CAMP);
    if (camp != NO_CAMP) {
        camps_store_one(entry, " winner=", battle, camp);
        entry_store(entry, "%s", severe ? " severe" : "");
        course_end(&entry->umpire, RESULT_WON, camp, severe);
    } else {
        entry_store(entry, " draw");
        course_end(&entry->umpire, draw ? RESULT_DRAWN : RESULT_UNFINISHED, NO_CAMP, false);
    }
    if (battle->hex != NO_HEX)
        aftermath_apply(entry->state, battle);
}
