/* What happens on a campaign's map. Each kind has its own fields, which hold the facts as they were
 * at the time. A `face` is that of the die, or 0 if only the result was given. */
#pragma once

#include "model/campaign.h"

/* Why a force moved, or its men or food changed. */
typedef enum {
    CAUSE_MARCH,
    CAUSE_FORCED_MARCH,
    CAUSE_GUNS,
    CAUSE_RETREAT,
    CAUSE_SET,
    CAUSE_ORGANISATION,
    CAUSE_REINFORCEMENT,
    CAUSE_RECRUITS,
    CAUSE_BATTLE,
    CAUSE_FIGHT,
    CAUSE_REFUSAL,
    CAUSE_SIEGE,
    CAUSE_HUNGER,
    CAUSE_SURRENDER,
    CAUSE_OVERRUN,
    CAUSE_POLITICS,
    CAUSE_HARVEST,
    CAUSE_MEAL,
} Cause;

enum { CAUSES = CAUSE_MEAL + 1 };

/* What keeps a force from marching. Those up to HALT_LEAVES_TOWN_SHORT forbid any move at all. */
typedef enum {
    HALT_IN_CONTACT,
    HALT_BESIEGED,
    HALT_FAILED_ACTIVATION,
    HALT_NO_ACTIVATION,
    HALT_FOUGHT,
    HALT_CROSSED_RIVER, /* in the turn before */
    HALT_ROUGH_GROUND,  /* its last step takes this turn's move too */
    HALT_FIXED_GUNS,
    HALT_LEAVES_TOWN_SHORT, /* of the garrison that a captured town needs */
    HALT_NO_WAY,
    HALT_FLOOD,
    HALT_NO_ROOM,
    HALT_NO_GROUND, /* a forced march adds no hex */
} HaltReason;

typedef struct {
    HaltReason reason;
    Hex at;
    int garrison; /* the men that a captured town needs */
} Halt;

typedef enum { GAUGE_EVENT, GAUGE_DOUBLED, GAUGE_SET } GaugeCause;

/* Why an army leaves its plan. */
typedef enum { STOP_MET_ENEMY, STOP_NO_WAY, STOP_PLAN_DONE, STOP_REPULSED } StopReason;

/* Why `wait` stops. */
typedef enum {
    ALERT_ENEMY_NEAR,
    ALERT_HUNGER,
    ALERT_ORDER_DONE,
    ALERT_ORDER_BLOCKED,
    ALERT_PLAN_ENDED
} AlertKind;

typedef struct {
    AlertKind kind;
    const Force *enemy; /* that is near */
    Hex hex;            /* where the enemy is, or else the force */
    int hexes;          /* to the enemy; or UNSTATED */
    int turns_fed;      /* of a hungry force; or UNSTATED */
    HaltReason reason;  /* of a blocked order */
} Alert;

/* The hexes after the first, in the state's pool. */
typedef struct {
    const Hex *hexes;
    guint steps;
} Route;

/* Each kind fills in the member of CampaignEvent that has its name, unless its comment says
 * otherwise. */
typedef enum {
    CAMPAIGN_TURN, /* a turn begins; no member */
    CAMPAIGN_WEATHER,
    CAMPAIGN_INITIATIVE,
    CAMPAIGN_ACTIVATION,
    CAMPAIGN_MOVE,     /* also on to the map, or off it */
    CAMPAIGN_CROSSING, /* of a river, away from a town */
    CAMPAIGN_ORDER,
    CAMPAIGN_WAY,   /* that a new order is likely to take; a replay does not record it */
    CAMPAIGN_ALERT, /* nor this */
    CAMPAIGN_HALT,
    CAMPAIGN_MEETING,      /* with the enemy */
    CAMPAIGN_INTERCEPTION, /* `attempt` */
    CAMPAIGN_ESCAPE,       /* `attempt` */
    CAMPAIGN_TAKEN,        /* a town passes to the side */
    CAMPAIGN_DETACH,
    CAMPAIGN_JOIN,
    CAMPAIGN_MEN,  /* `count` */
    CAMPAIGN_GUNS, /* `count` */
    CAMPAIGN_FOOD,
    CAMPAIGN_SUPPLY,
    CAMPAIGN_SHARE,
    CAMPAIGN_RECRUITING,
    CAMPAIGN_WORN,   /* the Event's unit drops a size for good */
    CAMPAIGN_RESTED, /* no member */
    CAMPAIGN_GAUGE,
    CAMPAIGN_DEFECTION,      /* to the side, or out of the war */
    CAMPAIGN_FIGHT,          /* the side holds the field */
    CAMPAIGN_SIEGE,          /* by the side */
    CAMPAIGN_SIEGE_UNROLLED, /* the turn ends without its die; `siege.town` */
    CAMPAIGN_CAPTURE,        /* by the side */
    CAMPAIGN_PLAN_WRITTEN,
    CAMPAIGN_PLAN, /* a plan is rolled, or turned up */
    CAMPAIGN_REACTION,
    CAMPAIGN_COURIERS, /* the couriers ride out */
    CAMPAIGN_COURIER,  /* a courier reaches the force; no member */
    CAMPAIGN_EFFICIENCY,
    CAMPAIGN_DEPARTURE, /* the player says when the army is to leave its muster */
    CAMPAIGN_MUSTER,
    CAMPAIGN_STOP,
    CAMPAIGN_INVASION,
    CAMPAIGN_NEWS,
    CAMPAIGN_PHASE,     /* of the side's general; no member */
    CAMPAIGN_OPERATION, /* of the side's general, when it changes */
    CAMPAIGN_TASK,
    CAMPAIGN_SIGHTING, /* of the force, by the player's side */
    CAMPAIGN_QUALITY,
    CAMPAIGN_VICTORY, /* for the side, or a draw */
} CampaignEventKind;

