/* Whom the rules ask for dice, and tell of a broken rule. The rules themselves go on regardless:
 * whether a breach refuses the entry, warns, or stands as a ruling is the umpire's affair. */
#pragma once

#include "model/state.h"
#include "rules/common/roll.h"

/* The remedy for doing a second time what is done once. */
#define REMEDY_AMEND "halfbound log shows the earlier line, and amend LINE ENTRY changes it"

typedef struct Umpire Umpire;

struct Umpire {
    State *state;

    /* `test` fills in a test's result, and `contest` a contest's faces and winner. Each returns
     * false if its dice are missing, and the rule then skips that step. */
    bool (*test)(Umpire *umpire, const Unit *unit, Test *test);
    bool (*contest)(Umpire *umpire, Unit *const units[2], Contest *contest);

    /* Fills in the answer to any other roll. */
    void (*roll)(Umpire *umpire, Roll *roll);
    /* `unit` is the one at fault, or NULL. */
    void (*breach)(Umpire *umpire, const Unit *unit, const char *rule, const char *remedy);
};

/* Asks for the roll. False if there is neither a face nor a stated result. */
bool umpire_roll(Umpire *umpire, Roll *roll);

/* The face of a plain die; 0 if it is not to be had. */
int umpire_die(Umpire *umpire, RollKind kind, const char *whose, int faces);

/* Tells the umpire of a broken rule, and how the player could keep it. */
void umpire_object(Umpire *umpire, const Unit *unit, const char *remedy, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Objects to a unit that is destroyed or disbanded. */
void umpire_object_gone(Umpire *umpire, const Unit *unit, const char *remedy);

/* Objects unless the unit is on the table, and brings it into the battle if it was not in it. */
void umpire_check_present(Umpire *umpire, Unit *unit);

/* As umpire_check_present for two units, which must also be enemies. */
void umpire_check_enemies(Umpire *umpire, Unit *a, Unit *b);

/* Objects if a battle is open. */
void umpire_check_no_battle(Umpire *umpire);
