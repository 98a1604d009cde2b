/* A map campaign at one moment, and what its scenario lays down for it. */
#pragma once

#include "model/battle.h"
#include "model/force.h"

typedef enum { WEATHER_FAIR, WEATHER_BAD } Weather;

/* By Weather, and NULL-terminated. */
extern const char *const WEATHER_NAMES[];

/* A part of an army that a plan sends another way. */
typedef struct {
    GPtrArray *forces; /* Force; empty for the main body */
    GArray *route;     /* Hex */
} Column;

/* One of the plans that a side rolls among. */
typedef struct {
    const char *name;
    Hex muster;         /* NO_HEX for wherever the general is */
    bool partial;       /* the army may leave without latecomers */
    GPtrArray *columns; /* Column */
} Strategy;

typedef struct {
    GPtrArray *written;       /* Strategy: every one so far */
    guint first_open;         /* of those, the first that the next roll is among */
    bool rolled_on;           /* that list has been rolled on, so a new plan begins another */
    const Strategy *strategy; /* or NULL */
    bool face_down;
    Hex muster;
    bool couriers_sent;
    bool has_left; /* its muster */
    bool stopped;  /* the plan cannot be followed, or is done */
    bool news_sent, has_news;
    bool fresh_news; /* it came as this turn began */
    int began_in;
} Mobilization;

/* One of the two sides at war. */
typedef struct {
    const Side *side;
    Hex home;    /* which it falls back toward; or NO_HEX */
    int quality; /* percent */
    bool coalition;
    bool won, won_last; /* a battle, in this turn and in the last */
    Mobilization mobilization;
} Belligerent;

typedef struct {
    Force *to;
    Hex at;
    const Place *news; /* the town that he brings news from; NULL if he brings orders */
} Courier;

/* A political event that is waiting for its dice. */
typedef enum { AFFAIR_DEFEAT, AFFAIR_VICTORY, AFFAIR_PARTNER_LEAVES, AFFAIR_CAPITAL } AffairKind;

typedef struct {
    AffairKind kind;
    const char *subject; /* the battle, the nation or the town */
    bool severe, shared;
    const Nation *nation; /* whose capital it is */
} Affair;

typedef struct {
    const char *name;
    int camp;
    int men, guns;
    int rations; /* turns of food that it brings */
    int every;   /* turns; 0 for each month's end */
    int first_month, last_month;
    GArray *ports; /* Hex: it lands at the first that is free */
} Reinforcement;

typedef enum {
    CONDITION_HOLDS,
    CONDITION_LEAVERS,
    CONDITION_NO_FORCES,
    CONDITION_LEADER_LOST,
    CONDITION_ZONES
} ConditionKind;

typedef struct {
    ConditionKind kind;
    const Side *side;
    const Place *place;
    const char *leader;
    int least, most;
} Condition;

typedef struct {
    const Side *winner; /* NULL for a draw */
    const char *result;
    bool at_the_end;    /* only after the last turn */
    GArray *conditions; /* Condition: all must hold */
} Victory;

/* The figures that the diary charts, as a turn ended. */
typedef struct {
    int men[CAMPS], food[CAMPS];
    GArray *temperatures; /* int, by nation */
} Reckoning;

typedef struct {
    HexMap *map;
    GDate start; /* invalid if the campaign has no calendar */
    Belligerent camps[CAMPS];
    int attacker;              /* a camp */
    GHashTable *stack_limits;  /* interned command -> how many may share a hex */
    GPtrArray *reinforcements; /* Reinforcement */
    GPtrArray *victories;      /* Victory; the first that holds decides */

    int turn;
    Weather weather;
    int weather_in;                  /* the last turn that it was rolled for */
    int initiative, last_initiative; /* camps, or NO_CAMP */
    int busier;                      /* the camp that activated more last turn, or NO_CAMP */
    int arrivals;                    /* counted, to put forces in order */
    GArray *affairs;                 /* Affair, oldest first */
    GArray *couriers;                /* Courier */
    int reaction;                    /* its die, or 0 */
    int invaded_in;
    const char *at_risk; /* a leader whose capture is yet to be rolled; or NULL */
    int captor;          /* a camp */

    bool over;
    const Side *winner; /* or NULL */
    const char *result;
    GArray *reckonings; /* Reckoning: at the start, and then by turn */
    GPtrArray *routes;  /* GArray of Hex, kept for the events */
} Campaign;

/* Takes the map. */
Campaign *campaign_new(HexMap *map);
void campaign_free(Campaign *campaign);

/* NO_CAMP for a side that is not at war. */
int campaign_camp(const Campaign *campaign, const Side *side);

/* The first day of a turn; invalid if there is no calendar. */
GDate campaign_date(const Campaign *campaign, const Rulebook *rules, int turn);

/* The same as 1813-04-01, interned; or NULL. */
const char *campaign_date_text(const Campaign *campaign, const Rulebook *rules, int turn);

/* The open plan of this name, which is begun if there is none. */
Strategy *campaign_write_strategy(Mobilization *mobilization, const char *name);

/* Takes both arrays. */
void strategy_add_column(Strategy *strategy, GPtrArray *forces, GArray *route);
