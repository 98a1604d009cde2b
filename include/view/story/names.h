/* What armies, divisions and places are called in a story. */
#pragma once

#include "view/prose/writer.h"
#include <jansson.h>

/* Each lasts as long as the writer. */

/* "the French army", or "Prussia’s army". */
const char *story_army(Writer *writer, const char *name);
const char *story_camp(Writer *writer, const Battle *battle, int camp);

/* "the French general", or "the general of Rome". */
const char *story_general(Writer *writer, const char *side);

/* A place on the table, without the inches that tell a nameless one from another. */
const char *story_site(Writer *writer, const char *name);

/* A force, by its leader's name if it has one; and that of an event, as it was then. */
const char *story_force(Writer *writer, const Force *force, const char *leader, const Side *side);
const char *story_who(Writer *writer, const CampaignEvent *event);

/* "at Leipzig", or "near Leipzig". */
const char *story_where(Writer *writer, Hex hex);

/* "on 3 April"; "in the week of 3 April"; or with no calendar "in turn 3". */
const char *story_when(Writer *writer, int turn);

/* "3 April 1813", for the caller to free; NULL if there is no calendar. */
char *story_date(const State *state, int turn);

/* "the Goliad garrison", but "Ewell’s Division" and "Urrea". */
const char *story_the(Writer *writer, const char *name);

/* "the 3rd Line Brigade", or "Hubig’s 2nd Brigade". `units` is an array of Unit. */
const char *story_unit(Writer *writer, const Unit *unit);
const char *story_units(Writer *writer, const GPtrArray *units);

/* "Picton’s division", "the French 1st Division", or for no formation the army. */
const char *story_division(Writer *writer, const Side *side, const Formation *formation);

/* "a, b and c". Past `most` they are counted, as in "two more". Like names share their
 * words, as in "the French 1st and 2nd Divisions". */
const char *story_list(Writer *writer, const GPtrArray *texts, guint most);

/* "12,400", and "12,400 men". */
const char *story_number(Writer *writer, int number);
const char *story_men(Writer *writer, int men);

/* So many turns, as in "three weeks". */
const char *story_duration(Writer *writer, int turns);

const char *story_text(Writer *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds the text to the array unless it is there. */
void story_add_once(GPtrArray *texts, const char *text);

/* The campaign's event at this index; NULL if it is of another kind. */
const CampaignEvent *story_event(const Writer *writer, guint index, CampaignEventKind kind);

/* The side that leads this camp of the campaign. */
const Side *story_side(const Writer *writer, int camp);

/* The note, choice or photograph, as {note, text, photo, caption, picture}; NULL for other events.
 */
json_t *story_aside(const Event *event);
