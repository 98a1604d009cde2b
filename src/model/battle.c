#include "model/battle.h"

#include "base/each.h"

const char *const DIVISION_STATE_NAMES[] = {"steady", "shaken", "broken"};

Battle *battle_new(const char *name)
{
    Battle *battle = g_new0(Battle, 1);
    battle->name = name;
    battle->type = BATTLE_UNTYPED;
    battle->defender = 1;
    battle->winner = NO_CAMP;
    battle->hex = NO_HEX;
    battle->marched_in = -1;
    battle->last_line = NOW;
    for (int camp = 0; camp < CAMPS; camp++) {
        battle->camps[camp] = g_ptr_array_new();
        battle->unknown_sides[camp] = g_ptr_array_new();
        battle->headquarters[camp].considered_in = -1;
    }
    battle->arena = arena_new();
    battle->participants = g_ptr_array_new();
    battle->by_unit = g_ptr_array_new();
    battle->reserves = reserves_new(battle->arena);
    battle->divisions = g_array_new(FALSE, FALSE, sizeof(Division));
    battle->objectives = g_array_new(FALSE, FALSE, sizeof(Objective));
    battle->commands = g_array_new(FALSE, FALSE, sizeof(BattleCommand));
    battle->answers = g_array_new(FALSE, FALSE, sizeof(ChargeAnswer));
    return battle;
}

void battle_free(Battle *battle)
{
    for (int camp = 0; camp < CAMPS; camp++) {
        g_ptr_array_unref(battle->camps[camp]);
        g_ptr_array_unref(battle->unknown_sides[camp]);
    }
    g_ptr_array_unref(battle->participants);
    g_ptr_array_unref(battle->by_unit);
    reserves_clear(&battle->reserves);
    arena_free(battle->arena);
    g_array_unref(battle->divisions);
    g_array_unref(battle->objectives);
    g_array_unref(battle->commands);
    g_array_unref(battle->answers);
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
    return unit_look_up(battle->by_unit, unit);
}

Participant battle_new_participant(Unit *unit, int camp, const Rulebook *rules)
{
    return (Participant){.unit = unit,
                         .camp = camp,
                         .hits_before = unit->hits,
                         .hits_paid = unit->hits,
                         .stands = unit_stands(unit, rules),
                         .weight = unit_weight(unit, rules),
                         .command = NO_COMMAND,
                         .hit_in = -1,
                         .fought_in = -1,
                         .marched_in = -1,
                         .moved_in = -1,
                         .fired_in = -1,
                         .volleyed_in = -1,
                         .fragility = unit->fragility};
}

/* Units nearly always come division by division, so the search starts at the end. */
static int find_division(Battle *battle, const Unit *unit)
{
    const Division division = {unit_division(unit), unit->side, DIVISION_STEADY};
    if (!division.formation)
        return NO_DIVISION;
    for (guint i = battle->divisions->len; i-- > 0;)
        if (g_array_index(battle->divisions, Division, i).formation == division.formation)
            return (int)i;
    return (int)g_array_append_val(battle->divisions, division)->len - 1;
}

Participant *battle_enlist(Battle *battle, Unit *unit, const Rulebook *rules)
{
    Participant *participant = battle_participant(battle, unit);
    const int camp = battle_camp(battle, unit->side);
    if (participant || camp == NO_CAMP)
        return participant;
    if (unit->host)
        unit->host->attached -= MAX(unit->men, 0);
    unit->host = NULL;
    const Participant made = battle_new_participant(unit, camp, rules);
    participant = arena_add(battle->arena, &made, sizeof made);
    participant->division = find_division(battle, unit);
    participant->came_in = battle->half;
    participant->order = battle->enlisted++;
    g_ptr_array_add(battle->participants, participant);
    unit_file(battle->by_unit, unit, participant);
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
    unit_file(battle->by_unit, unit, NULL);
}

gint64 battle_weight(const Battle *battle, int camp)
{
    gint64 weight = 0;
    FOR_EACH (const Participant, part, battle->participants)
        weight += part->camp == camp ? part->weight : 0;
    return weight;
}

bool battle_has_begun(const Battle *battle)
{
    return battle->half > 0 || battle->engaged;
}

int battle_bound(int half)
{
    return half / CAMPS + 1;
}

/* A player who fights on past the usual night still has some bounds to come. */
int battle_night(const Battle *battle, const Rulebook *rules)
{
    enum { BOUNDS_TO_COME = 4 };
    const int bound = battle_bound(battle->half);
    return battle->bounds > 0              ? battle->bounds
           : bound <= rules->resolve.night ? rules->resolve.night
                                           : bound + BOUNDS_TO_COME;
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

BattleCommand *battle_command(const Battle *battle, int command)
{
    g_assert(command >= 0 && command < (int)battle->commands->len);
    return &g_array_index(battle->commands, BattleCommand, command);
}

Arm battle_command_arm(const Battle *battle, int command)
{
    int count[ARM_ARTILLERY + 1] = {0};
    FOR_EACH (const Participant, part, battle->participants)
        count[unit_identity(part->unit, battle->last_line).arm] += part->command == command;
    return count[ARM_CAVALRY] > count[ARM_INFANTRY] ? ARM_CAVALRY
           : count[ARM_INFANTRY] > 0                ? ARM_INFANTRY
                                                    : ARM_ARTILLERY;
}

int battle_table_width(const Battle *battle)
{
    return battle->plan ? battle->plan->width : USUAL_WIDTH;
}

int battle_table_depth(const Battle *battle)
{
    return battle->plan ? battle->plan->depth : USUAL_DEPTH;
}

char *battle_command_name(const Battle *battle, int command)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const BattleCommand *own = battle_command(battle, command);
    const int last = own->number % 10;
    if (own->formation)
        return g_strdup(own->formation->commander ? own->formation->commander
                                                  : own->formation->name);
    return g_strdup_printf("%d%s Group", own->number,
                           endings[last <= 3 && own->number / 10 != 1 ? last : 0]);
}
