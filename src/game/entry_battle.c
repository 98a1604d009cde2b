/* battle and end. */
#include "game/entries.h"

#include "battle/course.h"
#include "game/naming.h"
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
        faults_error(entry->faults, word ? word->at : entry_end(entry),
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
    return g_intern_string(name);
}

static const char *read_date(Entry *entry)
{
    const Word *option = entry_option(entry, "date");
    if (!option && entry->mode == ENTRY_REPLAY)
        return NULL;
    g_autofree char *date = option ? plain_clean(option->value) : date_today();
    if (option && date_is_impossible(date)) {
        faults_error(entry->faults, option->at, "the calendar has no day %s", date);
        faults_help(entry->faults, "write year-month-day, as in 1815-06-18");
    }
    return g_intern_string(date);
}

static void clear_camps(Battle *battle)
{
    for (int camp = 0; camp < CAMPS; camp++)
        g_ptr_array_set_size(battle->camps[camp], 0);
}

static void read_camps(Entry *entry, const Word *option, Battle *battle)
{
    g_autoptr(GArray) list = naming_list(entry, option, ",+", WHO_SIDE);
    int camp = 0;
    for (guint i = 0; i < list->len; i++) {
        const Listed *listed = &g_array_index(list, Listed, i);
        const Side *side = listed->who.side;
        if (side && battle_camp(battle, side) != NO_CAMP) {
            faults_add(entry->faults, entry_misfit(entry), listed->at, "%s is named twice",
                       side->name);
            faults_help(entry->faults, "a side fights in one camp");
        } else if (side && camp < CAMPS) {
            g_ptr_array_add(battle->camps[camp], (Side *)side);
        }
        camp += listed->separator == ',' && i + 1 < list->len;
    }
    if (camp != CAMPS - 1) {
        faults_add(entry->faults, entry_misfit(entry), option->at, "a battle has two camps");
        faults_help(entry->faults, "put a comma between them and + between allies: sides=A+B,C");
    }
}

/* The scenario's two sides or, if it has more, the two that these units belong to. */
static bool choose_camps(const Roster *roster, const GPtrArray *units, Battle *battle)
{
    g_autoptr(GHashTable) present = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Unit, unit, units)
        g_hash_table_add(present, (Side *)unit->side);
    const bool all = roster->sides->len == CAMPS;
    if (!all && g_hash_table_size(present) != CAMPS)
        return false;
    clear_camps(battle);
    int camp = 0;
    FOR_EACH (Side, side, roster->sides)
        if (all || g_hash_table_contains(present, side))
            g_ptr_array_add(battle->camps[camp++], side);
    return true;
}

static void report_no_camps(Entry *entry)
{
    const GPtrArray *sides = entry->state->roster->sides;
    const Position at = entry_place_of(entry, NULL);
    if (sides->len < CAMPS) {
        faults_add(entry->faults, entry_misfit(entry), at, "a battle needs two sides");
        faults_help(entry->faults, "add a <side> with its units to scenario.xml");
        return;
    }
    faults_add(entry->faults, entry_misfit(entry), at, "it is not clear which sides fight");
    faults_help(entry->faults, "say so with sides=A,B, or with sides=A+B,C if there are allies");
}

static void add_survivors(const State *state, Who who, GPtrArray *units)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    who_add_units(who, all);
    FOR_EACH (Unit, unit, all)
        if (who.kind == WHO_UNIT || !unit_is_destroyed(unit, &state->rules))
            g_ptr_array_add(units, unit);
}

/* Those named, or else all that survive of the camps, or of every side if there are no camps yet.
 */
static GPtrArray *read_units(Entry *entry, const Word *option, const Battle *battle)
{
    GPtrArray *units = g_ptr_array_new();
    if (option) {
        g_autoptr(GArray) list = naming_list(entry, option, ",", WHO_ANY);
        for (guint i = 0; i < list->len; i++)
            if (g_array_index(list, Listed, i).who.kind)
                add_survivors(entry->state, g_array_index(list, Listed, i).who, units);
        return units;
    }
    FOR_EACH (const Side, side, entry->state->roster->sides)
        if (battle->camps[0]->len == 0 || battle_camp(battle, side) != NO_CAMP)
            add_survivors(entry->state, (Who){WHO_SIDE, .side = side}, units);
    return units;
}

