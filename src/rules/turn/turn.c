#include "rules/turn/turn.h"

#include "base/each.h"
#include "rules/campaign/activation.h"
#include "rules/campaign/food.h"
#include "rules/campaign/mobilization.h"
#include "rules/campaign/movement.h"
#include "rules/campaign/orders.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/reinforcements.h"
#include "rules/campaign/siege.h"
#include "rules/campaign/towns.h"
#include "rules/campaign/victory.h"
#include "rules/common/due.h"
#include "rules/map/contact.h"
#include "rules/map/fog.h"
#include "rules/map/forces.h"
#include "rules/map/strength.h"

void turn_settle(State *state)
{
    if (!state->campaign || state_open_battle(state))
        return;
    politics_settle(state);
    /* Most entries move nothing, and a march changes only two hexes. */
    const Changes changes = state->roster->unsettled;
    if (changes.count > 0) {
        overrun_settle(state, &changes);
        towns_settle(state, &changes);
        contact_drop_retreats(state);
    }
    state->roster->unsettled.count = 0;
    fog_look(state);
    orders_track(state);
    mobilization_settle(state);
    if (changes.count > 0 && !state->campaign->at_risk)
        victory_settle(state, false);
}

TurnFigures turn_figures(const State *state)
{
    TurnFigures figures = {.temperatures = g_array_new(FALSE, FALSE, sizeof(int))};
    FOR_EACH (const Nation, nation, state->roster->nations)
        g_array_append_val(figures.temperatures, nation->temperature);
    for (int camp = 0; camp < CAMPS; camp++) {
        gint64 men = 0;
        FOR_EACH (const Force, force, state->roster->forces)
            men += force->at != NO_HEX && forces_camp(state, force) == camp
                       ? MAX(force_men(force, &state->rules), 0)
                       : 0;
        figures.men[camp] = (int)MIN(men, G_MAXINT);
        figures.food[camp] = food_of_camp(state, camp);
    }
    return figures;
}

void turn_note_figures(State *state)
{
    const TurnFigures figures = turn_figures(state);
    g_array_append_val(state->campaign->figures, figures);
    for (int camp = 0; camp < CAMPS; camp++) {
        int *most = &state->campaign->camps[camp].most_strength;
        *most = MAX(*most, strength_of_side(state, camp));
        if (state->campaign->figures->len == 1)
            state->campaign->camps[camp].first_strength = *most;
    }
}

void turn_check_finished(Umpire *umpire)
{
    const State *state = umpire->state;
    forces_check_war_goes_on(umpire);
    umpire_check_no_battle(umpire);
    g_autoptr(GArray) list = turn_due(state);
    for (guint i = 0; i < list->len; i++) {
        const Due due = due_at(list, i);
        if (due.kind == DUE_CAPTURE)
            umpire_object(umpire, NULL, "give capture D6", "the capture of %s is yet to be rolled",
                          state->campaign->at_risk);
        else if (due_urgency(due.kind) == URGENCY_BLOCKS && !state_open_battle(state))
            umpire_object(umpire, NULL, "halfbound status says what is due there",
                          "the contact at %s is not settled",
                          hexmap_name(state->campaign->map, due.hex));
    }
}

/* Strain passes with a turn in which the force neither moves nor fights. */
static void rest(State *state, Force *force)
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
    if (!strained)
        return;
    roster_note_force(state->roster, force);
    state_record_campaign(state, (CampaignEvent){.kind = CAMPAIGN_RESTED, .force = force});
}

/* No side loses a zone to an enemy whom it has no means of finding. */
static void hear_from_zones(State *state)
{
    FOR_EACH (Force, force, state->roster->forces) {
        const int camp = forces_camp(state, force);
        const Place *town =
            camp != NO_CAMP && force->seen < SEEN_NOW && force_can_fight(force, &state->rules)
                ? victory_denied_at(state, !camp, force->at, force_men(force, &state->rules))
                : NULL;
        if (town)
            sightings_report(state, force, sightings_count(state, force, force->at, false),
                             town->hex);
    }
}

static void begin_next(State *state)
{
    Campaign *campaign = state->campaign;
    campaign->busier = activation_busier(state);
    campaign->last_initiative = campaign->initiative;
    campaign->initiative = NO_CAMP;
    for (int camp = 0; camp < CAMPS; camp++) {
        campaign->camps[camp].won_last = campaign->camps[camp].won;
        campaign->camps[camp].won = false;
    }
    FOR_EACH (Force, force, state->roster->forces) {
        force->activation = ACTIVATION_UNROLLED;
        force->moved = 0;
        force->spent = force->owed;
        force->owed = force->owed > 0 ? MAX(-movement_left(state, force), 0) : 0;
    }
    campaign_advance(campaign, &state->rules, state->line);
    state_record_campaign(state, (CampaignEvent){.kind = CAMPAIGN_TURN});
    reinforcements_begin_turn(state);
    mobilization_ride(state);
    riders_arrive(state);
    if (campaign->fog && state->rules.fog.zones)
        hear_from_zones(state);
    roster_note_everywhere(state->roster);
}

void turn_end(Umpire *umpire)
{
    turn_check_finished(umpire);
    State *state = umpire->state;
    Campaign *campaign = state->campaign;
    const bool was_over = campaign->over;
    if (!was_over) {
        orders_record_halts(state);
        siege_record_unrolled(state);
    }
    FOR_EACH (Place, town, campaign->map->places)
        town->besieged =
            contact_may_be_siege(state, town) && town->holder && contact_is_at(state, town->hex);
    food_end_turn(state);
    reinforcements_end_turn(state);
    FOR_EACH (Force, force, state->roster->forces)
        rest(state, force);
    roster_note_everywhere(state->roster);
    turn_settle(state);
    turn_note_figures(state);
    if (campaign->turn == state->rules.campaign.turns)
        victory_settle(state, true);
    if (!campaign->over || was_over)
        begin_next(state);
}
