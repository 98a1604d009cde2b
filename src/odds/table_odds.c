#include "odds/table_odds.h"

#include "base/each.h"
#include "odds/odds_umpire.h"
#include "odds/unit_variables.h"

/* The UnitFields, as bits, that a unit's role in a step reads or changes. */
typedef enum {
    ROLE_SUPPORTS = 1 << UNIT_FIELD_GONE,
    ROLE_FIRES = ROLE_SUPPORTS | 1 << UNIT_FIELD_SPENT | 1 << UNIT_FIELD_FIRED,
    ROLE_TESTS = 1 << UNIT_FIELD_HITS | 1 << UNIT_FIELD_MARKERS | 1 << UNIT_FIELD_TODAY,
    ROLE_ADMIN = ROLE_TESTS | 1 << UNIT_FIELD_GONE,
} UnitRole;

typedef struct {
    UnitVariables *tracked;
    UnitField field;
} Slot;

typedef struct {
    State *state;
    OddsModel *model;
    OddsUmpire odds_umpire;
    GPtrArray *tracked_units; /* UnitVariables, as they are first named */
    GHashTable *by_unit;
    TableOdds *odds;

    /* The step being played. */
    const OddsStep *step;
    Unit *unit;        /* the unit that ODDS_STEP_ADMIN is testing */
    GArray *slots;     /* Slot */
    GArray *variables; /* one for each slot, and then perhaps one for a melee's winner */
} TableRun;

static bool joins_two_units(const OddsStep *step)
{
    return step->kind == ODDS_STEP_FIRE || step->kind == ODDS_STEP_MELEE;
}

static bool removes_markers(const OddsStep *step)
{
    return step->kind == ODDS_STEP_TEST || step->kind == ODDS_STEP_EXCUSE ||
           step->kind == ODDS_STEP_ADMIN;
}

static UnitVariables *variables_of(TableRun *run, Unit *unit)
{
    UnitVariables *tracked = g_hash_table_lookup(run->by_unit, unit);
    if (!tracked) {
        tracked = unit_variables_new(run->model, run->state, unit);
        g_ptr_array_add(run->tracked_units, tracked);
        g_hash_table_insert(run->by_unit, unit, tracked);
    }
    return tracked;
}

static void add_slots(TableRun *run, Unit *unit, UnitRole role)
{
    UnitVariables *tracked = variables_of(run, unit);
    for (UnitField field = 0; field < UNIT_FIELDS; field++) {
        bool wanted = role & 1U << field;
        for (guint i = 0; i < run->variables->len; i++)
            wanted &= g_array_index(run->variables, guint, i) != tracked->variables[field];
        if (wanted) {
            g_array_append_vals(run->slots, &(Slot){tracked, field}, 1);
            g_array_append_val(run->variables, tracked->variables[field]);
        }
    }
}

/* Supporters come first. Writing UNIT_FIELD_GONE overwrites a unit's hits, and one that also tests
 * needs its true hits written afterwards. */
static void choose_slots(TableRun *run, const OddsStep *step, Unit *unit)
{
    run->step = step;
    run->unit = unit;
    g_array_set_size(run->slots, 0);
    g_array_set_size(run->variables, 0);
    if (step->kind == ODDS_STEP_FIRE) {
        add_slots(run, step->fire.firer, ROLE_FIRES);
        add_slots(run, step->fire.target, ROLE_TESTS);
    } else if (step->kind == ODDS_STEP_MELEE) {
        FOR_EACH (Unit, supporter, step->melee.support)
            add_slots(run, supporter, ROLE_SUPPORTS);
        add_slots(run, step->melee.units[0], ROLE_TESTS);
        add_slots(run, step->melee.units[1], ROLE_TESTS);
    } else if (step->kind != ODDS_STEP_ADMIN) {
        add_slots(run, step->admin.unit, step->kind == ODDS_STEP_ROUND ? ROLE_FIRES : ROLE_ADMIN);
    } else if (unit) {
        add_slots(run, unit, ROLE_ADMIN);
    }
}

static void play_step(DiceEnumerator *enumerator, int *values, void *data)
{
    TableRun *run = data;
    const Slot *slots = &g_array_index(run->slots, Slot, 0);
    const guint count = run->slots->len;
    for (guint i = 0; i < count; i++)
        unit_variables_write(run->state, slots[i].tracked->unit, slots[i].field, values[i]);
    const bool stands = odds_umpire_play(&run->odds_umpire, enumerator, run->step, run->unit);
    for (guint i = 0; i < count; i++) {
        if (slots[i].field == UNIT_FIELD_MARKERS && removes_markers(run->step))
            values[i] = 0;
        else if (stands)
            values[i] = unit_variables_read(run->state, slots[i].tracked->unit, slots[i].field);
    }
    if (run->variables->len > count)
        values[count] = run->odds_umpire.winner;
}

static void play_slots(TableRun *run)
{
    odds_model_play(run->model, &g_array_index(run->variables, guint, 0), run->variables->len,
                    play_step, run);
}

