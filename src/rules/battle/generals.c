#include "rules/battle/generals.h"

#include "base/each.h"
#include "rules/battle/ending.h"

static void record(State *state, const Side *side, General general, bool for_the_battle)
{
    Event *event = state_record(state, EVENT_GENERAL, NULL, NULL);
    event->general.side = side;
    event->general.general = general;
    event->general.for_the_battle = for_the_battle;
}

/* His orders lapse, and the next general makes his own plan. */
static void dismiss(Battle *battle, int camp)
{
    battle->headquarters[camp] = (Headquarters){.considered_in = -1};
    for (int i = 0; i < (int)battle->commands->len; i++)
        if (battle_command(battle, i)->camp == camp)
            battle_command(battle, i)->order = battle_command(battle, i)->directed = NO_ORDER;
}

void generals_appoint(State *state, Side *side, General general)
{
    Battle *battle = state_open_battle(state);
    const int camp = battle ? battle_camp(battle, side) : NO_CAMP;
    if (camp != NO_CAMP) {
        dismiss(battle, camp);
        FOR_EACH (Side, ally, battle->camps[camp])
            ally->general = (General){0};
    }
    side->general = general;
    if (camp != NO_CAMP && general.appointed)
        ending_add_generals_objectives(battle);
    record(state, side, general, false);
}

void generals_stand_in(State *state, int camp, General general)
{
    Battle *battle = state_open_battle(state);
    dismiss(battle, camp);
    battle->headquarters[camp].stand_in = general;
    ending_add_generals_objectives(battle);
    if (battle->camps[camp]->len > 0)
        record(state, battle->camps[camp]->pdata[0], general, true);
}

General generals_of(const Battle *battle, int camp)
{
    FOR_EACH (const Side, side, battle->camps[camp])
        if (side->general.appointed && !battle->headquarters[camp].stand_in.appointed)
            return side->general;
    return battle->headquarters[camp].stand_in;
}

General generals_roll(Umpire *umpire, const Side *side)
{
    const int face = umpire_die(umpire, ROLL_TEMPER, side->name, THINKING_TEMPERS);
    g_assert(face > 0);
    return (General){true, (Temper)(face - 1), .face_down = true};
}

bool generals_command_in(const Battle *battle)
{
    return generals_of(battle, 0).appointed || generals_of(battle, 1).appointed;
}

void generals_consider(State *state, int camp, const Appreciation *plan)
{
    Battle *battle = state_open_battle(state);
    Headquarters *headquarters = &battle->headquarters[camp];
    battle->deployed = true;
    headquarters->considered_in = battle->half;
    headquarters->planned |= plan != NULL;
    headquarters->plan = plan ? *plan : headquarters->plan;
    Event *event = state_record(state, EVENT_CONSIDERED, NULL, NULL);
    event->considered.camp = camp;
    event->considered.opening = plan != NULL;
}

const ChargeAnswer *generals_answer(const Battle *battle, const char *question)
{
    for (guint i = battle->answers->len; i-- > 0;) {
        const ChargeAnswer *answer = &g_array_index(battle->answers, ChargeAnswer, i);
        if (answer->half == battle->half && g_str_equal(answer->question, question))
            return answer;
    }
    return NULL;
}

void generals_give_answer(State *state, const Unit *charger, const Unit *target,
                          const char *question, ChargeVerdict verdict, int chance)
{
    const Battle *battle = state_open_battle(state);
    const Participant *part = battle_participant(battle, charger);
    g_array_append_vals(battle->answers,
                        &(ChargeAnswer){state_keep(state, question), battle->half, verdict}, 1);
    Event *event = state_record(state, EVENT_ASK, charger, target);
    event->ask.verdict = verdict;
    event->ask.chance = chance;
    event->ask.order = part && part->command != NO_COMMAND
                           ? battle_command(battle, part->command)->order.kind
                           : ORDER_NONE;
}

void generals_turn_up(State *state)
{
    const Battle *battle = state_open_battle(state);
    for (int camp = 0; camp < CAMPS; camp++) {
        if (!battle->headquarters[camp].planned)
            continue;
        FOR_EACH (Side, side, battle->camps[camp])
            side->general.face_down &= state->campaign != NULL;
        const General general = generals_of(battle, camp);
        Event *event = state_record(state, EVENT_PLAN, NULL, NULL);
        event->plan.camp = camp;
        event->plan.temper = general.temper;
        event->plan.temper_shown =
            !general.face_down || battle->headquarters[camp].stand_in.appointed;
    }
}

int generals_pick(const Rulebook *rules, Temper temper, int face)
{
    const int first = rules->general.first.at[MIN(temper, TEMPER_RASH)];
    return (face > first) + (face > first + rules->general.second.at[MIN(temper, TEMPER_RASH)]);
}
