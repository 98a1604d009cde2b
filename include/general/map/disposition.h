/* What one column is to do in this turn. */
#pragma once

#include "general/map/theatre.h"

typedef struct {
    TaskKind kind; /* TASK_NONE until it has been given something */
    Location goal;
    int standoff; /* it halts so many hexes short */
    int surplus;  /* strength that it should leave outside, as it goes in to a storm */
} Disposition;