static void play_melee(TableRun *run)
{
    const guint winner = odds_model_variable(run->model, TIE);
    g_array_append_val(run->variables, winner);
    play_slots(run);
    odds_model_isolate(run->model, &winner, 1);
    Unit *const *units = run->step->melee.units;
    const MeleeOdds odds = {units[0], units[1], odds_model_distribution(run->model, winner)};
    g_ptr_array_add(run->odds->melees, g_memdup2(&odds, sizeof odds));
}

static void set_to_zero(DiceEnumerator *enumerator G_GNUC_UNUSED, int *value,
                        void *data G_GNUC_UNUSED)
{
    *value = 0;
}

static void play_admin(TableRun *run, const OddsStep *step)
{
    Battle *battle = state_open_battle(run->state);
    FOR_EACH (UnitVariables, tracked, run->tracked_units) {
        choose_slots(run, step, tracked->unit);
        if (tracked->tested_in != battle->half)
            play_slots(run);
        if (unit_is_battery(tracked->unit))
            odds_model_play(run->model, &tracked->variables[UNIT_FIELD_FIRED], 1, set_to_zero,
                            NULL);
    }
    battle->half++;
}

/* `number` counts the steps of all rounds, from 1. */
static void play(TableRun *run, const OddsStep *step, guint number, bool first_round)
{
    choose_slots(run, step, NULL);
    if (step->kind == ODDS_STEP_ADMIN) {
        play_admin(run, step);
        return;
    }
    if (step->kind == ODDS_STEP_MELEE && first_round)
        play_melee(run);
    else
        play_slots(run);
    for (guint i = 0; i < run->slots->len; i++) {
        UnitVariables *tracked = g_array_index(run->slots, Slot, i).tracked;
        if (removes_markers(step))
            tracked->tested_in = state_open_battle(run->state)->half;
        if (tracked->last_shared == number)
            odds_model_isolate(run->model, tracked->variables, UNIT_FIELDS);
    }
}

/* Gives every unit its variables before any step is played, since playing changes the units. */
static void track_units(TableRun *run, const GArray *steps, guint rounds)
{
    bool has_admin = false;
    for (guint i = 0; i < steps->len; i++) {
        const OddsStep *step = &g_array_index(steps, OddsStep, i);
        has_admin |= step->kind == ODDS_STEP_ADMIN;
        choose_slots(run, step, NULL);
        for (guint j = 0; joins_two_units(step) && j < run->slots->len; j++)
            g_array_index(run->slots, Slot, j).tracked->last_shared =
                (rounds - 1) * steps->len + i + 1;
    }
    g_autoptr(GPtrArray) due = has_admin ? admin_due(run->state) : g_ptr_array_new();
    FOR_EACH (Unit, unit, due)
        variables_of(run, unit);
}

static void melee_odds_free(gpointer odds)
{
    g_ptr_array_unref(((MeleeOdds *)odds)->winner);
    g_free(odds);
}

static void unit_odds_free(gpointer data)
{
    UnitOdds *odds = data;
    g_ptr_array_unref(odds->hits);
    g_ptr_array_unref(odds->markers);
    g_ptr_array_unref(odds->destroyed);
    g_free(odds);
}

TableOdds *table_odds(State *state, const OddsQuery *query)
{
    g_autoptr(TableOdds) odds = g_new(TableOdds, 1);
    *odds = (TableOdds){g_ptr_array_new_with_free_func(melee_odds_free),
                        g_ptr_array_new_with_free_func(unit_odds_free)};
    g_autoptr(OddsModel) model = odds_model_new();
    g_autoptr(GPtrArray) tracked_units = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_unit = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    g_autoptr(GArray) variables = g_array_new(FALSE, FALSE, sizeof(guint));
    TableRun run = {state, model,          odds_umpire_new(state, query), tracked_units, by_unit,
                    odds,  .slots = slots, .variables = variables};

    /* The limit on opportunity fire hangs on no die, and was checked as the entries were read. */
    state_open_battle(state)->opportunity.rolled = false;
    const GArray *steps = query->steps;
    const guint rounds = (guint)MAX(query->repeat, 1);
    track_units(&run, steps, rounds);
    for (guint i = 0; i < rounds * steps->len && !odds_model_is_too_large(model); i++)
        play(&run, &g_array_index(steps, OddsStep, i % steps->len), i + 1, i < steps->len);
    if (odds_model_is_too_large(model))
        return NULL;

    FOR_EACH (const UnitVariables, tracked, tracked_units) {
        const UnitOdds unit = {
            tracked->unit, tracked->hits_before,
            odds_model_distribution(model, tracked->variables[UNIT_FIELD_HITS]),
            odds_model_distribution(model, tracked->variables[UNIT_FIELD_MARKERS]),
            odds_model_distribution(model, tracked->variables[UNIT_FIELD_GONE])};
        g_ptr_array_add(odds->units, g_memdup2(&unit, sizeof unit));
    }
    return g_steal_pointer(&odds);
}

void table_odds_free(TableOdds *odds)
{
    g_ptr_array_unref(odds->melees);
    g_ptr_array_unref(odds->units);
    g_free(odds);
}
