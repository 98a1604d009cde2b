/* A map campaign at one moment, and what its scenario lays down for it. */
#pragma once

#include "model/battle.h"
#include "model/force.h"

enum { CAMPAIGN_MOST_TURNS = 9999 };

typedef enum { WEATHER_FAIR, WEATHER_BAD } Weather;

/* By Weather, and NULL-terminated. */
extern const char *const WEATHER_NAMES[];

/* By Band. */
extern const char *const BAND_NAMES[];

/* A part of an army that a plan sends another way. */
typedef struct {
    GPtrArray *forces; /* Force; empty for the main body */
    GArray *route;     /* Hex */
} PlanColumn;

/* One of the plans that a side rolls among. */
typedef struct {
    const char *name;
    Hex muster;         /* NO_HEX for wherever the general is */
    bool partial;       /* the army may leave without latecomers */
    GPtrArray *columns; /* PlanColumn */
} CampaignPlan;

/* What the player has said about leaving the muster without latecomers. */
typedef enum { DEPART_AT_QUORUM, DEPART_NOW, DEPART_WHEN_TOLD } Departure;

typedef struct {
    GPtrArray *written;       /* CampaignPlan: every one so far */
    guint first_open;         /* the index in `written` of the first that the next roll is among */
    bool rolled_on;           /* those plans have been rolled among, so a new one begins a list */
    const CampaignPlan *plan; /* or NULL */
    bool face_down;
    Hex muster;
    bool couriers_sent;
    Departure departure;
    bool has_left; /* the army has left its muster */
    bool stopped;  /* the plan cannot be followed, or is done */
    bool news_sent, has_news;

    int began_in;
} Mobilization;

/* One of the two sides at war. */
typedef struct {
    Side *side;
    Hex home; /* which it falls back toward; or NO_HEX */

    bool coalition;
    bool won, won_last; /* it won a battle in this turn; in the last */
    Mobilization mobilization;
    int mobilized_in; /* the turn set for its mobilization, once that has come; else 0 */
    int phase_in;     /* the last turn in which its general has played his phase */
    int first_strength;
    int most_strength; /* that it has had, at the start or as a turn ended */
    Operation operation;
    int operation_in; /* the last turn in which he weighed that; or 0 */
    int course_die;   /* the d6 that he rolled for it */
} Belligerent;

typedef struct {
    Force *to;
    Hex at;
    const Place *news; /* the town that he brings news from; NULL if he brings orders */
} Courier;

/* One who carries word of the enemy from a town, in the fog of war. */
typedef struct {
    Force *enemy;
    Sighting sighting;
    Hex town;
    int arrives_in;
} Rider;

/* A political event that is waiting for its dice. */
typedef enum {
    POLITICAL_DEFEAT,
    POLITICAL_VICTORY,
    POLITICAL_PARTNER_LEAVES,
    POLITICAL_CAPITAL
} PoliticalEventKind;

typedef struct {
    PoliticalEventKind kind;
    const char *subject; /* the battle, the nation or the town */
    bool severe, shared;
    const Nation *nation; /* whose capital it is */
} PoliticalEvent;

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
} TurnFigures;

typedef struct {
    int day;       /* on which it began, counting from the start */
    int last_line; /* of the journal */
} PastTurn;

typedef struct {
    HexMap *map;
    GDate start; /* invalid if the campaign has no calendar */
    Belligerent camps[CAMPS];
    int attacker;              /* a camp */
    GHashTable *stack_limits;  /* a kind of command -> how many may share a hex */
    GPtrArray *reinforcements; /* Reinforcement */
    GPtrArray *victories;      /* Victory; the first that holds decides */

    int turn;
    int day;            /* on which this turn began, counting from the start */
    GArray *past_turns; /* PastTurn, from turn 1 */
    Weather weather;
    int weather_in;                  /* the last turn that it was rolled for */
    int initiative, last_initiative; /* camps, or NO_CAMP */
    int busier;                      /* the camp that activated more last turn, or NO_CAMP */
    int arrivals;                    /* counted, to put forces in order */
    GArray *political_events;        /* PoliticalEvent, oldest first */
    GArray *couriers;                /* Courier */
    int reaction;                    /* the face of the defender's reaction die, or 0 */
    int invaded_in;
    int news;            /* how many riders have brought news of the invader */
    const char *at_risk; /* a leader whose capture is yet to be rolled; or NULL */
    int captor;          /* a camp */

    bool fog;
    const Side *veiled; /* the general's side, while there is fog and the player has the other */
    int veiled_from;    /* the journal line in which that began */
    GArray *riders;     /* Rider */
    int alarms;         /* how often the player's side has had fresh news of the enemy */

    bool over;
    const Side *winner; /* or NULL */
    const char *result;
    GArray *figures; /* TurnFigures: at the start, and then by turn */

} Campaign;

/* Takes the map. */
Campaign *campaign_new(HexMap *map);
void campaign_free(Campaign *campaign);

/* NO_CAMP for a side that is not at war. */
static inline int campaign_camp(const Campaign *campaign, const Side *side)
{
    if (!side)
        return NO_CAMP;
    return side == campaign->camps[0].side ? 0 : side == campaign->camps[1].side ? 1 : NO_CAMP;
}

/* False for NO_CAMP. */
bool campaign_has_general(const Campaign *campaign, int camp);
int campaign_generals(const Campaign *campaign);

/* False once it is over, and while a leader's fate, which comes first, is yet to be rolled. */
bool campaign_goes_on(const Campaign *campaign);

/* Begins the next turn, at this line of the journal. */
void campaign_advance(Campaign *campaign, const Rulebook *rules, int line);

/* The journal line in which a turn ended; NOW if it has not. */
int campaign_last_line(const Campaign *campaign, int turn);

/* The first day of a turn; invalid if there is no calendar. The rules' length of a turn counts only
 * for turns that have not begun. */
GDate campaign_date(const Campaign *campaign, const Rulebook *rules, int turn);

/* campaign_date as text, such as 1813-04-01; NULL if there is no calendar. */
char *campaign_date_text(const Campaign *campaign, const Rulebook *rules, int turn);

/* A plan with no columns yet. */
CampaignPlan *campaign_add_plan(Mobilization *mobilization, const char *name);

/* The plan of this name among those that the next roll picks from. It is added if there is none. */
CampaignPlan *campaign_write_plan(Mobilization *mobilization, const char *name);

/* Takes both arrays. */
void campaign_plan_add_column(CampaignPlan *plan, GPtrArray *forces, GArray *route);
