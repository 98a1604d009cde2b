#include "campaign/mobilization.h"

#include "campaign/contact.h"
#include "campaign/forces.h"
#include "campaign/orders.h"
#include "campaign/route.h"
#include "text/each.h"

static Mobilization *of_camp(const State *state, int camp)
{
    return &state->campaign->camps[camp].mobilization;
}

static Tiding *report(State *state, EventKind kind, int camp)
{
    Tiding *tiding = state_report(state, kind, NULL);
    tiding->side = state->campaign->camps[camp].side;
    return tiding;
}

int mobilization_choices(const Mobilization *mobilization)
{
    return (int)(mobilization->written->len - mobilization->first_open);
}

const Strategy *mobilization_choice(const Mobilization *mobilization, int number)
{
    return mobilization->written->pdata[mobilization->first_open + (guint)number - 1];
}

bool mobilization_plan_is_due(const State *state, int camp)
{
    return state->rules.mobilization.on && !of_camp(state, camp)->strategy;
}

bool mobilization_reaction_is_due(const State *state)
{
    return state->rules.mobilization.on && !state->campaign->reaction;
}

bool mobilization_efficiency_is_due(const State *state, const Force *force)
{
    return state->rules.mobilization.on && force->duty == DUTY_AWAITS_DIE &&
           force_can_fight(force, &state->rules);
}

bool mobilization_may_replan(const Mobilization *mobilization)
{
    return mobilization->stopped || mobilization->has_news;
}

static bool answers_the_call(const State *state, const Force *force, int camp)
{
    return forces_camp(state, force) == camp && !force->garrison &&
           force_can_fight(force, &state->rules);
}

Force *mobilization_headquarters(const State *state, int camp)
{
    Force *first = NULL;
    FOR_EACH (Force, force, state->roster->forces) {
        if (!answers_the_call(state, force, camp))
            continue;
        for (guint i = 0; i < force->leaders->len; i++)
            if (g_array_index(force->leaders, Leader, i).general)
                return force;
        first = first ? first : force;
    }
    return first;
}

void mobilization_adopt(Umpire *umpire, int camp, const Strategy *strategy, int face,
                        bool face_down)
{
    State *state = umpire->state;
    Mobilization *mobilization = of_camp(state, camp);
    const int choices = mobilization_choices(mobilization);
    forces_check_war_goes_on(umpire);
    if (mobilization->strategy && !mobilization_may_replan(mobilization))
        umpire_object(umpire, NULL,
                      "it may roll anew when it is stopped, or has news of the invader",
                      "a plan is followed to the letter");
    if (choices < state->rules.mobilization.plans)
        umpire_object(umpire, NULL, "write more with plan SIDE add",
                      "a side rolls among at least %d plans, not %d",
                      state->rules.mobilization.plans, choices);
    const Force *general = mobilization_headquarters(state, camp);
    *mobilization = (Mobilization){
        mobilization->written,
        mobilization->first_open,
        true,
        strategy,
        face_down,
        strategy->muster == NO_HEX && general ? general->at : strategy->muster,
        .began_in = mobilization->began_in ? mobilization->began_in : state->campaign->turn};
    Tiding *tiding = report(state, EVENT_PLAN, camp);
    tiding->face = face_down ? 0 : face;
    tiding->text = face_down ? NULL : strategy->name;
}

void mobilization_turn_up(State *state, int camp)
{
    Mobilization *mobilization = of_camp(state, camp);
    if (mobilization->face_down)
        report(state, EVENT_PLAN, camp)->text = mobilization->strategy->name;
    mobilization->face_down = false;
}

void mobilization_react(Umpire *umpire, int face)
{
    State *state = umpire->state;
    forces_check_war_goes_on(umpire);
    if (state->campaign->reaction)
        umpire_object(umpire, NULL, "amend that line instead", "the reaction has been rolled");
    state->campaign->reaction = face;
    Tiding *tiding = report(state, EVENT_REACTION, !state->campaign->attacker);
    tiding->face = face;
    tiding->before = state->rules.mobilization.invasion.at[face - 1];
    tiding->after = state->rules.mobilization.reaction.at[face - 1];
}

int mobilization_begins(const State *state, int camp)
{
    const Campaign *campaign = state->campaign;
    const int attacker_began = of_camp(state, campaign->attacker)->began_in;
    if (camp == campaign->attacker)
        return attacker_began;
    if (!campaign->reaction)
        return 0;
    const int from = state->rules.mobilization.invasion.at[campaign->reaction - 1]
                         ? campaign->invaded_in
                         : attacker_began;
    return from ? from + state->rules.mobilization.reaction.at[campaign->reaction - 1] : 0;
}

