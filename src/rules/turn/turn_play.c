#include "rules/turn/turn_play.h"

#include "base/each.h"
#include "rules/campaign/activation.h"
#include "rules/campaign/initiative.h"
#include "rules/campaign/mobilization.h"
#include "rules/campaign/phases.h"
#include "rules/campaign/weather.h"
#include "rules/map/contact.h"
#include "rules/turn/marches.h"
#include "rules/turn/turn.h"

static void roll_for_forces(Umpire *umpire, bool (*is_due)(const State *, const Force *),
                            void (*roll)(Umpire *, Force *))
{
    FOR_EACH (Force, force, umpire->state->roster->forces)
        if (is_due(umpire->state, force))
            roll(umpire, force);
}

static void roll_initiative(Umpire *umpire)
{
    int best[CAMPS];
    const int first = initiative_roll(umpire, best);
    g_assert(first != NO_CAMP);
    initiative_give(umpire, first, best);
}

static void roll_die(Umpire *umpire, Due due)
{
    if (due.kind == DUE_PLAN)
        mobilization_roll_plan(umpire, due.camp, false);
    else if (due.kind == DUE_REACTION)
        mobilization_roll_reaction(umpire);
    else if (due.kind == DUE_EFFICIENCY)
        roll_for_forces(umpire, mobilization_efficiency_is_due, mobilization_roll_efficiency);
    else if (due.kind == DUE_WEATHER)
        weather_roll(umpire);
    else if (due.kind == DUE_INITIATIVE)
        roll_initiative(umpire);
    else if (due.kind == DUE_ACTIVATION)
        roll_for_forces(umpire, activation_is_due, activation_roll);
    else
        g_assert_not_reached();
}

/* The first thing due that is of an urgency from `least` to `most`. False if there is none. */
static bool find_due(const State *state, Urgency least, Urgency most, Due *due)
{
    g_autoptr(GArray) list = turn_due(state);
    for (guint i = 0; i < list->len; i++) {
        *due = due_at(list, i);
        if (due_urgency(due->kind) >= least && due_urgency(due->kind) <= most)
            return true;
    }
    return false;
}

/* What is due is found afresh after each roll: a plan sends couriers, who make more dice due. */
static void roll_routine(Umpire *umpire, const TurnObserver *observer)
{
    for (Due due; !umpire->state->campaign->over &&
                  find_due(umpire->state, URGENCY_ROUTINE, URGENCY_ROUTINE, &due);) {
        roll_die(umpire, due);
        if (observer->rolled)
            observer->rolled(observer->context, due);
        turn_settle(umpire->state);
    }
}

static bool needs_the_player(const State *state, TurnRun run)
{
    Due due;
    return state->campaign->over ||
           (!(run.generals && run.generals->settle_all) &&
            find_due(state, run.roll ? URGENCY_PAUSES : URGENCY_ROUTINE, URGENCY_BLOCKS, &due));
}

/* With a general, one side's phase is over before the other's begins. */
static bool play_phases(Umpire *umpire, const TurnGenerals *generals, Watch *watch,
                        const TurnObserver *observer)
{
    const State *state = umpire->state;
    const bool was_over = state->campaign->over;
    bool goes_on = generals->prepare(generals->context);
    for (int phase = 0; goes_on && phase < CAMPS && state->campaign->over == was_over; phase++) {
        const int camp = phase ^ contact_first_mover(state);
        if (campaign_has_general(state->campaign, camp))
            goes_on = generals->play_phase(generals->context, camp);
        else if (phase > 0 || phases_is_unplayed(state, !camp))
            goes_on = marches_play_phase(umpire, camp, watch, observer);
    }
    return goes_on && state->campaign->over == was_over;
}

/* False if it stops before the turn has ended. */
static bool play_turn(Umpire *umpire, TurnRun run, Watch *watch, const TurnObserver *observer)
{
    State *state = umpire->state;
    if (run.roll)
        roll_routine(umpire, observer);
    const bool marched = run.generals ? play_phases(umpire, run.generals, watch, observer)
                                      : marches_play(umpire, watch, observer);
    if (!marched || (watch && watch_stops_turn(watch)))
        return false;
    turn_end(umpire);
    if (observer->ended)
        observer->ended(observer->context);
    turn_settle(state);
    return true;
}

void turn_play(Umpire *umpire, TurnRun run, const TurnObserver *observer)
{
    State *state = umpire->state;
    const int news = state->campaign->news;
    for (int turn = 0; turn < run.turns; turn++) {
        if ((turn > 0 && (state->campaign->news > news || needs_the_player(state, run))) ||
            (observer->may_begin && !observer->may_begin(observer->context, turn)))
            return;
        g_autoptr(Watch) watch = run.watches ? watch_begin(state) : NULL;
        const bool ended = play_turn(umpire, run, watch, observer);
        if ((watch && watch_report(watch)) || !ended)
            return;
    }
}
