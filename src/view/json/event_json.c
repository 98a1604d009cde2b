#include "view/json/event_json.h"

#include "rules/battle/melee.h"
#include "view/common/journal_walk.h"
#include "view/common/labels.h"
#include "view/json/campaign_json.h"
#include "view/json/general_json.h"
#include "view/json/status_json.h"

static const char *const TERM_KEYS[TERM_COUNT] = {
    [TERM_MARKERS] = "markers",   [TERM_CLASS] = "class",     [TERM_STANDS] = "stands",
    [TERM_BATTERY] = "battery",   [TERM_HELD] = "held",       [TERM_CAUGHT] = "caught",
    [TERM_CATCHING] = "catching", [TERM_SUPPORT] = "support", [TERM_COVER] = "cover",
    [TERM_FREE] = "free",
};

static const char *const LEFT_OUT_NAMES[] = {[LEFT_OUT_ASKED] = "but",
                                             [LEFT_OUT_FIRER_GONE] = "firer gone",
                                             [LEFT_OUT_TARGET_GONE] = "target gone",
                                             [LEFT_OUT_NO_ROUNDS] = "no rounds"};

static const char *id_of(const Unit *unit)
{
    return unit ? unit->id : NULL;
}

static json_t *test_json(const Event *event)
{
    const Test *test = &event->test;
    json_t *modifiers = json_object();
    for (int term = 0; term < TERM_COUNT; term++)
        if (test->has_level && test->terms[term] != 0)
            json_object_set_new(modifiers, TERM_KEYS[term], json_integer(test->terms[term]));
    return TREE({"unit", tree_string(event->unit->id)},
                {"phase", tree_string(TEST_NAMES[test->kind])},
                {"morale", json_integer(test->morale)}, {"modifiers", modifiers},
                {"level", tree_number_if(test->has_level, test->level)},
                {"roll", tree_number_if(test->result.roll > 0, test->result.roll)},
                {"passed", json_boolean(test->result.passed)},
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
                {"morale", tree_number_if(!event->hits.destroyed && event->hits.has_morale,
                                          event->hits.morale_after)},
                {"destroyed", json_boolean(event->hits.destroyed)});
}

static json_t *states_json(const Event *event)
{
    g_auto(GStrv) states = g_strsplit(event->text ? event->text : "", ",", -1);
    return TREE({"unit", tree_string(event->unit->id)},
                {"states", tree_strings((const char *const *)states)});
}

static json_t *ground_json(const Event *event)
{
    const TableFeature *feature = event->ground.feature;
    return TREE({"kind", tree_string(feature ? TERRAIN_NAMES[feature->terrain] : NULL)},
                {"name", tree_string(feature ? feature->name : NULL)},
                {"at", tree_string(event->ground.areas)}, {"was", tree_string(event->ground.was)});
}

static json_t *note_json(const State *state, const Event *event)
{
    json_t *ids = json_array();
    g_autoptr(GPtrArray) units = notes_units_named(state, event);
    for (guint i = 0; i < units->len; i++)
        json_array_append_new(ids, tree_string(id_of(units->pdata[i])));
    return TREE({"text", tree_string(event->text)}, {"units", ids});
}

static json_t *draw_json(const Event *event)
{
    const PileDraw *draw = &event->draw;
    return TREE({"side", status_camp_json(event->battle, draw->pile->camp)},
                {"sector", json_integer(draw->pile->sector)},
                {"day", tree_number_if(event->kind == EVENT_CALL, draw->day)},
                {"die", json_integer(draw->sides)},
                {"rolls", tree_numbers(draw->faces, (draw->faces[0] > 0) + (draw->faces[1] > 0))},
                {"drawn", json_integer(draw->drawn)}, {"marching", json_integer(draw->on_the_road)},
                {"too_late", json_integer(draw->too_late)});
}

static json_t *fragility_change_json(const Event *event, FragilityChange change, TreeMember more)
{
    return TREE({"unit", tree_string(event->unit->id)}, {"before", json_integer(change.before)},
                {"after", json_integer(change.after)},
                {"class_before", tree_string(change.class_before)},
                {"class", tree_string(change.class_after)}, more);
}

