/* A brigade or battery, and its data sheet. */
#pragma once

#include "model/rulebook.h"

#include <glib.h>

typedef enum { ARM_INFANTRY, ARM_CAVALRY, ARM_ARTILLERY } Arm;

/* NULL-terminated, by Arm and by Size. */
extern const char *const ARM_NAMES[];
extern const char *const SIZE_NAMES[];

/* For a number that the scenario does not give. */
enum { UNSTATED = -1 };

enum { MEN_MOST = 9999999, GUNS_MOST = 9999 };

typedef struct {
    const char *name;
    GPtrArray *units;       /* Unit, borrowed */
    GHashTable *formations; /* folded name -> GPtrArray of Formation */
    bool neutral;           /* it only holds those who are not yet in the war */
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
} Today;

/* The strings of a unit, formation or side are interned. */
typedef struct {
    const char *id;
    const char *name;
    const char *commander;      /* or NULL */
    const char *nation;         /* or NULL */
    const Side *side;           /* NULL for a stranger: see roster_stranger */
    const Formation *formation; /* the innermost, or NULL */
    struct Force *force;        /* or NULL */
    Arm arm;
    Size size;
    int stands; /* or UNSTATED, as may be the next four */
    int men;
    int guns;
    int sector;
    int rounds;    /* a battery's allotment for a battle */
    int fragility; /* the lasting factor; below 0 once it has disbanded */
    Today today;
    int strains; /* sizes that it has dropped until it rests */
    int battles; /* that it has fought to their end */
    bool lost;   /* its last man or gun went on the map */
    bool garrison;
    bool mobile;

    int hits;
    int markers;
    int spent;        /* rounds; below 0 if it was given more than its allotment */
    bool owed_rest;   /* a battle has ended since its hits were set */
    bool owed_rounds; /* and since its rounds were */
} Unit;

/* An id is up to eight letters and digits, one a letter, and no word that entries use. */
enum { ID_LONGEST = 8 };
bool unit_id_is_valid(const char *id);

/* The outermost formation, or NULL. */
const Formation *unit_division(const Unit *unit);

/* A side's units outside any formation count as one division. */
bool unit_same_division(const Unit *a, const Unit *b);

bool unit_is_battery(const Unit *unit);
bool unit_is_disbanded(const Unit *unit);

/* By its hits, by disbanding, or on the map. */
bool unit_is_destroyed(const Unit *unit, const Rulebook *rules);

/* With any strain. */
Size unit_size(const Unit *unit);

/* Its stands whatever their size. */
int unit_full_stands(const Unit *unit, const Rulebook *rules);

/* Its stands as they count on the table, given their size. */
int unit_stands(const Unit *unit, const Rulebook *rules);
int unit_allotment(const Unit *unit, const Rulebook *rules);
int unit_ammo(const Unit *unit, const Rulebook *rules);

/* The fragility factor in force as far as the player may know, and the class that goes with it. */
int unit_fragility(const Unit *unit, const Rulebook *rules);
const char *unit_class(const Unit *unit, const Rulebook *rules);
int unit_class_modifier(const Unit *unit, const Rulebook *rules);

/* A fragility factor before and after, and the classes that go with them. */
typedef struct {
    int before, after;
    const char *class_before, *class_after; /* the second is NULL for a unit that disbands */
} Rung;

Rung unit_rung(const Rulebook *rules, int before, int after);

/* Rubs out all the pencil marks of a battle. */
void unit_wipe(Unit *unit);
