#include "general/play/war_playout.h"

#include "base/each.h"
#include "base/splitmix.h"
#include "general/map/operations.h"
#include "general/play/guess.h"
#include "general/play/likely_battle.h"
#include "general/play/turns.h"
#include "model/state_copy.h"
#include "rules/campaign/victory.h"
#include "rules/map/strength.h"

/* In thousandths of a win. */
enum { WON = 1000, ALL_THE_GROUND = 400, A_WHOLE_ARMY = 400, A_GOOD_BATTLE = 30, SOONER = 60 };

/* A playout's umpire and actor. Each die depends on what it is rolled for, and not on those before
 * it, so that two operations meet the same weather and the same luck in their first battle. */
typedef struct {
    Umpire umpire; /* first */
    int camp, sample;
    int turn;                    /* in which `counts` began */
    int counts[ROLL_COURSE + 1]; /* by kind */
    int combats;
    int good_battles;
    int turns, ground; /* that have ended, and the sum of ground_lead over them */
} Playout;

static guint64 luck_of(Playout *playout, const Roll *roll)
{
    const int turn = playout->umpire.state->campaign->turn;
    if (playout->turn != turn)
        memset(playout->counts, 0, sizeof playout->counts);
    playout->turn = turn;
    const bool is_a_forces = roll->kind == ROLL_ACTIVATION || roll->kind == ROLL_FORCED_MARCH;
    guint64 seed =
        ((guint64)playout->sample << 40 | (guint64)turn << 8 | roll->kind) +
        ((guint64)(is_a_forces ? g_str_hash(roll->whose) : (guint)playout->counts[roll->kind]++)
         << 20);
    return splitmix_next(&seed);
}

/* The dice of combats are spread evenly over the samples, by steps of irrational length. */
static void on_roll(Umpire *umpire, Roll *roll)
{
    Playout *playout = (Playout *)umpire;
    const guint32 luck = roll->kind == ROLL_FIGHT || roll->kind == ROLL_SIEGE
                             ? ((guint32)playout->sample + 1) *
                                   (0x9E3779B9U + 0x6A09E667U * (guint32)playout->combats++)
                             : (guint32)luck_of(playout, roll);
    roll->face = roll->faces > 0 ? (int)((guint64)luck * (guint64)roll->faces >> 32) + 1 : 0;
    if (roll->face && roll->results)
        roll->result = roll->results[roll->face - 1];
}

static void on_breach(G_GNUC_UNUSED Umpire *umpire, G_GNUC_UNUSED const Unit *unit,
                      G_GNUC_UNUSED const char *rule, G_GNUC_UNUSED const char *remedy)
{
}

static void count_battle(Playout *playout, const int strengths[CAMPS])
{
    playout->good_battles += strength_makes_a_good_battle(playout->umpire.state, strengths);
}

static void on_map(Actor *actor, MapStep step)
{
    const State *state = actor->umpire->state;
    if (step.kind == STEP_FIGHT)
        count_battle((Playout *)actor->umpire,
                     (const int[]){strength_of_stack(state, step.force->at, 0),
                                   strength_of_stack(state, step.force->at, 1)});
    map_step_take(actor->umpire, step);
}

static void on_battle(Actor *actor, Hex hex)
{
    int strengths[CAMPS];
    likely_battle_fight(actor->umpire, hex, strengths);
    count_battle((Playout *)actor->umpire, strengths);
}

static int ground_lead(const State *state, int camp)
{
    return victory_progress(state, camp) - victory_progress(state, !camp);
}

static void on_turn_end(void *context)
{
    Playout *playout = context;
    playout->turns++;
    playout->ground += ground_lead(playout->umpire.state, playout->camp);
}

int war_playout_share(const State *state, int camp)
{
    enum { USUAL_FORCES = 24 };
    int forces = 0;
    FOR_EACH (const Force, force, state->roster->forces)
        forces += force->side == state->campaign->camps[camp].side && force->at != NO_HEX;
    return MAX(100 * USUAL_FORCES / MAX(forces, USUAL_FORCES), 1);
}

