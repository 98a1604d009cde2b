/* The map as one side's general knows it. It is all that his strategy is given. A strength is in
 * men, with guns and quality counted in. */
#pragma once

#include "model/generalship.h"
#include "model/hex_point.h"
#include "model/rulebook.h"
#include "model/task.h"

#include <glib.h>

typedef struct {
    int hex;
    HexPoint point;
    int land; /* two locations have the same if there is a way between them */
} Location;

/* One of his own forces. */
typedef struct {
    Location at;
    int strength;
    int speed;
    int chances; /* the faces of a d6 on which it activates */
    int reach;   /* the hexes that it can march in this turn */
    int eats, turns_fed;
    bool tied;  /* it is a garrison, or is held by the enemy */
    bool prize; /* it has a leader whose capture ends the war */
    Task task;
    HexPoint goal; /* of its task */
    int partner;   /* of a small one under stacking: the nearest stronger that it may join; or -1 */
} Column;

/* A sighting of the enemy. */
typedef struct {
    Location at;
    int strength;
    int speed;
    int age;     /* turns */
    bool left;   /* it is known to have gone from there */
    bool fixed;  /* it is a garrison, or is besieged */
    bool prize;  /* it has a leader whose capture ends the war */
    int trust;   /* how far the sighting is still to be believed, in percent */
    int deters;  /* any column that is weaker than this from marching past him */
    int force;   /* its number in the roster */
    bool denies; /* him a zone whose towns he holds */
} Foe;

/* The aim of a town that will count only once the others are gained. */
enum { AIM_LATER = 30 };

/* A town that is not closed to him. */
typedef struct {
    Location at;
    bool ours, besieged;
    int aim; /* how much it bears on victory, in percent */
    bool capital, port;
    bool raided;  /* it is his, and wants a garrison */
    bool vital;   /* it is his, and its loss would end the war */
    bool walled;  /* those in it are besieged, and not fought */
    int garrison; /* the least that the enemy must have in it */
    int food;
} Town;

typedef struct {
    const Rulebook *rules;
    Temper temper;
    int die;        /* the d6 of this phase */
    int turns_left; /* after this one */
    int caution;    /* percent, added to the strength that he wants, for the sake of his allies */
    int quality;
    bool all_walled;     /* every town is, so that the war is one of sieges */
    bool must_beat_army; /* towns alone will not give him every victory that he can win */
    struct {
        TaskKind kind; /* of his operation; TASK_NONE if he has none, or it is over */
        Location at;
    } effort;

    Column *columns;
    Foe *foes;
    Town *towns;
    int column_count, foe_count, town_count;
} Theatre;

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes no brackets
#define FOR_EACH_COLUMN(column, theatre)            \
    for (const Column *column = (theatre)->columns; \
         column < (theatre)->columns + (theatre)->column_count; column++)
#define FOR_EACH_FOE(foe, theatre) \
    for (const Foe *foe = (theatre)->foes; foe < (theatre)->foes + (theatre)->foe_count; foe++)
#define FOR_EACH_TOWN(town, theatre)                                                           \
    for (const Town *town = (theatre)->towns; town < (theatre)->towns + (theatre)->town_count; \
         town++)
// NOLINTEND(bugprone-macro-parentheses)

void theatre_clear(Theatre *theatre);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Theatre, theatre_clear)

int location_distance(Location a, Location b);
/* The turns after this one that the column is likely to need to get there. */
int column_turns_to(const Column *column, Location goal);
/* The enemy's strength that was last seen there. */
int theatre_defenders(const Theatre *theatre, Location at);
/* And his strength from elsewhere that might be there within so many turns, and get into one
 * battle. */
int theatre_threat(const Theatre *theatre, Location at, int turns);
/* Whether an enemy who is too strong for the column, and the friends about it, lies in its way.
 * Those close to the goal do not count, for the goal allows for them. */
bool theatre_is_barred(const Theatre *theatre, const Column *column, Location goal);
/* Our own strength within so many hexes. Where stacking is limited, only a part of those in other
 * hexes would get into a battle. */
int theatre_friends(const Theatre *theatre, Location at, int hexes);
/* The strength of the enemy's best force in the field. */
int theatre_strongest_foe(const Theatre *theatre);
/* Whether it could stand alone against the enemy in the field there, were he to come out at it. */
bool column_may_stand_by(const Theatre *theatre, const Column *column, Location at);
/* The hexes at which a column is out of an enemy's reach. */
int theatre_safe_distance(const Theatre *theatre);
/* Sets `effort`. An attack is over once its enemy is lost to sight, and a march on a town once that
 * has fallen. */
void theatre_find_effort(Theatre *theatre, Operation operation);
/* The strongest column that is free to march; or NULL. */
const Column *theatre_main_body(const Theatre *theatre);
/* Whether an enemy there would have to be besieged. */
bool theatre_is_walled(const Theatre *theatre, Location at);
/* NULL if there is none. */
const Town *theatre_town(const Theatre *theatre, int hex);

/* The strength that a general of this temper wants in order to attack so many; and to stand and
 * fight them. A yardstick wants none. */
int temper_to_attack(const Rulebook *rules, Temper temper, int enemy);
int temper_to_stand(const Rulebook *rules, Temper temper, int enemy);
