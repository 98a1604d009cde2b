#include "rules/battle/lifecycle.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/brigades.h"
#include "rules/battle/fragility_roll.h"
#include "rules/battle/generals.h"

static void close_battle(State *state, Battle *battle, Result result)
{
    FOR_EACH (Participant, part, battle->participants) {
        part->today = fragility_roll_end(state, part->unit);
        part->hits_after = part->unit->hits;
        part->gone = unit_is_destroyed(part->unit, &state->rules);
        part->unit->battles++;
        if (battle->sector)
            part->unit->sector = battle->sector;
    }
    generals_turn_up(state);
    state_record(state, EVENT_END, NULL, NULL);
    battle->result = result;
    battle->last_line = state->line;
    FOR_EACH (Unit, unit, state->roster->units) {
        unit->markers = 0;
        unit->today = (FragilityRoll){0};
        unit->owed_rest = unit->owed_rounds = true;
    }
}

/* Units recover only as the next battle opens, so that cards and status show how the last ended. */
static void recover(State *state, Unit *unit)
{
    const int shed = unit->owed_rest ? rulebook_share(unit->hits, state->rules.series.recovery) : 0;
    const bool refilled = unit->owed_rounds && unit->spent != 0;
    unit->states = unit->owed_rest ? NULL : unit->states;
    unit->owed_rest = unit->owed_rounds = false;
    unit->strains = state->campaign ? unit->strains : 0; /* a campaign needs a turn of rest */
    if (unit_is_destroyed(unit, &state->rules) || (shed == 0 && !refilled))
        return;
    if (refilled)
        unit->spent = 0;
    state_mark_hits(state, EVENT_RECOVERY, unit, unit->hits - shed);
}

void lifecycle_open_battle(Umpire *umpire, Battle *battle, const GPtrArray *units)
{
    State *state = umpire->state;
    Battle *earlier = state_open_battle(state);
    umpire_check_no_battle(umpire);
    if (earlier) {
        close_battle(state, earlier, RESULT_UNFINISHED);
        brigades_disband(state, earlier);
    }
    battle->line = state->line;

    g_ptr_array_add(state->battles, battle);
    FOR_EACH (Unit, unit, state->roster->units)
        recover(state, unit);
    FOR_EACH (Unit, unit, units) {
        if (unit_is_destroyed(unit, &state->rules))
            umpire_object_gone(umpire, unit, "leave it out");
        else if (!unit->part_of)
            battle_enlist(battle, unit, &state->rules);
    }
    state_record(state, EVENT_BATTLE, NULL, NULL);
    battle->scale =
        battle->scale == SUITABLE_SCALE ? brigades_suitable_scale(state) : battle->scale;
    brigades_form(state);
    roster_note_everything(state->roster);
    FOR_EACH (const Participant, part, battle->participants)
        battle->opening[part->camp]++;
}

void lifecycle_end_battle(Umpire *umpire, Result result, int winner, bool severe)
{
    g_assert(result != RESULT_OPEN && (result == RESULT_WON) == (winner != NO_CAMP));
    State *state = umpire->state;
    Battle *battle = state_open_battle(state);
    g_autoptr(GPtrArray) marked = strings_new();
    FOR_EACH (const Participant, part, battle->participants)
        if (part->unit->markers > 0 && state_where(state, part->unit) == WHERE_TABLE)
            g_ptr_array_add(marked, g_strdup(part->unit->id));
    if (marked->len > 0) {
        g_autofree char *list = text_list(strings_items(marked), "and");
        umpire_object(umpire, NULL, "finish the half-bound with admin first",
                      "markers are still out on %s", list);
    }
    battle->winner = winner;
    battle->severe = severe;
    close_battle(state, battle, result);
}
