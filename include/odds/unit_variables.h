/* A unit as variables of an OddsModel: the marks on it that dice can change. */
#pragma once

#include "model/state.h"
#include "odds/odds_model.h"

/* In the order that they are written to the unit: HITS must follow GONE, which overwrites hits. */
typedef enum {
    UNIT_FIELD_GONE, /* destroyed: all that matters of a firer's hits */
    UNIT_FIELD_SPENT,
    UNIT_FIELD_FIRED, /* a battery, in this half-bound */
    UNIT_FIELD_HITS,
    UNIT_FIELD_MARKERS,
    UNIT_FIELD_TODAY, /* the change to its fragility factor */
    UNIT_FIELDS
} UnitField;

typedef struct {
    Unit *unit;
    int hits_before;
    guint variables[UNIT_FIELDS];
    guint last_shared; /* the last step, from 1, that involves both it and another unit */
    int tested_in;     /* the half-bound in which `admin` listed it, or -1 */
} UnitVariables;

/* A face-down fragility roll is treated as unknown, with every value that it might have. */
UnitVariables *unit_variables_new(OddsModel *model, State *state, Unit *unit);

int unit_variables_read(const State *state, const Unit *unit, UnitField field);
void unit_variables_write(State *state, Unit *unit, UnitField field, int value);
