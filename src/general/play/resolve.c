#include "general/play/resolve.h"

#include "base/each.h"
#include "general/table/charges.h"
#include "general/table/positions.h"
#include "general/table/routine.h"
#include "rules/battle/admin.h"
#include "rules/battle/commands.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"

static void play_phases(Fighting *fighting)
{
    TableView *table = fighting->table;
    const Battle *battle = state_open_battle(table->state);
    const int active = battle_active(battle, battle->half);
    g_autoptr(GArray) charges = g_array_new(FALSE, FALSE, sizeof(Charge));
    positions_move(table, active, false);
    fighting_dress(fighting);
    charges_declare(fighting, active, charges);
    firefight_volleys(fighting, active);
    firefight_volleys(fighting, !active);
    positions_move(table, !active, true);
    fighting_dress(fighting);
    charges_declare(fighting, !active, charges);
    charges_fight(fighting, charges);
    firefight_held_fire(fighting);
}

static void administer(Fighting *fighting)
{
    const State *state = fighting->table->state;
    g_autoptr(GPtrArray) due = admin_due(state);
    g_autoptr(GArray) tests = g_array_sized_new(FALSE, FALSE, sizeof(AdminTest), due->len);
    FOR_EACH (Unit, unit, due)
        g_array_append_vals(
            tests,
            &(AdminTest){
                unit, UNSTATED,
                fighting->cover[battle_participant(state_open_battle(state), unit)->command], true},
            1);
    fighting->actor->steps->admin(fighting->actor, tests);
}

/* It must have brigades up to the objective, and be right through it if the enemy is still within
 * musket range of it. */
static bool has_won(const TableView *table, int camp, const Site *site)
{
    const Lineup *lineup = &table->lineup;
    const Body *enemy = lineup_foremost(lineup, !camp, site->lane);
    const bool disputed = enemy && enemy->worth > 0 &&
                          site->depth[!camp] - enemy->post.depth <= lineup->rules->resolve.musket;
    FOR_EACH_BODY (body, lineup)
        if (body->camp == camp && body->worth > 0 && lineup_lane(lineup, body) == site->lane &&
            body->post.depth >=
                site->depth[camp] +
                    (disputed ? MAX(site->reach, lineup->rules->resolve.musket / 2) : -site->reach))
            return true;
    return false;
}

static void take_objectives(Actor *actor, const TableView *table)
{
    const Field *field = table->lineup.field;
    for (guint i = 0; i < field->sites->len; i++) {
        const Site *site = field_site(field, i);
        Objective *objective = site->objective == NO_OBJECTIVE
                                   ? NULL
                                   : &g_array_index(state_open_battle(table->state)->objectives,
                                                    Objective, site->objective);
        if (objective && has_won(table, !objective->holder, site) &&
            !has_won(table, objective->holder, site))
            actor->steps->take(actor, objective, !objective->holder);
    }
}

/* One that was begun on the table is only administered. */
static void play_half_bound(Actor *actor, const Field *field)
{
    State *state = actor->umpire->state;
    commands_form(state);
    g_autoptr(TableView) table = table_view_new(state, field);
    g_auto(Fighting) fighting = fighting_begin(actor, table);
    g_autoptr(GPtrArray) marked = admin_marked(state);
    if (actor->steps->begin_half)
        actor->steps->begin_half(actor);
    if (marked->len == 0)
        play_phases(&fighting);
    administer(&fighting);
    table_view_count(table);
    take_objectives(actor, table);
    actor->steps->place(actor, &table->lineup);
}

static bool has_units(const State *state, const Battle *battle, int camp)
{
    FOR_EACH (const Participant, part, battle->participants)
        if (part->camp == camp && !unit_is_destroyed(part->unit, &state->rules))
            return true;
    FOR_EACH (const Reserve, reserve, battle->reserves.list)
        if (battle_camp(battle, reserve->side) == camp && reserve->stage <= STAGE_ON_THE_ROAD)
            return true;
    return false;
}

/* Ends it if there is cause, and says whether there was. */
static bool try_to_end(Actor *actor)
{
    const State *state = actor->umpire->state;
    const Battle *battle = state_open_battle(state);
    Score score = ending_score_by(state, battle, table_view_night(state));
    bool over = score.verdict != VERDICT_NONE;
    for (int camp = 0; camp < CAMPS && !over; camp++) {
        over = commands_break_off(battle, camp) || !has_units(state, battle, camp);
        score.winner = !camp;
        score.severe = ending_is_severe(&state->rules, battle, score.losses, camp);
    }
    g_autoptr(GPtrArray) marked = over ? admin_marked(state) : NULL;
    if (marked && marked->len == 0)
        actor->steps->end(actor, score.winner, score.severe);
    return marked && marked->len == 0;
}

bool resolve_battle(Actor *actor, const Field *field, const Temper tempers[CAMPS], int halves)
{
    Battle *battle = state_open_battle(actor->umpire->state);
    for (int camp = 0; camp < CAMPS; camp++)
        if (!generals_of(battle, camp).appointed)
            actor->steps->stand_in(actor, camp, (General){true, tempers[camp], .face_down = false});
    battle->deployed = true;
    for (int played = 0;; played++) {
        if (try_to_end(actor))
            return true;
        routine_work(actor, field, true);
        if (try_to_end(actor))
            return true;
        if (played == halves)
            return false;
        play_half_bound(actor, field);
    }
}
