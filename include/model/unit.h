/* A brigade or battery, and its data sheet. */
#pragma once

#include "model/arm.h"
#include "model/generalship.h"
#include "model/rulebook.h"

#include <glib.h>

/* NULL-terminated, by Arm and by Size. */
extern const char *const ARM_NAMES[];
extern const char *const SIZE_NAMES[];

/* For a number that the scenario does not give. */
enum { UNSTATED = -1 };

enum { BOXES_MOST = 99, MEN_MOST = 9999999, GUNS_MOST = 9999, MARKERS_MOST = 999 };

typedef struct {
    const char *name;
    GPtrArray *units; /* Unit, borrowed */
    bool neutral;     /* it only holds those who are not yet in the war */
    int quality;      /* percent, in a campaign */
    General general;
    int colour; /* as in 0x336699; 0 unless it is given */
} Side;

typedef struct Formation {
    const char *name;

    const char *commander;          /* or NULL */
    const struct Formation *parent; /* or NULL */
    const Side *side;
    GPtrArray *units;    /* Unit, borrowed; those of inner formations too */
    const char *command; /* its kind, for stacking; or NULL */
} Formation;

/* A unit's roll for this battle alone. */
typedef struct {
    bool rolled;
    bool face_down;
    int face;      /* 0 if only the change was given */
    int change;    /* to its fragility factor */
    int turned_in; /* the journal line that turned it up, or 0 */
} FragilityRoll;

/* What a unit is called and what it is, which `set` may change. */
typedef struct {
    const char *name;
    const char *commander; /* or NULL */
    Arm arm;
    int boxes; /* or UNSTATED */
} Identity;

/* Given in place of a journal line, to ask about the present rather than the past. */
enum { NOW = G_MAXINT };

typedef struct FormerIdentity {
    Identity identity;
    int changed_in;                       /* the journal line */
    const struct FormerIdentity *earlier; /* or NULL */
} FormerIdentity;

typedef struct Unit {
    const char *id;
    const char *name;
    const char *commander;        /* or NULL */
    const char *nation;           /* or NULL */
    const char *stats;            /* the player's own columns: see model/stats.h; or NULL */
    const char *states;           /* of the player's naming, with commas between; or NULL */
    const Side *side;             /* NULL for an unknown unit: see roster_stand_in */
    const Formation *formation;   /* the innermost, or NULL */
    struct Force *force;          /* or NULL */
    const FormerIdentity *former; /* the latest, in the state's pool; or NULL */
    guint number;                 /* in the order in which units were made */
    int raised_in;                /* the journal line; 0 if it is in the scenario */
    /* For one battle: see rules/battle/brigades.h. */
    const struct Unit *part_of; /* or NULL */
    struct Unit *host;          /* that it is attached to; or NULL */
    int attached;               /* the men of those that are attached to it */
    int fallen;                 /* men that the player has taken off in this battle */

    Arm arm;
    Size size;
    int boxes; /* its own; this and the next five may be UNSTATED */
    int stands;
    int men;
    int guns;
    int sector;
    int rounds;    /* a battery's allotment for a battle */
    int fragility; /* the lasting factor; below 0 once it has disbanded */
    FragilityRoll today;
    int strains;         /* sizes that it has dropped until it rests */
    int battles;         /* that it has fought to their end */
    bool lost;           /* its last man or gun went on the map */
    bool out_of_contact; /* in a state as its enemy sees it, only its name is known */
    bool garrison;
    bool mobile;

    int hits;
    int part_hit; /* towards its next box: see unit_sheet_hits */
    int markers;
    bool marked;      /* it is in State.marked */
    int spent;        /* rounds; below 0 if it was given more than its allotment */
    bool owed_rest;   /* a battle has ended since its hits were set, so it may shed some */
    bool owed_rounds; /* a battle has ended since its ammo was set, so it is resupplied */
} Unit;

/* An id is up to eight letters and digits, one a letter, and no word that entries use. */
enum { ID_LONGEST = 8 };
bool unit_id_is_valid(const char *id);

/* An array that has a record, or NULL, for each unit by its number. `unit` may be NULL. */
static inline void *unit_look_up(const GPtrArray *records, const Unit *unit)
{
    return unit && unit->number < records->len ? records->pdata[unit->number] : NULL;
}

void unit_file(GPtrArray *records, const Unit *unit, void *record);

/* The unit's identity as it stood after this line of the journal. */
Identity unit_identity(const Unit *unit, int line);

/* The outermost formation, or NULL. */
const Formation *unit_division(const Unit *unit);

/* A side's units outside any formation count as one division. */
bool unit_same_division(const Unit *a, const Unit *b);

static inline bool unit_is_battery(const Unit *unit)
{
    return unit->arm == ARM_ARTILLERY;
}

static inline bool unit_is_disbanded(const Unit *unit)
{
    return unit->fragility < 0;
}

/* The hits that destroy it, as of this line of the journal. Only under the player's own rules may
 * that be a number of its own. */
int unit_boxes(const Unit *unit, const Rulebook *rules, int line);

/* Scales hits on its own boxes, or anything counted by the hit, to Simon's data sheet. */
int unit_scale_to_sheet(const Unit *unit, const Rulebook *rules, int amount);

/* The hits that would cross off the same share of Simon's data sheet. His hits are smaller than a
 * unit's own boxes, so `part_hit` keeps the remainder, in parts of which a box has as many as his
 * sheet has boxes. */
int unit_sheet_hits(const Unit *unit, const Rulebook *rules);

/* The block of Simon's sheet that it has reached. */
SheetBlock unit_block(const Unit *unit, const Rulebook *rules);

/* Whether its sheet is full of hits, it has disbanded, or it was lost on the map. */
bool unit_is_destroyed(const Unit *unit, const Rulebook *rules);

/* Its size, less any sizes that it has dropped through strain. */
Size unit_size(const Unit *unit);

/* Its number of stands, before any allowance for their size. */
int unit_full_stands(const Unit *unit, const Rulebook *rules);

/* Its stands as they count on the table, given their size. */
int unit_stands(const Unit *unit, const Rulebook *rules);
/* Whether its stands are worked out from its men, rather than given. */
bool unit_goes_by_men(const Unit *unit);

/* Its stands as a number of men; or, if they are worked out, its men themselves. Unlike the stands,
 * this adds up to the same however an army is divided. */
int unit_weight(const Unit *unit, const Rulebook *rules);

int unit_allotment(const Unit *unit, const Rulebook *rules);
int unit_ammo(const Unit *unit, const Rulebook *rules);

/* The fragility factor in force, and the class that goes with it. A face-down roll is not in force:
 * it is turned up before the unit tests. */
int unit_fragility(const Unit *unit, const Rulebook *rules);
const char *unit_class(const Unit *unit, const Rulebook *rules);

/* The class that it tests as, which is one higher in a side of better quality; and its modifier. */
const char *unit_fighting_class(const Unit *unit, const Rulebook *rules);
int unit_class_modifier(const Unit *unit, const Rulebook *rules);

/* A fragility factor before and after, and the classes that go with them. */
typedef struct {
    int before, after;
    const char *class_before, *class_after; /* the second is NULL for a unit that disbands */
} FragilityChange;

FragilityChange fragility_change(const Rulebook *rules, int before, int after);

/* Rubs out all the pencil marks of a battle. */
void unit_wipe(Unit *unit);
