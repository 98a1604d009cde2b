#include "rules/table/positions.h"

#include "base/each.h"
#include "rules/table/plan_field.h"

enum { NARROWEST = 2, WIDEST = 8, UNITS_UNCROWDED = 60, ON_THE_MARCH = 3 };

bool positions_has(const Rulebook *rules, const Participant *part)
{
    return part && part->stance.presence == PRESENCE_ON && !unit_is_destroyed(part->unit, rules);
}

int positions_frontage(const Rulebook *rules, const Battle *battle, const Unit *unit)
{
    const gint64 hundredths = (gint64)unit_stands(unit, rules) * rules->table.stand *
                              UNITS_UNCROWDED / MAX(battle->participants->len, UNITS_UNCROWDED);
    return (int)CLAMP((hundredths + 50) / 100, NARROWEST, WIDEST);
}

GArray *positions_footprints(const State *state)
{
    GArray *taken = g_array_new(FALSE, FALSE, sizeof(Footprint));
    FOR_EACH (const Participant, part, state_open_battle(state)->participants)
        if (positions_has(&state->rules, part))
            g_array_append_vals(taken, &(Footprint){part->stance.at, part->frontage}, 1);
    return taken;
}

bool positions_are_kept(const Battle *battle)
{
    FOR_EACH (const Participant, part, battle->participants)
        if (part->frontage > 0)
            return true;
    return false;
}

Stance positions_shown(const Battle *battle, const Participant *part)
{
    return part->marched_in == 0 && !battle_has_begun(battle) ? part->before : part->stance;
}

Spot positions_of_command(const Rulebook *rules, const Battle *battle, int command)
{
    Spot sum = {0, 0};
    int count = 0;
    FOR_EACH (const Participant, part, battle->participants)
        if (part->command == command && positions_has(rules, part)) {
            sum.x += positions_shown(battle, part).at.x;
            sum.y += positions_shown(battle, part).at.y;
            count++;
        }
    return count > 0 ? (Spot){(sum.x + count / 2) / count, (sum.y + count / 2) / count} : NO_SPOT;
}

static void take_cover(const State *state, const Field *field, Participant *part)
{
    const Rulebook *rules = &state->rules;
    if (!part->cover_given)
        part->cover = part->stance.presence == PRESENCE_ON
                          ? terrain_cover(rules, field_cover_at(field, rules, part->stance.at))
                          : 0;
}

static void record(State *state, const Placing *placings, int count, PlacingCause cause)
{
    UnitMove *moves = g_new(UnitMove, (gsize)count + 1);
    const int half = state_open_battle(state)->half;
    for (int i = 0; i < count; i++) {
        const Participant *part = placings[i].part;
        const bool again = cause == PLACED_BY_MARCH && part->marched_in == half;
        moves[i] = (UnitMove){part->unit, part->command, again ? part->before : part->stance,
                              placings[i].stance};
    }
    Event *event = state_record(state, EVENT_POSITIONS, NULL, NULL);
    event->positions.cause = cause;
    event->positions.moves = pool_take(state->pool, moves);
    event->positions.count = count;
}

static void place(const State *state, const Field *field, Placing placing, PlacingCause cause)
{
    const Battle *battle = state_open_battle(state);
    Participant *part = placing.part;
    if (cause == PLACED_BY_MARCH && part->marched_in != battle->half)
        part->before = part->stance;
    const Spot start = cause == PLACED_BY_MARCH ? part->before.at : part->stance.at;
    part->marched_in = cause == PLACED_BY_MARCH   ? battle->half
                       : cause == PLACED_BY_MELEE ? part->marched_in
                                                  : -1;
    /* Infantry that has only shifted its ground has time to form square. */
    if (battle_active(battle, battle->half) == part->camp && part->frontage > 0 &&
        cause != PLACED_BY_MELEE && (cause == PLACED_BY_MARCH || battle_has_begun(battle)))
        part->moved_in =
            spot_within(start, placing.stance.at, ON_THE_MARCH - 1) ? -1 : battle->half;
    part->stance = placing.stance;
    part->stance.at = field_clamp(field, part->stance.at);
    if (cause != PLACED_BY_MARCH || part->frontage == 0)
        part->frontage = positions_frontage(&state->rules, battle, part->unit);
    take_cover(state, field, part);
}

void positions_set(State *state, const Placing *placings, int count, PlacingCause cause)
{
    Battle *battle = state_open_battle(state);
    const Field *field = field_of(state, battle);
    if (state->keeps_events)
        record(state, placings, count, cause);
    for (int i = 0; i < count; i++)
        place(state, field, placings[i], cause);
    if (cause == PLACED_BY_MARCH)
        battle->marched_in = battle->half;
}

void positions_set_cover(State *state, Participant *part, int cover)
{
    part->cover_given = cover != UNSTATED_COVER;
    part->cover = part->cover_given ? cover : 0;
    if (part->stance.presence == PRESENCE_ON)
        take_cover(state, field_of(state, state_open_battle(state)), part);
}

void positions_fit_ground(State *state)
{
    const Battle *battle = state_open_battle(state);
    const Field *field = positions_are_kept(battle) ? field_of(state, battle) : NULL;
    FOR_EACH (Participant, part, battle->participants) {
        if (!field || part->stance.presence != PRESENCE_ON)
            continue;
        if (!field_has(field, part->stance.at) || !square_bears(field_at(field, part->stance.at)))
            part->stance.presence = PRESENCE_UNPLACED;
        if (part->stance.presence != PRESENCE_ON || !field_is_roomy(field, part->before.at))
            part->marched_in = -1;
        take_cover(state, field, part);
    }
}
