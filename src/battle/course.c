#include "battle/course.h"

#include "battle/today.h"
#include "text/each.h"
#include "text/plain.h"

static void close_battle(State *state, Battle *battle, Result result)
{
    FOR_EACH (Participant, part, battle->participants) {
        part->today = today_end(state, part->unit);
        part->hits_after = part->unit->hits;
        part->unit->battles++;
        if (battle->sector)
            part->unit->sector = battle->sector;
    }
    state_record(state, EVENT_END, NULL, NULL);
    battle->result = result;
    FOR_EACH (Unit, unit, state->roster->units) {
        unit->markers = 0;
        unit->today = (Today){0};
        unit->owed_rest = unit->owed_rounds = true;
    }
}

/* Left until the next battle opens, so that cards and status show how the last one ended. */
static void recover(State *state, Unit *unit)
{
    const int shed = unit->owed_rest ? rulebook_share(unit->hits, state->rules.series.recovery) : 0;
    const bool refilled = unit->owed_rounds && unit->spent != 0;
    unit->owed_rest = unit->owed_rounds = false;
    unit->strains = state->campaign ? unit->strains : 0; /* on a map it takes a day of rest */
    if (unit_is_destroyed(unit, &state->rules) || (shed == 0 && !refilled))
        return;
    if (refilled)
        unit->spent = 0;
    state_mark_hits(state, EVENT_RECOVERY, unit, unit->hits - shed);
}

void course_open(Umpire *umpire, Battle *battle, const GPtrArray *units)
{
    State *state = umpire->state;
    Battle *earlier = state_open_battle(state);
    umpire_check_no_battle(umpire);
    if (earlier)
        close_battle(state, earlier, RESULT_UNFINISHED);
    battle->line = state->line;
    battle->boxes = rulebook_boxes(&state->rules);
    g_ptr_array_add(state->battles, battle);
    FOR_EACH (Unit, unit, state->roster->units)
        recover(state, unit);
    FOR_EACH (Unit, unit, units) {
        if (unit_is_destroyed(unit, &state->rules))
            umpire_object_gone(umpire, unit, "leave it out");
        else
            battle_enlist(battle, unit, &state->rules);
    }
    Event *event = state_record(state, EVENT_BATTLE, NULL, NULL);
    FOR_EACH (const Participant, part, battle->participants)
        event->opening[part->camp]++;
}

void course_end(Umpire *umpire, Result result, int winner, bool severe)
{
    State *state = umpire->state;
    Battle *battle = state_open_battle(state);
    g_autoptr(GPtrArray) marked = plain_strings();
    FOR_EACH (const Participant, part, battle->participants)
        if (part->unit->markers > 0 && state_where(state, part->unit) == WHERE_TABLE)
            g_ptr_array_add(marked, g_strdup(part->unit->id));
    if (marked->len > 0) {
        g_autofree char *list = plain_list(plain_items(marked), "and");
        umpire_object(umpire, NULL, "finish the half-bound with admin first",
                      "markers are still out on %s", list);
    }
    battle->winner = winner;
    battle->severe = severe;
    close_battle(state, battle, result);
}
