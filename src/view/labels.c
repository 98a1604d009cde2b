#include "view/labels.h"

#include "text/plain.h"

#include <stdlib.h>
#include <string.h>

const char *label_short(const State *state, const Unit *unit)
{
    return unit->commander && !roster_name_is_unique(state->roster, unit) ? unit->commander
                                                                          : unit->name;
}

char *label_prose(const State *state, const Unit *unit)
{
    if (!unit->side)
        return g_strdup(unit->id);
    if (unit->commander && !strstr(unit->name, unit->commander))
        return g_strdup_printf("%s’s %s", unit->commander, unit->name);
    if (roster_name_is_unique(state->roster, unit))
        return g_strdup(unit->name);
    return g_strdup_printf("%s (%s)", unit->name, unit->id);
}

char *label_brief(const State *state, const Unit *unit)
{
    g_autoptr(GArray) meanings =
        roster_find(state->roster, unit->commander ? unit->commander : "", WHO_UNIT);
    const bool clear = meanings->len == 1 && g_array_index(meanings, Who, 0).unit == unit;
    return clear ? g_strdup(unit->commander) : label_prose(state, unit);
}

char *label_camp(const Battle *battle, int camp)
{
    return battle_camp_name(battle, camp, " and ");
}

char *label_half(const Battle *battle, int half)
{
    g_autofree char *active = label_camp(battle, battle_active(battle, half));
    return g_strdup_printf("bound %d, %s half", battle_bound(half), active);
}

char *label_result(const Battle *battle)
{
    if (battle->result != RESULT_WON)
        return g_strdup(battle->result == RESULT_DRAWN ? "A draw" : "Broken off");
    g_autofree char *winner = label_camp(battle, battle->winner);
    return g_strdup_printf("%s%s victory", battle->severe ? "Major " : "", winner);
}

char *label_allowance(Allowance allowance)
{
    return g_strdup_printf("%d unit%s %s", allowance.units, plain_s(allowance.units),
                           allowance.each_division ? "a division" : "in all");
}

char *label_count(int count)
{
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    if (count >= 0 && count < (int)G_N_ELEMENTS(words))
        return g_strdup(words[count]);
    return g_strdup_printf("%d", count);
}

char *label_signed(int number)
{
    return number == 0 ? g_strdup("0")
                       : g_strdup_printf("%s%d", number < 0 ? "−" : "+", abs(number));
}
