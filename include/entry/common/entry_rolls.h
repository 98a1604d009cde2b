/* Dice other than those of tests and melees. An entry offers the dice that its words give, calls
 * the rule, which takes them through the umpire, and then stores the dice that were taken. */
#pragma once

#include "entry/common/parse_dice.h"

void entry_rolls_init(Entry *entry);
void entry_rolls_clear(Entry *entry);

/* Forgets the dice offered and the rolls made so far. */
void entry_rolls_reset(Entry *entry);

/* Offers `given` for the next roll of this kind by `whose`: a unit, force, side or nation, or NULL
 * for any. A roll with no offer is missing, unless the entry ends in `roll`. */
void entry_offer_roll(Entry *entry, RollKind kind, const char *whose, GivenRoll given);
void entry_offer_die(Entry *entry, RollKind kind, GivenDie die);

/* Offers a list (GivenDie) for any number of rolls, as given_die_at reads it. */
void entry_offer_dice(Entry *entry, RollKind kind, const char *whose, const GArray *dice);

/* Takes back the next offer that no rule took; all zero if there is none. */
GivenDie entry_withdraw_die(Entry *entry, RollKind kind, const char *whose);

/* A roll that the rules asked for. */
typedef struct {
    RollKind kind;
    const char *whose; /* NULL for a pile, whose name does not outlast the rule */
    GivenRoll given;   /* with its face, if the program rolled it */
    int result;
} MadeRoll;

/* The last roll of this kind; all zero if the rules asked for none. */
MadeRoll entry_last_roll(const Entry *entry, RollKind kind);

/* Counts a die that the program rolled but the stored line omits, so that it is not used again. */
void entry_count_die(Entry *entry, RollKind kind, const char *whose);