/* The camp of the side that an option names; `otherwise` if it is absent or at fault. */
static int read_camp(Entry *entry, const Word *option, const Battle *battle, int otherwise)
{
    if (!option)
        return otherwise;
    g_autoptr(GArray) list = naming_list(entry, option, "+", WHO_SIDE);
    int camp = NO_CAMP;
    bool sound = list->len > 0;
    for (guint i = 0; i < list->len; i++) {
        const Side *side = g_array_index(list, Listed, i).who.side;
        if (!side)
            return otherwise;
        const int its = battle_camp(battle, side);
        sound = sound && its != NO_CAMP && (i == 0 || its == camp);
        camp = its;
    }
    if (sound)
        return camp;
    g_autofree char *one = battle_camp_name(battle, 0, "+");
    g_autofree char *other = battle_camp_name(battle, 1, "+");
    faults_add(entry->faults, entry_misfit(entry), option->at,
               "%s= must name a side in this battle", option->key);
    faults_help(entry->faults, "use %s or %s", one, other);
    return otherwise;
}

static void check_units(Entry *entry, const Battle *battle, const GPtrArray *units)
{
    bool manned[CAMPS] = {false};
    FOR_EACH (const Unit, unit, units) {
        const int camp = battle_camp(battle, unit->side);
        if (camp != NO_CAMP) {
            manned[camp] = true;
        } else if (!entry_failed(entry)) {
            faults_add(entry->faults, entry_misfit(entry), entry_place_of(entry, unit),
                       "%s is %s, and that side is not in this battle", unit->id, unit->side->name);
            faults_help(entry->faults, "add the side to sides=, or leave the unit out");
        }
    }
    for (int camp = 0; camp < CAMPS && !entry_failed(entry); camp++) {
        g_autofree char *name = battle_camp_name(battle, camp, " and ");
        if (!manned[camp])
            umpire_object(&entry->umpire, NULL, "a battle needs units on both sides",
                          "no %s unit would be on the table", name);
    }
}

static void store_side(Entry *entry, const char *before, const Battle *battle, int camp)
{
    entry_store_name(entry, before, ((const Side *)battle->camps[camp]->pdata[0])->name);
}

static void store_battle(Entry *entry, const Battle *battle, const Word *typed_units)
{
    if (!entry->stored)
        return;
    entry_store_name(entry, " ", battle->name);
    for (int camp = 0; camp < CAMPS; camp++) {
        const char *before = camp == 0 ? " sides=" : ",";
        FOR_EACH (const Side, side, battle->camps[camp]) {
            entry_store_name(entry, before, side->name);
            before = "+";
        }
    }
    store_side(entry, " first=", battle, battle->first);
    store_side(entry, " defender=", battle, battle->defender);
    if (battle->type != BATTLE_UNTYPED)
        entry_store(entry, " type=%s", BATTLE_TYPE_NAMES[battle->type]);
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
        read_camps(entry, sides, battle);
    const bool camped = battle->camps[0]->len > 0 && battle->camps[1]->len > 0;
    if (!camped)
        clear_camps(battle);
    g_autoptr(GPtrArray) units = read_units(entry, named, battle);
    if (!entry_ready(entry))
        return;
    if (!camped && !choose_camps(entry->state->roster, units, battle)) {
        report_no_camps(entry);
        return;
    }
    battle->first = read_camp(entry, first, battle, battle->first);
    battle->defender = read_camp(entry, defender, battle, battle->defender);
    course_open(&entry->umpire, g_steal_pointer(&battle), units);
    check_units(entry, state_open_battle(entry->state), units);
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
    if (!choose_camps(entry->state->roster, units, battle))
        return false;
    course_open(&entry->umpire, g_steal_pointer(&battle), units);
    return true;
}

void entry_end_battle(Entry *entry)
{
    const Word *winner = entry_option(entry, "winner");
    const bool draw = entry_flag(entry, "draw");
    const bool severe = !draw && entry_flag(entry, "severe");
    if (entry_ready(entry) && draw == (winner != NULL)) {
        faults_error(entry->faults, entry_end(entry), "end needs either a winner or a draw");
        entry_help_usage(entry);
    }
    const Battle *battle = state_open_battle(entry->state);
    if (!entry_failed(entry) && !battle)
        report_no_battle(entry, "the line is skipped: strike it");
    if (entry_failed(entry) || !battle)
        return;

    const int camp = read_camp(entry, winner, battle, NO_CAMP);
    if (camp != NO_CAMP) {
        store_side(entry, " winner=", battle, camp);
        entry_store(entry, "%s", severe ? " severe" : "");
        course_end(&entry->umpire, RESULT_WON, camp, severe);
    } else {
        entry_store(entry, " draw");
        course_end(&entry->umpire, draw ? RESULT_DRAWN : RESULT_UNFINISHED, NO_CAMP, false);
    }
}
