/* Choosing among candidates by playouts, on several threads. The work is a count of playouts and
 * each has its own dice, so the result is the same on any number of them. */
#pragma once

#include <glib.h>

/* What a playout came to, for the side that is choosing: the sum of its parts. */
typedef enum {
    WORTH_RESULT,
    WORTH_GROUND,
    WORTH_OWN_LOSSES,
    WORTH_ENEMY_LOSSES,
    WORTH_TIME,
    WORTH_BATTLE, /* that a war brings on */
    WORTH_PARTS
} WorthPart;

typedef struct {
    int parts[WORTH_PARTS];
} Worth;

int worth_total(Worth worth);

typedef struct {
    /* The same `sample` must mean the same luck and the same enemy, whatever the candidate. */
    Worth (*play)(const void *context, int candidate, int sample);
    const void *context;
    int candidates;
    int playouts; /* in all, or as near as whole batches come */
    int batch;    /* each candidate's samples are a multiple of this */
    int first_sample;
    int finalists; /* that are played to the last, besides the first candidate */
    int threads;
} Search;

typedef struct {
    int candidate;
    int samples;
    Worth mean;
    int doubt; /* the standard error of its lead over the first candidate */
} Ranked;

/* Successive halving: after each round the worse half is dropped, though never the first
 * candidate, which the others are to be held against. Returns every candidate, the best first. */
Ranked *search_rank(Search search);
const Ranked *search_first_candidate(const Ranked *ranked);
