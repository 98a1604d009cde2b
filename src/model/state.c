#include "model/state.h"

#include "base/each.h"

struct FormerRules {
    Rulebook rules;
    int changed_in;             /* the journal line */
    const FormerRules *earlier; /* or NULL */
};

State *state_new(const Rulebook *rules, Pool *rules_pool, guint64 seed)
{
    State *state = g_new0(State, 1);
    state->title = "";
    state->rules = *rules;
    state->pool = pool_new(rules_pool);
    state->roster = roster_new(state->pool);
    state->plans = table_plans_new();
    state->battles = g_ptr_array_new_with_free_func((GDestroyNotify)battle_free);
    state->events = g_array_new(FALSE, TRUE, sizeof(Event));
    state->keeps_events = true;
    state->dice = dice_new(seed);
    state->marked = g_ptr_array_new();
    return state;
}

void state_free(State *state)
{
    g_clear_pointer(&state->grid, grid_unref);
    table_plans_clear(&state->plans);
    g_clear_pointer(&state->campaign, campaign_free);
    g_ptr_array_unref(state->battles);
    roster_free(state->roster);
    g_array_unref(state->events);
    dice_free(state->dice);
    g_ptr_array_unref(state->marked);
    pool_unref(state->pool);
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

static Exposure exposure_of(const State *state, const Side *side, const Force *force)
{
    if (!state->campaign || !side || side != state->campaign->veiled)
        return EXPOSURE_OWN;
    return force && force->seen == SEEN_IN_CONTACT ? EXPOSURE_CONTACT : EXPOSURE_HIDDEN;
}

static void drop_past_events(State *state)
{
    Event *events = (Event *)state->events->data;
    guint kept = state->notes_kept;
    for (guint i = kept; i < state->events->len; i++)
        if (events[i].kind == EVENT_NOTE)
            events[kept++] = events[i];
    g_array_set_size(state->events, state->notes_kept = kept);
}

Event *state_record(State *state, EventKind kind, const Unit *unit, const Unit *other)
{
    if (!state->keeps_events)
        return &state->unkept;
    if (kind == EVENT_BATTLE && state->drops_past_events && !state->campaign)
        drop_past_events(state);
    g_array_set_size(state->events, state->events->len + 1);
    Event *event = &g_array_index(state->events, Event, state->events->len - 1);
    event->kind = kind;
    event->line = state->line;
    event->turn = state->campaign ? state->campaign->turn : 0;
    event->battle = state_latest_battle(state);
    event->half = event->battle ? event->battle->half : 0;
    event->in_battle = state_open_battle(state) != NULL;
    event->exposure = unit ? exposure_of(state, unit->side, unit->force) : EXPOSURE_OWN;
    event->unit = unit;
    event->other = other;

    return event;
}

const Event *state_event(const State *state, guint index)
{
    g_assert(index < state->events->len);
    return &g_array_index(state->events, Event, index);
}

const char *state_keep(State *state, const char *text)
{
    return pool_text(state->pool, text);
}

void state_set_markers(State *state, Unit *unit, int markers)
{
    if (markers > 0 && !unit->marked)
        g_ptr_array_add(state->marked, unit);
    unit->marked |= markers > 0;
    unit->markers = markers;
}

Event *state_mark_hits(State *state, EventKind kind, Unit *unit, int hits)
{
    const Rulebook *rules = &state->rules;
    const int boxes = unit_boxes(unit, rules, NOW);
    const int before = MIN(unit->hits, boxes);
    unit->hits = MIN(hits, boxes);
    unit->part_hit = 0;
    if (unit->force)
        roster_note_force(state->roster, unit->force);
    const SheetBlock block = unit_block(unit, rules);

    Event *event = state_record(state, kind, unit, NULL);
    event->hits.side = unit->side;
    event->hits.before = before;
    event->hits.after = unit->hits;
    event->hits.boxes = boxes;
    event->hits.has_morale = !rulebook_is_own(rules);
    event->hits.morale_before = rulebook_block(rules, before).morale;
    event->hits.morale_after = block.morale;
    event->hits.to_next_block = block.ends_at - unit->hits;
    event->hits.next_morale =
        block.ends_at < boxes ? rulebook_block(rules, block.ends_at).morale : UNSTATED;
    event->hits.destroyed = unit_is_destroyed(unit, rules);

    const Battle *battle = state_open_battle(state);
    Participant *participant = battle ? battle_participant(battle, unit) : NULL;
    if (participant) {
        participant->destroyed = event->hits.destroyed;
        participant->hit_in = unit->hits > before ? battle->half : participant->hit_in;
    }
    return event;
}

Event *state_mark_sheet_hits(State *state, Unit *unit, int more)
{
    const int sheet = rulebook_boxes(&state->rules);
    const int parts =
        unit->hits * sheet + unit->part_hit + more * unit_boxes(unit, &state->rules, NOW);
    Event *event = state_mark_hits(state, EVENT_HITS, unit, parts / sheet);
    unit->part_hit = event->hits.destroyed ? 0 : parts % sheet;
    return event;
}

void state_keep_identity(State *state, Unit *unit)
{
    const FormerIdentity former = {unit_identity(unit, NOW), state->line, unit->former};
    unit->former = pool_take(state->pool, g_memdup2(&former, sizeof former));
    roster_renamed(state->roster);
}

const Rulebook *state_rules_at(const State *state, int line)
{
    const Rulebook *rules = &state->rules;
    for (const FormerRules *former = state->former_rules; former && former->changed_in > line;
         former = former->earlier)
        rules = &former->rules;
    return rules;
}

void state_change_rules(State *state, const Rulebook *rules)
{

    const FormerRules former = {state->rules, state->line, state->former_rules};
    state->former_rules = pool_take(state->pool, g_memdup2(&former, sizeof former));
    state->rules = *rules;
    roster_note_everything(state->roster);
    FOR_EACH (Unit, unit, state->roster->units) {
        const int boxes = unit_boxes(unit, rules, NOW);
        unit->part_hit = boxes == unit_boxes(unit, &former.rules, NOW) ? unit->part_hit : 0;
        if (unit->hits >= unit_boxes(unit, &former.rules, NOW))
            unit->hits = boxes;
        else if (unit->hits >= boxes)
            state_mark_hits(state, EVENT_HITS, unit, boxes);
    }
}

Event *state_record_campaign(State *state, CampaignEvent event)
{
    g_assert(state->campaign);
    event.side = event.force ? event.force->side : event.side;
    if (event.force && event.force->leaders->len > 0)
        event.leader = g_array_index(event.force->leaders, Leader, 0).name;
    Event *recorded = state_record(state, EVENT_CAMPAIGN, NULL, NULL);
    recorded->campaign = event;
    recorded->exposure = exposure_of(state, event.side, event.force);
    return recorded;
}

const Reserve *state_guns_march(const State *state, const Unit *unit)
{
    return state_where(state, unit) == WHERE_MARCHING
               ? reserves_find(&state_open_battle(state)->reserves, unit)
               : NULL;
}
