/* The stored words for the dice of a turn, whether their own entry rolled them or `next` did. */
#pragma once

#include "entry/common/entry.h"

/* Each adds to the stored line the rolls of its kind that the rules made during this entry. */
void store_weather(Entry *entry);
void store_activations(Entry *entry);
void store_reaction(Entry *entry);
void store_efficiencies(Entry *entry);
void store_initiative(Entry *entry);

/* The last roll for a plan: "3:2" for the die and the plan's number, or "+2" with no die. */
char *plan_roll_text(const Entry *entry);
