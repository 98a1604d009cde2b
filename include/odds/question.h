/* What `odds` is asked: entries that have been read and found lawful, with the dice they give. */
#pragma once

#include "battle/admin.h"
#include "battle/fire.h"
#include "battle/melee.h"
#include "setup/piles.h"

/* A die that may have been left out. */
typedef struct {
    int face;             /* or 0 */
    bool settled, passed; /* for a test whose result is stated */
} Known;

/* Two units meet in the first two kinds, and markers come off in the last three. */
typedef enum {
    MOVE_FIRE,
    MOVE_MELEE,
    MOVE_ROUND,  /* spent at the table */
    MOVE_TEST,   /* of a unit that `admin` lists */
    MOVE_EXCUSE, /* of one that it lists with no markers */
    MOVE_ADMIN,  /* of all the rest, and the end of the half-bound */
} MoveKind;

/* One move in a run of entries on the table. */
typedef struct {
    MoveKind kind;
    GArray *dice; /* Known, in the order that the rules ask for them */
    union {
        Fire fire;
        struct {
            Melee melee; /* it holds a reference to the support */
            int winner;  /* if it is stated; else TIE */
        };
        AdminTest admin; /* for the other kinds that have a unit, too */
    };
} Move;

typedef enum {
    TOPIC_NONE,
    TOPIC_TABLE,
    TOPIC_GUNS,
    TOPIC_PILES,
    TOPIC_FIGHT,
    TOPIC_SIEGE,
} Topic;

enum { QUESTION_MOST_REPEATS = 100 };

typedef struct {
    Topic topic;
    int repeat;         /* half-bounds, or turns of a siege; 0 if it is not given */
    GArray *moves;      /* Move, on the table */
    GPtrArray *rulings; /* the broken rules that `anyway` let stand, borrowed */
    GArray *faces;      /* int, for the other topics; 0 for one left out. Each pile has two */
    int distance;       /* to the guns */
    Appeal appeal;      /* on the piles */
    int camp;           /* that calls, or that is named first in a fight */
    int day;            /* of a call */
    int attempts;       /* still to be made; 1 for a call */
    Hex hex;            /* of a fight or siege */
} Question;

Question question_begin(int repeat);
void question_clear(Question *question);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Question, question_clear)

/* 0 for one that is left out, or past the end. */
int question_face(const Question *question, guint index);
