/* Sieges: nothing but hunger, until the besieger is strong enough to roll. */
#pragma once

#include "battle/umpire.h"

/* Whether these strengths let him roll. */
bool siege_can_be_pressed(const Rulebook *rules, gint64 besieger, gint64 defender);

/* Whether he may roll at this town in this turn, and has not. */
bool siege_is_due(const State *state, Hex hex);

/* A line of the table. */
typedef struct {
    int defender, besieger; /* percent */
    int times;              /* further men that the besieger loses for each of the defender's */
} SiegeResult;

SiegeResult siege_result(const Rulebook *rules, int face);

/* The men that each loses. */
typedef struct {
    int defender, besieger;
} SiegeLosses;

SiegeLosses siege_losses(SiegeResult result, int defenders, int besiegers);

/* `result` is NULL for a stalemate. `face` may be 0. */
void siege_resolve(Umpire *umpire, Hex hex, const SiegeResult *result, int face);
