/* What things are called, wherever they are put into words. */
#pragma once

#include "model/state.h"

/* For a table: its name or, if others share that, its commander. */
const char *label_short(const State *state, const Unit *unit);

/* For a sentence: "Hubig’s 2nd Brigade". */
char *label_prose(const State *state, const Unit *unit);

/* For a list in a sentence: "Hubig", unless that could mean another unit. */
char *label_brief(const State *state, const Unit *unit);

/* "French", or "British and Prussian". */
char *label_camp(const Battle *battle, int camp);

/* Whether a camp's name can stand before a noun, as French can and Prussia cannot. */
bool label_is_adjective(const Battle *battle, int camp);

/* "bound 3, British half". */
char *label_half(const Battle *battle, int half);

/* "French victory", "Victory for Rome", "A draw" or "Broken off"; not for an open battle. */
char *label_result(const Battle *battle);

/* "five"; figures above twelve. */
char *label_count(int count);

/* A rule's value for print, with true minus signs. */
char *label_rule_value(const char *text);

/* For print, with a true minus sign: "+5", "−10", "0". */
char *label_signed(int number);

/* "3", or "3–4". */
char *label_range(int first, int last);

/* Begins a row for the terminal with the unit's id and short name. */
void label_begin_row(GString *rows, const State *state, const Unit *unit);

/* "from the north" for a card, or else "at the left edge". */
char *label_whence(const char *edge, const Pile *pile);

/* For the terminal: "7 > 6, NOW green". */
char *label_rung(Rung rung);

/* A question and what the die chose, for a page. */
char *label_choice(const Event *event);