static int horizon_of(const State *state, int camp)
{
    enum { LEAST_TURNS = 10 };
    const Rulebook *rules = &state->rules;
    const int turns =
        rules->strategy.horizon * (2 + rules->activation.on) / 2 / MAX(rules->movement.foot, 1);
    return MAX(turns * war_playout_share(state, camp) / 100, LEAST_TURNS);
}

/* Until it is over, who would win if it ended now counts for more as the end comes nearer. */
static int result_of(State *state, int camp)
{
    const Campaign *campaign = state->campaign;
    const gint64 last = state->rules.campaign.turns;
    const gint64 sure = campaign->over ? WON
                        : last >= campaign->turn
                            ? (gint64)WON * campaign->turn * campaign->turn / last / last / 2
                            : 0;
    victory_settle(state, true);
    const int winner = campaign_camp(campaign, campaign->winner);
    return (int)(WON + (winner == NO_CAMP ? 0 : winner == camp ? sure : -sure)) / 2;
}

/* Ground counts for half as it stands at the end, and for half as it stood along the way, so that
 * to gain it later is worth less. */
static Worth judge(const Playout *playout, const int before[CAMPS], int horizon)
{
    State *state = playout->umpire.state;
    const int camp = playout->camp;
    const int daring =
        state->rules.general.daring.at[state->campaign->camps[camp].side->general.temper];
    const gint64 armies = MAX((gint64)before[0] + before[1], 1);
    int losses[CAMPS];
    for (int each = 0; each < CAMPS; each++)
        losses[each] = (int)((gint64)2 * A_WHOLE_ARMY *
                             (before[each] - strength_of_side(state, each)) / armies);
    const int at_the_end = ground_lead(state, camp);
    const int unplayed = horizon - playout->turns;
    const int ground = (at_the_end + (playout->ground + unplayed * at_the_end) / horizon) / 2;
    const int result = result_of(state, camp);
    return (Worth){
        {[WORTH_RESULT] = result + (2 * result - WON) * SOONER * unplayed / horizon / WON,
         [WORTH_GROUND] = ALL_THE_GROUND * ground / VICTORY_WHOLE,
         [WORTH_OWN_LOSSES] = -losses[camp] * (100 - daring) / 100,
         [WORTH_ENEMY_LOSSES] = losses[!camp] * (100 + daring) / 100,
         [WORTH_BATTLE] = A_GOOD_BATTLE * MIN(playout->good_battles, 3)}};
}

/* He goes by rules of thumb, steadily or boldly, or else makes his main effort against a town or
 * the army. */
static void imagine_enemy(State *state, int camp, int sample)
{
    Belligerent *enemy = &state->campaign->camps[camp];
    const int reply = sample % WAR_REPLIES;
    enemy->side->general.temper = reply == 1 ? TEMPER_BOLD : TEMPER_STEADY;
    if (reply < 2)
        return;
    g_autoptr(GArray) operations = operations_open_to(state, camp);
    for (guint i = operations->len; i-- > 0;) {
        const Operation operation = g_array_index(operations, Operation, i);
        if (operation.kind == (reply == 2 ? TASK_TAKE : TASK_ATTACK))
            enemy->operation = operation;
    }
    enemy->operation_in = state->campaign->turn;
}

Worth war_playout(const State *war, int camp, Operation operation, int sample)
{
    g_autoptr(State) state = state_copy(war);
    Playout playout = {{state, .roll = on_roll, .breach = on_breach}, camp, sample, .turn = 0};
    const int before[CAMPS] = {strength_of_side(state, 0), strength_of_side(state, 1)};
    guess_whereabouts(&playout.umpire, camp);
    imagine_enemy(state, !camp, sample);
    state->campaign->camps[camp].operation = operation;
    state->campaign->camps[camp].operation_in = state->campaign->turn;

    ActorSteps steps = PLAIN_ACTOR;
    steps.on_map = on_map;
    steps.open_battle = on_battle;
    Turns turns;
    turns_begin(&turns, &(Actor){&steps, &playout.umpire, true, 1}, NULL, true);
    const int horizon = horizon_of(state, camp);
    turn_play(&playout.umpire, (TurnRun){horizon, true, false, &turns.generals},
              &(TurnObserver){.ended = on_turn_end, .context = &playout});
    return judge(&playout, before, horizon);
}
