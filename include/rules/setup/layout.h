/* The type of a battle, and its table plan. */
#pragma once

#include "rules/common/umpire.h"

/* Which of that type's plans a face of the d10 picks. */
int layout_number(const Rulebook *rules, BattleType type, int face);

/* `face` is 0 for a plan that was chosen. */
void layout_choose(Umpire *umpire, const TablePlan *plan, int face);

/* Objects if the open battle's defender is too strong for a fortified position. */
void layout_check_strength(Umpire *umpire);

/* The key of the plan that the d10 picks for the open battle; NULL if the die is missing. */
char *layout_roll(Umpire *umpire);

/* A battle given no type is a position if it is on the grid, and otherwise an encounter. */
BattleType layout_type(const Battle *battle);

/* Whether the two sides come to the field on equal terms. */
bool layout_is_encounter(const Battle *battle);

/* The most stands that may defend this battle against so many. */
gint64 layout_most_defenders(const Rulebook *rules, const Battle *battle, gint64 attackers);
