#include "general/play/resolve.h"

#include "base/each.h"
#include "general/drill/half_bound.h"
#include "general/table/routine.h"
#include "rules/battle/admin.h"
#include "rules/battle/commands.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"

/* One that was begun on the table is only administered. */
static void play_half_bound(Actor *actor)
{
    State *state = actor->umpire->state;
    g_autoptr(GPtrArray) marked = admin_marked(state);
    if (actor->steps->begin_half)
        actor->steps->begin_half(actor);
    if (marked->len == 0) {
        g_auto(Board) board = board_begin(state);
        half_bound_fight(&board, actor);
    }
    half_bound_administer(actor);
    g_auto(Board) board = board_begin(state);
    board_take_objectives(&board, actor);
}

static bool has_units(const State *state, const Battle *battle, int camp)
{
    FOR_EACH (const Participant, part, battle->participants)
        if (part->camp == camp && !unit_is_destroyed(part->unit, &state->rules) &&
            part->stance.presence != PRESENCE_OFF)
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
    Score score = ending_score_by(state, battle,
                                  battle->bounds > 0 ? battle->bounds : state->rules.resolve.night);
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

bool resolve_battle(Actor *actor, const Temper tempers[CAMPS], int halves)
{
    Battle *battle = state_open_battle(actor->umpire->state);
    for (int camp = 0; camp < CAMPS; camp++) {
        const General enemy = generals_of(battle, !camp);
        if (!generals_of(battle, camp).appointed)
            actor->steps->stand_in(
                actor, camp,
                (General){true, tempers[camp],
                          .skill = enemy.appointed ? enemy.skill : SKILL_NOVICE});
    }
    battle->deployed = true;
    for (int played = 0;; played++) {
        if (try_to_end(actor))
            return true;
        routine_work(actor);
        if (try_to_end(actor))
            return true;
        if (played == halves)
            return false;
        play_half_bound(actor);
    }
}
