/* All that a general is given to decide by. It has no card that is face down, no order of the
 * enemy's, and no die to come. */
#pragma once

#include "general/ground/lineup.h"
#include "model/camp.h"
#include "model/generalship.h"

/* The order that one of his own commands has. */
typedef struct {
    TableOrder order;
    int age;             /* in bounds */
    bool shaken_since;   /* or broken */
    TableOrder directed; /* the kind and wing that the player wants; else of kind ORDER_NONE */
} Standing;

typedef struct {
    const Lineup *lineup;
    int camp;
    Temper temper;
    Course course;
    bool encounter;
    int bound, night;
    int losses[CAMPS];        /* percent */
    int objectives[CAMPS];    /* held */
    const int *holders;       /* the camp that holds each objective */
    const Standing *standing; /* by body; the enemy's are blank */
} Situation;

static inline bool temper_thinks(Temper temper)
{
    return (int)temper < THINKING_TEMPERS;
}
