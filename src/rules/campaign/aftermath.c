#include "rules/campaign/combat.h"

#include "base/each.h"
#include "rules/campaign/capture.h"
#include "rules/campaign/politics.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"

/* Returns the men that the unit loses. force_men already omits destroyed units, so the caller adds
 * these up to find what the force had before. */
static int lose_men(const State *state, Unit *unit, const Participant *part)
{
    if (unit->men <= 0) {
        unit->lost |= unit->fallen > 0;
        return unit->fallen;
    }
    const Rulebook *rules = &state->rules;
    const int by_hits = unit_scale_to_sheet(
        unit, rules, (part->hits_after - part->hits_paid) * rules->attrition.men);
    const int percent = part->destroyed ? 100 : CLAMP(by_hits, 0, 100);
    const int lost = MIN(rulebook_share(unit->men + unit->fallen, percent), unit->men);
    unit->men -= lost;
    unit->lost = unit->men == 0;
    return lost + unit->fallen;
}

void aftermath_wear(State *state, Unit *unit, int hits)
{
    const Rulebook *rules = &state->rules;
    if (!rules->attrition.on || unit_is_destroyed(unit, rules) || unit->size == SIZE_TINY ||
        rulebook_block(rules, hits).losses < rules->attrition.losses)
        return;
    unit->size++;
    roster_note_force(state->roster, unit->force);
    state_record(state, EVENT_CAMPAIGN, unit, NULL)->campaign =
        (CampaignEvent){CAMPAIGN_WORN, unit->force, unit->force->side,
                        .worn = {unit->size, unit_stands(unit, rules)}};
}

static int camp_on_the_map(const State *state, const Battle *battle, int camp)
{
    const GPtrArray *sides = battle->camps[camp];
    return sides->len > 0 ? campaign_camp(state->campaign, sides->pdata[0]) : NO_CAMP;
}

/* An attacker who cannot win does not keep the enemy pinned for ever. */
static void count_draw(State *state, const Battle *battle, int attacker)
{
    const int limit = state->rules.movement.standoff;
    g_autoptr(GPtrArray) forces = forces_at(state, battle->hex, attacker);
    int draws = 0;
    FOR_EACH (Force, force, forces)
        draws = MAX(draws, force->draws + 1);
    FOR_EACH (Force, force, forces) {
        force->draws = draws;
        force->must_retreat |= limit > 0 && draws >= limit && contact_is_at(state, battle->hex) &&
                               !contact_is_siege(state, battle->hex);
    }
}

void aftermath_apply(State *state, const Battle *battle)
{
    g_assert(battle->hex != NO_HEX && battle->result != RESULT_OPEN);
    FOR_EACH (Force, force, state->roster->forces) {
        int lost = 0;
        FOR_EACH (Unit, unit, force->units) {
            const Participant *part = battle_participant(battle, unit->host ? unit->host : unit);
            lost += part ? lose_men(state, unit, part) : 0;
            if (part)
                aftermath_wear(state, unit,
                               unit_scale_to_sheet(unit, &state->rules, part->hits_after));
        }
        roster_note_force(state->roster, force);
        men_record(state, force, MAX(force_men(force, &state->rules), 0) + lost, CAUSE_BATTLE);
    }
    const int attacker = camp_on_the_map(state, battle, !battle->defender);
    contact_fought(state, battle->hex, attacker);
    if (battle->result == RESULT_DRAWN && attacker != NO_CAMP)
        count_draw(state, battle, attacker);
    politics_after_battle(state, battle);
    const int winner =
        battle->result == RESULT_WON ? camp_on_the_map(state, battle, battle->winner) : NO_CAMP;
    if (winner != NO_CAMP)
        aftermath_give_victory(state, battle->hex, winner);
}

void aftermath_give_victory(State *state, Hex hex, int winner)
{
    state->campaign->camps[winner].won = true;
    capture_risk(state, hex, !winner);
    g_autoptr(GPtrArray) beaten = forces_at(state, hex, !winner);
    FOR_EACH (Force, force, beaten)
        force->must_retreat = true;
}
