#include "rules/campaign/mobilization.h"

#include "base/each.h"
#include "rules/campaign/orders.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"

static Mobilization *of_camp(const State *state, int camp)
{
    return &state->campaign->camps[camp].mobilization;
}

static const GArray *route_for(const CampaignPlan *plan, const Force *force)
{
    const PlanColumn *chosen = plan->columns->pdata[0];
    FOR_EACH (const PlanColumn, column, plan->columns)
        if (g_ptr_array_find(column->forces, force, NULL) ||
            (column->forces->len == 0 && chosen->forces->len > 0 &&
             !g_ptr_array_find(chosen->forces, force, NULL)))
            chosen = column;
    return chosen->route;
}

/* Those who were on their way when the army stopped come to the muster all the same. */
static void note_arrivals(const State *state, int camp)
{
    FOR_EACH (Force, force, state->roster->forces)
        if (forces_is_field_army(state, force, camp) &&
            (force->duty == DUTY_MUSTERS || (force->duty == DUTY_NONE && force->order.by_plan)) &&
            force->at == of_camp(state, camp)->muster && !force->mustered_in &&
            force->sets_out_in <= state->campaign->turn)
            force->mustered_in = state->campaign->turn;
}

/* A force that is driven back before the army has left tries for the muster again. */
static void rally(State *state, int camp)
{
    FOR_EACH (Force, force, state->roster->forces) {
        if (!force->repulsed || force->duty == DUTY_FOLLOWS_PLAN ||
            forces_camp(state, force) != camp)
            continue;
        force->repulsed = false;
        if (force->duty != DUTY_MUSTERS)
            continue;
        g_autoptr(GArray) muster = g_array_append_val(hexes_new(), of_camp(state, camp)->muster);
        orders_give(state, force, muster);
        force->order.by_plan = true;
        force->order.from_turn++;
        force->mustered_in = 0;
    }
}

/* Its men or, if it has no count of them, what its stands stand for. */
static gint64 weight_of(const State *state, const Force *force)
{
    gint64 men = 0;
    FOR_EACH (const Unit, unit, force->units)
        if (!unit_is_destroyed(unit, &state->rules))
            men += unit->men != UNSTATED ? unit->men
                                         : (gint64)unit_full_stands(unit, &state->rules) *
                                               state->rules.stands.men_each;
    return men;
}

static bool is_gathering(const State *state, const Force *force, int camp)
{
    return forces_is_field_army(state, force, camp) && force->duty != DUTY_NONE &&
           force->duty != DUTY_FOLLOWS_PLAN;
}

static bool may_leave(const State *state, int camp, const Force *general)
{
    const Mobilization *mobilization = of_camp(state, camp);
    if (mobilization->has_left || !general || !general->mustered_in)
        return mobilization->has_left;
    gint64 there = 0;
    gint64 called = 0;
    FOR_EACH (const Force, force, state->roster->forces) {
        const gint64 men = is_gathering(state, force, camp) ? weight_of(state, force) : 0;
        called += men;
        there += force->mustered_in ? men : 0;
    }
    return there == called || mobilization->departure == DEPART_NOW ||
           (mobilization->plan->partial && mobilization->departure == DEPART_AT_QUORUM &&
            100 * there >= called * state->rules.mobilization.quorum);
}

/* Those who leave together keep to the pace of the slowest. */
static void leave_the_muster(State *state, int camp)
{
    Mobilization *mobilization = of_camp(state, camp);
    g_autoptr(GPtrArray) leaving = g_ptr_array_new();
    int pace = G_MAXINT;
    bool has_marched = false;
    int latecomers = 0;
    FOR_EACH (Force, force, state->roster->forces) {
        if (!is_gathering(state, force, camp))
            continue;
        if (force->duty != DUTY_MUSTERS || !force->mustered_in) {
            latecomers++;
            continue;
        }
        g_ptr_array_add(leaving, force);
        pace = MIN(pace, forces_speed(state, force));
        has_marched |= force->moved > 0;
    }
    if (!mobilization->has_left)
        state_record_campaign(state, (CampaignEvent){CAMPAIGN_MUSTER,
                                                     .side = state->campaign->camps[camp].side,
                                                     .muster = {mobilization->muster, latecomers}});
    mobilization->has_left = true;
    FOR_EACH (Force, force, leaving) {
        orders_give(state, force, route_for(mobilization->plan, force));
        force->order.from_turn += has_marched;
        force->order.pace = pace;
        force->order.by_plan = true;
        force->duty = DUTY_FOLLOWS_PLAN;
    }
}

/* Whether a force that follows the plan has met more than it can march through. */
static bool is_checked(const State *state, const Force *force)
{
    return force->must_retreat || force->repulsed || contact_may_break_off(state, force);
}

/* Whether the army has to leave its plan, and if so why. */
static bool must_stop(const State *state, int camp, StopReason *reason)
{
    bool under_way = false;
    FOR_EACH (const Force, force, state->roster->forces) {
        if (!forces_is_field_army(state, force, camp) || force->duty == DUTY_NONE)
            continue;
        const bool follows = force->duty == DUTY_FOLLOWS_PLAN;
        const bool checked = follows && is_checked(state, force);
        if (checked ||
            (follows && force_has_order(force) && force->arrived_in < state->campaign->turn - 1 &&
             !orders_can_be_followed(state, force))) {
            *reason = checked ? STOP_REPULSED : STOP_NO_WAY;
            return true;
        }
        under_way |= !follows || force_has_order(force) || contact_is_at(state, force->at);
    }
    *reason = STOP_PLAN_DONE;
    return !under_way;
}

void muster_stop(State *state, int camp, StopReason reason)
{
    of_camp(state, camp)->stopped = true;
    state_record_campaign(state,
                          (CampaignEvent){CAMPAIGN_STOP, .side = state->campaign->camps[camp].side,
                                          .stop = {reason}});
    FOR_EACH (Force, force, state->roster->forces)
        if (forces_camp(state, force) == camp && force->duty != DUTY_NONE) {
            if (force->duty == DUTY_FOLLOWS_PLAN)
                forces_cancel_order(force);
            force->duty = DUTY_NONE;
        }
}

void muster_settle(State *state, int camp, const Force *general)
{
    note_arrivals(state, camp);
    if (of_camp(state, camp)->stopped)
        return;
    rally(state, camp);
    if (may_leave(state, camp, general))
        leave_the_muster(state, camp);
    StopReason reason;
    if (must_stop(state, camp, &reason))
        muster_stop(state, camp, reason);
}

void muster_give_word(Umpire *umpire, int camp, const Force *general, Departure departure)
{
    State *state = umpire->state;
    Mobilization *mobilization = of_camp(state, camp);
    forces_check_war_goes_on(umpire);
    if (!mobilization->plan || mobilization->face_down || mobilization->has_left ||
        mobilization->stopped)
        umpire_object(umpire, NULL, "halfbound status shows the plans",
                      "this army is not mustering by a plan that is face up");
    else if (!mobilization->plan->partial)
        umpire_object(umpire, NULL, "it leaves when all are there",
                      "its plan has this army wait for every latecomer");
    else if (departure == DEPART_NOW && !(general && general->mustered_in))
        umpire_object(umpire, NULL, "give it when he has come", "the general is not at the muster");
    mobilization->departure = departure;
    state_record_campaign(state, (CampaignEvent){CAMPAIGN_DEPARTURE,
                                                 .side = state->campaign->camps[camp].side,
                                                 .departure = departure});
}
