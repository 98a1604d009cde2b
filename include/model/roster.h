/* Both armies, and the ways a player may name a part of them. */
#pragma once

#include "model/force.h"

enum { ROSTER_MOST_UNITS = 20000 };

typedef struct {
    GPtrArray *sides;           /* Side */
    GPtrArray *formations;      /* Formation */
    GPtrArray *units;           /* Unit, in the scenario's order */
    GPtrArray *forces;          /* Force */
    GPtrArray *nations;         /* Nation */
    GHashTable *force_ids;      /* folded id -> Force */
    GHashTable *ids;            /* folded id -> Unit */
    GHashTable *side_names;     /* folded name -> Side */
    GHashTable *strangers;      /* folded id -> Unit */
    GHashTable *names;          /* folded name -> GArray of Who; empty until it is needed */
    int made_up['Z' - 'A' + 1]; /* by initial, the last number tried for an id */
} Roster;

typedef enum {
    WHO_UNIT = 1,
    WHO_FORMATION = 2,
    WHO_SIDE = 4,
    WHO_FORCE = 8,
    WHO_NATION = 16,
    WHO_ANY = 31
} WhoKind;

typedef struct {
    WhoKind kind;
    union {
        Unit *unit;
        const Formation *formation;
        const Side *side;
        Force *force;
        Nation *nation;
    };
} Who;

Roster *roster_new(void);
void roster_free(Roster *roster);

Side *roster_add_side(Roster *roster, const char *name);
Formation *roster_add_formation(Roster *roster, const Side *side, const Formation *parent,
                                const char *name);

/* Infantry with nothing stated, placed after its fellows. It cannot be looked up until it is given
 * its id. */
Unit *roster_add_unit(Roster *roster, const Side *side, const Formation *formation,
                      const Rulebook *rules);
void roster_give_id(Roster *roster, Unit *unit, const char *id);

/* Gives it its side's initial and the first number that is free. */
void roster_make_up_id(Roster *roster, Unit *unit);

/* To be called after a unit's name or commander is changed. */
void roster_renamed(Roster *roster);

Unit *roster_unit(const Roster *roster, const char *id);

/* Everything of these kinds that `text` could mean, as an array of Who. An id beats a name, and a
 * name beats a commander. A formation may have its side's name in front. */
GArray *roster_find(const Roster *roster, const char *text, WhoKind kinds);

/* Whether no other unit has this one's name. */
bool roster_name_is_unique(const Roster *roster, const Unit *unit);

/* Every id and name of these kinds, borrowed, as a NULL-terminated array. */
GPtrArray *roster_choices(const Roster *roster, WhoKind kinds);

/* A stand-in, on no side, for a unit that the journal names but the scenario no longer has. It lets
 * the rest of that line apply. */
Unit *roster_stranger(Roster *roster, const char *id, const Rulebook *rules);

/* Adds the units that `who` stands for. */
void roster_add_units_of(const Roster *roster, Who who, GPtrArray *units);

#define FORMATION_STEP " › "

/* The side's formation of this name within `parent`, which may be NULL, made if need be. The name
 * may be a path with FORMATION_STEP in it, and `commanders`, for those that are made, likewise. An
 * empty one gives `parent`. With no parent and no `commanders`, a name is sought at any depth. */
const Formation *roster_formation(Roster *roster, const Side *side, const Formation *parent,
                                  const char *path, const char *commanders);

/* Such a path of names, or of commanders, to the formation from below its division. */
char *formation_path(const Formation *formation, bool commanders);

/* NULL if there is none. */
const Side *roster_side(const Roster *roster, const char *name);

/* With an id made up if `id` is NULL, and named for it if `name` is. */
Force *roster_add_force(Roster *roster, const char *id, const char *name, const Side *side);

/* NULL if there is none. */
Force *roster_force(const Roster *roster, const char *id);
Nation *roster_nation(const Roster *roster, const char *name);

/* The name of the unit or force that has this id; or NULL. */
const char *roster_id_holder(const Roster *roster, const char *id);

/* Moves a nation's units to another side, with the formations that are wholly its own. */
void roster_change_side(Roster *roster, const Nation *nation, const Side *side);

bool nation_has(const Nation *nation, const Unit *unit);
