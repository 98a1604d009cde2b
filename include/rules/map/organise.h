/* Splitting forces, and joining them. */
#pragma once

#include "rules/common/umpire.h"

typedef struct {
    const char *id, *name;  /* either may be NULL */
    const GPtrArray *units; /* Unit */
    int men;                /* taken from the force's largest units first; or 0 */
    int food;               /* or UNSTATED for a share that goes by the men */
    int leader;             /* the index among the force's leaders of one who goes; or UNSTATED */
} Detachment;

Force *organise_detach(State *state, Force *force, Detachment detachment);

/* Fixed guns stay in their garrison. */
void organise_join(Umpire *umpire, Force *force, Force *into);
