/* The program's general: his temper, his courses, and the orders that he gives on the table. */
#pragma once

#include "base/spot.h"

/* The last two are yardsticks, which do not think. */
typedef enum {
    TEMPER_CAUTIOUS,
    TEMPER_STEADY,
    TEMPER_BOLD,
    TEMPER_RASH,
    TEMPER_HEADLONG,
    TEMPER_IDLE
} Temper;
enum { THINKING_TEMPERS = TEMPER_HEADLONG };

static inline bool temper_thinks(Temper temper)
{
    return (int)temper < THINKING_TEMPERS;
}

/* How hard he thinks. Unless it is stated he is a regular, or a novice in a simulation or in a war
 * between two generals. */
typedef enum { SKILL_UNSTATED, SKILL_NOVICE, SKILL_REGULAR, SKILL_MASTER } Skill;

typedef struct {
    bool appointed;
    Temper temper;
    bool face_down;   /* his temper is */
    bool in_the_open; /* he was appointed without fog */
    Skill skill;
} General;

/* His skill in a battle that the program `fights_by_itself`, or in any other. */
Skill general_skill(General general, bool fights_by_itself);

/* As seen from the side's own edge. */
typedef enum { WING_LEFT, WING_CENTRE, WING_RIGHT, WING_RESERVE } Wing;

typedef enum {
    COURSE_ASSAULT, /* on one wing, after a short bombardment */
    COURSE_BOMBARD, /* one wing until the rounds are spent, and then attack it */
    COURSE_BROAD,   /* an attack along the whole line */
    COURSE_HOLD,    /* with the reserve behind one wing */
    COURSE_COUNTER, /* stand back in cover, and strike once the enemy has come on */
} CourseKind;

typedef struct {
    CourseKind kind;
    Wing wing;
} Course;

static inline bool course_stands(Course course)
{
    return course.kind == COURSE_HOLD || course.kind == COURSE_COUNTER;
}

enum { COURSES = 3 };

/* The best courses that he found, in order, and the one that the die picked. */
typedef struct {
    Course weighed[COURSES];
    int picked;
} Appreciation;

typedef enum {
    ORDER_NONE,
    ORDER_HOLD,
    ORDER_ADVANCE,
    ORDER_ATTACK,
    ORDER_BOMBARD,
    ORDER_SUPPORT,
    ORDER_WITHDRAW,
    ORDER_WAIT
} OrderKind;

/* Why an order is given. `about` is the order's field of that name. */
typedef enum {
    REASON_PLAN,
    REASON_DIRECTED,
    REASON_IN_REACH,
    REASON_GUNS_DONE,
    REASON_GOOD_ODDS,
    REASON_BAD_ODDS,
    REASON_ENEMY_SHAKEN, /* `about` is */
    REASON_ENEMY_MOVED,
    REASON_ENEMY_COMMITTED,
    REASON_OBJECTIVE,
    REASON_UNOPPOSED,
    REASON_PRESSED,     /* `about` is */
    REASON_MAIN_ATTACK, /* `about` has closed with the enemy */
    REASON_AHEAD,
    REASON_LATE,
    REASON_BATTERED, /* a unit is, and rests */
    REASON_SHAKEN,
    REASON_BROKEN,
    REASON_ARRIVED,
    REASON_DRIVEN_BACK,
    REASON_MORE_GUNS,
    REASON_OUTGUNNED,
    REASON_NO_ROUNDS,
    REASON_BETTER_CHANCE, /* these four say how his playouts came out */
    REASON_FEWER_LOSSES,
    REASON_MORE_HARM,
    REASON_NO_USE_WAITING,
    REASON_DAY_LOST,
} Reason;

/* Each is by its enum, and NULL-terminated. SKILL_NAMES and ORDER_NAMES begin with "none". */
extern const char *const TEMPER_NAMES[];
extern const char *const SKILL_NAMES[];
extern const char *const WING_NAMES[];
extern const char *const COURSE_NAMES[];
extern const char *const ORDER_NAMES[];
extern const char *const REASON_NAMES[];

/* His answer to whether a unit would charge. */
typedef enum {
    CHARGE_YES,
    CHARGE_TOO_RISKY,
    CHARGE_TOO_COSTLY, /* it would take more hits by it than it gave */
    CHARGE_NOT_ITS_JOB /* it is a battery, is resting, or has orders to keep out of it */
} ChargeVerdict;

/* By ChargeVerdict. */
extern const char *const CHARGE_VERDICT_NAMES[];

enum { NO_COMMAND = -1 };

/* Where a command's front stands, in inches: from the left of the plan, and from its own edge. */
typedef struct {
    int across, depth;
} Post;

typedef struct {
    OrderKind kind;
    Wing wing;
    int depth;            /* that it is to reach, in inches from its own edge */
    const char *place;    /* or NULL */
    const char *crossing; /* of a river on the way; or NULL */
    int foe, about;       /* commands of the battle, or NO_COMMAND */
    const char *lead;     /* the id of a unit; or NULL */
    const char *rests;    /* the ids, with commas, of those that keep behind the line; or NULL */
    bool holds_fire;      /* its guns do, for phase f */
    Reason reason;
    Spot goal; /* or NO_SPOT, if it is to stand or to seek its foe */
    Spot by;   /* the far end of `crossing`; or NO_SPOT */
} TableOrder;

enum { RESERVE_DEPTH = 2 }; /* inches */

#define NO_ORDER \
    ((TableOrder){.foe = NO_COMMAND, .about = NO_COMMAND, .goal = NO_SPOT, .by = NO_SPOT})

/* Why units are put somewhere. */
typedef enum {
    PLACED_BY_DRAWING_UP,
    PLACED_BY_MARCH, /* a general's moves of the half-bound, in place of any earlier */
    PLACED_BY_MELEE,
    PLACED_BY_THE_PLAYER,
    PLACED_BY_INFERENCE
} PlacingCause;

/* By PlacingCause, and NULL-terminated. */
extern const char *const PLACING_NAMES[];

/* A wing is a third of the table as one camp sees it, and is only a way to say where. The thirds
 * are numbered from the left of the plan, and the defender looks down the plan. */
enum { LANES = 3 };
int wing_lane(Wing wing, bool defends);
Wing lane_wing(int lane, bool defends);
