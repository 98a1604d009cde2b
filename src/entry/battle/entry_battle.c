/* battle and end. */
#include "base/date.h"
#include "base/each.h"
#include "base/text.h"
#include "entry/battle/battle_aims.h"
#include "entry/battle/battle_entries.h"
#include "entry/battle/battle_location.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/parse_camps.h"
#include "entry/common/parse_units.h"
#include "rules/battle/brigades.h"
#include "rules/battle/ending.h"
#include "rules/battle/lifecycle.h"
#include "rules/closing.h"
#include "rules/contact_battle.h"
#include "rules/setup/layout.h"
#include "rules/setup/piles.h"
#include "rules/setup/sectors.h"

static const char *read_name(Entry *entry)
{
    /* A name may look like KEY=VALUE, unless the key is one of this entry's options. */
    Word *word = entry->words.list->len > 1 ? &g_array_index(entry->words.list, Word, 1) : NULL;
    g_autofree char *name = text_clean(word ? word->text : "");
    const bool is_option = word && word->key && text_index(word->key, entry->kind->keys) >= 0;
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
    return state_keep(entry->state, name);
}

/* Under the player's own rules his units are as he has made them, unless a general is to fight. */
static int read_scale(Entry *entry)
{
    const Word *option = entry_option(entry, "scale");
    if (option)
        return text_is(option->value, "none") ? 0 : entry_number(entry, option, 1, MEN_MOST, 0);
    bool chooses = !rulebook_is_own(&entry->state->rules);
    FOR_EACH (const Side, side, entry->state->roster->sides)
        chooses |= side->general.appointed;
    return chooses && entry->mode == ENTRY_LIVE ? SUITABLE_SCALE : 0;
}

static char *default_date(const State *state)
{
    if (state->campaign)
        return campaign_date_text(state->campaign, &state->rules, state->campaign->turn);
    return state->date ? g_strdup(state->date) : date_today();
}

static const char *read_date(Entry *entry)
{
    const Word *option = entry_option(entry, "date");
    if (!option && entry->mode == ENTRY_REPLAY)
        return NULL;
    g_autofree char *date = option ? text_clean(option->value) : default_date(entry->state);
    if (option && date_is_impossible(date)) {
        faults_error(entry->faults, option->at, "the calendar has no day %s", date);
        faults_help(entry->faults, "write year-month-day, as in 1815-06-18");
    }
    return state_keep(entry->state, date);
}

