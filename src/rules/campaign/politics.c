#include "rules/campaign/politics.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/map/fog.h"
#include "rules/map/forces.h"
#include "rules/map/organise.h"
#include "rules/map/strength.h"

Band politics_band(const Rulebook *rules, int temperature)
{
    if (temperature >= rules->politics.hot)
        return BAND_HOT;
    return temperature >= rules->politics.warm ? BAND_WARM : BAND_COOL;
}

/* The side that is a coalition; NULL if there is none, or politics is off. */
static const Side *coalition_of(const State *state)
{
    for (int camp = 0; state->rules.politics.on && camp < CAMPS; camp++)
        if (state->campaign->camps[camp].coalition)
            return state->campaign->camps[camp].side;
    return NULL;
}

bool politics_is_wavering(const State *state, const Nation *nation)
{
    return coalition_of(state) && nation->temperature != UNSTATED && !nation->settled;
}

bool politics_is_member(const State *state, const Nation *nation)
{
    return politics_is_wavering(state, nation) && nation->side == coalition_of(state);
}

static void queue_event(State *state, PoliticalEvent political)
{
    if (coalition_of(state))
        g_array_append_val(state->campaign->political_events, political);
}

/* `loser` is the unit_weight of the beaten side. */
static bool is_skirmish(const Rulebook *rules, gint64 loser)
{
    return loser < (gint64)rules->politics.least * rules->stands.men_each;
}

void politics_after_battle(State *state, const Battle *battle)
{
    const int camp = battle_camp(battle, coalition_of(state));
    if (battle->result != RESULT_WON || camp == NO_CAMP ||
        is_skirmish(&state->rules, battle_weight(battle, !battle->winner)))
        return;
    int nations = 0;
    FOR_EACH (const Nation, nation, state->roster->nations) {
        bool there = false;
        FOR_EACH (const Participant, part, battle->participants)
            there |= part->camp == camp && nation_has(nation, part->unit);
        nations += there && nation->temperature != UNSTATED;
    }
    queue_event(state,
                (PoliticalEvent){battle->winner == camp ? POLITICAL_VICTORY : POLITICAL_DEFEAT,
                                 battle->name, battle->severe, nations > 1, NULL});
}

void politics_after_fight(State *state, Hex hex, int winner)
{
    if (!coalition_of(state) ||
        is_skirmish(&state->rules, strength_on_the_table(state, hex, !winner)))
        return;
    queue_event(state, (PoliticalEvent){.kind = state->campaign->camps[winner].coalition
                                                    ? POLITICAL_VICTORY
                                                    : POLITICAL_DEFEAT,
                                        .subject = hexmap_name(state->campaign->map, hex)});
}

void politics_town_falls(State *state, const Place *town, const Side *to)
{
    FOR_EACH (const Nation, nation, state->roster->nations)
        if (nation->capital == town && politics_is_member(state, nation) &&
            town->holder == nation->side && to && to != nation->side)
            queue_event(state, (PoliticalEvent){.kind = POLITICAL_CAPITAL,
                                                .subject = town->name,
                                                .nation = nation});
}

const PoliticalEvent *politics_waiting(const State *state)
{
    const GArray *political_events = state->campaign->political_events;
    return political_events->len > 0 ? &g_array_index(political_events, PoliticalEvent, 0) : NULL;
}

/* What the event does to a nation before any doubling. `face` is the die for a capital. */
static int gauge_change(const State *state, const PoliticalEvent *political, const Nation *nation,
                        int face)
{
    const Rulebook *rules = &state->rules;
    const bool member = politics_is_member(state, nation);
    if (!politics_is_wavering(state, nation))
        return 0;
    switch (political->kind) {
    case POLITICAL_DEFEAT:
        return member ? (political->severe ? rules->politics.severe : rules->politics.defeat) +
                            political->shared * rules->politics.shared
                      : rules->politics.outside_defeat;
    case POLITICAL_VICTORY:
        if (member)
            return rules->politics.victory;
        return political->severe ? rules->politics.outside_major : rules->politics.outside_victory;
    case POLITICAL_PARTNER_LEAVES:
        return member ? rules->politics.partner : rules->politics.outside_partner;
    case POLITICAL_CAPITAL:
        return nation == political->nation && face > 0 ? rules->politics.capital.at[face - 1] : 0;
    }
    return 0;
}

static bool can_double(const State *state, const Nation *nation, int change)
{
    return politics_is_member(state, nation) ? change > 0 : change < 0;
}

/* Doubling matters only while the gauge would stop short of either end. */
static bool needs_die(const State *state, const Nation *nation, int change)
{
    const int after = nation->temperature + change;
    return can_double(state, nation, change) && after > 0 && after < state->rules.politics.breaks;
}

/* The die for a lost capital has not been rolled yet, so a 1 is assumed. */
bool politics_needs_die(const State *state, const Nation *nation)
{
    return needs_die(state, nation, gauge_change(state, politics_waiting(state), nation, 1));
}

