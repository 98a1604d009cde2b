#include "rules/common/umpire.h"

bool umpire_roll(Umpire *umpire, Roll *roll)
{
    umpire->roll(umpire, roll);
    g_assert(roll->face >= 0 && (!roll->results || roll->face <= D6));
    return roll->face || roll->stated;
}

int umpire_die(Umpire *umpire, RollKind kind, const char *whose, int faces)
{
    Roll roll = {.kind = kind, .whose = whose, .faces = faces};
    umpire_roll(umpire, &roll);
    return roll.face;
}

void umpire_object(Umpire *umpire, const Unit *unit, const char *remedy, const char *format, ...)
{
    /* An unknown unit has been warned of already, and nothing is known of it to object to. */
    if (unit && !unit->side)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *rule = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    umpire->breach(umpire, unit, rule, remedy);
}

void umpire_object_gone(Umpire *umpire, const Unit *unit, const char *remedy)
{
    umpire_object(umpire, unit, remedy, "%s %s", unit->id,
                  unit_is_disbanded(unit) ? "has disbanded" : "is destroyed");
}

void umpire_check_present(Umpire *umpire, Unit *unit)
{
    g_assert(state_open_battle(umpire->state));
    State *state = umpire->state;
    Battle *battle = state_open_battle(state);
    switch (state_where(state, unit)) {
    case WHERE_TABLE:
        return;
    case WHERE_GONE:
        umpire_object_gone(umpire, unit, "check the id");
        return;
    case WHERE_MARCHING:
        umpire_object(umpire, unit, "wait for it (overruling brings it on now)",
                      "%s is marching to the guns, and comes on in bound %d", unit->id,
                      reserves_find(&battle->reserves, unit)->bound);
        break;
    case WHERE_HIDDEN:
        umpire_object(umpire, unit, "check the id (overruling brings it on)",
                      "the card of %s is face down", unit->id);
        break;
    case WHERE_AWAY:
        umpire_object(umpire, unit, "check the id (for a reserve, overruling brings it on)",
                      "%s is not in this battle", unit->id);
        break;
    }
    battle_enlist(battle, unit, &state->rules);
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

void umpire_check_no_battle(Umpire *umpire)
{
    const Battle *battle = state_open_battle(umpire->state);
    if (battle)
        umpire_object(umpire, NULL, "close it first with end winner=SIDE or end draw",
                      "the battle %s has not ended", battle->name);
}
