/* A general's orders and plans, in words that a player can carry out. */
#pragma once

#include "model/state.h"

/* What the order is aimed at: a place, or else an enemy; NULL if neither. */
char *order_words_target(const Battle *battle, const TableOrder *order);

/* "attack Hill at Stim, by the Stim Bridge". `moves` is whether it is not there yet. */
char *order_words_deed(const Battle *battle, const TableOrder *order, bool moves);

/* "Hill is shaken"; NULL for an order that is simply part of the plan. */
char *order_words_reason(const Battle *battle, const TableOrder *order);

/* The deed with its reason, and then who leads and who rests, as sentences. */
char *order_words_in_full(const Battle *battle, const OrderGiven *given);

/* "to bombard and then attack on his left". */
char *order_words_course(Course course);

/* The three courses that he weighed, and which the die picked, as sentences. */
char *order_words_plan(const Event *plan);

/* The last order of each command that is in force, as an array of Event. */
GPtrArray *order_words_in_force(const State *state, const Battle *battle);
