/* Many playings to the end of the open battle or, if there is none, the campaign: on every core,
 * with no text and no kept events. */
#pragma once

#include "model/state.h"
#include "os/progress.h"

enum { SIMULATION_MOST_GAMES = 1000000 };

/* One way in which games ended. */
typedef struct {
    int winner;   /* a camp, or NO_CAMP */
    bool severe;  /* of a battle */
    char *result; /* of a campaign; else NULL */
    int rank;     /* its place among the winner's results */
    int games;
} Ending;

typedef struct {
    int games;
    GArray *outcomes;     /* Ending, from the first camp's best to the second's */
    gint64 losses[CAMPS]; /* the sum of their percentages; in a campaign, less what was raised */
    GArray *lengths;      /* int: the games that ended in each bound or turn, from 0 */
} Simulation;

/* The state is not changed, and its own dice are not used. The result depends on the seed alone,
 * and not on the `threads`. `progress` may be NULL. */
Simulation simulation_run(const State *state, int games, guint32 seed, int threads,
                          Progress *progress);
void simulation_clear(Simulation *simulation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Simulation, simulation_clear)

/* The bound or turn by which this percentage of the games had ended. */
int simulation_length(const Simulation *simulation, int percent);
