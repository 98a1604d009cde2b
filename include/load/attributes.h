/* The one table of a unit's attributes, for scenario files and for `set` alike. */
#pragma once

#include "base/value.h"
#include "model/state.h"
#include "model/unit.h"

typedef enum {
    ATTRIBUTE_ID,
    ATTRIBUTE_NAME,
    ATTRIBUTE_COMMANDER,
    ATTRIBUTE_ARM,
    ATTRIBUTE_STANDS,
    ATTRIBUTE_CLASS,
    ATTRIBUTE_FRAGILITY,
    ATTRIBUTE_HITS,
    ATTRIBUTE_AMMO,
    ATTRIBUTE_SIZE,
    ATTRIBUTE_MEN,
    ATTRIBUTE_GUNS,
    ATTRIBUTE_NATION,
    ATTRIBUTE_SECTOR,
    ATTRIBUTE_GARRISON,
    ATTRIBUTE_MOBILE,
    ATTRIBUTE_BOXES, /* these two count only under the player's own rules */
    ATTRIBUTE_STATS,
    ATTRIBUTE_MARKERS, /* only in play, never in a scenario */
    ATTRIBUTE_COUNT
} Attribute;

/* By Attribute, and NULL-terminated. */
extern const char *const ATTRIBUTE_NAMES[];

/* A value that has been read and can be given to any unit. */
typedef struct {
    Attribute attribute;
    int number;       /* also a choice, a switch, or a class's starting fragility factor */
    const char *text; /* as it should be written; it lasts as long as the state */
} AttributeValue;

/* Nonsense is an error. A value that only these rules cannot take, such as a class they do not
 * name, is a fault of severity `mismatch`, since an edit to the rules may be the cause. */
bool attribute_read(Attribute attribute, Value value, State *state, Severity mismatch,
                    AttributeValue *setting, Faults *faults);

bool attribute_is_number(Attribute attribute);

/* Sets any attribute but the id, which roster_give_id sets. */
void attribute_set(Unit *unit, AttributeValue setting, const Rulebook *rules);

/* As attribute_set, for a new unit: the ammo given becomes its allotment for every battle. */
void attribute_set_initial(Unit *unit, AttributeValue setting, const Rulebook *rules);

/* Reports a fault unless the unit's fragility factor lies in `class`, which starts at `start`. */
void attribute_check_class(const Unit *unit, int start, Value class, const Rulebook *rules,
                           Severity mismatch, Faults *faults);
