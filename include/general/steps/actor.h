/* The steps by which a general changes the game. PLAIN_ACTOR only calls the rules. An actor for the
 * journal also stores each step as an entry. */
#pragma once

#include "general/steps/map_step.h"
#include "rules/battle/admin.h"
#include "rules/battle/fire.h"
#include "rules/battle/melee.h"
#include "rules/setup/piles.h"
#include "rules/table/positions.h"

typedef struct Actor Actor;

typedef struct {
    void (*stand_in)(Actor *actor, int camp, General general);
    void (*try_piles)(Actor *actor, PileTry try, int camp);
    void (*march_to_guns)(Actor *actor, Force *force);
    void (*place)(Actor *actor, const Placing *placings, int count, PlacingCause cause);
    void (*consider)(Actor *actor, int camp, const Appreciation *plan);
    void (*order)(Actor *actor, int command, TableOrder order);
    void (*begin_half)(Actor *actor); /* may be NULL */
    void (*opportunity)(Actor *actor);
    void (*fire)(Actor *actor, Fire fire);
    void (*melee)(Actor *actor, Melee melee);
    void (*admin)(Actor *actor, const GArray *tests); /* AdminTest */
    void (*take)(Actor *actor, Objective *objective, int camp);
    void (*end)(Actor *actor, int winner, bool severe); /* NO_CAMP for a draw */

    void (*on_map)(Actor *actor, MapStep step);
    void (*open_battle)(Actor *actor, Hex hex); /* of the contact there, and lays out its table */
    void (*seal)(Actor *actor); /* follows each run of steps on the map; may be NULL */
} ActorSteps;

/* The umpire must roll every die that he is asked for. */
struct Actor {
    const ActorSteps *steps;
    Umpire *umpire;
    /* In a simulation a general on the map reads the state itself, since to copy what he knows
     * after every step would be most of the work. A test shows that he then plays the same games.
     */
    bool skips_copies;
    int threads; /* that a search may use */
};

extern const ActorSteps PLAIN_ACTOR;

#define MAP_STEP(actor, ...) (actor)->steps->on_map(actor, (MapStep){.kind = __VA_ARGS__})
