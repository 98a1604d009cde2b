/* All the numbers that a query is about, and the steps that dice make in them.
 *
 * Numbers share a Joint only while they depend on each other, so twenty separate volleys cost
 * twenty small tables rather than one vast one. */
#pragma once

#include "odds/dice_enumerator.h"
#include "odds/distribution.h"

/* The limits: states of one Joint, and paths followed in all. */
enum { ODDS_MOST_STATES = 50000, ODDS_MOST_PATHS = 2000000 };

typedef struct OddsModel OddsModel;

OddsModel *odds_model_new(void);
void odds_model_free(OddsModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddsModel, odds_model_free)

/* A new variable. They are numbered from 0 as they are made. */
guint odds_model_variable(OddsModel *model, int value);

/* A step: changes `values`, one for each variable given to odds_model_play, as its dice fall. */
typedef void ModelStep(DiceEnumerator *enumerator, int *values, void *data);

/* Plays one step in every state and with every fall of the dice. The variables must differ. */
void odds_model_play(OddsModel *model, const guint *variables, guint count, ModelStep *play,
                     void *data);

/* Forgets how these variables depend on the others, to keep the Joints small. That changes no later
 * answer, so long as no step joins them to the others again. */
void odds_model_isolate(OddsModel *model, const guint *variables, guint count);

/* Whether a limit was met. No step is played after that, and the distributions mean nothing. */
bool odds_model_is_too_large(const OddsModel *model);

Distribution *odds_model_distribution(const OddsModel *model, guint variable);
