#include "campaign/politics.h"

#include "campaign/forces.h"
#include "campaign/organise.h"
#include "text/each.h"
#include "text/plain.h"

const char *const BAND_NAMES[] = {"cool", "warm", "hot"};

Band politics_band(const Rulebook *rules, int temperature)
{
    if (temperature >= rules->politics.hot)
        return BAND_HOT;
    return temperature >= rules->politics.warm ? BAND_WARM : BAND_COOL;
}

/* NULL if politics is off, or no side is one. */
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

static void put_in_line(State *state, Affair affair)
{
    if (coalition_of(state))
        g_array_append_val(state->campaign->affairs, affair);
}

void politics_after_battle(State *state, const Battle *battle)
{
    const int camp = battle_camp(battle, coalition_of(state));
    if (battle->result != RESULT_WON || camp == NO_CAMP)
        return;
    int nations = 0;
    FOR_EACH (const Nation, nation, state->roster->nations) {
        bool there = false;
        FOR_EACH (const Participant, part, battle->participants)
            there |= part->camp == camp && nation_has(nation, part->unit);
        nations += there && nation->temperature != UNSTATED;
    }
    put_in_line(state, (Affair){battle->winner == camp ? AFFAIR_VICTORY : AFFAIR_DEFEAT,
                                battle->name, battle->severe, nations > 1, NULL});
}

void politics_after_fight(State *state, const char *name, int winner)
{
    put_in_line(state, (Affair){.kind = state->campaign->camps[winner].coalition ? AFFAIR_VICTORY
                                                                                 : AFFAIR_DEFEAT,
                                .subject = name});
}

void politics_town_falls(State *state, const Place *town, const Side *to)
{
    FOR_EACH (const Nation, nation, state->roster->nations)
        if (nation->capital == town && politics_is_member(state, nation) &&
            town->holder == nation->side && to && to != nation->side)
            put_in_line(state,
                        (Affair){.kind = AFFAIR_CAPITAL, .subject = town->name, .nation = nation});
}

const Affair *politics_waiting(const State *state)
{
    const GArray *affairs = state->campaign->affairs;
    return affairs->len > 0 ? &g_array_index(affairs, Affair, 0) : NULL;
}

int politics_pressure(const State *state, const Affair *affair, const Nation *nation, int face)
{
    const Rulebook *rules = &state->rules;
    const bool member = politics_is_member(state, nation);
    if (!politics_is_wavering(state, nation))
        return 0;
    switch (affair->kind) {
    case AFFAIR_DEFEAT:
        return member ? (affair->severe ? rules->politics.severe : rules->politics.defeat) +
                            affair->shared * rules->politics.shared
                      : rules->politics.outside_defeat;
    case AFFAIR_VICTORY:
        if (member)
            return rules->politics.victory;
        return affair->severe ? rules->politics.outside_major : rules->politics.outside_victory;
    case AFFAIR_PARTNER_LEAVES:
        return member ? rules->politics.partner : rules->politics.outside_partner;
    case AFFAIR_CAPITAL:
        return nation == affair->nation && face > 0 ? rules->politics.capital.at[face - 1] : 0;
    }
    return 0;
}

bool politics_can_double(const State *state, const Nation *nation, int pressure)
{
    return politics_is_member(state, nation) ? pressure > 0 : pressure < 0;
}

bool politics_needs_die(const State *state, const Nation *nation, int pressure)
{
    const int after = nation->temperature + pressure;
    return politics_can_double(state, nation, pressure) && after > 0 &&
           after < state->rules.politics.breaks;
}

bool politics_doubles(const State *state, const Nation *nation, int face)
{
    return face >=
           state->rules.politics.doubles.at[politics_band(&state->rules, nation->temperature)];
}

void politics_move_gauge(State *state, Nation *nation, int temperature, int face, const char *why)
{
    Tiding *tiding = state_report(state, EVENT_GAUGE, NULL);
    tiding->nation = nation;
    tiding->face = face;
    tiding->text = why;
    tiding->before = MAX(nation->temperature, 0);
    tiding->after = nation->temperature = CLAMP(temperature, 0, state->rules.politics.breaks);
}

/* A force with other nations in it is split, and the nation's part is returned; NULL if it has
 * none. */
static Force *part_of(State *state, Force *force, const Nation *nation)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    bool others = false;
    FOR_EACH (Unit, unit, force->units) {
        if (nation_has(nation, unit))
            g_ptr_array_add(own, unit);
        else
            others = true;
    }
    if (own->len == 0 || force->at == NO_HEX)
        return NULL;
    g_autofree char *name = g_strconcat("Troops of ", nation->name, NULL);
    if (!others)
        return force;
    Force *part =
        organise_detach(state, force, (Detachment){NULL, name, own, 0, UNSTATED, UNSTATED});
    for (guint i = force->leaders->len; i-- > 0;) {
        const Leader leader = g_array_index(force->leaders, Leader, i);
        if (leader.nation && plain_same(leader.nation, nation->name)) {
            g_array_prepend_val(part->leaders, leader);
            g_array_remove_index(force->leaders, i);
        }
    }
    return part;
}

/* The loss of its capital can no longer move it. */
static void drop_affairs_of(GArray *affairs, const Nation *nation)
{
    for (guint i = affairs->len; i-- > 0;)
        if (g_array_index(affairs, Affair, i).nation == nation)
            g_array_remove_index(affairs, i);
}

static void defect(State *state, Nation *nation)
{
    const Side *was = nation->side;
    const Side *side = politics_is_member(state, nation) ? NULL : coalition_of(state);
    nation->settled = true;
    nation->side = side;
    drop_affairs_of(state->campaign->affairs, nation);
    Tiding *tiding = state_report(state, EVENT_DEFECTION, NULL);
    tiding->nation = nation;
    tiding->side = side;

    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_ptr_array_extend(forces, state->roster->forces, NULL, NULL);
    FOR_EACH (Force, force, forces) {
        Force *part = force->side == was ? part_of(state, force, nation) : NULL;
        if (!part)
            continue;
        part->side = side ? side : part->side;
        forces_cancel_order(part);
        forces_put(state, part, side ? part->at : NO_HEX, CAUSE_POLITICS);
    }
    if (side)
        roster_change_side(state->roster, nation, side);
    else
        put_in_line(state, (Affair){.kind = AFFAIR_PARTNER_LEAVES, .subject = nation->name});
}

void politics_settle(State *state)
{
    FOR_EACH (Nation, nation, state->roster->nations)
        if (politics_is_wavering(state, nation) &&
            nation->temperature >= state->rules.politics.breaks)
            defect(state, nation);
}
