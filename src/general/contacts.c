#include "general/contacts.h"

#include "base/each.h"
#include "general/resolve.h"
#include "general/strategy/theatre.h"
#include "general/survey.h"
#include "rules/campaign/capture.h"
#include "rules/campaign/siege.h"
#include "rules/common/due.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/route.h"
#include "rules/map/strength.h"
#include "rules/turn/turn.h"
#include "rules/turn/turn_due.h"

/* A sortie that would risk a prize leader wants so many times the usual strength. */
enum { PRIZE_MARGIN = 3 };

static bool is_outmatched(const State *state, Hex hex, int camp)
{
    const Temper temper = state->campaign->camps[camp].side->general.temper;
    return strength_of_stack(state, hex, camp) <
           temper_to_stand(&state->rules, temper, strength_of_stack(state, hex, !camp));
}

static bool has_men_on_both_sides(const State *state, Hex hex)
{
    return forces_men_at(state, hex, 0) > 0 && forces_men_at(state, hex, 1) > 0;
}

static bool can_be_fought_on_paper(const State *state, Hex hex)
{
    return state->rules.combat.on && has_men_on_both_sides(state, hex) &&
           !contact_is_relief(state, hex) && !contact_is_siege(state, hex);
}

/* A prize leader is kept out of any fight on paper, for even long odds may lose it. */
static void answer_for(Clerk *clerk, Force *force, bool outmatched)
{
    const State *state = clerk->umpire->state;
    const Hex hex = force->at;
    if (!force->must_retreat && !outmatched && !force_prize(force))
        return;
    const Place *town = hexmap_town(state->campaign->map, hex);
    const bool thinks = (int)force->side->general.temper < THINKING_TEMPERS;
    if (force->must_retreat ||
        (outmatched && !contact_is_siege(state, hex) && contact_may_break_off(state, force))) {
        g_autoptr(GArray) way = route_homeward(state, force, state->rules.movement.retreat);
        if (way || force->must_retreat)
            CLERK_STEP(clerk, way ? STEP_RETREAT : STEP_SURRENDER, force, .route = way);
        return;
    }
    g_autoptr(GPtrArray) beaten = contact_retreats_due(state, hex);
    const bool guards_prize = thinks && force_prize(force);
    if (force_prize(force) && force_men(force, &state->rules) <= state->rules.combat.refuse_least)
        return; /* to refuse would cost his last man */
    const bool may_slip_out = guards_prize && town && town->holder == force->side &&
                              state->rules.combat.on && siege_is_due(state, hex) &&
                              has_men_on_both_sides(state, hex);
    const bool may_refuse = !contact_can_stand(state, hex) && can_be_fought_on_paper(state, hex);
    if (!(may_slip_out || (may_refuse && (outmatched || guards_prize))) || beaten->len > 0 ||
        (town && town->besieged))
        return;
    g_autoptr(GArray) way = route_homeward(state, force, 1);
    if (way)
        CLERK_STEP(clerk, STEP_REFUSE, force, .route = way);
}

/* Whether the game may go on with the map's business: the fate of a leader comes first. */
static bool is_free_to_act(const State *state)
{
    return !state->campaign->over && !state->campaign->at_risk;
}

/* Returns whether any force has gone. */
static bool answer_at(Clerk *clerk, Hex hex, int camp)
{
    const State *state = clerk->umpire->state;
    /* Those who are shut in, and those who shut them in, have nothing to answer. */
    const Place *town = hexmap_town(state->campaign->map, hex);
    const bool outmatched = !(town && town->besieged && contact_is_siege(state, hex)) &&
                            is_outmatched(state, hex, camp);
    g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
    bool gone = false;
    FOR_EACH (Force, force, forces)
        if (is_free_to_act(state) && force->at == hex && contact_is_at(state, hex)) {
            answer_for(clerk, force, outmatched);
            gone |= force->at != hex;
        }
    return gone;
}

void contacts_answer(Clerk *clerk)
{
    const State *state = clerk->umpire->state;
    /* One that goes may leave the others outmatched. */
    for (bool gone = true; gone;) {
        g_autoptr(GArray) hexes = contact_hexes(state);
        gone = false;
        for (guint i = 0; i < hexes->len; i++)
            for (int camp = 0; camp < CAMPS; camp++)
                gone |= campaign_has_general(state->campaign, camp) &&
                        answer_at(clerk, hexes_at(hexes, i), camp);
    }
}

static Force *first_at(const State *state, Hex hex, int camp)
{
    g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
    return forces->pdata[0];
}

