/* What one side knows of an enemy force, in the fog of war. */
#pragma once

#include "model/hexmap.h"

typedef enum { SEEN_NEVER, SEEN_EARLIER, SEEN_NOW, SEEN_IN_CONTACT } Seen;

typedef struct {
    Hex hex;
    int turn;      /* 0 if there is no sighting */
    int men, guns; /* or UNSTATED */
    int stands;
    int weight; /* all of those, counted in men */
    int speed;
    const char *prize; /* the leader with it whose capture ends the war; or NULL */
    bool exact;        /* it was counted in contact; otherwise the figures are rounded */
    bool left;         /* the hex has since been seen without it */
} Sighting;
