/* Applying lines of entries to a state. */
#pragma once

#include "entry/common/die_questions.h"
#include "formats/source.h"
#include "odds/odds_query.h"
#include "os/progress.h"

/* Applies a new entry, and returns the line to store for it; for `resolve`, several with newlines
 * between. After a refusal it returns NULL, and the state, which may be half changed, must be
 * thrown away. `questions` is NULL but at the prompt.
 */
char *entries_apply(State *state, Position line, DieQuestions *questions, Faults *faults);

/* The same for a line of some input, which may be a journal. `progress` may be NULL. */
char *entries_apply_line(State *state, const Source *input, int line, DieQuestions *questions,
                         Progress *progress, Faults *faults);

/* The same for an entry that is inserted, or takes the place of the line `old`, which may be
 * NOWHERE. No general decides anything on the map, and the old line's sealed words are kept. */
char *entries_correct(State *state, Position old, Position line, Faults *faults);

/* The same for a line that draws warnings and is being mended a part at a time. Only a rule that is
 * broken by one of `units` (Unit) refuses it: the other breaches stay, to be warned of as before.
 */
char *entries_amend(State *state, Position line, const GPtrArray *units, Faults *faults);

/* Refuses a request from the screen that would lift the fog of war. */
void entries_report_fog_lifted(Position at, Faults *faults);

/* Replays a stored entry, and says whether it is at fault. The Position of each result that its
 * dice contradict is added to `stated_results`. */
bool entries_draw_warning(State *state, Position line, GArray *stated_results);

/* Applies these lines of a journal. One that cannot be parsed is an error and changes nothing. */
void entries_replay(State *state, const Source *journal, int first, int last, Progress *progress,
                    Faults *faults);

/* Reads a line of entries into a query for `odds`. The units and the half-bound are then as they
 * were, but the state is fit only for working out the odds. */
bool entries_read_query(State *state, Position line, OddsQuery *query, Faults *faults);
