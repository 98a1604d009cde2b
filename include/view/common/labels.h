/* What things are called, wherever they are put into words. A unit is named as a `line` of the
 * journal left it, which is NOW for the present. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* For a table: the unit's name or, if other units share that, its commander. */
const char *label_short(const State *state, const Unit *unit, int line);

/* For a sentence: "Hubig’s 2nd Brigade". */
char *label_prose(const State *state, const Unit *unit, int line);

/* For a list in a sentence: "Hubig", unless that could mean another unit. */
char *label_brief(const State *state, const Unit *unit, int line);

/* "French", or "British and Prussian". */
char *label_camp(const Battle *battle, int camp);

/* Whether a camp's name can stand before a noun, as French can and Prussia cannot. */
bool label_is_adjective(const Battle *battle, int camp);
bool label_side_is_adjective(const char *name);

/* "bound 3, British half". */
char *label_half(const Battle *battle, int half);

/* "French victory", or "Major victory for Rome". */
char *label_victory(const Battle *battle, int camp, bool severe);

/* That, or "A draw" or "Broken off"; not for an open battle. */
char *label_result(const Battle *battle);

/* "five"; figures above twelve. */
char *label_count(int count);

/* A rule's value for print, with true minus signs. */
char *label_rule_value(const char *text);

/* For print, with a true minus sign: "+5", "−10", "0". */
char *label_signed(int number);

/* "3", or "3–4". */
char *label_range(int first, int last);

/* "Turn 3", or "Turns 3–9". */
char *label_turns(int first, int last);

/* Begins a row for the terminal with the unit's id and short name. */
void label_begin_row(GString *rows, const State *state, const Unit *unit, int line);

/* "from the north" for a card from a `pile`; "at the left edge" if that is NULL. */
char *label_whence(const char *edge, const Pile *pile);

/* For the terminal: "7 > 6, NOW green". */
char *label_fragility_change(FragilityChange change);

/* A question and what the die chose, for a page. */
char *label_choice(const Event *event);

/* "23 battalions, 14 regiments, 15 batteries", or "1000 men, 4 guns". */
char *label_strength(const State *state, const Force *force);
/* "about 1000 men, 4 guns". */
char *label_sighting(Sighting sighting);

/* "turn 3, 3 April 1813". */
char *label_turn(const State *state, int turn);

/* A unit's states, as in "shaken and disordered"; NULL for NULL. */
char *label_states(const char *states);

/* The unit's nation, if that tells it from every other unit of its name; or else NULL. */
const char *label_telling_nation(const State *state, const Unit *unit);

/* Many ids in few words. "F1-F16, FA1, FA2, B3", with `dash` in each run of three or more numbers.
 * Those with the same letters are brought together. A very long list ends in "and 20 more". `ids`
 * is NULL-terminated.
 */
char *id_list_text(const char *const *ids, const char *dash);

/* The player's notes, and the units that they name. */

/* The units whose ids stand in a note's text and that existed when it was written, as an array of
 * Unit. */
GPtrArray *notes_units_named(const State *state, const Event *note);

/* Maps each unit's id to its notes, as [{"text"}]: those made in `battle` or between it and the
 * next, or all if `battle` is NULL. */
json_t *notes_by_unit(const State *state, const Battle *battle);
