/* What the generals want done in the rest of this half-bound, on a real table. It follows from the
 * positions and orders, and so is not stored. */
#pragma once

#include "general/steps/actor.h"

typedef struct {
    Fire fire;
    int level;       /* of its target's test, if each shot before it is passed */
    Terrain terrain; /* that gives the target its cover; or TERRAIN_COUNT */
} WantedShot;

typedef struct {
    Melee melee;       /* without `support` */
    Unit *supports[2]; /* the charger's and the target's; each may be NULL */
} WantedCharge;

/* What a unit of his does if the player charges it. */
typedef struct {
    const Unit *unit;
    const Unit *support; /* or NULL */
    bool fears_horse;    /* it is infantry, and cavalry can reach it */
    bool in_square;
} Defence;

typedef struct {
    GArray *shots;    /* WantedShot */
    GArray *charges;  /* WantedCharge */
    GArray *defences; /* Defence */
    GArray *offered;  /* WantedShot: those that the player's units have, by the same drill */
} Intentions;

/* All are empty unless a battle with a general is open. The units are the state's own. */
Intentions intentions_of(const State *state);
void intentions_clear(Intentions *intentions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Intentions, intentions_clear)

/* Its level is not the true one while the target's fragility is face down, and means nothing under
 * the player's own rules. */
bool intentions_show_level(const State *state, const WantedShot *shot);

/* The melee if this unit charged that, from where it stands. False unless they are enemies who both
 * have positions. */
bool intentions_charge_by(const State *state, const Unit *charger, const Unit *target,
                          WantedCharge *charge);

/* His answer to whether a unit would charge another, with this chance of winning. */
ChargeVerdict intentions_answer(const State *state, const Unit *charger, const Unit *target,
                                int chance);
