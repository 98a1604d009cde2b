#include "model/battle.h"

#include "text/each.h"
#include "text/plain.h"

Battle *battle_new(const char *name)
{
    Battle *battle = g_new0(Battle, 1);
    battle->name = plain_intern(name);
    battle->type = BATTLE_UNTYPED;
    battle->defender = 1;
    battle->winner = NO_CAMP;
    battle->hex = NO_HEX;
    for (int camp = 0; camp < CAMPS; camp++) {
        battle->camps[camp] = g_ptr_array_new();
        battle->lost_sides[camp] = g_ptr_array_new();
    }
    battle->participants = g_ptr_array_new_with_free_func(g_free);
    battle->by_unit = g_hash_table_new(NULL, NULL);
    battle->reserves = reserves_new();
    return battle;
}

void battle_free(Battle *battle)
{
    for (int camp = 0; camp < CAMPS; camp++) {
        g_ptr_array_unref(battle->camps[camp]);
        g_ptr_array_unref(battle->lost_sides[camp]);
    }
    g_ptr_array_unref(battle->participants);
    g_hash_table_unref(battle->by_unit);
    reserves_clear(&battle->reserves);
    g_free(battle);
}

int battle_camp(const Battle *battle, const Side *side)
{
    for (int camp = 0; camp < CAMPS; camp++)
        if (g_ptr_array_find(battle->camps[camp], side, NULL))
            return camp;
    return NO_CAMP;
}

Participant *battle_participant(const Battle *battle, const Unit *unit)
{
    return g_hash_table_lookup(battle->by_unit, unit);
}

Participant battle_part_for(Unit *unit, int camp, const Rulebook *rules)
{
    return (Participant){.unit = unit,
                         .camp = camp,
                         .hits_before = unit->hits,
                         .stands = unit_stands(unit, rules),
                         .fired_in = -1,
                         .volleyed_in = -1,
                         .fragility = unit->fragility};
}

Participant *battle_enlist(Battle *battle, Unit *unit, const Rulebook *rules)
{
    Participant *participant = battle_participant(battle, unit);
    const int camp = battle_camp(battle, unit->side);
    if (participant || camp == NO_CAMP)
        return participant;
    participant = g_new0(Participant, 1);
    *participant = battle_part_for(unit, camp, rules);
    participant->order = battle->enlisted++;
    g_ptr_array_add(battle->participants, participant);
    g_hash_table_insert(battle->by_unit, unit, participant);
    Reserve *reserve = reserves_find(&battle->reserves, unit);
    if (reserve) {
        reserve->stage = STAGE_ARRIVED;
        reserve->bound = battle_has_begun(battle) ? battle_bound(battle->half) : 0;
    }
    return participant;
}

void battle_withdraw(Battle *battle, const Unit *unit)
{
    g_ptr_array_remove(battle->participants, battle_participant(battle, unit));
    g_hash_table_remove(battle->by_unit, unit);
}

bool battle_has_begun(const Battle *battle)
{
    return battle->half > 0 || battle->engaged;
}

int battle_bound(int half)
{
    return half / CAMPS + 1;
}

int battle_active(const Battle *battle, int half)
{
    return (battle->first + half) % CAMPS;
}

char *battle_camp_name(const Battle *battle, int camp, const char *joiner)
{
    GString *name = g_string_new(NULL);
    FOR_EACH (const Side, side, battle->camps[camp])
        g_string_append_printf(name, "%s%s", name->len > 0 ? joiner : "", side->name);
    return g_string_free(name->len > 0 ? name : g_string_append(name, "Unknown"), FALSE);
}