static void resolve_for(Umpire *umpire, Nation *nation, int change)
{
    State *state = umpire->state;
    const int doubles_on =
        state->rules.politics.doubles.at[politics_band(&state->rules, nation->temperature)];
    int changes[D6];
    for (int face = 1; face <= D6; face++)
        changes[face - 1] = face >= doubles_on ? 2 * change : change;
    Roll roll = {ROLL_DOUBLING,
                 nation->name,
                 can_double(state, nation, change) ? D6 : 0,
                 changes,
                 .optional = !needs_die(state, nation, change),
                 .result = change};
    umpire_roll(umpire, &roll);
    if (roll.result != 0 || roll.stated)
        politics_move_gauge(state, nation, nation->temperature + roll.result, roll.face,
                            roll.face && roll.result != change ? GAUGE_DOUBLED : GAUGE_EVENT);
}

void politics_resolve(Umpire *umpire)
{
    State *state = umpire->state;
    g_assert(politics_waiting(state));
    const PoliticalEvent political = *politics_waiting(state);
    g_array_remove_index(state->campaign->political_events, 0);
    const int capital = political.kind == POLITICAL_CAPITAL
                            ? umpire_die(umpire, ROLL_CAPITAL, political.subject, D6)
                            : 0;
    FOR_EACH (Nation, nation, state->roster->nations)
        resolve_for(umpire, nation, gauge_change(state, &political, nation, capital));
}

void politics_move_gauge(State *state, Nation *nation, int temperature, int face, GaugeCause cause)
{
    const int after = CLAMP(temperature, 0, state->rules.politics.breaks);
    state_record_campaign(
        state,
        (CampaignEvent){CAMPAIGN_GAUGE, .gauge = {nation, face, MAX(nation->temperature, 0), after,
                                                  politics_band(&state->rules, after), cause}});
    nation->temperature = after;
}

/* The nation's troops in the force, as a force: the whole, or a part that is detached if other
 * nations are in it too. NULL if the nation has no units there. */
static Force *detach_nation(State *state, Force *force, const Nation *nation)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    bool others = false;
    FOR_EACH (Unit, unit, force->units) {
        if (nation_has(nation, unit))
            g_ptr_array_add(own, unit);
        else
            others = true;
    }
    if (own->len == 0 || (force->at == NO_HEX && !force->arrives_in))
        return NULL;
    g_autofree char *name = g_strconcat("Troops of ", nation->name, NULL);
    if (!others)
        return force;
    Force *part =
        organise_detach(state, force, (Detachment){NULL, name, own, 0, UNSTATED, UNSTATED});
    for (guint i = force->leaders->len; i-- > 0;) {
        const Leader leader = g_array_index(force->leaders, Leader, i);
        if (leader.nation && text_same(leader.nation, nation->name)) {
            g_array_prepend_val(part->leaders, leader);
            g_array_remove_index(force->leaders, i);
        }
    }
    return part;
}

/* Once a nation has left or joined, the loss of its capital no longer counts. */
static void drop_events_of(GArray *political_events, const Nation *nation)
{
    for (guint i = political_events->len; i-- > 0;)
        if (g_array_index(political_events, PoliticalEvent, i).nation == nation)
            g_array_remove_index(political_events, i);
}

static void defect(State *state, Nation *nation)
{
    const Side *was = nation->side;
    const Side *side = politics_is_member(state, nation) ? NULL : coalition_of(state);
    nation->settled = true;
    nation->side = side;
    drop_events_of(state->campaign->political_events, nation);
    state_record_campaign(state,
                          (CampaignEvent){CAMPAIGN_DEFECTION, .side = side, .defection = {nation}});

    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_ptr_array_extend(forces, state->roster->forces, NULL, NULL);
    FOR_EACH (Force, force, forces) {
        Force *part = force->side == was ? detach_nation(state, force, nation) : NULL;
        if (!part)
            continue;
        part->side = side ? side : part->side;
        if (force->arrives_in) {
            part->entry = force->entry;
            part->arrives_in = side ? force->arrives_in : 0;
            continue;
        }
        forces_cancel_order(part);
        forces_put(state, part, side ? part->at : NO_HEX, CAUSE_POLITICS);
        part->task = (Task){0};
        fog_make_known(state, part);
    }
    roster_note_everything(state->roster);
    if (side)
        roster_change_side(state->roster, nation, side);
    else
        queue_event(state,
                    (PoliticalEvent){.kind = POLITICAL_PARTNER_LEAVES, .subject = nation->name});
}

void politics_settle(State *state)
{
    FOR_EACH (Nation, nation, state->roster->nations)
        if (politics_is_wavering(state, nation) &&
            nation->temperature >= state->rules.politics.breaks)
            defect(state, nation);
}
