#include "campaign/turn.h"

#include "campaign/activation.h"
#include "campaign/contact.h"
#include "campaign/food.h"
#include "campaign/forces.h"
#include "campaign/men.h"
#include "campaign/mobilization.h"
#include "campaign/politics.h"
#include "campaign/reinforcements.h"
#include "campaign/siege.h"
#include "campaign/victory.h"
#include "text/each.h"

void turn_settle(State *state)
{
    if (!state->campaign || state_open_battle(state))
        return;
    politics_settle(state);
    men_settle(state);
    contact_settle_towns(state);
    mobilization_settle(state);
    if (!state->campaign->at_risk)
        victory_settle(state, false);
}

Reckoning turn_reckon(const State *state)
{
    Reckoning reckoning = {.temperatures = g_array_new(FALSE, FALSE, sizeof(int))};
    FOR_EACH (const Nation, nation, state->roster->nations)
        g_array_append_val(reckoning.temperatures, nation->temperature);
    for (int camp = 0; camp < CAMPS; camp++) {
        gint64 men = 0;
        FOR_EACH (const Force, force, state->roster->forces)
            men += force->at != NO_HEX && forces_camp(state, force) == camp
                       ? MAX(force_men(force, &state->rules), 0)
                       : 0;
        reckoning.men[camp] = (int)MIN(men, G_MAXINT);
        reckoning.food[camp] = food_of_camp(state, camp);
    }
    return reckoning;
}

void turn_check_finished(Umpire *umpire)
{
    const State *state = umpire->state;
    const Campaign *campaign = state->campaign;
    const Battle *battle = state_open_battle(state);
    forces_check_war_goes_on(umpire);
    umpire_check_no_battle(umpire);
    if (campaign->at_risk)
        umpire_object(umpire, NULL, "give capture D6", "the capture of %s is yet to be rolled",
                      campaign->at_risk);
    g_autoptr(GArray) contacts = contact_hexes(state);
    for (guint i = 0; !battle && i < contacts->len; i++)
        if (!contact_can_stand(state, hexes_at(contacts, i)))
            umpire_object(umpire, NULL, "halfbound status says what is due there",
                          "the contact at %s is not settled",
                          hexmap_name(campaign->map, hexes_at(contacts, i)));
}

/* Strain passes with a turn in which the force neither moves nor fights. */
static void rest(State *state, const Force *force)
{
    const int turn = state->campaign->turn;
    bool strained = false;
    if (force->moved > 0 || force->arrived_in == turn || force->forced_in == turn ||
        force->fought_in == turn)
        return;
    FOR_EACH (Unit, unit, force->units) {
        strained |= unit->strains > 0;
        unit->strains = 0;
    }
    if (strained)
        state_report(state, EVENT_RESTED, force);
}

static void begin_next(State *state)
{
    Campaign *campaign = state->campaign;
    campaign->busier = activation_busier(state);
    campaign->last_initiative = campaign->initiative;
    campaign->initiative = NO_CAMP;
    for (int camp = 0; camp < CAMPS; camp++) {
        campaign->camps[camp].won_last = campaign->camps[camp].won;
        campaign->camps[camp].won = campaign->camps[camp].mobilization.fresh_news = false;
    }
    FOR_EACH (Force, force, state->roster->forces) {
        force->activation = ACTIVATION_UNROLLED;
        force->moved = 0;
    }
    campaign->turn++;
    state_report(state, EVENT_TURN, NULL)->after = campaign->turn;
    mobilization_ride(state);
}

void turn_end(State *state)
{
    Campaign *campaign = state->campaign;
    const bool was_over = campaign->over;
    FOR_EACH (Place, town, campaign->map->places)
        town->besieged =
            state->rules.siege.on && town->town && town->holder && contact_is_at(state, town->hex);
    food_end_turn(state);
    reinforcements_end_turn(state);
    FOR_EACH (const Force, force, state->roster->forces)
        rest(state, force);
    turn_settle(state);
    const Reckoning reckoning = turn_reckon(state);
    g_array_append_val(campaign->reckonings, reckoning);
    if (campaign->turn == state->rules.campaign.turns)
        victory_settle(state, true);
    if (!campaign->over || was_over)
        begin_next(state);
}

bool turn_needs_the_player(const State *state)
{
    const Campaign *campaign = state->campaign;
    bool needed = campaign->over || campaign->at_risk || politics_waiting(state);
    g_autoptr(GArray) contacts = contact_hexes(state);
    for (guint i = 0; i < contacts->len; i++)
        needed |= !contact_can_stand(state, hexes_at(contacts, i)) ||
                  siege_is_due(state, hexes_at(contacts, i));
    for (int camp = 0; camp < CAMPS; camp++)
        needed |= campaign->camps[camp].mobilization.fresh_news;
    return needed;
}