/* The units named, or else the survivors at the scene: of the camps if both are set, or of all. */
static GPtrArray *read_units(Entry *entry, const Word *option, const Battle *battle)
{
    if (option)
        return parse_members(entry, option, unit_survives, NULL);
    GPtrArray *units = g_ptr_array_new();
    const bool has_camps = battle->camps[0]->len > 0 && battle->camps[1]->len > 0;
    FOR_EACH (Unit, unit, entry->state->roster->units) {
        const bool near =
            !battle->sector || unit->sector == battle->sector || unit->sector == battle->from;
        if (near && (battle->hex == NO_HEX || (unit->force && unit->force->at == battle->hex)) &&
            unit_survives(entry->state, unit) &&
            !(unit->force && roster_hides_force(entry->state->roster, unit->force)) &&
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
            entry_mismatch(entry, entry_position_of(entry, unit),
                           "add the side to sides=, or leave the unit out",
                           "%s is %s, and that side is not in this battle", unit->id,
                           unit->side->name);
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

static void store_battle(Entry *entry, const Battle *battle, GPtrArray *units,
                         const Word *typed_units)
{
    if (!entry->stored)
        return;
    entry_store_name(entry, " ", battle->name);
    store_camps(entry, battle);
    store_camp(entry, " first=", battle, battle->first);
    store_camp(entry, " defender=", battle, battle->defender);
    if (battle->type != BATTLE_UNTYPED)
        entry_store(entry, " type=%s", BATTLE_TYPE_NAMES[battle->type]);
    battle_location_store(entry, battle);
    battle_aims_store(entry, battle);
    if (battle->date)
        entry_store_name(entry, " date=", battle->date);

    if (battle->scale)
        entry_store(entry, " scale=%d", battle->scale);
    else if (brigades_suitable_scale(entry->state))
        entry_store(entry, " scale=none");
    for (guint i = units->len; i-- > 0;) {
        const Unit *unit = units->pdata[i];
        if (!unit->host && !battle_participant(battle, unit))
            g_ptr_array_remove_index(units, i);
    }
    const gsize without_units = entry->stored->len;
    entry_store_units(entry, " units=", units);
    /* If the ids do not fit on a line, units= is stored as it was typed, or left out. */
    if (entry_line_length(entry) > ENTRY_MOST_BYTES) {
        g_string_truncate(entry->stored, without_units);
        if (typed_units)
            entry_store_name(entry, " units=", typed_units->value);
    }
}

/* A side or a nation in units= means only those of its units that are in the battle's hex. */
static void keep_those_in_the_hex(const Entry *entry, const Battle *battle, GPtrArray *units)
{
    for (guint i = units->len; i-- > 0;) {
        const Unit *unit = units->pdata[i];
        if ((!unit->force || unit->force->at != battle->hex) &&
            entry_position_of(entry, unit).start == entry_position_of(entry, NULL).start)
            g_ptr_array_remove_index(units, i);
    }
}

/* The state takes ownership of `battle`. */
static void open_battle(Entry *entry, Battle *battle, const GPtrArray *units)
{
    State *state = entry->state;
    battle->plan = table_plans_for_battle(&state->plans, battle->name, state->battles->len == 0);
    ending_use_plan_objectives(battle);
    lifecycle_open_battle(&entry->umpire, battle, units);
    if (battle->sector) {
        sectors_check_step(&entry->umpire, NULL, battle->from, battle->sector);
        piles_make(state);
    }
    layout_check_strength(&entry->umpire);
    check_units(entry, battle, units);
}

void entry_open_contact(Entry *entry, Hex hex)
{
    g_autoptr(GPtrArray) units = contact_battle_open(&entry->umpire, hex);
    store_battle(entry, state_open_battle(entry->state), units, NULL);
}

static void apply_battle(Entry *entry)
{
    g_autoptr(Battle) battle = battle_new(read_name(entry));
    battle->date = read_date(entry);
    battle->scale = read_scale(entry);
    const Word *type = entry_option(entry, "type");
    int choice = BATTLE_UNTYPED;
    if (type)
        value_choice(entry_value(type), BATTLE_TYPE_NAMES, &choice, entry->faults);
    battle->type = (BattleType)choice;

    const Word *sides = entry_option(entry, "sides");
    const Word *named = entry_option(entry, "units");
    const Word *first = entry_option(entry, "first");
    const Word *defender = entry_option(entry, "defender");
    const AimWords aims = {entry_option(entry, "bounds"), entry_option(entry, "objectives")};
    if (sides)
        parse_camps(entry, sides, battle);
    const GridWords grid_words = battle_location_read(entry, battle, named);
    g_autoptr(GPtrArray) units = read_units(entry, named, battle);
    if (!entry_ready(entry) || !settle_camps(entry, units, battle))
        return;
    battle->first = parse_camp(entry, first, battle, battle->first);
    battle->defender = parse_camp(entry, defender, battle,
                                  battle_location_holder(entry->state, battle, battle->defender));
    battle_location_settle(entry, grid_words, battle);
    battle_aims_read(entry, aims, battle);
    if (battle->sector && !named)
        keep_those_on_the_table(battle, units);
    if (battle->hex != NO_HEX)
        keep_those_in_the_hex(entry, battle, units);
    if (battle->hex != NO_HEX && !type && entry->mode == ENTRY_LIVE)
        contact_battle_settle_type(entry->state, battle, units);
    if (entry_failed(entry))
        return;
    open_battle(entry, g_steal_pointer(&battle), units);
    store_battle(entry, state_open_battle(entry->state), units, named);
}

const EntryKind ENTRY_BATTLE = {
    .word = "battle",
    .apply = apply_battle,
    .grammar = GRAMMAR_NAME_FIRST,
    .keys = NAMES("first", "sides", "defender", "type", "units", "date", "sector", "from",
                  "warning", "at", "bounds", "objectives", "scale"),
    .usage = "battle NAME [first=SIDE] [sides=A+B,C] [defender=SIDE] [type=T] [units=WHO,...] "
             "[bounds=N] [objectives=NAME,...] [scale=MEN|none] [date=D] [at=WHERE] [sector=N "
             "from=N warning=DAYS]",
    .summary = "Open a battle",
    .details =
        "By default every unit takes part, the first side is active and the second defends.\n"
        "  sides=   the two camps; allies, joined by +, share a half-bound and the result\n"
        "  units=   only these units, formations or sides\n"
        "  type=    encounter, position or fortified\n"
        "  bounds=  night falls after so many\n"
        "  objectives=  what is fought for, in place of the table plan's; or none\n"
        "  scale=   the men to a brigade, for units whose stands come from their men; or none\n"
        "  date=    for the report: 1815-06-18, or any text; today unless you say\n"
        "  at=      on a map: the forces there fight, and the type and defender are known\n"
        "  sector=  on the grid: where it is fought; from= is where the attacker comes from\n"
        "  warning= the defender's days of warning, or both sides': Rome:1,Carthage:2",
    .example = "battle \"The River Drou\" first=French",
};

static void report_no_battle(Entry *entry, bool skipped)
{
    const Battle *last = state_latest_battle(entry->state);
    faults_add(entry->faults, entry_mismatch_severity(entry), entry_position_of(entry, NULL),
               "no battle is open");
    if (entry->mode == ENTRY_REPLAY)
        faults_help(
            entry->faults,
            skipped
                ? "the line is skipped: strike %d takes it out"
                : "it counts in a battle with no name: insert %d battle NAME opens one before it",
            entry->line.line);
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
    report_no_battle(entry, false);
    if (entry->mode == ENTRY_LIVE)
        return false;
    g_autoptr(Battle) battle = battle_new("Unnamed battle");
    g_autoptr(GPtrArray) units = read_units(entry, NULL, battle);
    settle_camps(entry, units, battle);
    lifecycle_open_battle(&entry->umpire, g_steal_pointer(&battle), units);
    return true;
}

static void report_no_verdict(Entry *entry, const Battle *battle)
{
    g_autofree char *side = camp_word(battle, 0);
    g_autofree char *remedy =
        g_strdup_printf("fight on, or say who has won, as in end winner=%s or end draw", side);
    entry_mismatch(entry, entry_tail(entry), remedy, "end needs either a winner or a draw: %s",
                   entry->state->rules.ending.on ? "no army is beaten, and night has not fallen"
                                                 : "this game keeps no score");
}

static void apply_end(Entry *entry)
{
    if (entry_flag(entry, "campaign")) {
        entry_end_campaign(entry);
        return;
    }
    const Word *winner = entry_option(entry, "winner");
    bool draw = entry_flag(entry, "draw");
    bool severe = !draw && entry_flag(entry, "severe");
    if (entry_ready(entry) && draw && winner) {
        faults_error(entry->faults, entry_tail(entry), "end needs either a winner or a draw");
        entry_help_usage(entry);
    }
    const Battle *battle = state_open_battle(entry->state);
    if (!entry_failed(entry) && !battle)
        report_no_battle(entry, true);
    if (entry_failed(entry) || !battle)
        return;

    int camp = parse_camp(entry, winner, battle, NO_CAMP);
    if (!winner && !draw) {
        const Score score = ending_score(entry->state, battle);
        if (score.verdict == VERDICT_NONE) {
            report_no_verdict(entry, battle);
            return;
        }
        camp = score.winner;
        draw = camp == NO_CAMP;
        severe |= score.severe;
    }

    if (camp != NO_CAMP) {
        store_camp(entry, " winner=", battle, camp);
        entry_store(entry, "%s", severe ? " severe" : "");
        closing_battle(&entry->umpire, RESULT_WON, camp, severe);
    } else {
        entry_store(entry, " draw");
        closing_battle(&entry->umpire, draw ? RESULT_DRAWN : RESULT_UNFINISHED, NO_CAMP, false);
    }
}

const EntryKind ENTRY_END = {
    .word = "end",
    .apply = apply_end,
    .keys = NAMES("winner"),
    .usage = "end, or end [campaign] winner=SIDE [severe], or end [campaign] draw",
    .summary = "Close the battle",
    .details =
        "Alone, it takes the verdict of the score, but who has won is always yours to say. No\n"
        "markers may be out. On a map, its losses go back to the forces. With campaign, it\n"
        "ends the whole war.",
    .example = "end winner=French",
};
