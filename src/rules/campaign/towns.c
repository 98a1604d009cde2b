#include "rules/campaign/towns.h"

#include "base/each.h"
#include "rules/campaign/politics.h"
#include "rules/common/knowledge.h"
#include "rules/map/contact.h"
#include "rules/map/fog.h"

void towns_give(State *state, Place *town, const Side *side)
{
    politics_town_falls(state, town, side);
    town->holder = side;
    town->recruits_to = NULL;
    roster_note_hex(state->roster, town->hex);
    state_record_campaign(state,
                          (CampaignEvent){CAMPAIGN_TAKEN, .side = side, .taken = {town->hex}});
}

/* A town is not taken while its own neutral army is in it. If the player has set its holder, only a
 * force that arrives afterwards takes it. */
static bool can_be_taken(const State *state, const Place *town)
{
    bool newcomer = false;
    FOR_EACH (const Force, force, state->roster->forces) {
        if (force->at == town->hex && force->side == town->holder && force->side->neutral)
            return false;
        newcomer |= force->at == town->hex && force->arrival >= town->holder_set_at;
    }
    return newcomer;
}

void towns_settle(State *state, const Changes *changes)
{
    const Campaign *campaign = state->campaign;

    FOR_EACH (Place, town, campaign->map->places) {
        if (!changes_include(changes, town->hex))
            continue;
        const int there = contact_camps_at(state, town->hex);
        town->besieged = town->besieged && there == BOTH_CAMPS;
        town->invested =
            there == BOTH_CAMPS && (town->invested || contact_is_siege(state, town->hex));
        town->holder_set_at = there == BOTH_CAMPS ? 0 : town->holder_set_at;
        if (town->town && there != 0 && there != BOTH_CAMPS &&
            town->holder != campaign->camps[there >> 1].side && can_be_taken(state, town))
            towns_give(state, town, campaign->camps[there >> 1].side);
    }
}

bool towns_discover_loss(State *state, Place *town, const Side *side)
{
    const int camp = campaign_camp(state->campaign, side);
    if (camp == NO_CAMP || town->holder == side || knowledge_holder(state, camp, town) != side)
        return false;
    sightings_report_town(state, camp, town);
    return true;
}
