/* The steps by which a general changes the game. PLAIN_CLERK only calls the rules. A clerk for the
 * journal also stores each step as an entry. */
#pragma once

#include "general/map_step.h"
#include "general/table/lineup.h"
#include "rules/battle/fire.h"
#include "rules/battle/melee.h"
#include "rules/setup/piles.h"

typedef struct Clerk Clerk;

typedef struct {
    void (*stand_in)(Clerk *clerk, int camp, General general);
    void (*try_piles)(Clerk *clerk, PileTry try, int camp);
    void (*march_to_guns)(Clerk *clerk, Force *force);
    void (*place)(Clerk *clerk, const Lineup *lineup); /* every command at its body's post */
    void (*consider)(Clerk *clerk, int camp, const Appreciation *plan);
    void (*order)(Clerk *clerk, int command, TableOrder order);
    void (*begin_half)(Clerk *clerk); /* may be NULL */
    void (*opportunity)(Clerk *clerk);
    void (*fire)(Clerk *clerk, Fire fire);
    void (*melee)(Clerk *clerk, Melee melee);
    void (*admin)(Clerk *clerk, const GArray *tests); /* AdminTest */
    void (*take)(Clerk *clerk, Objective *objective, int camp);
    void (*end)(Clerk *clerk, int winner, bool severe); /* NO_CAMP for a draw */

    void (*on_map)(Clerk *clerk, MapStep step);
    void (*open_battle)(Clerk *clerk, Hex hex); /* of the contact there, and lays out its table */
    void (*seal)(Clerk *clerk); /* follows each run of steps on the map; may be NULL */
} ClerkSteps;

/* The umpire must roll every die that he is asked for. */
struct Clerk {
    const ClerkSteps *steps;
    Umpire *umpire;
};

extern const ClerkSteps PLAIN_CLERK;

#define CLERK_STEP(clerk, ...) (clerk)->steps->on_map(clerk, (MapStep){.kind = __VA_ARGS__})
