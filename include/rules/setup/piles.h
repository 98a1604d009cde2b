/* Gridded reinforcement piles: the calls before a battle, and the attempts in it. */
#pragma once

#include "rules/common/umpire.h"

typedef enum { PILE_CALL, PILE_ATTEMPT } PileTry;

/* Makes the piles of each camp in the open battle that is to have them. */
void piles_make(State *state);

/* The camp's piles that still have cards, as an array of Pile. */
GPtrArray *piles_of(const Battle *battle, int camp);

/* The faces of the first die that a pile of so many cards rolls. */
int piles_die(const Rulebook *rules, PileTry try, int cards);

/* Asks for the dice of the pile in this sector, which has so many cards, and says how many they
 * draw. The caller fills in the pile and the day. */
PileDraw piles_roll(Umpire *umpire, PileTry try, int sector, int cards);

/* Draws that many cards of the pile at random, sends them, and adds them to `hand` (Reserve). */
void piles_draw(Umpire *umpire, PileTry try, PileDraw draw, GPtrArray *hand);

/* The day of the camp's next call. */
int piles_next_day(const PileCalls *pile_calls);

/* How far a card drawn on that day gets: ARRIVED, ON_THE_ROAD or TOO_LATE. */
ReserveStage piles_reach(const State *state, PileTry try, const Reserve *card, int day);

/* How many of the later attempts the camp could still make, counting the present bound. */
int piles_attempts_left(const State *state, int camp);

/* As piles_attempts_left, plus the first attempt if that is still to be made. */
int piles_attempts_to_come(const State *state, int camp);

/* piles_begin objects to a call or attempt at the wrong time, and counts it. piles_check_drawing
 * objects to mixing cards drawn by hand with cards drawn by the program. */
void piles_begin(Umpire *umpire, PileTry try, int camp);
void piles_check_drawing(Umpire *umpire, const GPtrArray *piles, bool by_hand);

/* Sends `cards` (Reserve) on their way, and records the draw. The caller first sets each card's
 * stage to how far it gets, as piles_reach gives it. */
void piles_send(State *state, PileTry try, PileDraw draw, const GPtrArray *cards);
