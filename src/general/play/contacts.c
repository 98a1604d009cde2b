#include "general/play/contacts.h"

#include "general/map/phase.h"
#include "general/play/resolve.h"
#include "general/steps/view.h"
#include "rules/campaign/combat.h"
#include "rules/common/due.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/turn/turn.h"

static bool answer_at(Actor *actor, Hex hex, int camp)
{
    g_auto(View) view = view_begin(actor, camp);
    return answers_give(&view, hex);
}

void contacts_answer(Actor *actor)
{
    const State *state = actor->umpire->state;
    /* One that goes may leave the others outmatched. */
    for (bool gone = true; gone;) {
        g_autoptr(GArray) hexes = contact_hexes(state);
        gone = false;
        for (guint i = 0; i < hexes->len; i++)
            for (int camp = 0; camp < CAMPS; camp++)
                gone |= campaign_has_general(state->campaign, camp) &&
                        answer_at(actor, hexes_at(hexes, i), camp);
    }
}

static Force *first_at(const State *state, Hex hex, int camp)
{
    g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
    return forces->pdata[0];
}

void contacts_storm(Actor *actor, bool new_too)
{
    const State *state = actor->umpire->state;
    g_autoptr(GArray) hexes = state->rules.siege.on ? contact_hexes(state) : hexes_new();
    for (guint i = 0; i < hexes->len && campaign_goes_on(state->campaign); i++) {
        const Hex hex = hexes_at(hexes, i);
        if (!turn_offers_siege(state, hex) || !contact_has_men(state, hex))
            continue;
        Force *besieger = first_at(state, hex, !contact_defender(state, hex));
        const General general = besieger->side->general;
        g_autoptr(GPtrArray) beaten = contact_retreats_due(state, hex);
        if (general.appointed && general.temper != TEMPER_IDLE && beaten->len == 0 &&
            (new_too || hexmap_town(state->campaign->map, hex)->besieged))
            MAP_STEP(actor, STEP_SIEGE, besieger);
        if (state->campaign->at_risk && !state->campaign->over)
            MAP_STEP(actor, STEP_CAPTURE);
    }
}

static void fight_battle(Actor *actor, Hex hex)
{
    State *state = actor->umpire->state;
    actor->steps->open_battle(actor, hex);
    if (!state_open_battle(state))
        return;
    resolve_battle(actor, (const Temper[]){TEMPER_STEADY, TEMPER_STEADY}, G_MAXINT);
    turn_settle(state);
}

static bool wants_assault(Actor *actor, Hex hex)
{
    g_auto(View) view = view_begin(actor, !contact_defender(actor->umpire->state, hex));
    return answers_wants_assault(&view, hex);
}

void contacts_fight_on_paper(Actor *actor, Hex hex)
{
    const State *state = actor->umpire->state;
    const int defender = contact_defender(state, hex);
    MAP_STEP(actor, STEP_FIGHT, first_at(state, hex, !defender), first_at(state, hex, defender));
}

/* False if it is nothing for them to settle. */
static bool settle(Actor *actor, Due due)
{
    const State *state = actor->umpire->state;
    if (due.kind == DUE_CAPTURE || due.kind == DUE_POLITICS) {
        MAP_STEP(actor, due.kind == DUE_CAPTURE ? STEP_CAPTURE : STEP_POLITICS);
    } else if (due.kind == DUE_CONTACT &&
               (combat_is_possible(state, due.hex) || contact_overrun(state, due.hex) != NO_CAMP)) {
        contacts_fight_on_paper(actor, due.hex);
    } else if (due.kind == DUE_CONTACT ||
               (due.kind == DUE_SIEGE && wants_assault(actor, due.hex))) {
        fight_battle(actor, due.hex);
    } else {
        return false;
    }
    return true;
}

void contacts_settle(Actor *actor)
{
    const State *state = actor->umpire->state;
    for (bool acted = true; acted && !state->campaign->over && !state_open_battle(state);) {
        contacts_answer(actor);
        contacts_storm(actor, true);
        g_autoptr(GArray) list = turn_due(state);
        acted = false;
        for (guint i = 0; !acted && !state->campaign->over && i < list->len; i++)
            acted = settle(actor, due_at(list, i));
    }
}
