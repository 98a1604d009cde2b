/* Both armies, and the ways a player may name a part of them. */
#pragma once

#include "model/force.h"

enum { ROSTER_MOST_UNITS = 20000 };

/* The hexes in which something has changed. With more than the list holds, it stands for all. */
enum { CHANGES_LISTED = 6 };
typedef struct {
    int count;
    Hex at[CHANGES_LISTED];
} Changes;

static inline bool changes_include(const Changes *changes, Hex hex)
{
    bool found = changes->count > CHANGES_LISTED;
    for (int i = 0; !found && i < changes->count; i++)
        found = changes->at[i] == hex;
    return found;
}

/* The ways to look things up. Each is NULL or empty until it is needed, so a copy has none. */
typedef struct {
    GHashTable *units, *forces, *sides; /* folded id, or name, -> Unit, Force or Side */
    GHashTable *formations;             /* folded name -> GPtrArray of Formation */
    GHashTable *names;                  /* folded name -> GArray of Who */
    GPtrArray *by_hex;                  /* by Hex, a GPtrArray of Force or NULL */
} RosterIndexes;

typedef struct {
    Pool *pool;            /* the state's, for the names that it is given */
    Arena *arena;          /* holds all that the lists point to, and the map's towns */
    GPtrArray *sides;      /* Side */
    GPtrArray *formations; /* Formation */
    GPtrArray *units;      /* Unit, in the scenario's order */
    GPtrArray *unlisted;   /* Unit: stand-ins, and the parts of units in past battles */
    GPtrArray *forces;     /* Force */
    GPtrArray *nations;    /* Nation */
    guint units_made;
    int made_up['Z' - 'A' + 1]; /* by initial, the last number tried for an id */
    RosterIndexes *indexes;
    Changes unsettled, unseen; /* since turn_settle, and since fog_look */

    const Side *veiled;  /* while this is set, no name finds what the fog hides of that side */
    GPtrArray *withheld; /* Force: see roster_withhold */
} Roster;

typedef enum {
    WHO_UNIT = 1,
    WHO_FORMATION = 2,
    WHO_SIDE = 4,
    WHO_FORCE = 8,
    WHO_NATION = 16,
    WHO_ANY = 31,
    WHO_FORMER_UNIT = 32 /* one that once had the name; roster_find never gives it */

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

Roster *roster_new(Pool *pool);
void roster_free(Roster *roster);

Side *roster_add_side(Roster *roster, const char *name);
Formation *roster_add_formation(Roster *roster, const Side *side, const Formation *parent,
                                const char *name);

/* Adds an infantry unit with nothing stated, after the others of its formation or side. It cannot
 * be looked up until it is given its id. */
Unit *roster_add_unit(Roster *roster, const Side *side, const Formation *formation,
                      const Rulebook *rules);
/* Adds a copy of `whole` that has no id, next after `after`; and takes such a part out again. */
Unit *roster_add_part(Roster *roster, const Unit *whole, const Unit *after);
void roster_retire(Roster *roster, Unit *part);

void roster_give_id(Roster *roster, Unit *unit, const char *id);

/* Gives the unit an id made of its side's initial and the first number that is free. */
void roster_make_up_id(Roster *roster, Unit *unit);

/* The same with this capital; and the capital that a side has unless one is given. */
void roster_make_up_id_from(Roster *roster, Unit *unit, char initial);
char roster_initial(const Side *side);

/* To be called after the lists, or where forces stand, have been changed wholesale. */
void roster_drop_indexes(Roster *roster);

/* To be called after a unit's name or commander is changed. */
void roster_renamed(Roster *roster);

Unit *roster_unit(const Roster *roster, const char *id);

/* Everything of these kinds that `text` could mean, as an array of Who. An id beats a name, and a
 * name beats a commander. A formation may have its side's name in front. */
GArray *roster_find(const Roster *roster, const char *text, WhoKind kinds);

/* Whether no other unit had this one's name, as this line of the journal left them. */
bool roster_name_is_unique(const Roster *roster, const Unit *unit, int line);

/* Whether, at that line, its commander's name could mean no other unit. It must have had one. */
bool roster_commander_is_unique(const Roster *roster, const Unit *unit, int line);

/* Every id and name of these kinds, borrowed, as a NULL-terminated array. */
GPtrArray *roster_choices(const Roster *roster, WhoKind kinds);

/* A stand-in, on no side, for a unit that the journal names but the scenario no longer has. It lets
 * the rest of that line apply. */
Unit *roster_stand_in(Roster *roster, const char *id, const Rulebook *rules);

/* Adds the units that `who` stands for. */
void roster_add_units_of(const Roster *roster, Who who, GPtrArray *units);

#define FORMATION_STEP " › "

/* The side's formation of this name within `parent` (or NULL), made if need be. `path` is a name,
 * or several joined by FORMATION_STEP; `commanders` is a matching path, used for any that are made.
 * An empty path gives `parent`. With no parent or `commanders`, a name is sought at any depth. */
const Formation *roster_formation(Roster *roster, const Side *side, const Formation *parent,
                                  const char *path, const char *commanders);

/* The names, or commanders, from below the division to `formation`, joined by FORMATION_STEP. */
char *formation_path(const Formation *formation, bool commanders);

/* NULL if there is none. */
const Side *roster_side(const Roster *roster, const char *name);

/* If `id` is NULL one is made up. If `name` is NULL the id serves as the name. */
Force *roster_add_force(Roster *roster, const char *id, const char *name, const Side *side);

/* NULL if there is none. */
Force *roster_force(const Roster *roster, const char *id);
Nation *roster_nation(const Roster *roster, const char *name);

/* The name of the unit or force that has this id; or NULL. */
const char *roster_id_holder(const Roster *roster, const char *id);

/* Whether the side in the fog might have made the id up, and this side would not. To say if it has
 * would give that away. */
bool roster_keeps_id_for_enemy(const Roster *roster, const Side *side, const char *id);

/* Whether it is of the veiled side, and not in contact. */
bool roster_hides_force(const Roster *roster, const Force *force);
/* A unit that has fought on the table may be named at any time, as for its review. */
bool roster_hides_unit(const Roster *roster, const Unit *unit);
/* The force with this id, even if it is hidden, so long as there is a sighting of it; or NULL. */
Force *roster_sighted(const Roster *roster, const char *id);
/* Takes the hidden forces and their units out of every list. Events may still point to them. */
void roster_withhold(Roster *roster);

/* Moves a nation's units to another side, with the formations that are wholly its own. */
void roster_change_side(Roster *roster, const Nation *nation, const Side *side);

bool nation_has(const Nation *nation, const Unit *unit);

/* The forces in the hex, in the roster's order, until one moves or is added. */
const GPtrArray *roster_forces_at(const Roster *roster, Hex hex);

/* The one way to change where a force is, once play has begun. */
void roster_move_force(Roster *roster, Force *force, Hex hex);

/* What is worked out from the map is worked out again only where it has changed. These note a
 * change to a force's units, to a hex, to every hex, and to any unit as well. */
void roster_note_force(Roster *roster, Force *force);
void roster_note_hex(Roster *roster, Hex hex);
void roster_note_everywhere(Roster *roster);
void roster_note_everything(Roster *roster);
