#include "rules/campaign/mobilization.h"

#include "base/each.h"
#include "rules/campaign/orders.h"
#include "rules/common/choice.h"
#include "rules/map/forces.h"
#include "rules/map/route.h"

static Mobilization *of_camp(const State *state, int camp)
{
    return &state->campaign->camps[camp].mobilization;
}

static const Side *side_of(const State *state, int camp)
{
    return state->campaign->camps[camp].side;
}

int mobilization_choices(const Mobilization *mobilization)
{
    return (int)(mobilization->written->len - mobilization->first_open);
}

const CampaignPlan *mobilization_choice(const Mobilization *mobilization, int number)
{
    g_assert(number >= 1 && number <= mobilization_choices(mobilization));
    return mobilization->written->pdata[mobilization->first_open + (guint)number - 1];
}

bool mobilization_plan_is_due(const State *state, int camp)
{
    return state->rules.mobilization.on && !of_camp(state, camp)->plan;
}

bool mobilization_reaction_is_due(const State *state)
{
    return state->rules.mobilization.on && !state->campaign->reaction;
}

bool mobilization_efficiency_is_due(const State *state, const Force *force)
{
    return state->rules.mobilization.on && force->duty == DUTY_AWAITS_DIE &&
           force_can_fight(force, &state->rules) && !force->side->general.appointed;
}

bool mobilization_may_replan(const Mobilization *mobilization)
{
    return mobilization->stopped || mobilization->has_news;
}

Force *mobilization_headquarters(const State *state, int camp)
{
    Force *first = NULL;
    FOR_EACH (Force, force, state->roster->forces) {
        if (!forces_is_field_army(state, force, camp))
            continue;
        for (guint i = 0; i < force->leaders->len; i++)
            if (g_array_index(force->leaders, Leader, i).general)
                return force;
        first = first ? first : force;
    }
    return first;
}

bool mobilization_roll_plan(Umpire *umpire, int camp, bool face_down)
{
    State *state = umpire->state;
    Mobilization *mobilization = of_camp(state, camp);
    const int choices = mobilization_choices(mobilization);
    const Roll roll = choice_roll(umpire, ROLL_PLAN, side_of(state, camp)->name, MIN(choices, D6));
    if (!roll.result)
        return false;

    const CampaignPlan *plan = mobilization_choice(mobilization, roll.result);
    forces_check_war_goes_on(umpire);
    if (mobilization->plan && !mobilization_may_replan(mobilization))
        umpire_object(umpire, NULL,
                      "it may roll anew when it is stopped, or has news of the invader",
                      "a plan is followed to the letter");
    if (choices < state->rules.mobilization.plans)
        umpire_object(umpire, NULL, "write more with plan SIDE add",
                      "a side rolls among at least %d plans, not %d",
                      state->rules.mobilization.plans, choices);
    const Force *general = mobilization_headquarters(state, camp);
    *mobilization = (Mobilization){mobilization->written,
                                   mobilization->first_open,
                                   true,
                                   plan,
                                   face_down,
                                   plan->muster == NO_HEX && general ? general->at : plan->muster,
                                   .began_in = mobilization->began_in ? mobilization->began_in
                                                                      : state->campaign->turn};
    state_record_campaign(
        state, (CampaignEvent){CAMPAIGN_PLAN, .side = side_of(state, camp),
                               .plan = {face_down ? NULL : plan->name, face_down ? 0 : roll.face}});
    return true;
}

void mobilization_turn_up(State *state, int camp)
{
    Mobilization *mobilization = of_camp(state, camp);
    if (mobilization->face_down && mobilization->plan)
        state_record_campaign(state, (CampaignEvent){CAMPAIGN_PLAN, .side = side_of(state, camp),
                                                     .plan = {mobilization->plan->name, 0}});
    mobilization->face_down = false;
}

