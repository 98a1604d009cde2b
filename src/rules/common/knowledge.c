#include "rules/common/knowledge.h"

#include "base/each.h"

bool knowledge_hides_fragility(const Unit *unit)
{
    return unit->today.face_down;
}

bool knowledge_hides_level(const State *state, const Unit *unit)
{
    return state->unsaved > 0 && unit->today.turned_in >= state->unsaved;
}

bool knowledge_hides_card(const Battle *battle, const Reserve *reserve)
{
    return reserve->pile && reserve->stage != STAGE_ARRIVED && battle->result == RESULT_OPEN;
}

bool knowledge_hides_plan(const State *state, const Side *viewer, int camp)
{
    const Belligerent *belligerent = &state->campaign->camps[camp];
    return belligerent->mobilization.face_down && viewer != belligerent->side;
}

const CampaignPlan *knowledge_plan(const State *state, const Side *viewer, int camp)
{
    return knowledge_hides_plan(state, viewer, camp)
               ? NULL
               : state->campaign->camps[camp].mobilization.plan;
}

Hex knowledge_goal(const State *state, const Side *viewer, const Force *force)
{
    const int camp = campaign_camp(state->campaign, force->side);
    const GArray *waypoints = force->order.waypoints;
    const bool hidden =
        force->order.by_plan && camp != NO_CAMP && knowledge_hides_plan(state, viewer, camp);
    return waypoints->len == 0 || hidden ? NO_HEX : hexes_at(waypoints, waypoints->len - 1);
}

bool knowledge_hides_temper(General general)
{
    return general.face_down;
}

const Side *knowledge_veiled_side(const State *state)
{
    return state->campaign && !state->campaign->over && !state->revealed ? state->campaign->veiled
                                                                         : NULL;
}

const Side *knowledge_players_side(const State *state)
{
    const Side *veiled = knowledge_veiled_side(state);
    return veiled ? state->campaign->camps[!campaign_camp(state->campaign, veiled)].side : NULL;
}

bool knowledge_in_sight(const State *state, const Force *force)
{
    return !state->campaign->fog || force->side->neutral || force->seen >= SEEN_NOW;
}

Hex knowledge_last_seen(const State *state, const Force *force)
{
    if (knowledge_in_sight(state, force))
        return force_can_fight(force, &state->rules) ? force->at : NO_HEX;
    return force->sighting.turn > 0 ? force->sighting.hex : NO_HEX;
}

const Side *knowledge_holder(const State *state, int camp, const Place *town)
{
    return state->campaign->fog ? town->seen[camp].holder : town->holder;
}

int knowledge_food(const State *state, int camp, const Place *town)
{
    return state->campaign->fog ? town->seen[camp].food : town->food;
}

bool knowledge_hides_anything(const State *state)
{
    const Battle *battle = state_open_battle(state);
    bool hides = knowledge_veiled_side(state) != NULL;
    FOR_EACH (const Unit, unit, state->roster->units)
        hides |= knowledge_hides_fragility(unit);
    FOR_EACH (const Side, side, state->roster->sides)
        hides |= knowledge_hides_temper(side->general);
    for (int camp = 0; camp < CAMPS; camp++)
        hides |= (battle && battle->headquarters[camp].planned &&
                  !battle->headquarters[camp].stand_in.appointed) ||
                 (state->campaign && knowledge_hides_plan(state, ONLOOKER, camp));
    for (guint i = 0; battle && i < battle->reserves.list->len; i++) {
        const Reserve *card = battle->reserves.list->pdata[i];
        hides |= knowledge_hides_card(battle, card) && card->stage != STAGE_IN_PILE;
    }
    return hides;
}
