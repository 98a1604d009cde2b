/* The one table of a unit's attributes, for scenario files and for `set` alike. */
#pragma once

#include "model/unit.h"
#include "text/value.h"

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
    ATTRIBUTE_MARKERS, /* only in play, never in a scenario */
    ATTRIBUTE_COUNT
} Attribute;

enum { MARKERS_MOST = 999 };

/* By Attribute, and NULL-terminated. */
extern const char *const ATTRIBUTE_NAMES[];

/* A value that has been read and can be given to any unit. */
typedef struct {
    Attribute attribute;
    int number;       /* also a choice, a switch, or a class's starting fragility factor */
    const char *text; /* as it should be written; interned */
} Setting;

/* Nonsense is an error. A value that only these rules cannot take, such as a class they do not
 * name, is a fault of severity `misfit`, since an edit to the rules may be the cause. */
bool attribute_read(Attribute attribute, Value value, const Rulebook *rules, Severity misfit,
                    Setting *setting, Faults *faults);

bool attribute_is_number(Attribute attribute);

/* Not for the id. */
void attribute_give(Unit *unit, Setting setting, const Rulebook *rules);

/* The same for a new unit, whose ammo is its allotment for every battle. */
void attribute_endow(Unit *unit, Setting setting, const Rulebook *rules);

/* A class, whose starting factor is `start`, may be given beside a factor if the two agree. */
void attribute_check_class(const Unit *unit, int start, Value class, const Rulebook *rules,
                           Severity misfit, Faults *faults);
