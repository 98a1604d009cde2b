/* The events before and after the fighting, in words for the terminal. */
#pragma once

#include "model/state.h"

/* One sentence for a march to the guns, an arrival, a retreat or a face-down roll, and for those
 * like it that follow, up to `to`. Returns how many events it has told. */
guint setup_answer_run(GString *rows, const State *state, guint index, guint to);

/* Each adds the row for an event of that kind. */
void setup_answer_layout(GString *rows, const Event *event);
void setup_answer_ground(GString *rows, const Event *event);
void setup_answer_strain(GString *rows, const State *state, const Event *event);
void setup_answer_draw(GString *rows, const State *state, const Event *event);

void setup_answer_review(GString *rows, const State *state, const Event *event);

/* A row for a fragility roll, or one sentence for a run of units that are unchanged with no die.
 * Returns how many events it has told. */
guint setup_answer_fragility(GString *rows, const State *state, guint index, guint to);

/* Why the camp's troops near a battle on the grid make no pile. */
void setup_answer_cut_off(GString *rows, const Battle *battle, int camp);
