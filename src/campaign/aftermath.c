#include "campaign/aftermath.h"

#include "campaign/combat.h"
#include "campaign/contact.h"
#include "campaign/forces.h"
#include "campaign/men.h"
#include "campaign/politics.h"
#include "text/each.h"

/* Destroyed units count for no men already, so each force's loss is reckoned up from its units. */
static int lose_men(const State *state, const Participant *part)
{
    Unit *unit = part->unit;
    if (unit->men <= 0)
        return 0;
    const int percent =
        part->destroyed
            ? 100
            : CLAMP((part->hits_after - part->hits_before) * state->rules.attrition.men, 0, 100);
    const int lost = rulebook_share(unit->men, percent);
    unit->men -= lost;
    unit->lost = unit->men == 0;
    return lost;
}

static void wear(State *state, const Participant *part)
{
    Unit *unit = part->unit;
    const Rulebook *rules = &state->rules;
    if (!rules->attrition.on || unit_is_destroyed(unit, rules) || unit->size == SIZE_TINY ||
        rulebook_block(rules, part->hits_after).losses < rules->attrition.losses)
        return;
    unit->size++;
    Tiding *tiding = state_report(state, EVENT_WORN, unit->force);
    tiding->text = SIZE_NAMES[unit->size];
    tiding->after = unit_stands(unit, rules);
    g_array_index(state->events, Event, state->events->len - 1).unit = unit;
}

void aftermath_apply(State *state, const Battle *battle)
{
    FOR_EACH (Force, force, state->roster->forces) {
        int lost = 0;
        FOR_EACH (const Unit, unit, force->units) {
            const Participant *part = battle_participant(battle, unit);
            lost += part ? lose_men(state, part) : 0;
            if (part)
                wear(state, part);
        }
        men_report(state, force, MAX(force_men(force, &state->rules), 0) + lost, CAUSE_BATTLE);
    }
    contact_fought(state, battle->hex);
    politics_after_battle(state, battle);
    const GPtrArray *winners = battle->result == RESULT_WON ? battle->camps[battle->winner] : NULL;
    const int winner =
        winners && winners->len > 0 ? campaign_camp(state->campaign, winners->pdata[0]) : NO_CAMP;
    if (winner == NO_CAMP)
        return;
    state->campaign->camps[winner].won = true;
    combat_risk_capture(state, battle->hex, !winner);
    g_autoptr(GPtrArray) beaten = forces_at(state, battle->hex, !winner);
    FOR_EACH (Force, force, beaten)
        force->must_retreat = true;
}
