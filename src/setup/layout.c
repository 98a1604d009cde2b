#include "setup/layout.h"

#include "text/each.h"
#include "text/plain.h"

BattleType layout_type(const Battle *battle)
{
    if (battle->type != BATTLE_UNTYPED)
        return battle->type;
    return battle->sector ? BATTLE_POSITION : BATTLE_ENCOUNTER;
}

int layout_number(const Rulebook *rules, BattleType type, int face)
{
    return (face * rules->layout.plans[type] + D10 - 1) / D10;
}

void layout_choose(Umpire *umpire, const Plan *plan, int face)
{
    Battle *battle = state_open_battle(umpire->state);
    if (battle->laid_out)
        umpire_object(umpire, NULL, "undo or amend that entry",
                      "the table is already laid out as %s", battle->plan->name);
    battle->plan = plan;
    battle->laid_out = true;
    Event *event = state_record(umpire->state, EVENT_LAYOUT, NULL, NULL);
    event->layout.face = face;
    event->layout.plan = plan;
}

void layout_check_strength(Umpire *umpire)
{
    const Battle *battle = state_open_battle(umpire->state);
    const Rulebook *rules = &umpire->state->rules;
    if (battle->type != BATTLE_FORTIFIED || !rules->layout.limited)
        return;
    int stands[CAMPS] = {0};
    FOR_EACH (const Participant, part, battle->participants)
        stands[part->camp] += part->stands;
    const int held = stands[battle->defender];
    const int most =
        (int)((gint64)stands[!battle->defender] * rules->layout.defender / rules->layout.attacker);
    if (held <= most)
        return;
    g_autofree char *remedy = g_strdup_printf(
        "list those who fight with units=, leaving out %d stand%s of the defender's", held - most,
        plain_s(held - most));
    umpire_object(umpire, NULL, remedy,
                  "a fortified position may be held by %d/%d of the attacker's %d stands, which is "
                  "%d, not by %d",
                  rules->layout.defender, rules->layout.attacker, stands[!battle->defender], most,
                  held);
}