typedef struct {
    CampaignEventKind kind;
    const Force *force; /* or NULL */
    const Side *side;   /* the force's, if there is one; or NULL */
    union {
        struct {
            int face;
            Weather before, after;
        } weather;
        struct {
            int best, enemy_best; /* each side's highest die */
        } initiative;
        struct {
            int face, modifier;
            bool passed;
        } activation;
        struct {
            Hex from, to; /* NO_HEX off the map */
            Route route;
            Cause cause;
        } move;
        struct {
            Hex hex;
        } crossing, meeting, invasion;
        struct {
            Hex hex;
            int face;
            bool succeeds;
        } attempt;
        struct {
            Hex hex;
            int latecomers; /* forces that it leaves without */
        } muster;
        Departure departure;
        struct {
            Hex to;
            Route route;
            int turn;            /* of arrival */
            bool likely;         /* rather than sure, since it must activate */
            const Force *passes; /* the enemy that it comes nearest to, if that is near; or NULL */
        } way;
        Alert alert;
        Task task;
        struct {
            TaskKind kind;
            Hex town;           /* or NO_HEX */
            const Force *enemy; /* or NULL */
            Policy policy;
            Motive motive;
        } operation;
        struct {
            Sighting seen;
            Hex rider_from; /* or NO_HEX */
        } sighting;
        struct {
            const Force *to;
            int food;
        } share;
        struct {
            Hex goal;            /* NO_HEX if the order is cancelled */
            const Force *target; /* or NULL */
            bool joins, forced, intercepts;
        } order;
        Halt halt;
        struct {
            Hex town;
        } taken, recruiting, news;
        struct {
            const Force *from;
        } detach;
        struct {
            const Force *into;
        } join;
        struct {
            int before, after;
            Cause cause;
        } count;
        struct {
            int change;
            Hex town; /* NO_HEX unless it is one town's stock */
            Cause cause;
        } food;
        struct {
            Hex town;
            int carried_before, carried;
        } supply;
        struct {
            Size size;
            int stands;
        } worn;
        struct {
            const Nation *nation;
            int face; /* of the die that may double the change */
            int before, after;
            Band band;
            GaugeCause cause;
        } gauge;
        struct {
            const Nation *nation;
        } defection;
        struct {
            Hex hex;
            int face;
            int strength, enemy_strength;
            bool overrun;
        } fight;
        struct {
            Hex town;
            int face;
            bool pressed;
            int strength, enemy_strength;
        } siege;
        struct {
            const char *leader;
            int face;
            bool taken;
        } capture;
        struct {
            const char *name;
            int number;
        } plan_written;
        struct {
            const char *name; /* NULL if it is face down */
            int face;
        } plan;
        struct {
            int face;
            int delay;          /* turns */
            bool from_invasion; /* rather than from when the attacker mobilizes */
        } reaction;
        struct {
            Hex from;
        } couriers;
        struct {
            int face;
            int delay; /* turns */
        } efficiency;
        struct {
            StopReason reason;
        } stop;
        struct {
            int before, after; /* percent */
        } quality;
        struct {
            const char *result;
        } victory;
    };
    const char *leader; /* the force's first, at the time; or NULL */
} CampaignEvent;
