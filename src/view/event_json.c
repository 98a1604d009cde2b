#include "view/event_json.h"

#include "battle/melee.h"
#include "view/log.h"
#include "view/status.h"
#include "view/tidings.h"

static const char *const EVENT_NAMES[] = {
    [EVENT_BATTLE] = "battle",
    [EVENT_OPPORTUNITY] = "opportunity",
    [EVENT_FIRE] = "fire",
    [EVENT_ROUND] = "round",
    [EVENT_CONTACT] = "contact",
    [EVENT_TEST] = "test",
    [EVENT_TIE] = "tie",
    [EVENT_MELEE] = "melee",
    [EVENT_WON] = "won",
    [EVENT_HITS] = "hits",
    [EVENT_HALF] = "half",
    [EVENT_NOTE] = "note",
    [EVENT_END] = "end",
    [EVENT_RECOVERY] = "recovery",
    [EVENT_SET] = "set",
    [EVENT_RULE] = "rule",
    [EVENT_RULING] = "ruling",
    [EVENT_LAYOUT] = "layout",
    [EVENT_GUNS] = "guns",
    [EVENT_STRAIN] = "strain",
    [EVENT_CALL] = "call",
    [EVENT_ATTEMPT] = "attempt",
    [EVENT_ARRIVAL] = "arrival",
    [EVENT_RETREAT] = "retreat",
    [EVENT_FACE_DOWN] = "face_down",
    [EVENT_TODAY] = "today",
    [EVENT_REVIEW] = "review",
    [EVENT_ADD] = "add",
    [EVENT_CHOICE] = "choice",
    [EVENT_TURN] = "turn",
    [EVENT_WEATHER] = "weather",
    [EVENT_INITIATIVE] = "initiative",
    [EVENT_ACTIVATION] = "activation",
    [EVENT_MOVE] = "move",
    [EVENT_CROSSING] = "crossing",
    [EVENT_ORDER] = "order",
    [EVENT_HALT] = "halt",
    [EVENT_MEETING] = "meeting",
    [EVENT_TAKEN] = "taken",
    [EVENT_DETACH] = "detach",
    [EVENT_JOIN] = "join",
    [EVENT_MEN] = "men",
    [EVENT_CANNON] = "guns_held",
    [EVENT_FOOD] = "food",
    [EVENT_SUPPLY] = "supply",
    [EVENT_RECRUITING] = "recruiting",
    [EVENT_WORN] = "worn",
    [EVENT_RESTED] = "rested",
    [EVENT_GAUGE] = "gauge",
    [EVENT_DEFECTION] = "defection",
    [EVENT_FIGHT] = "fight",
    [EVENT_SIEGE] = "siege",
    [EVENT_CAPTURE] = "capture",
    [EVENT_STRATEGY] = "strategy",
    [EVENT_PLAN] = "plan",
    [EVENT_REACTION] = "reaction",
    [EVENT_COURIERS] = "couriers",
    [EVENT_COURIER] = "courier",
    [EVENT_EFFICIENCY] = "efficiency",
    [EVENT_MUSTER] = "muster",
    [EVENT_STOP] = "stop",
    [EVENT_INVASION] = "invasion",
    [EVENT_NEWS] = "news",
    [EVENT_VICTORY] = "victory",
    [EVENT_QUALITY] = "quality",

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
    return TREE({"unit", tree_string(event->unit->id)},
                {"phase", tree_string(TEST_NAMES[test->kind])},
                {"morale", json_integer(test->morale)}, {"modifiers", modifiers},
                {"level", tree_number_if(test->reckoned, test->level)},
                {"roll", tree_number_if(test->verdict.roll > 0, test->verdict.roll)},
                {"passed", json_boolean(test->verdict.passed)},
                {"markers", json_integer(test->markers_after)});
}

static json_t *contest_json(const Event *event)
{
    const Contest *contest = &event->contest;
    const char *const ids[] = {event->unit->id, event->other->id};
    const int products[] = {melee_product(contest, 0), melee_product(contest, 1)};
    const bool thrown = contest->faces[0] > 0;
    return TREE({"attacker", tree_string(ids[0])}, {"defender", tree_string(ids[1])},
                {"multipliers", tree_numbers(contest->multipliers, 2)},
                {"rolls", thrown ? tree_numbers(contest->faces, 2) : json_null()},
                {"products", thrown ? tree_numbers(products, 2) : json_null()},
                {"winner", tree_string(contest->winner == TIE ? NULL : ids[contest->winner])});
}

static json_t *hits_json(const Event *event)
{
    return TREE({"unit", tree_string(event->unit->id)},
                {"before", json_integer(event->hits.before)},
                {"hits", json_integer(event->hits.after)},
                {"morale", tree_number_if(!event->hits.destroyed, event->hits.morale_after)},
                {"destroyed", json_boolean(event->hits.destroyed)});
}

static json_t *note_json(const State *state, const Event *event)
{
    json_t *ids = json_array();
    g_autoptr(GPtrArray) units = log_units_in_note(state, event->text);
    for (guint i = 0; i < units->len; i++)
        json_array_append_new(ids, tree_string(id_of(units->pdata[i])));
    return TREE({"text", tree_string(event->text)}, {"units", ids});
}

static json_t *draw_json(const Event *event)
{
    const Draw *draw = &event->draw;
    return TREE({"side", status_camp_json(event->battle, draw->pile->camp)},
                {"sector", json_integer(draw->pile->sector)},
                {"day", tree_number_if(event->kind == EVENT_CALL, draw->day)},
                {"die", json_integer(draw->sides)},
                {"rolls", tree_numbers(draw->faces, (draw->faces[0] > 0) + (draw->faces[1] > 0))},
                {"drawn", json_integer(draw->drawn)}, {"marching", json_integer(draw->on_the_road)},
                {"too_late", json_integer(draw->too_late)});
}

