/* Whom the rules ask for dice, and tell of a broken rule. The rules themselves go on regardless:
 * whether a breach refuses the entry, warns, or stands as a ruling is the umpire's affair. */
#pragma once

#include "model/state.h"

typedef struct Umpire Umpire;

struct Umpire {
    State *state;

    /* One fills in a test's verdict, the other a contest's faces and winner. Each returns false if
     * its dice are not to be had, and the rule then skips that step. */
    bool (*test)(Umpire *umpire, const Unit *unit, Test *test);
    bool (*contest)(Umpire *umpire, Unit *const units[2], Contest *contest);

    /* `unit` is the one at fault, or NULL. */
    void (*breach)(Umpire *umpire, const Unit *unit, const char *rule, const char *remedy);
};

void umpire_object(Umpire *umpire, const Unit *unit, const char *remedy, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Objects to a unit that is destroyed or disbanded. */
void umpire_object_gone(Umpire *umpire, const Unit *unit, const char *remedy);

/* Objects unless the unit is on the table, and brings it into the battle if it was not in it. */
void umpire_check_present(Umpire *umpire, Unit *unit);

/* The same for two units, which must also be enemies. */
void umpire_check_enemies(Umpire *umpire, Unit *a, Unit *b);

/* Objects if a battle is open. */
void umpire_check_no_battle(Umpire *umpire);
