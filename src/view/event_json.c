#include "view/event_json.h"

#include "battle/melee.h"
#include "view/log.h"

static const char *const EVENT_NAMES[] = {
    [EVENT_BATTLE] = "battle",   [EVENT_OPPORTUNITY] = "opportunity",
    [EVENT_FIRE] = "fire",       [EVENT_ROUND] = "round",
    [EVENT_CONTACT] = "contact", [EVENT_TEST] = "test",
    [EVENT_TIE] = "tie",         [EVENT_MELEE] = "melee",
    [EVENT_WON] = "won",         [EVENT_HITS] = "hits",
    [EVENT_HALF] = "half",       [EVENT_NOTE] = "note",
    [EVENT_END] = "end",         [EVENT_RECOVERY] = "recovery",
    [EVENT_SET] = "set",         [EVENT_RULE] = "rule",
    [EVENT_RULING] = "ruling",
};

static const char *const TERM_KEYS[TERM_COUNT] = {
    [TERM_MARKERS] = "markers",   [TERM_CLASS] = "class",     [TERM_STANDS] = "stands",
    [TERM_BATTERY] = "battery",   [TERM_HELD] = "held",       [TERM_CAUGHT] = "caught",
    [TERM_CATCHING] = "catching", [TERM_SUPPORT] = "support", [TERM_FREE] = "free",
};

static const char *id_of(const Unit *unit)
{
    return unit ? unit->id : NULL;
}

static json_t *test_json(const Event *event)
{
    const Test *test = &event->test;
    json_t *modifiers = json_object();
    for (int term = 0; term < TERM_COUNT; term++)
        if (test->reckoned && test->terms[term] != 0)
            json_object_set_new(modifiers, TERM_KEYS[term], json_integer(test->terms[term]));
    return json_pack("{ss ss si so so so sb si}", "unit", event->unit->id, "phase",
                     TEST_NAMES[test->kind], "morale", test->morale, "modifiers", modifiers,
                     "level", tree_number_if(test->reckoned, test->level), "roll",
                     tree_number_if(test->verdict.roll > 0, test->verdict.roll), "passed",
                     test->verdict.passed, "markers", test->markers_after);
}

static json_t *contest_json(const Event *event)
{
    const Contest *contest = &event->contest;
    const char *const ids[] = {event->unit->id, event->other->id};
    const int products[] = {melee_product(contest, 0), melee_product(contest, 1)};
    const bool thrown = contest->faces[0] > 0;
    return json_pack("{ss ss so so so ss?}", "attacker", ids[0], "defender", ids[1], "multipliers",
                     tree_numbers(contest->multipliers, 2), "rolls",
                     thrown ? tree_numbers(contest->faces, 2) : json_null(), "products",
                     thrown ? tree_numbers(products, 2) : json_null(), "winner",
                     contest->winner == TIE ? NULL : ids[contest->winner]);
}

static json_t *hits_json(const Event *event)
{
    return json_pack("{ss si si so sb}", "unit", event->unit->id, "before", event->hits.before,
                     "hits", event->hits.after, "morale",
                     tree_number_if(!event->hits.destroyed, event->hits.morale_after), "destroyed",
                     event->hits.destroyed);
}

static json_t *note_json(const State *state, const Event *event)
{
    json_t *ids = json_array();
    g_autoptr(GPtrArray) units = log_units_in_note(state, event->text);
    for (guint i = 0; i < units->len; i++)
        json_array_append_new(ids, json_string(id_of(units->pdata[i])));
    return json_pack("{ss so}", "text", event->text, "units", ids);
}

static json_t *details_json(const State *state, const Event *event)
{
    const Battle *battle = event->battle;
    switch (event->kind) {
    case EVENT_BATTLE:
        return json_pack("{ss}", "name", battle->name);
    case EVENT_OPPORTUNITY:
        return json_pack("{si si sb}", "roll", event->opportunity.face, "allowed",
                         event->opportunity.allowance.units, "each_division",
                         event->opportunity.allowance.each_division);
    case EVENT_FIRE:
        return json_pack("{ss ss sb sb}", "firer", event->unit->id, "target", event->other->id,
                         "barrage", event->fire.barrage, "held", event->fire.held);
    case EVENT_ROUND:
        return json_pack("{ss si}", "unit", event->unit->id, "ammo", event->rounds_left);
    case EVENT_CONTACT:
        return json_pack("{ss ss ss? s[s?s?]}", "attacker", event->unit->id, "defender",
                         event->other->id, "caught", id_of(event->contact.caught), "support",
                         id_of(event->contact.supporters[0]), id_of(event->contact.supporters[1]));
    case EVENT_TEST:
        return test_json(event);
    case EVENT_TIE:
    case EVENT_MELEE:
        return contest_json(event);
    case EVENT_WON:
        return json_pack("{ss ss}", "winner", event->unit->id, "loser", event->other->id);
    case EVENT_HITS:
    case EVENT_RECOVERY:
        return hits_json(event);
    case EVENT_HALF:
        return json_pack(
            "{si so}", "bound", battle_bound(event->half + 1), "active",
            tree_take(battle_camp_name(battle, battle_active(battle, event->half + 1), "+")));
    case EVENT_NOTE:
        return note_json(state, event);
    case EVENT_END:
        return json_pack("{so sb}", "winner",
                         tree_take(battle->winner == NO_CAMP
                                       ? NULL
                                       : battle_camp_name(battle, battle->winner, "+")),
                         "severe", battle->severe);
    case EVENT_SET:
        return json_pack("{ss ss ss}", "unit", event->unit->id, "key", event->change.key, "value",
                         event->change.value);
    case EVENT_RULE:
        return json_pack("{ss ss ss}", "key", event->change.key, "value", event->change.value,
                         "was", event->change.was);
    case EVENT_RULING:
        return json_pack("{ss}", "text", event->text);
    }
    return json_object();
}

json_t *events_json(const State *state, guint from, guint to)
{
    json_t *list = json_array();
    for (guint i = from; i < to; i++) {
        const Event *event = state_event(state, i);
        json_t *object =
            json_pack("{ss si}", "event", EVENT_NAMES[event->kind], "line", event->line);
        json_object_update_new(object, details_json(state, event));
        json_array_append_new(list, object);
    }
    return list;
}
