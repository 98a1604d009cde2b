#include "general/table/playout.h"

#include "general/drill/half_bound.h"
#include "general/steps/dice_umpire.h"
#include "general/table/drawing_up.h"
#include "general/table/help.h"
#include "general/table/novice.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"

/* An umpire whose tests fail as often as they should, but evenly: each side's chances of failing
 * add up, and it fails whenever they come to a certainty. One playout then says about as much as
 * several would with dice. */
typedef struct {
    DiceUmpire dice; /* first */
    int owed[CAMPS][TEST_ADMIN + 1];
} EvenUmpire;

static bool on_test(Umpire *umpire, const Unit *unit, Test *test)
{
    const int camp = battle_participant(state_open_battle(umpire->state), unit)->camp;
    int *owed = &((EvenUmpire *)umpire)->owed[camp][test->kind];
    *owed += D100 - test->ways;
    test->result = (TestResult){0, *owed < D100};
    *owed %= D100;
    return true;
}

static EvenUmpire even_umpire(State *state, int sample)
{
    EvenUmpire even = {dice_umpire_begin(state, (guint32)state_open_battle(state)->half, sample),
                       {{0}}};
    even.dice.umpire.test = on_test;
    for (int camp = 0; camp < CAMPS; camp++)
        for (int kind = 0; kind <= TEST_ADMIN; kind++)
            even.owed[camp][kind] = umpire_die(&even.dice.umpire, ROLL_COURSE, NULL, D100) - 1;
    return even;
}

/* One who is ahead is not expected to throw his ground away, nor one who is behind to sit still. */
static void imagine_enemy(State *state, int camp, int sample)
{
    static const Temper replies[][PLAYOUT_REPLIES] = {
        {TEMPER_STEADY, TEMPER_HEADLONG, TEMPER_STEADY, TEMPER_BOLD},
        {TEMPER_STEADY, TEMPER_HEADLONG, TEMPER_IDLE, TEMPER_BOLD},
        {TEMPER_STEADY, TEMPER_IDLE, TEMPER_STEADY, TEMPER_IDLE}};
    static const CourseKind courses[PLAYOUT_REPLIES] = {COURSE_BROAD, COURSE_BROAD, COURSE_BOMBARD,
                                                        COURSE_ASSAULT};
    Battle *battle = state_open_battle(state);
    const Score score = ending_score(state, battle);
    const int lead = score.objectives[camp] - score.objectives[!camp];
    const int reply = sample % PLAYOUT_REPLIES;
    const Course course = {courses[reply], (Wing)(sample / PLAYOUT_REPLIES % LANES)};
    battle->headquarters[camp] =
        (Headquarters){{true, replies[CLAMP(lead, -1, 1) + 1][reply], .skill = SKILL_NOVICE},
                       true,
                       {{course}, 0},
                       -1};
}

/* The result goes by how near a thing it was, since real dice would often have turned it. */
static Worth judge(const State *state, int camp, Score score)
{
    enum { HALF = PLAYOUT_WON / 2, A_POINT = 40, BY_OBJECTIVES = 420, A_LOSS = 3 };
    const Rulebook *rules = &state->rules;
    const Temper temper = MIN(generals_of(state_open_battle(state), camp).temper, TEMPER_RASH);
    const int daring = rules->general.daring.at[temper];
    const int lead = score.losses[!camp] - score.losses[camp];
    const int held = score.objectives[camp] - score.objectives[!camp];
    const int margin = ABS(lead) - rules->ending.margin / 2;
    int result = CLAMP(A_POINT * lead, -HALF, HALF);
    if (score.verdict == VERDICT_OBJECTIVES)
        result = held > 0 ? BY_OBJECTIVES : -BY_OBJECTIVES;
    else if (score.verdict == VERDICT_LOSSES || score.verdict == VERDICT_EVEN)
        result = (lead < 0 ? -1 : 1) * CLAMP(A_POINT * margin, 0, HALF);
    return (Worth){{[WORTH_RESULT] = HALF + result,
                    [WORTH_GROUND] = A_LOSS * rules->general.objective * held,
                    [WORTH_OWN_LOSSES] = -A_LOSS * score.losses[camp] * (100 - daring) / 100,
                    [WORTH_ENEMY_LOSSES] = A_LOSS * score.losses[!camp] * (100 + daring) / 100}};
}

/* False if the battle is over, with this score. */
static bool play_half(Actor *actor, int night, bool has_orders, int camp, Score *score)
{
    State *state = actor->umpire->state;
    g_auto(Board) board = board_begin(state);
    board_take_objectives(&board, actor);
    *score = ending_score_by(state, board.battle, night);
    if (score->verdict != VERDICT_NONE)
        return false;
    if (!has_orders || board.active != camp)
        novice_give_orders(&board, actor, board.active, true);
    half_bound_march(&board, actor);
    actor->steps->opportunity(actor);
    half_bound_fight(&board, actor);
    half_bound_administer(actor);
    return true;
}

Worth playout_run(State *state, int camp, int sample)
{
    enum { MOST_BOUNDS = 14 };
    const Battle *battle = state_open_battle(state);
    const int first = battle->half;
    const int night = MIN(battle_night(battle, &state->rules), battle_bound(first) + MOST_BOUNDS);
    EvenUmpire umpire = even_umpire(state, sample);
    Actor actor = {&PLAIN_ACTOR, &umpire.dice.umpire, true, 1};
    imagine_enemy(state, !camp, sample);
    Score score;
    for (int enlisted = battle->enlisted;
         play_half(&actor, night, battle->half < first + CAMPS, camp, &score);) {
        help_call(&actor);
        if (battle->enlisted != enlisted)
            drawing_up_the_rest(&actor, NO_CAMP);
        enlisted = battle->enlisted;
    }
    return judge(state, camp, score);
}

static Skill skill_of(const Actor *actor, int camp)
{
    const Battle *battle = state_open_battle(actor->umpire->state);
    const General general = generals_of(battle, camp);
    return general_skill(general, actor->skips_copies || (battle->hex != NO_HEX &&
                                                          generals_of(battle, !camp).appointed));
}

/* The cost of a playout grows faster than the armies do, so large ones get fewer. */
int playout_allowance(const Actor *actor, int camp)
{
    enum { USUAL_UNITS = 60 };
    const State *state = actor->umpire->state;
    const Skill skill = skill_of(actor, camp);
    const gint64 units = MAX(state_open_battle(state)->participants->len, USUAL_UNITS);
    const int playouts = skill == SKILL_MASTER    ? state->rules.general.master
                         : skill == SKILL_REGULAR ? state->rules.general.regular
                                                  : 0;
    return (int)((gint64)playouts * USUAL_UNITS / units * MIN(units, 2 * USUAL_UNITS) / units);
}
