/* What a general wants of one command, and why. */
#pragma once

#include "general/orders/fronts.h"

typedef struct {
    OrderKind kind;
    int lane; /* or NO_LANE for the reserve */
    Reason reason;
    const Body *about; /* or NULL */
    bool urgent;       /* it may replace an order that is still fresh */
} Intent;

/* Whether he gives up the battle. */
bool intent_to_break_off(const Situation *situation);

/* For a command that is not in reserve. */
Intent intent_for_line(const Situation *situation, const Fronts *fronts, const Body *body);

/* For one that is: ORDER_WAIT until its moment has come. */
Intent intent_for_reserve(const Situation *situation, const Fronts *fronts, const Body *body);

/* For any command of a yardstick. */
Intent intent_of_yardstick(const Situation *situation, const Body *body);

/* Whether his guns have the better of it on that front, and the lines are still apart. */
bool intent_favours_guns(const Situation *situation, const Front *front);
