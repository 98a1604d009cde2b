/* The umpire who takes his dice from a DiceEnumerator, so that the rules of play work out their own
 * odds. */
#pragma once

#include "odds/dice_enumerator.h"
#include "odds/odds_query.h"

typedef struct {
    Umpire umpire; /* first, so that a callback can cast its Umpire to an OddsUmpire */
    const OddsQuery *query;
    DiceEnumerator *enumerator;
    const OddsStep *step;
    guint next_die;
    int winner; /* of the melee just played, or TIE */
    bool breached;
    int given[2]; /* the faces that the query gives for the first and second die of a rule; or 0 */

} OddsUmpire;

/* Also stops the state from keeping events. */
OddsUmpire odds_umpire_new(State *state, const OddsQuery *query);

#define NO_FACES G_MAXUINT

/* The Umpire to pass to a rule that is called directly, and not as an OddsStep. It takes the
 * query's faces from index `first_face` on, or none for NO_FACES. */
Umpire *odds_umpire_for_rule(OddsUmpire *odds_umpire, DiceEnumerator *enumerator, guint first_face);

/* Plays one step on the state. For ODDS_STEP_ADMIN, `unit` is the one to see to. False if the step
 * breaks a rule here, as when its unit is destroyed, and what it did is to be ignored. */
bool odds_umpire_play(OddsUmpire *odds_umpire, DiceEnumerator *enumerator, const OddsStep *step,
                      Unit *unit);
