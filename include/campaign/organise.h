/* Splitting forces, and joining them. */
#pragma once

#include "battle/umpire.h"

typedef struct {
    const char *id, *name;  /* either may be NULL */
    const GPtrArray *units; /* Unit */
    int men;                /* taken from its largest units, as a new one; or 0 */
    int food;               /* or UNSTATED for a share that goes by the men */
    int leader;             /* his place among its leaders; or UNSTATED */
} Detachment;

Force *organise_detach(State *state, Force *force, Detachment detachment);

/* Fixed guns stay in their garrison. */
void organise_join(Umpire *umpire, Force *force, Force *into);
