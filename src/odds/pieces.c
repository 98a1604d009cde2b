#include "odds/pieces.h"

#include "battle/today.h"

int pieces_read(const State *state, const Unit *unit, Mark mark)
{
    const Battle *battle = state_open_battle(state);
    const Participant *part = mark == MARK_FIRED ? battle_participant(battle, unit) : NULL;
    switch (mark) {
    case MARK_GONE:
        return unit_is_destroyed(unit, &state->rules);
    case MARK_SPENT:
        return unit->spent;
    case MARK_FIRED:
        return part && unit_is_battery(unit) && part->fired_in == battle->half;
    case MARK_HITS:
        return unit->hits;
    case MARK_MARKERS:
        return unit->markers;
    default:
        return unit->today.change;
    }
}

void pieces_write(State *state, Unit *unit, Mark mark, int value)
{
    const Battle *battle = state_open_battle(state);
    Participant *part = mark == MARK_FIRED ? battle_participant(battle, unit) : NULL;
    if (mark == MARK_GONE)
        unit->hits = value ? rulebook_boxes(&state->rules) : 0;
    else if (mark == MARK_SPENT)
        unit->spent = value;
    else if (part)
        part->fired_in = value ? battle->half : -1;
    else if (mark == MARK_HITS)
        unit->hits = value;
    else if (mark == MARK_MARKERS)
        unit->markers = value;
    else if (mark == MARK_TODAY)
        unit->today.change = value;
}

typedef struct {
    Unit unit; /* a copy, face up */
    const Rulebook *rules;
} Guess;

static int modifier_for(Guess *guess, int face)
{
    guess->unit.today.change = today_change(guess->rules, face);
    return unit_class_modifier(&guess->unit, guess->rules);
}

/* Faces that give the same class are one state. */
static void guess_today(Fate *fate, int *change, void *data)
{
    Guess *guess = data;
    const int modifier = modifier_for(guess, fate_roll(fate, D6, 0));
    int face = 1;
    while (modifier_for(guess, face) != modifier)
        face++;
    *change = today_change(guess->rules, face);
}

Piece *pieces_new(World *world, State *state, Unit *unit)
{
    Piece *piece = g_new0(Piece, 1);
    *piece = (Piece){unit, unit->hits, .tested_in = -1};
    for (Mark mark = 0; mark < MARKS; mark++)
        piece->variables[mark] = world_variable(world, pieces_read(state, unit, mark));
    if (unit->today.face_down) {
        unit->today.face_down = false;
        Guess guess = {*unit, &state->rules};
        world_play(world, &piece->variables[MARK_TODAY], 1, guess_today, &guess);
    }
    return piece;
}
