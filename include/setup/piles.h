/* Gridded reinforcement piles: the calls before a battle, and the attempts in it. */
#pragma once

#include "battle/umpire.h"

typedef enum { APPEAL_CALL, APPEAL_ATTEMPT } Appeal;

/* For each camp of the open battle that has any. */
void piles_make(State *state);

/* The camp's piles that still have cards, as an array of Pile. */
GPtrArray *piles_of(const Battle *battle, int camp);

/* The faces of the first die that a pile of so many cards rolls. */
int piles_die(const Rulebook *rules, Appeal appeal, int cards);
bool piles_need_second_die(const Rulebook *rules, Appeal appeal, int face);

/* How many of its cards those dice draw. */
int piles_drawn(const Rulebook *rules, Appeal appeal, int cards, const int faces[2]);

/* The day of the camp's next call. */
int piles_next_day(const Summons *summons);

/* How far a card called on that day gets: ARRIVED before the battle, ON_THE_ROAD or TOO_LATE. */
Stage piles_reach(const State *state, const Reserve *card, int day);

/* How many of the later attempts the camp could still make, counting the present bound. */
int piles_attempts_left(const State *state, int camp);

/* Those, and the first if its bound has not passed. */
int piles_attempts_to_come(const State *state, int camp);

/* Objects if the time is wrong, or if the way of drawing is, and counts the appeal. */
void piles_begin(Umpire *umpire, Appeal appeal, int camp);
void piles_check_drawing(Umpire *umpire, const GPtrArray *piles, bool by_hand);

/* Sends `cards` (Reserve) on their way, each with its reach as its stage, and records the draw. */
void piles_send(State *state, Appeal appeal, Draw draw, const GPtrArray *cards);