/* An event's object: its name and line, and then the members of `details`, which it takes. */
static json_t *headed(const char *name, const Event *event, json_t *details)
{
    json_t *object = TREE({"event", json_string(name)}, {"line", json_integer(event->line)});
    json_object_update_new(object, details);
    return object;
}

static json_t *general_event(const Event *event)
{
    const char *name = NULL;
    json_t *keys = general_json_event(event, &name);
    return headed(name, event, keys);
}

// NOLINTNEXTLINE(readability-function-size): one case for each kind of event
json_t *event_json(const State *state, const Event *event)
{
    const Battle *battle = event->battle;
    const char *id = id_of(event->unit);
    switch (event->kind) {
    case EVENT_BATTLE:
        return headed("battle", event, TREE({"name", tree_string(battle->name)}));
    case EVENT_DIVIDED:
        return headed("divided", event,
                      TREE({"unit", tree_string(id)}, {"parts", json_integer(event->parts)}));
    case EVENT_ATTACHED:
        return headed("attached", event,
                      TREE({"unit", tree_string(id)}, {"to", tree_string(event->other->id)}));
    case EVENT_OPPORTUNITY:
        return headed(
            "opportunity", event,
            TREE({"roll", json_integer(event->opportunity.face)},
                 {"allowed", json_integer(event->opportunity.allowance.units)},
                 {"each_division", json_boolean(event->opportunity.allowance.each_division)}));
    case EVENT_FIRE:
        return headed("fire", event,
                      TREE({"firer", tree_string(id)}, {"target", tree_string(event->other->id)},
                           {"barrage", json_boolean(event->fire.barrage)},
                           {"held", json_boolean(event->fire.held)}));
    case EVENT_LEFT_OUT:
        return headed("left_out", event,
                      TREE({"firer", tree_string(id)}, {"target", tree_string(event->other->id)},
                           {"reason", tree_string(LEFT_OUT_NAMES[event->left_out])}));
    case EVENT_ROUND:
        return headed("round", event,
                      TREE({"unit", tree_string(id)}, {"ammo", json_integer(event->rounds_left)}));
    case EVENT_CONTACT:
        return headed(
            "contact", event,
            TREE({"attacker", tree_string(id)}, {"defender", tree_string(event->other->id)},
                 {"caught", tree_string(id_of(event->contact.caught))},
                 {"support", tree_pair(tree_string(id_of(event->contact.supporters[0])),
                                       tree_string(id_of(event->contact.supporters[1])))}));
    case EVENT_TEST:
        return headed("test", event, test_json(event));
    case EVENT_TIE:
        return headed("tie", event, contest_json(event));
    case EVENT_MELEE:
        return headed("melee", event, contest_json(event));
    case EVENT_WON:
        return headed("won", event,
                      TREE({"winner", tree_string(id)}, {"loser", tree_string(event->other->id)}));
    case EVENT_HITS:
        return headed("hits", event, hits_json(event));
    case EVENT_RECOVERY:
        return headed("recovery", event, hits_json(event));
    case EVENT_HALF:
        return headed(
            "half", event,
            TREE({"bound", json_integer(battle_bound(event->half + 1))},
                 {"active", status_camp_json(battle, battle_active(battle, event->half + 1))}));
    case EVENT_DIVISION:
        return headed("division", event,
                      TREE({"name", tree_string(event->division.formation->name)},
                           {"side", tree_string(event->division.side->name)},
                           {"state", tree_string(DIVISION_STATE_NAMES[event->division.after])},
                           {"losses", json_integer(event->division.losses)}));
    case EVENT_SCORE:
        return headed("score", event,
                      TREE({"losses", status_by_camp_json(battle, event->score.losses)},
                           {"objectives", status_by_camp_json(battle, event->score.objectives)},
                           {"verdict", status_verdict_json(battle, event->score)}));
    case EVENT_STATE:
        return headed("state", event, states_json(event));
    case EVENT_GROUND:
        return headed("ground", event, ground_json(event));
    case EVENT_TAKE:
        return headed("take", event,
                      TREE({"objective", tree_string(event->take.objective)},
                           {"side", status_camp_json(battle, event->take.camp)}));
    case EVENT_GENERAL:
    case EVENT_DEPLOY:
    case EVENT_POSITIONS:
    case EVENT_CONSIDERED:
    case EVENT_ORDERS:
    case EVENT_ASK:
    case EVENT_PLAN:
        return general_event(event);
    case EVENT_RESOLVED:
        return headed("resolve", event, json_object());
    case EVENT_PHOTO:
        return headed("photo", event,
                      TREE({"file", tree_string(event->photo.file)},
                           {"text", tree_string(event->photo.caption)}));
    case EVENT_NOTE:
        return headed("note", event, note_json(state, event));
    case EVENT_END:
        return headed("end", event,
                      TREE({"winner", status_camp_json(battle, battle->winner)},
                           {"severe", json_boolean(battle->severe)}));
    case EVENT_SET:
        return headed("set", event,
                      TREE({"unit", tree_string(id)}, {"key", tree_string(event->change.key)},
                           {"value", tree_string(event->change.value)}));
    case EVENT_RULE:
        return headed("rule", event,
                      TREE({"key", tree_string(event->change.key)},
                           {"value", tree_string(event->change.value)},
                           {"was", tree_string(event->change.was)}));
    case EVENT_RULING:
        return headed("ruling", event, TREE({"text", tree_string(event->text)}));
    case EVENT_LAYOUT:
        return headed("layout", event,
                      TREE({"roll", tree_positive(event->layout.face)},
                           {"layout", tree_positive(event->layout.plan->number)},
                           {"plan", tree_string(event->layout.plan->name)}));
    case EVENT_GUNS:
        return headed("guns", event,
                      TREE({"unit", tree_string(id)},
                           {"distance", tree_positive(event->guns.distance)},
                           {"roll", tree_positive(event->guns.face)},
                           {"arrival_roll", tree_positive(event->guns.arrival_face)},
                           {"bound", tree_positive(event->guns.bound)},
                           {"edge", tree_string(event->guns.edge)}));
    case EVENT_STRAIN:
        return headed("strain", event,
                      TREE({"unit", tree_string(id)}, {"roll", tree_positive(event->strain.face)},
                           {"strained", json_boolean(event->strain.dropped)},
                           {"size", tree_string(SIZE_NAMES[event->strain.size])},
                           {"stands", json_integer(event->strain.stands)}));
    case EVENT_CALL:
        return headed("call", event, draw_json(event));
    case EVENT_ATTEMPT:
        return headed("attempt", event, draw_json(event));
    case EVENT_ARRIVAL:
        return headed(
            "arrival", event,
            TREE({"unit", tree_string(id)}, {"edge", tree_string(event->arrival.edge)},
                 {"sector",
                  event->arrival.pile ? json_integer(event->arrival.pile->sector) : json_null()}));
    case EVENT_RETREAT:
        return headed("retreat", event,
                      TREE({"unit", tree_string(id)}, {"from", tree_positive(event->retreat.from)},
                           {"to", json_integer(event->retreat.to)}));
    case EVENT_FRAGILITY:
        return headed(
            "today", event,
            fragility_change_json(event, event->fragility.change,
                                  (TreeMember){"roll", tree_positive(event->fragility.face)}));
    case EVENT_REVIEW:
        return headed(
            "review", event,
            fragility_change_json(event, event->review.change,
                                  (TreeMember){"reason", tree_string(event->review.reason)}));
    case EVENT_CHOICE:
        return headed("choice", event,
                      TREE({"question", tree_string(event->choice.question)},
                           {"roll", json_integer(event->choice.face)},
                           {"number", json_integer(event->choice.number)},
                           {"text", tree_string(event->choice.text)}));
    case EVENT_FACE_DOWN:
        return headed("face_down", event, TREE({"unit", tree_string(id)}));
    case EVENT_ADD:
        return headed("add", event, TREE({"unit", tree_string(id)}));
    case EVENT_CAMPAIGN:
        return campaign_event_json(state, event);
    }
    g_assert_not_reached();
}

json_t *events_json(const State *state, guint from, guint to)
{
    json_t *list = json_array();
    for (guint i = from; i < to; i++)
        json_array_append_new(list, event_json(state, state_event(state, i)));
    return list;
}

json_t *log_entry_json(const State *state, const Source *journal, const JournalWalk *walk)
{
    return TREE({"line", json_integer(walk->line)},
                {"text", tree_take(journal_shown_line(journal, walk->line))},
                {"events", events_json(state, walk->from, walk->to)});
}
