/* The field of each plan, which is worked out on first use and lasts as long as the plan. */
#pragma once

#include "model/state.h"
#include "rules/table/field.h"

const Field *field_of_plan(const TablePlan *plan);

/* A battle with no plan is on open ground. */
const Field *field_of(const State *state, const Battle *battle);
