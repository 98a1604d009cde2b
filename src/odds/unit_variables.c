#include "odds/unit_variables.h"

#include "rules/battle/fragility_roll.h"
#include "rules/common/knowledge.h"

int unit_variables_read(const State *state, const Unit *unit, UnitField field)
{
    const Battle *battle = state_open_battle(state);
    const Participant *part = field == UNIT_FIELD_FIRED ? battle_participant(battle, unit) : NULL;
    switch (field) {
    case UNIT_FIELD_GONE:
        return unit_is_destroyed(unit, &state->rules);
    case UNIT_FIELD_SPENT:
        return unit->spent;
    case UNIT_FIELD_FIRED:
        return part && unit_is_battery(unit) && part->fired_in == battle->half;
    case UNIT_FIELD_HITS:
        return unit->hits;
    case UNIT_FIELD_MARKERS:
        return unit->markers;
    case UNIT_FIELD_TODAY:
        return unit->today.change;
    case UNIT_FIELDS:
        break;
    }
    g_assert_not_reached();
}

void unit_variables_write(State *state, Unit *unit, UnitField field, int value)
{
    const Battle *battle = state_open_battle(state);
    Participant *part = field == UNIT_FIELD_FIRED ? battle_participant(battle, unit) : NULL;
    if (field == UNIT_FIELD_GONE)
        unit->hits = value ? rulebook_boxes(&state->rules) : 0;
    else if (field == UNIT_FIELD_SPENT)
        unit->spent = value;
    else if (part)
        part->fired_in = value ? battle->half : -1;
    else if (field == UNIT_FIELD_HITS)
        unit->hits = value;
    else if (field == UNIT_FIELD_MARKERS)
        unit->markers = value;
    else if (field == UNIT_FIELD_TODAY)
        unit->today.change = value;
}

typedef struct {
    Unit unit; /* a copy, face up */
    const Rulebook *rules;
} FaceUpCopy;

static int modifier_for(FaceUpCopy *copy, int face)
{
    copy->unit.today.change = fragility_roll_change(copy->rules, face);
    return unit_class_modifier(&copy->unit, copy->rules);
}

/* Faces that give the same class modifier become the lowest of them, to make fewer states. */
static void roll_face_down(DiceEnumerator *enumerator, int *change, void *data)
{
    FaceUpCopy *copy = data;
    const int modifier = modifier_for(copy, enumerator_roll(enumerator, D6, 0));
    int face = 1;
    while (modifier_for(copy, face) != modifier)
        face++;
    *change = fragility_roll_change(copy->rules, face);
}

UnitVariables *unit_variables_new(OddsModel *model, State *state, Unit *unit)
{
    UnitVariables *tracked = g_new0(UnitVariables, 1);
    *tracked = (UnitVariables){unit, unit->hits, .tested_in = -1};
    for (UnitField field = 0; field < UNIT_FIELDS; field++)
        tracked->variables[field] =
            odds_model_variable(model, unit_variables_read(state, unit, field));
    if (knowledge_hides_fragility(unit)) {
        unit->today.face_down = false;
        FaceUpCopy copy = {*unit, &state->rules};
        odds_model_play(model, &tracked->variables[UNIT_FIELD_TODAY], 1, roll_face_down, &copy);
    }
    return tracked;
}
