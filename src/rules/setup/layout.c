#include "rules/setup/layout.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"
#include "rules/table/positions.h"

BattleType layout_type(const Battle *battle)
{
    if (battle->type != BATTLE_UNTYPED)
        return battle->type;
    return battle->sector ? BATTLE_POSITION : BATTLE_ENCOUNTER;
}

/* The defender has been there to take any objective that he holds. */
bool layout_is_encounter(const Battle *battle)
{
    for (guint i = 0; i < battle->objectives->len; i++)
        if (!g_array_index(battle->objectives, Objective, i).for_general)
            return false;
    return (battle->plan && battle->plan->type != BATTLE_UNTYPED
                ? battle->plan->type
                : layout_type(battle)) == BATTLE_ENCOUNTER;
}

int layout_number(const Rulebook *rules, BattleType type, int face)
{
    g_assert(type != BATTLE_UNTYPED && face >= 1 && face <= D10);
    return (face * rules->layout.plans[type] + D10 - 1) / D10;
}

void layout_choose(Umpire *umpire, const TablePlan *plan, int face)
{
    Battle *battle = state_open_battle(umpire->state);
    if (battle->laid_out)
        umpire_object(umpire, NULL, REMEDY_AMEND, "the table is already laid out as %s",
                      battle->plan->name);
    battle->plan = plan;
    battle->laid_out = true;
    battle->from_map = false;
    positions_fit_ground(umpire->state);
    ending_use_plan_objectives(battle);
    if (generals_command_in(battle))
        ending_add_generals_objectives(battle);
    Event *event = state_record(umpire->state, EVENT_LAYOUT, NULL, NULL);
    event->layout.face = face;
    event->layout.plan = plan;
}

gint64 layout_most_defenders(const Rulebook *rules, const Battle *battle, gint64 attackers)
{
    return battle->type == BATTLE_FORTIFIED && rules->layout.limited
               ? attackers * rules->layout.defender / rules->layout.attacker
               : G_MAXINT64;
}

void layout_check_strength(Umpire *umpire)
{
    const Battle *battle = state_open_battle(umpire->state);
    const Rulebook *rules = &umpire->state->rules;
    if (battle->type != BATTLE_FORTIFIED)
        return;
    /* Brigades that were formed from men count by their men, so that no rounding tells. */
    const gint64 each = battle->scale ? rules->stands.men_each : 1;
    gint64 attackers = 0;
    gint64 defenders = 0;
    FOR_EACH (const Participant, part, battle->participants)
        *(part->camp == battle->defender ? &defenders : &attackers) +=
            battle->scale ? part->weight : part->stands;
    if (defenders <= layout_most_defenders(rules, battle, attackers))
        return;
    const int held = (int)((defenders + each - 1) / each);
    const int most = (int)(layout_most_defenders(rules, battle, attackers) / each);
    g_autofree char *remedy = g_strdup_printf(
        "list those who fight with units=, leaving out %d stand%s of the defender's", held - most,
        plural_s(held - most));
    umpire_object(umpire, NULL, remedy,
                  "a fortified position may be held by %d/%d of the attacker's %d stands, which is "
                  "%d, not by %d",
                  rules->layout.defender, rules->layout.attacker, (int)(attackers / each), most,
                  held);
}

char *layout_roll(Umpire *umpire)
{
    const BattleType type = layout_type(state_open_battle(umpire->state));
    const int face = umpire_die(umpire, ROLL_LAYOUT, NULL, D10);
    return face ? table_plan_key(type, layout_number(&umpire->state->rules, type, face)) : NULL;
}
