/* All the numbers that a question is about, and the steps that dice make in them.
 *
 * Numbers share a Joint only while they depend on each other, so twenty separate volleys cost
 * twenty small tables rather than one vast one. */
#pragma once

#include "odds/fate.h"
#include "odds/spread.h"

/* The caps: states of one Joint, and paths followed in all. */
enum { WORLD_MOST_STATES = 50000, WORLD_MOST_PATHS = 2000000 };

typedef struct World World;

World *world_new(void);
void world_free(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

/* A new variable. They are numbered from 0 as they are made. */
guint world_variable(World *world, int value);

/* Changes `values`, which go by the step's variables, as its dice fall. */
typedef void Play(Fate *fate, int *values, void *data);

/* Plays one step in every state and with every fall of the dice. The variables must differ. */
void world_play(World *world, const guint *variables, guint count, Play *play, void *data);

/* Forgets how these depend on the others. That changes no later answer, so long as no step joins
 * them to the others again. */
void world_isolate(World *world, const guint *variables, guint count);

/* Whether a cap was met. No step is played after that, and the spreads mean nothing. */
bool world_is_too_large(const World *world);

Spread *world_spread(const World *world, guint variable);