static void set_out(State *state, Force *force)
{
    g_autoptr(GArray) muster =
        g_array_append_val(hexes_new(), of_camp(state, forces_camp(state, force))->muster);
    orders_give(state, force, muster);
    force->duty = DUTY_MUSTERS;
    force->sets_out_in = force->order.from_turn =
        state->campaign->turn + state->rules.mobilization.delay.at[force->efficiency - 1];
}

void mobilization_rate(Umpire *umpire, Force *force, int face)
{
    State *state = umpire->state;
    forces_check_in_play(umpire, force);
    if (force->efficiency)
        umpire_object(umpire, NULL, "it is kept from then on: amend that line instead",
                      "the efficiency of %s has been rolled", force->id);
    force->efficiency = face;
    Tiding *tiding = state_report(state, EVENT_EFFICIENCY, force);
    tiding->face = face;
    tiding->after = state->rules.mobilization.delay.at[face - 1];
    if (force->duty == DUTY_AWAITS_DIE)
        set_out(state, force);
}

static void deliver(State *state, Courier courier)
{
    Force *force = courier.to;
    Tiding *tiding = state_report(state, courier.news ? EVENT_NEWS : EVENT_COURIER, force);
    tiding->from = courier.news ? courier.news->hex : NO_HEX;
    if (courier.news) {
        Mobilization *mobilization = of_camp(state, forces_camp(state, force));
        mobilization->has_news = mobilization->fresh_news = true;
        return;
    }
    forces_cancel_order(force);
    force->called_in = state->campaign->turn;
    force->duty = DUTY_AWAITS_DIE;
    if (force->efficiency)
        set_out(state, force);
}

/* Each rides so many hexes, and those who get there deliver. */
static void ride(State *state, guint hexes)
{
    GArray *couriers = state->campaign->couriers;
    for (guint i = 0; i < couriers->len;) {
        Courier *courier = &g_array_index(couriers, Courier, i);
        g_autoptr(GArray) way =
            hexes > 0 ? route_find(state, NULL, courier->at, courier->to->at, HEED_NOTHING) : NULL;
        if (way && way->len > 0)
            courier->at = hexes_at(way, MIN(hexes, way->len) - 1);
        const Courier rider = *courier;
        const bool lost = !force_can_fight(rider.to, &state->rules) ||
                          (!rider.news && rider.to->duty != DUTY_AWAITS_COURIER);
        if (lost || rider.at == rider.to->at)
            g_array_remove_index(couriers, i);
        else
            i++;
        if (!lost && rider.at == rider.to->at)
            deliver(state, rider);
    }
}

void mobilization_ride(State *state)
{
    ride(state, (guint)state->rules.mobilization.courier);
}

static void send_news(State *state, const Place *town, int camp)
{
    const HexMap *map = state->campaign->map;
    Courier courier = {NULL, town->hex, town};
    FOR_EACH (Force, force, state->roster->forces)
        if (answers_the_call(state, force, camp) &&
            (!courier.to || hexmap_distance(map, town->hex, force->at) <
                                hexmap_distance(map, town->hex, courier.to->at)))
            courier.to = force;
    if (courier.to)
        g_array_append_val(state->campaign->couriers, courier);
    of_camp(state, camp)->news_sent = true;
}

void mobilization_sight(State *state, const Force *force, const GArray *route)
{
    Campaign *campaign = state->campaign;
    const int defender = !campaign->attacker;
    const Side *side = campaign->camps[defender].side;
    for (guint i = 0; state->rules.mobilization.on &&
                      forces_camp(state, force) == campaign->attacker && i < route->len;
         i++) {
        const Landmark *zone = hexmap_zone(campaign->map, hexes_at(route, i));
        const Place *town = hexmap_town(campaign->map, hexes_at(route, i));
        const bool theirs = town && town->holder == side;
        if (!campaign->invaded_in && (theirs || (zone && zone->side == side))) {
            campaign->invaded_in = campaign->turn;
            state_report(state, EVENT_INVASION, force)->to = hexes_at(route, i);
        }
        if (theirs && !of_camp(state, defender)->news_sent)
            send_news(state, town, defender);
    }
}

/* Any who are still riding with the old orders are called back. */
static void send_couriers(State *state, int camp)
{
    GArray *couriers = state->campaign->couriers;
    const Force *general = mobilization_headquarters(state, camp);
    of_camp(state, camp)->couriers_sent = true;
    if (!general)
        return;
    for (guint i = couriers->len; i-- > 0;)
        if (!g_array_index(couriers, Courier, i).news &&
            forces_camp(state, g_array_index(couriers, Courier, i).to) == camp)
            g_array_remove_index(couriers, i);
    report(state, EVENT_COURIERS, camp)->from = general->at;
    FOR_EACH (Force, force, state->roster->forces) {
        const Courier courier = {force, general->at, NULL};
        if (!answers_the_call(state, force, camp))
            continue;
        force->duty = DUTY_AWAITS_COURIER;
        force->called_in = force->sets_out_in = force->mustered_in = 0;
        g_array_append_val(couriers, courier);
    }
}

