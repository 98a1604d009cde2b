#include "general/map/phase.h"

#include "base/each.h"
#include "general/map/map_view.h"
#include "general/map/theatre.h"
#include "rules/campaign/combat.h"
#include "rules/campaign/evasion.h"
#include "rules/campaign/siege.h"
#include "rules/campaign/victory.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/route.h"
#include "rules/map/strength.h"

/* Whether it is a place that he has sent a force to stand in, or to attack, for his operation or
 * plan. */
static bool is_committed(const State *state, Hex hex, int camp)
{
    const Belligerent *own = &state->campaign->camps[camp];
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (const Force, force, stack)
        if (force->side == own->side &&
            (force->duty == DUTY_FOLLOWS_PLAN ||
             (force->task.goal == hex && force->task.kind != TASK_WITHDRAW &&
              force->task.kind != TASK_NONE && own->operation.kind != TASK_NONE)))
            return true;
    return false;
}

static bool is_outmatched(const State *state, Hex hex, int camp)
{
    const Temper temper =
        map_view_temper(state, camp, state->campaign->camps[camp].operation.policy);
    const Place *town = hexmap_town(state->campaign->map, hex);
    const int own = strength_of_stack(state, hex, camp);
    const int enemy = strength_of_stack(state, hex, !camp);
    if (town && town->holder == state->campaign->camps[camp].side &&
        victory_towns_short(state, !camp, town) == 1)
        return false;
    return own < MIN(temper_to_stand(&state->rules, temper, enemy),
                     is_committed(state, hex, camp) ? enemy / 2 : G_MAXINT);
}

/* A prize leader is kept out of any fight on paper, for even long odds may lose it. */
static void answer_for(View *view, Force *force, bool outmatched)
{
    const State *state = view->state;
    const Hex hex = force->at;
    if (!force->must_retreat && !outmatched && !force_prize(force))
        return;
    const Place *town = hexmap_town(state->campaign->map, hex);
    const bool thinks = temper_thinks(force->side->general.temper);
    if (force->must_retreat ||
        (outmatched && !contact_is_siege(state, hex) && contact_may_break_off(state, force))) {
        g_autoptr(GArray) way = route_homeward(state, force, state->rules.movement.retreat);
        if (way || force->must_retreat)
            VIEW_STEP(view, way ? STEP_RETREAT : STEP_SURRENDER, force, .route = way);
        return;
    }
    g_autoptr(GPtrArray) beaten = contact_retreats_due(state, hex);
    const bool guards_prize = thinks && force_prize(force);
    if (force_prize(force) && force_men(force, &state->rules) <= state->rules.combat.refuse_least)
        return; /* to refuse would cost his last man */
    const bool may_slip_out = guards_prize && town && town->holder == force->side &&
                              state->rules.combat.on && siege_is_due(state, hex) &&
                              contact_has_men(state, hex);
    const bool may_refuse = !contact_can_stand(state, hex) &&
                            (state->rules.combat.on ? combat_is_possible(state, hex)
                                                    : !contact_is_relief(state, hex) &&
                                                          evasion_may_escape(state, force));
    if (!(may_slip_out || (may_refuse && (outmatched || guards_prize))) || beaten->len > 0 ||
        (town && town->besieged))
        return;
    g_autoptr(GArray) way = route_homeward(state, force, 1);
    if (way)
        VIEW_STEP(view, STEP_REFUSE, force, .route = way);
}

bool answers_give(View *view, Hex hex)
{
    const State *state = view->state;
    /* Those who are shut in, and those who shut them in, have nothing to answer. */
    const Place *town = hexmap_town(state->campaign->map, hex);
    const bool outmatched = !(town && town->besieged && contact_is_siege(state, hex)) &&
                            is_outmatched(state, hex, view->camp);
    g_autoptr(GPtrArray) forces = forces_at(state, hex, view->camp);
    bool gone = false;
    FOR_EACH (const Force, force, forces)
        if (campaign_goes_on(view->state->campaign) && contact_is_at(view->state, hex)) {
            answer_for(view, view_force(view, force), outmatched);
            gone |= view_force(view, force)->at != hex;
        }
    return gone;
}

bool answers_wants_assault(const View *view, Hex hex)
{
    const State *state = view->state;
    const Temper temper = view_side(view)->general.temper;
    g_autoptr(GPtrArray) forces = forces_at(state, hex, view->camp);
    return !contact_has_men(state, hex) &&
           ((const Force *)forces->pdata[0])->fought_in != state->campaign->turn &&
           temper != TEMPER_IDLE &&
           strength_of_stack(state, hex, view->camp) >=
               temper_to_attack(&state->rules, temper, strength_of_stack(state, hex, !view->camp));
}
