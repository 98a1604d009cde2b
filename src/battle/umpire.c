#include "battle/umpire.h"

void umpire_object(Umpire *umpire, const Unit *unit, const char *remedy, const char *format, ...)
{
    /* The journal has been warned of a stranger already, and nothing is known of it to object to.
     */
    if (unit && !unit->side)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *rule = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    umpire->breach(umpire, unit, rule, remedy);
}

void umpire_check_present(Umpire *umpire, Unit *unit)
{
    State *state = umpire->state;
    const Where where = state_where(state, unit);
    if (where == WHERE_GONE) {
        umpire_object(umpire, unit, "check the id", "%s is destroyed", unit->id);
    } else if (where == WHERE_AWAY) {
        umpire_object(umpire, unit, "check the id (for a reserve, overruling brings it on)",
                      "%s is not in this battle", unit->id);
        battle_enlist(state_open_battle(state), unit, &state->rules);
    }
}

void umpire_check_enemies(Umpire *umpire, Unit *a, Unit *b)
{
    umpire_check_present(umpire, a);
    umpire_check_present(umpire, b);
    const Battle *battle = state_open_battle(umpire->state);
    const int camp = battle_camp(battle, a->side);
    if (camp != NO_CAMP && camp == battle_camp(battle, b->side))
        umpire_object(umpire, b, "check the ids", "%s and %s are on the same side", a->id, b->id);
}