static const GArray *route_for(const Strategy *strategy, const Force *force)
{
    const Column *chosen = strategy->columns->pdata[0];
    FOR_EACH (const Column, column, strategy->columns)
        if (g_ptr_array_find(column->forces, force, NULL) ||
            (column->forces->len == 0 && chosen->forces->len > 0 &&
             !g_ptr_array_find(chosen->forces, force, NULL)))
            chosen = column;
    return chosen->route;
}

/* Whether the army may leave. Marks those who are in. */
static bool take_the_roll(State *state, int camp)
{
    const Mobilization *mobilization = of_camp(state, camp);
    const Force *general = mobilization_headquarters(state, camp);
    bool all = true;
    FOR_EACH (Force, force, state->roster->forces) {
        if (!answers_the_call(state, force, camp) || force->duty == DUTY_NONE ||
            force->duty == DUTY_FOLLOWS_PLAN)
            continue;
        if (force->duty == DUTY_MUSTERS && force->at == mobilization->muster &&
            !force->mustered_in && force->sets_out_in <= state->campaign->turn)
            force->mustered_in = state->campaign->turn;
        all &= force->mustered_in > 0;
    }
    return mobilization->has_left ||
           (general && general->mustered_in && (all || mobilization->strategy->partial));
}

/* Those who leave together keep to the pace of the slowest. */
static void leave_the_muster(State *state, int camp)
{
    Mobilization *mobilization = of_camp(state, camp);
    g_autoptr(GPtrArray) leaving = g_ptr_array_new();
    int pace = G_MAXINT;
    bool has_marched = false;
    FOR_EACH (Force, force, state->roster->forces)
        if (answers_the_call(state, force, camp) && force->duty == DUTY_MUSTERS &&
            force->mustered_in) {
            g_ptr_array_add(leaving, force);
            pace = MIN(pace, forces_speed(state, force));
            has_marched |= force->moved > 0;
        }
    if (!mobilization->has_left)
        report(state, EVENT_MUSTER, camp)->to = mobilization->muster;
    mobilization->has_left = true;
    FOR_EACH (Force, force, leaving) {
        orders_give(state, force, route_for(mobilization->strategy, force));
        force->order.from_turn += has_marched;
        force->order.pace = pace;
        force->duty = DUTY_FOLLOWS_PLAN;
    }
}

/* Those who have yet to march in this turn come up with the first to meet the enemy. */
static bool is_still_marching(const State *state, int camp)
{
    FOR_EACH (const Force, force, state->roster->forces)
        if (forces_camp(state, force) == camp && force->duty == DUTY_FOLLOWS_PLAN &&
            orders_are_due(state, force))
            return true;
    return false;
}

/* Why the army has to stop, or NULL if it goes on. */
static const char *reason_to_stop(const State *state, int camp)
{
    bool under_way = false;
    FOR_EACH (const Force, force, state->roster->forces) {
        if (!answers_the_call(state, force, camp) || force->duty == DUTY_NONE)
            continue;
        if (force->duty == DUTY_FOLLOWS_PLAN &&
            (force->fought_in > force->mustered_in ||
             (contact_is_at(state, force->at) && !is_still_marching(state, camp))))
            return "had met the enemy";
        if (force->duty == DUTY_FOLLOWS_PLAN && force_has_order(force) &&
            force->arrived_in < state->campaign->turn - 1 && !orders_can_be_followed(state, force))
            return "could find no way on";
        under_way |= force->duty != DUTY_FOLLOWS_PLAN || force_has_order(force);
    }
    return under_way ? NULL : "had carried out its plan";
}

static void stop(State *state, int camp, const char *reason)
{
    of_camp(state, camp)->stopped = true;
    report(state, EVENT_STOP, camp)->text = reason;
    FOR_EACH (Force, force, state->roster->forces)
        if (forces_camp(state, force) == camp && force->duty != DUTY_NONE) {
            if (force->duty == DUTY_FOLLOWS_PLAN)
                forces_cancel_order(force);
            force->duty = DUTY_NONE;
        }
}

static void settle_camp(State *state, int camp)
{
    Mobilization *mobilization = of_camp(state, camp);
    const int begins = mobilization_begins(state, camp);
    if (!mobilization->strategy || !begins || begins > state->campaign->turn)
        return;
    if (!mobilization->couriers_sent)
        send_couriers(state, camp);
    ride(state, 0);
    if (mobilization->stopped)
        return;
    if (take_the_roll(state, camp))
        leave_the_muster(state, camp);
    const char *reason = reason_to_stop(state, camp);
    if (reason)
        stop(state, camp, reason);
}

void mobilization_settle(State *state)
{
    for (int camp = 0; state->rules.mobilization.on && camp < CAMPS; camp++)
        settle_camp(state, camp);
}
