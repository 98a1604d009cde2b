#include "model/state.h"

#include "text/each.h"

enum { STRING_BLOCK = 4096 };

State *state_new(const Rulebook *rules, guint64 seed)
{
    State *state = g_new0(State, 1);
    state->title = "";
    state->rules = *rules;
    state->roster = roster_new();
    state->plans = plans_new();
    state->battles = g_ptr_array_new_with_free_func((GDestroyNotify)battle_free);
    state->events = g_array_new(FALSE, TRUE, sizeof(Event));
    state->dice = dice_new(seed);
    state->marked = g_hash_table_new(NULL, NULL);
    state->strings = g_string_chunk_new(STRING_BLOCK);
    return state;
}

void state_free(State *state)
{
    roster_free(state->roster);
    g_clear_pointer(&state->grid, grid_free);
    plans_free(state->plans);
    g_clear_pointer(&state->campaign, campaign_free);
    g_ptr_array_unref(state->battles);
    g_array_unref(state->events);
    dice_free(state->dice);
    g_hash_table_unref(state->marked);
    g_string_chunk_free(state->strings);
    g_free(state);
}

Battle *state_latest_battle(const State *state)
{
    return state->battles->len > 0 ? g_ptr_array_index(state->battles, state->battles->len - 1)
                                   : NULL;
}

Battle *state_open_battle(const State *state)
{
    Battle *battle = state_latest_battle(state);
    return battle && battle->result == RESULT_OPEN ? battle : NULL;
}

Where state_where(const State *state, const Unit *unit)
{
    if (unit_is_destroyed(unit, &state->rules))
        return WHERE_GONE;
    const Battle *battle = state_open_battle(state);
    if (battle && battle_participant(battle, unit))
        return WHERE_TABLE;
    const Reserve *reserve = battle ? reserves_find(&battle->reserves, unit) : NULL;
    if (reserve && reserve->pile)
        return WHERE_HIDDEN;
    return reserve && reserve->stage == STAGE_ON_THE_ROAD ? WHERE_MARCHING : WHERE_AWAY;
}

Event *state_record(State *state, EventKind kind, const Unit *unit, const Unit *other)
{
    g_array_set_size(state->events, state->events->len + 1);
    Event *event = &g_array_index(state->events, Event, state->events->len - 1);
    event->kind = kind;
    event->line = state->line;
    event->turn = state->campaign ? state->campaign->turn : 0;
    event->battle = state_latest_battle(state);
    event->half = event->battle ? event->battle->half : 0;
    event->in_battle = state_open_battle(state) != NULL;
    event->unit = unit;
    event->other = other;
    return event;
}

const Event *state_event(const State *state, guint index)
{
    return &g_array_index(state->events, Event, index);
}

const char *state_keep(State *state, const char *text)
{
    return g_string_chunk_insert(state->strings, text);
}

void state_set_markers(State *state, Unit *unit, int markers)
{
    if (markers > 0)
        g_hash_table_add(state->marked, unit);
    unit->markers = markers;
}

Event *state_mark_hits(State *state, EventKind kind, Unit *unit, int hits)
{
    const Rulebook *rules = &state->rules;
    const int boxes = rulebook_boxes(rules);
    const int before = MIN(unit->hits, boxes);
    unit->hits = MIN(hits, boxes);
    const Block block = rulebook_block(rules, unit->hits);

    Event *event = state_record(state, kind, unit, NULL);
    event->hits.before = before;
    event->hits.after = unit->hits;
    event->hits.morale_before = rulebook_block(rules, before).morale;
    event->hits.morale_after = block.morale;
    event->hits.to_next_block = block.ends_at - unit->hits;
    event->hits.next_morale =
        block.ends_at < boxes ? rulebook_block(rules, block.ends_at).morale : UNSTATED;
    event->hits.destroyed = unit_is_destroyed(unit, rules);

    const Battle *battle = state_open_battle(state);
    Participant *participant = battle ? battle_participant(battle, unit) : NULL;
    if (participant)
        participant->destroyed = event->hits.destroyed;
    return event;
}

void state_change_rules(State *state, const Rulebook *rules)
{
    const int before = rulebook_boxes(&state->rules);
    const int boxes = rulebook_boxes(rules);
    state->rules = *rules;
    FOR_EACH (Unit, unit, state->roster->units) {
        if (unit->hits >= before)
            unit->hits = boxes;
        else if (unit->hits >= boxes)
            state_mark_hits(state, EVENT_HITS, unit, boxes);
    }
}

Tiding *state_report(State *state, EventKind kind, const Force *force)
{
    Tiding *tiding = &state_record(state, kind, NULL, NULL)->tiding;
    *tiding =
        (Tiding){.force = force, .side = force ? force->side : NULL, .from = NO_HEX, .to = NO_HEX};
    return tiding;
}
