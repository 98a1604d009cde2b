/* The stories of a battle and of a war. All that they say is from the events. */
#pragma once

#include "view/common/tally.h"
#include "view/prose/writer.h"

#include <jansson.h>

/* A battle: the plans, its course, and the end. A list of {heading, text, asides}, where `asides`
 * are as story_aside gives them. A part of its course has `first_bound` and `last_bound`, and a
 * turning point has `turns`, which is true for the decisive one. */
json_t *battle_story(const State *state, const Tally *tally);

/* Who won, why, and where it turned; "" unless it was won. */
char *battle_story_gist(const State *state, const Tally *tally);

/* "French victory after five bounds"; and the gist, with the melees and the worst losses. */
char *summary_headline(const Tally *tally);
char *summary_paragraph(const State *state, const Tally *tally);

/* What the generals meant to do; and how far they did it. */
void plans_tell_meant(Writer *writer, const Tally *tally);
void plans_tell_kept(Writer *writer, const Tally *tally);

/* A campaign's turns as paragraphs of a chronicle, with no hex number in them. A list of {when,
 * turn, date, text, notes, asides}. `wording` varies them from one chapter to the next. */
json_t *chronicle_passages(const State *state, guint from, guint to, guint wording);

/* What those events cost, and where they left the war; "" if there is nothing to say. */
char *chronicle_balance(const State *state, guint from, guint to, guint wording);

/* What each side needs, to win; "" if the scenario does not say. */
char *war_story_aims(const State *state);

/* Why the war ended as it did, and where it turned. The campaign must be over. */
char *war_story_verdict(const State *state);

/* How it ended: its actions, losses and conquests, and the generals' tempers. */
char *war_story_cost(const State *state);

/* What the side that was in the fog had really been doing. */
char *war_story_other_side(const State *state, const Side *side);
