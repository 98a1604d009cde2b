/* The chronicle's sentences for what the armies won and lost in the writer's events. `wording`
 * varies them. */
#pragma once

#include "view/prose/writer.h"

/* The fight on paper of this event. */
void fighting_tell_fight(Writer *writer, guint index, guint wording);

/* The men that the side lost, or below 0 gained, by this cause in these events. */
int fighting_men_lost(const Writer *writer, guint from, guint to, const Side *side, Cause cause);

/* That a battle begins, which has a chapter of its own. */
void fighting_tell_battle(Writer *writer);

void fighting_tell_retreats(Writer *writer);

/* The towns that changed hands, other than in the events (guint) already `told`. */
void fighting_tell_towns(Writer *writer, const GArray *told, guint wording);

/* One sentence for both sides, as in "Hunger cost the French army 200 men". */
void fighting_tell_men(Writer *writer, Cause cause, const char *opening);

/* A siege, told once as a whole. */

/* Whether this CAMPAIGN_SIEGE is the last that is known of its siege. */
bool sieges_is_last(const State *state, guint index);

/* Tells the siege that ends with that event. Returns the event in which the town fell, or 0. */
guint sieges_tell(Writer *writer, guint last, guint wording);

/* The chronicle's sentences for a mobilization. The plans that were taken up, each army's first
 * muster, the invasion and the first news of it. */
void musters_tell(Writer *writer);
