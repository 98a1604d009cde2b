/* The umpire who takes his dice from a Fate, so that the rules of play work out their own odds. */
#pragma once

#include "odds/fate.h"
#include "odds/question.h"

typedef struct {
    Umpire umpire; /* first, so that the rules' calls can find the seer */
    const Question *question;
    Fate *fate;
    const Move *move;
    guint next_die;
    int winner; /* of the melee just played, or TIE */
    bool breached;
} Seer;

Seer seer_new(State *state, const Question *question);

/* Plays one move on the state. For MOVE_ADMIN, `unit` is the one to see to. False if the move
 * breaks a rule here, as when its unit is destroyed, and what it did is to be ignored. */
bool seer_play(Seer *seer, Fate *fate, const Move *move, Unit *unit);
