/* What `odds` is asked: entries that have been read and found lawful, with the dice they give. */
#pragma once

#include "rules/battle/admin.h"
#include "rules/battle/fire.h"
#include "rules/battle/melee.h"
#include "rules/setup/piles.h"

/* A die that may have been left out. */
typedef struct {
    int face;             /* or 0 */
    bool settled, passed; /* for a test whose result is stated */
} KnownDie;

/* What a step does. An `admin` entry becomes a step for each unit that it names, and then
 * ODDS_STEP_ADMIN. */
typedef enum {
    ODDS_STEP_FIRE,
    ODDS_STEP_MELEE,
    ODDS_STEP_ROUND,  /* a battery spends a round, as ammo= says */
    ODDS_STEP_TEST,   /* a unit that `admin` lists tests */
    ODDS_STEP_EXCUSE, /* a unit that `admin` lists with no markers does not test */
    ODDS_STEP_ADMIN,  /* the other marked units test, and the half-bound ends */
} OddsStepKind;

/* One step in a run of entries on the table. */
typedef struct {
    OddsStepKind kind;
    GArray *dice; /* KnownDie, in the order that the rules ask for them */
    union {
        Fire fire;
        struct {
            Melee melee; /* it holds a reference to the support */
            int winner;  /* if it is stated; else TIE */
        };
        AdminTest admin; /* its `unit` also serves ODDS_STEP_ROUND and ODDS_STEP_EXCUSE */
    };
} OddsStep;

typedef enum {
    ODDS_FOR_NONE,
    ODDS_FOR_TABLE,
    ODDS_FOR_GUNS,
    ODDS_FOR_PILES,
    ODDS_FOR_FIGHT,
    ODDS_FOR_SIEGE,
} OddsTopic;

enum { ODDS_MOST_REPEATS = 100 };

typedef struct {
    OddsTopic topic;
    int repeat;         /* half-bounds, or turns of a siege; 0 if it is not given */
    GArray *steps;      /* OddsStep, on the table */
    GPtrArray *rulings; /* the broken rules that `anyway` let stand, borrowed */
    GArray *faces;      /* int, for the other topics; 0 for one left out. Each pile has two */
    int distance;       /* to the guns */
    PileTry try;        /* on the piles */
    int camp;           /* that calls */
    int day;            /* of a call */
    int attempts;       /* still to be made; 1 for a call */
    const Force *force; /* named first in a fight or siege */
} OddsQuery;

OddsQuery odds_query_begin(int repeat);
void odds_query_clear(OddsQuery *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddsQuery, odds_query_clear)

/* The query's face at this index; 0 for one that is left out, or past the end. */
int odds_query_face(const OddsQuery *query, guint index);
