/* How a battle ends: shaken and broken divisions, a beaten army, objectives and nightfall. It is
 * all advice, and changes no test. */
#pragma once

#include "rules/battle/losses.h"
#include "rules/common/umpire.h"

DivisionState ending_division_state(const Rulebook *rules, Losses losses);

enum { MOST_OBJECTIVES = 50 };

/* As the battle ended, if it has. There is no verdict while the rules' ending is off. */
Score ending_score(const State *state, const Battle *battle);

/* Whether a defeat with these losses, in percent, would be severe. */
bool ending_is_severe(const Rulebook *rules, const Battle *battle, const int losses[CAMPS],
                      int loser);

/* For the open battle, at admin. Each does nothing while the ending is off. */
void ending_record_divisions(State *state);
void ending_record_score(State *state);

/* Objects if the ending is off. */
void ending_check_on(Umpire *umpire);

/* Gives a battle an objective, which the defender holds. */
void ending_add_objective(Battle *battle, const char *name);

/* Gives it those of its table plan in place of any others, unless it has its own. */
void ending_use_plan_objectives(Battle *battle);

/* Adds those that the plan has for a battle with a general, unless the fighting has begun. */
void ending_add_generals_objectives(Battle *battle);

/* NULL if the battle has none of this name. */
Objective *ending_objective(const Battle *battle, const char *name);

void ending_take(Umpire *umpire, Objective *objective, int camp);

/* The open battle's score if night falls after this bound, with a verdict even if the ending is
 * off. No objective counts then, since none can be taken. */
Score ending_score_by(const State *state, const Battle *battle, int night);