static json_t *rung_json(const Event *event, Rung rung, Member more)
{
    return TREE({"unit", tree_string(event->unit->id)}, {"before", json_integer(rung.before)},
                {"after", json_integer(rung.after)},
                {"class_before", tree_string(rung.class_before)},
                {"class", tree_string(rung.class_after)}, more);
}

/* The events before and after the fighting. */
static json_t *setup_json(const Event *event)
{
    const char *id = id_of(event->unit);
    switch (event->kind) {
    case EVENT_LAYOUT:
        return TREE({"roll", tree_positive(event->layout.face)},
                    {"layout", tree_positive(event->layout.plan->number)},
                    {"plan", tree_string(event->layout.plan->name)});
    case EVENT_GUNS:
        return TREE({"unit", tree_string(id)}, {"distance", tree_positive(event->guns.distance)},
                    {"roll", tree_positive(event->guns.face)},
                    {"arrival_roll", tree_positive(event->guns.arrival_face)},
                    {"bound", tree_positive(event->guns.bound)},
                    {"edge", tree_string(event->guns.edge)});
    case EVENT_STRAIN:
        return TREE({"unit", tree_string(id)}, {"roll", tree_positive(event->strain.face)},
                    {"strained", json_boolean(event->strain.dropped)},
                    {"size", tree_string(SIZE_NAMES[event->strain.size])},
                    {"stands", json_integer(event->strain.stands)});
    case EVENT_CALL:
    case EVENT_ATTEMPT:
        return draw_json(event);
    case EVENT_ARRIVAL:
        return TREE({"unit", tree_string(id)}, {"edge", tree_string(event->arrival.edge)},
                    {"sector", event->arrival.pile ? json_integer(event->arrival.pile->sector)
                                                   : json_null()});
    case EVENT_RETREAT:
        return TREE({"unit", tree_string(id)}, {"from", tree_positive(event->retreat.from)},
                    {"to", json_integer(event->retreat.to)});
    case EVENT_TODAY:
        return rung_json(event, event->today.rung,
                         (Member){"roll", tree_positive(event->today.face)});
    case EVENT_REVIEW:
        return rung_json(event, event->review.rung,
                         (Member){"reason", tree_string(event->review.reason)});
    case EVENT_CHOICE:
        return TREE({"question", tree_string(event->choice.question)},
                    {"roll", json_integer(event->choice.face)},
                    {"number", json_integer(event->choice.number)},
                    {"text", tree_string(event->choice.text)});
    default:
        return TREE({"unit", tree_string(id)});
    }
}

static json_t *details_json(const State *state, const Event *event)
{
    const Battle *battle = event->battle;
    switch (event->kind) {
    case EVENT_BATTLE:
        return TREE({"name", tree_string(battle->name)});
    case EVENT_OPPORTUNITY:
        return TREE({"roll", json_integer(event->opportunity.face)},
                    {"allowed", json_integer(event->opportunity.allowance.units)},
                    {"each_division", json_boolean(event->opportunity.allowance.each_division)});
    case EVENT_FIRE:
        return TREE({"firer", tree_string(event->unit->id)},
                    {"target", tree_string(event->other->id)},
                    {"barrage", json_boolean(event->fire.barrage)},
                    {"held", json_boolean(event->fire.held)});
    case EVENT_ROUND:
        return TREE({"unit", tree_string(event->unit->id)},
                    {"ammo", json_integer(event->rounds_left)});
    case EVENT_CONTACT:
        return TREE({"attacker", tree_string(event->unit->id)},
                    {"defender", tree_string(event->other->id)},
                    {"caught", tree_string(id_of(event->contact.caught))},
                    {"support", tree_pair(tree_string(id_of(event->contact.supporters[0])),
                                          tree_string(id_of(event->contact.supporters[1])))});
    case EVENT_TEST:
        return test_json(event);
    case EVENT_TIE:
    case EVENT_MELEE:
        return contest_json(event);
    case EVENT_WON:
        return TREE({"winner", tree_string(event->unit->id)},
                    {"loser", tree_string(event->other->id)});
    case EVENT_HITS:
    case EVENT_RECOVERY:
        return hits_json(event);
    case EVENT_HALF:
        return TREE({"bound", json_integer(battle_bound(event->half + 1))},
                    {"active", status_camp_json(battle, battle_active(battle, event->half + 1))});
    case EVENT_NOTE:
        return note_json(state, event);
    case EVENT_END:
        return TREE({"winner", status_camp_json(battle, battle->winner)},
                    {"severe", json_boolean(battle->severe)});
    case EVENT_SET:
        return TREE({"unit", tree_string(event->unit->id)}, {"key", tree_string(event->change.key)},
                    {"value", tree_string(event->change.value)});
    case EVENT_RULE:
        return TREE({"key", tree_string(event->change.key)},
                    {"value", tree_string(event->change.value)},
                    {"was", tree_string(event->change.was)});
    case EVENT_RULING:
        return TREE({"text", tree_string(event->text)});
    default:
        return event_is_tiding(event) ? tiding_json(state, event) : setup_json(event);
    }
}

json_t *events_json(const State *state, guint from, guint to)
{
    json_t *list = json_array();
    for (guint i = from; i < to; i++) {
        const Event *event = state_event(state, i);
        json_t *object = TREE({"event", tree_string(EVENT_NAMES[event->kind])},
                              {"line", json_integer(event->line)});
        json_object_update_new(object, details_json(state, event));
        json_array_append_new(list, object);
    }
    return list;
}
