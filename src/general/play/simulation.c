#include "general/play/simulation.h"

#include "base/each.h"
#include "base/threads.h"
#include "general/play/deliberation.h"
#include "general/play/resolve.h"
#include "general/play/turns.h"
#include "general/steps/dice_umpire.h"
#include "model/state_copy.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"
#include "rules/campaign/phases.h"
#include "rules/map/strength.h"

typedef struct {
    const State *state;
    int games;
    guint32 seed;
    gint next; /* game; atomic */
} Work;

typedef struct {
    Work *work;
    Simulation tally;
    Progress *progress; /* for one worker alone */
} Worker;

static void outcome_clear(gpointer outcome)
{
    g_free(((Ending *)outcome)->result);
}

static Simulation simulation_new(void)
{
    const Simulation simulation = {.outcomes = g_array_new(FALSE, FALSE, sizeof(Ending)),
                                   .lengths = g_array_new(FALSE, TRUE, sizeof(int))};
    g_array_set_clear_func(simulation.outcomes, outcome_clear);
    return simulation;
}

void simulation_clear(Simulation *simulation)
{
    g_array_unref(simulation->outcomes);
    g_array_unref(simulation->lengths);
}

/* From the first camp's best result to the second's. */
static int by_rank(gconstpointer one, gconstpointer other)
{
    const Ending *a = one;
    const Ending *b = other;
    const int places[] = {a->winner == NO_CAMP ? 1 : 2 * a->winner,
                          b->winner == NO_CAMP ? 1 : 2 * b->winner};
    if (places[0] != places[1])
        return places[0] - places[1];
    return a->rank != b->rank ? a->rank - b->rank : g_strcmp0(a->result, b->result);
}

/* Keeps its own copy of the result's text. */
static void count_outcome(Simulation *tally, Ending outcome)
{
    tally->games += outcome.games;
    for (guint i = 0; i < tally->outcomes->len; i++)
        if (by_rank(&g_array_index(tally->outcomes, Ending, i), &outcome) == 0) {
            g_array_index(tally->outcomes, Ending, i).games += outcome.games;
            return;
        }
    outcome.result = g_strdup(outcome.result);
    g_array_append_val(tally->outcomes, outcome);
}

static void count_length(Simulation *tally, guint length, int games)
{
    g_array_set_size(tally->lengths, MAX(tally->lengths->len, length + 1));
    g_array_index(tally->lengths, int, length) += games;
}

static void play_battle(Actor *actor, const Temper tempers[CAMPS], Simulation *tally)
{
    const State *state = actor->umpire->state;
    const Battle *battle = state_open_battle(state);
    resolve_battle(actor, tempers, G_MAXINT);
    const bool severe = battle->winner != NO_CAMP && battle->severe;
    count_outcome(
        tally, (Ending){battle->winner, severe, NULL, battle->winner == 0 ? !severe : severe, 1});
    const Score score = ending_score(state, battle);
    for (int camp = 0; camp < CAMPS; camp++)
        tally->losses[camp] += score.losses[camp];
    count_length(tally, (guint)battle_bound(MAX(battle->half - 1, 0)), 1);
}

static Ending outcome_of(const Campaign *campaign)
{
    Ending outcome = {campaign_camp(campaign, campaign->winner), false,
                      (char *)(campaign->over ? campaign->result : "undecided"),
                      (int)campaign->victories->len, 1};
    FOR_EACH (const Victory, victory, campaign->victories)
        if (victory->result && victory->result == campaign->result)
            outcome.rank = MIN(outcome.rank, (int)victory_at);
    return outcome;
}

static void play_campaign(Actor *actor, const Temper tempers[CAMPS], Simulation *tally)
{
    State *state = actor->umpire->state;
    const Campaign *campaign = state->campaign;
    const gint64 before[CAMPS] = {strength_of_side(state, 0), strength_of_side(state, 1)};
    for (int camp = 0; camp < CAMPS; camp++) {
        if (campaign_has_general(campaign, camp))
            continue;
        generals_appoint(state, campaign->camps[camp].side,
                         (General){true, tempers[camp], .face_down = false});
        phases_change_command(state, campaign->camps[camp].side);
    }
    const int last = state->rules.campaign.turns;
    Turns turns;
    turns_begin(&turns, actor, deliberation_run, true);
    turn_play(
        actor->umpire,
        (TurnRun){last >= campaign->turn ? last - campaign->turn + 1 : state->rules.simulate.turns,
                  true, false, &turns.generals},
        &(TurnObserver){0});
    count_outcome(tally, outcome_of(campaign));
    for (int camp = 0; camp < CAMPS; camp++)
        tally->losses[camp] +=
            100 * (before[camp] - strength_of_side(state, camp)) / MAX(before[camp], 1);
    count_length(tally, (guint)(campaign->turn - !campaign->over), 1);
}

static void play_game(const Work *work, int game, Simulation *tally)
{
    g_autoptr(State) state = state_copy(work->state);
    DiceUmpire own = dice_umpire_begin(state, work->seed, game);
    Actor actor = {&PLAIN_ACTOR, &own.umpire, true, 1};
    Temper tempers[CAMPS];
    for (int camp = 0; camp < CAMPS; camp++)
        tempers[camp] = (Temper)(umpire_die(&own.umpire, ROLL_TEMPER, NULL, THINKING_TEMPERS) - 1);
    if (state_open_battle(state))
        play_battle(&actor, tempers, tally);
    else
        play_campaign(&actor, tempers, tally);
}

static gpointer work_through(gpointer data)
{
    Worker *worker = data;
    Work *work = worker->work;
    for (int game; (game = g_atomic_int_add(&work->next, 1)) < work->games;) {
        progress_step(worker->progress, "Simulating", (guint)game + 1, (guint)work->games);
        play_game(work, game, &worker->tally);
    }
    return NULL;
}

static void add_tally(Simulation *total, const Simulation *part)
{
    for (guint i = 0; i < part->outcomes->len; i++)
        count_outcome(total, g_array_index(part->outcomes, Ending, i));
    for (int camp = 0; camp < CAMPS; camp++)
        total->losses[camp] += part->losses[camp];
    for (guint length = 0; length < part->lengths->len; length++)
        count_length(total, length, g_array_index(part->lengths, int, length));
}

Simulation simulation_run(const State *state, int games, guint32 seed, int threads,
                          Progress *progress)
{
    g_assert((state_open_battle(state) || state->campaign) && threads > 0);
    if (state->campaign)
        hexmap_fill_caches(state->campaign->map);
    Work work = {state, games, seed, 0};
    g_autofree Worker *workers = g_new0(Worker, (gsize)threads);
    for (int i = 0; i < threads; i++)
        workers[i] = (Worker){&work, simulation_new(), i == 0 ? progress : NULL};
    threads_run(threads, work_through, workers, sizeof *workers);
    Simulation total = simulation_new();
    for (int i = 0; i < threads; i++) {
        add_tally(&total, &workers[i].tally);
        simulation_clear(&workers[i].tally);
    }
    g_array_sort(total.outcomes, by_rank);
    return total;
}

int simulation_length(const Simulation *simulation, int percent)
{
    gint64 ended = 0;
    guint length = 0;
    for (; length + 1 < simulation->lengths->len; length++) {
        ended += g_array_index(simulation->lengths, int, length);
        if (100 * ended >= (gint64)percent * simulation->games)
            break;
    }
    return (int)length;
}