void contacts_sally(Clerk *clerk, int camp)
{
    const State *state = clerk->umpire->state;
    const Side *side = state->campaign->camps[camp].side;
    FOR_EACH (Force, force, state->roster->forces) {
        const Place *town =
            force->side == side ? hexmap_town(state->campaign->map, force->at) : NULL;
        if (!town || !town->besieged || town->holder != side ||
            !contact_is_siege(state, town->hex) || !forces_is_field_army(state, force, camp) ||
            force->task.kind == TASK_GARRISON || force->fought_in == state->campaign->turn)
            continue;
        const int besiegers = strength_of_stack(state, town->hex, !camp);
        const int wanted =
            MAX(temper_to_attack(&state->rules, side->general.temper, besiegers), besiegers);
        const int margin = capture_prize(state, town->hex, camp) ? PRIZE_MARGIN : 1;
        if (strength_of_stack(state, town->hex, camp) / margin >= wanted)
            CLERK_STEP(clerk, STEP_TASK, force, .task = {TASK_SALLY, town->hex});
    }
}

void contacts_storm(Clerk *clerk, bool new_too)
{
    const State *state = clerk->umpire->state;
    g_autoptr(GArray) hexes = state->rules.siege.on ? contact_hexes(state) : hexes_new();
    for (guint i = 0; i < hexes->len && is_free_to_act(state); i++) {
        const Hex hex = hexes_at(hexes, i);
        if (!turn_offers_siege(state, hex) || !has_men_on_both_sides(state, hex))
            continue;
        Force *besieger = first_at(state, hex, !contact_defender(state, hex));
        const General general = besieger->side->general;
        g_autoptr(GPtrArray) beaten = contact_retreats_due(state, hex);
        if (general.appointed && general.temper != TEMPER_IDLE && beaten->len == 0 &&
            (new_too || hexmap_town(state->campaign->map, hex)->besieged))
            CLERK_STEP(clerk, STEP_SIEGE, besieger);
        if (state->campaign->at_risk && !state->campaign->over)
            CLERK_STEP(clerk, STEP_CAPTURE);
    }
}

static void fight_battle(Clerk *clerk, Hex hex)
{
    State *state = clerk->umpire->state;
    clerk->steps->open_battle(clerk, hex);
    if (!state_open_battle(state))
        return;
    g_autoptr(Field) field = survey_field(state);
    resolve_battle(clerk, field, (const Temper[]){TEMPER_STEADY, TEMPER_STEADY}, G_MAXINT);
    turn_settle(state);
}

/* A town whose men are not counted cannot be stormed on paper, so it is assaulted on the table. */
static bool wants_assault(const State *state, Hex hex)
{
    const int defender = contact_defender(state, hex);
    const Force *besieger = first_at(state, hex, !defender);
    const Temper temper = besieger->side->general.temper;
    return !has_men_on_both_sides(state, hex) && besieger->fought_in != state->campaign->turn &&
           temper != TEMPER_IDLE &&
           strength_of_stack(state, hex, !defender) >=
               temper_to_attack(&state->rules, temper, strength_of_stack(state, hex, defender));
}

void contacts_fight_on_paper(Clerk *clerk, Hex hex)
{
    const State *state = clerk->umpire->state;
    const int defender = contact_defender(state, hex);
    CLERK_STEP(clerk, STEP_FIGHT, first_at(state, hex, !defender), first_at(state, hex, defender));
}

/* False if it is nothing for them to settle. */
static bool settle(Clerk *clerk, Due due)
{
    const State *state = clerk->umpire->state;
    if (due.kind == DUE_CAPTURE || due.kind == DUE_POLITICS) {
        CLERK_STEP(clerk, due.kind == DUE_CAPTURE ? STEP_CAPTURE : STEP_POLITICS);
    } else if (due.kind == DUE_CONTACT && (can_be_fought_on_paper(state, due.hex) ||
                                           contact_overrun(state, due.hex) != NO_CAMP)) {
        contacts_fight_on_paper(clerk, due.hex);
    } else if (due.kind == DUE_CONTACT ||
               (due.kind == DUE_SIEGE && wants_assault(state, due.hex))) {
        fight_battle(clerk, due.hex);
    } else {
        return false;
    }
    return true;
}

void contacts_settle(Clerk *clerk)
{
    const State *state = clerk->umpire->state;
    for (bool acted = true; acted && !state->campaign->over && !state_open_battle(state);) {
        contacts_answer(clerk);
        contacts_storm(clerk, true);
        g_autoptr(GArray) list = turn_due(state);
        acted = false;
        for (guint i = 0; !acted && !state->campaign->over && i < list->len; i++)
            acted = settle(clerk, due_at(list, i));
    }
}