void mobilization_roll_reaction(Umpire *umpire)
{
    State *state = umpire->state;
    const int face = umpire_die(umpire, ROLL_REACTION, NULL, D6);
    if (!face)
        return;
    forces_check_war_goes_on(umpire);
    if (state->campaign->reaction)
        umpire_object(umpire, NULL, REMEDY_AMEND, "the reaction has been rolled");
    state->campaign->reaction = face;
    state_record_campaign(
        state,
        (CampaignEvent){CAMPAIGN_REACTION, .side = side_of(state, !state->campaign->attacker),
                        .reaction = {face, state->rules.mobilization.reaction.at[face - 1],
                                     state->rules.mobilization.invasion.at[face - 1]}});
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
    g_assert(force->efficiency > 0);
    g_autoptr(GArray) muster =
        g_array_append_val(hexes_new(), of_camp(state, forces_camp(state, force))->muster);
    orders_give(state, force, muster);
    force->order.by_plan = true;
    force->duty = DUTY_MUSTERS;
    force->sets_out_in = force->order.from_turn =
        state->campaign->turn + state->rules.mobilization.delay.at[force->efficiency - 1];
}

void mobilization_roll_efficiency(Umpire *umpire, Force *force)
{
    State *state = umpire->state;
    const int face = umpire_die(umpire, ROLL_EFFICIENCY, force->id, D6);
    if (!face)
        return;
    forces_check_in_play(umpire, force);
    if (force->efficiency)
        umpire_object(umpire, NULL, REMEDY_AMEND, "the efficiency of %s has been rolled",
                      force->id);
    force->efficiency = face;
    state_record_campaign(
        state, (CampaignEvent){CAMPAIGN_EFFICIENCY, force,
                               .efficiency = {face, state->rules.mobilization.delay.at[face - 1]}});
    if (force->duty == DUTY_AWAITS_DIE)
        set_out(state, force);
}

static void deliver(State *state, Courier courier)
{
    Force *force = courier.to;
    if (courier.news) {
        state_record_campaign(state,
                              (CampaignEvent){CAMPAIGN_NEWS, force, .news = {courier.news->hex}});
        of_camp(state, forces_camp(state, force))->has_news = true;
        state->campaign->news += !force->side->general.appointed;
        return;
    }
    state_record_campaign(state, (CampaignEvent){.kind = CAMPAIGN_COURIER, .force = force});
    forces_cancel_order(force);
    force->called_in = state->campaign->turn;
    force->duty = DUTY_AWAITS_DIE;
    if (force->efficiency)
        set_out(state, force);
}

/* Each courier rides so many hexes, and those who reach their force deliver their message. */
static void ride(State *state, guint hexes)
{
    GArray *couriers = state->campaign->couriers;
    for (guint i = 0; i < couriers->len;) {
        Courier *courier = &g_array_index(couriers, Courier, i);
        g_autoptr(GArray) way =
            hexes > 0 ? route_find(state, NULL, courier->at, courier->to->at, AVOID_NOTHING) : NULL;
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

/* Couriers who are still riding with the camp's old orders are called back. */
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
    state_record_campaign(state, (CampaignEvent){CAMPAIGN_COURIERS, .side = side_of(state, camp),
                                                 .couriers = {general->at}});
    FOR_EACH (Force, force, state->roster->forces) {
        const Courier courier = {force, general->at, NULL};
        if (!forces_is_field_army(state, force, camp))
            continue;
        force->duty = DUTY_AWAITS_COURIER;
        force->called_in = force->sets_out_in = force->mustered_in = 0;
        force->repulsed = false;
        g_array_append_val(couriers, courier);
    }
}

static void settle_camp(State *state, int camp)
{
    Mobilization *mobilization = of_camp(state, camp);
    const int begins = mobilization_begins(state, camp);
    if (!mobilization->plan || !begins || begins > state->campaign->turn)
        return;
    if (!state->campaign->camps[camp].mobilized_in)
        state->campaign->camps[camp].mobilized_in = begins;
    if (!mobilization->couriers_sent)
        send_couriers(state, camp);
    ride(state, 0);
    muster_settle(state, camp, mobilization_headquarters(state, camp));
}

void mobilization_settle(State *state)
{
    for (int camp = 0; state->rules.mobilization.on && camp < CAMPS; camp++)
        settle_camp(state, camp);
}
