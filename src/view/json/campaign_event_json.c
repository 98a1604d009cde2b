#include "view/json/campaign_event_json.h"

#include "rules/campaign/halts.h"
#include "rules/campaign/politics.h"
#include "view/json/campaign_json.h"
#include "view/prose/campaign_events.h"

static const char *const CAUSE_NAMES[CAUSES] = {
    "march",         "forced march", "guns",    "retreat",  "set",     "organisation",
    "reinforcement", "recruits",     "battle",  "fight",    "refusal", "siege",
    "hunger",        "surrender",    "overrun", "politics", "harvest", "meal"};

static const char *const HALT_NAMES[] = {[HALT_IN_CONTACT] = "in contact",
                                         [HALT_BESIEGED] = "besieged",
                                         [HALT_FAILED_ACTIVATION] = "failed activation",
                                         [HALT_NO_ACTIVATION] = "no activation",
                                         [HALT_FOUGHT] = "has fought",
                                         [HALT_CROSSED_RIVER] = "crossed river",
                                         [HALT_FIXED_GUNS] = "fixed guns",
                                         [HALT_LEAVES_TOWN_SHORT] = "garrison needed",
                                         [HALT_NO_WAY] = "no way",
                                         [HALT_FLOOD] = "flood",
                                         [HALT_NO_ROOM] = "no room",
                                         [HALT_NO_GROUND] = "no ground"};

/* JSON format 1 gives every campaign event the same keys, so `before` may be a die, a strength or a
 * switch. Scripts rely on those; `named` repeats the facts under keys that say what they are. */
typedef struct {
    const char *name;
    json_t *common; /* the keys of format 1 that it fills in; or NULL */
    json_t *named;  /* or NULL */
} EventKeys;

static json_t *hex_json(const HexMap *map, Hex hex)
{
    return tree_string(hexmap_name(map, hex));
}

static json_t *route_json(const HexMap *map, const Hex *hexes, guint steps)
{
    json_t *route = json_array();
    for (guint i = 0; i < steps; i++)
        json_array_append_new(route, hex_json(map, hexes[i]));
    return route;
}

static json_t *id_json(const Force *force)
{
    return tree_string(force ? force->id : NULL);
}

static EventKeys alert_keys(const HexMap *map, Alert alert)
{
    static const char *const names[] = {[ALERT_ENEMY_NEAR] = "enemy near",
                                        [ALERT_HUNGER] = "hunger",
                                        [ALERT_ORDER_DONE] = "order done",
                                        [ALERT_ORDER_BLOCKED] = "order blocked",
                                        [ALERT_PLAN_ENDED] = "plan ended"};
    return (EventKeys){
        "alert", TREE({"other", id_json(alert.enemy)}, {"to", hex_json(map, alert.hex)}),
        TREE({"reason", json_string(names[alert.kind])},
             {"hexes", tree_number_if(alert.enemy, alert.count)},
             {"turns_fed", tree_number_if(alert.kind == ALERT_HUNGER, alert.count)})};
}

// NOLINTNEXTLINE(readability-function-size): one case for each kind of event
static EventKeys keys_of(const HexMap *map, const Event *event)
{
    const CampaignEvent *e = &event->campaign;
    switch (e->kind) {
    case CAMPAIGN_TURN:
        return (EventKeys){"turn", TREE({"after", json_integer(event->turn)}), NULL};
    case CAMPAIGN_WEATHER:
        return (EventKeys){"weather",
                           TREE({"roll", tree_positive(e->weather.face)},
                                {"before", json_integer(e->weather.before)},
                                {"after", json_integer(e->weather.after)},
                                {"text", tree_string(WEATHER_NAMES[e->weather.after])}),
                           TREE({"weather", tree_string(WEATHER_NAMES[e->weather.after])},
                                {"weather_before", tree_string(WEATHER_NAMES[e->weather.before])})};
    case CAMPAIGN_INITIATIVE:
        return (EventKeys){"initiative",
                           TREE({"roll", tree_positive(e->initiative.best)},
                                {"before", json_integer(e->initiative.enemy_best)}),
                           TREE({"enemy_roll", tree_positive(e->initiative.enemy_best)})};
    case CAMPAIGN_ACTIVATION:
        return (EventKeys){"activation",
                           TREE({"roll", tree_positive(e->activation.face)},
                                {"before", json_integer(e->activation.modifier)},
                                {"after", json_integer(e->activation.passed)}),
                           TREE({"modifier", json_integer(e->activation.modifier)},
                                {"passed", json_boolean(e->activation.passed)})};
    case CAMPAIGN_MOVE:
        return (EventKeys){"move",
                           TREE({"from", hex_json(map, e->move.from)},
                                {"to", hex_json(map, e->move.to)},
                                {"route", route_json(map, e->move.route, e->move.steps)},
                                {"cause", json_string(CAUSE_NAMES[e->move.cause])}),
                           NULL};
    case CAMPAIGN_CROSSING:
        return (EventKeys){"crossing", TREE({"to", hex_json(map, e->crossing.hex)}), NULL};
    case CAMPAIGN_ORDER:
        return (EventKeys){
            "order",
            TREE({"to", hex_json(map, e->order.goal)}, {"other", id_json(e->order.target)}),
            TREE({"joins", json_boolean(e->order.joins)})};
    case CAMPAIGN_WAY:
        return (EventKeys){
            "way",
            TREE({"to", hex_json(map, e->way.route[e->way.steps - 1])},
                 {"route", route_json(map, e->way.route, e->way.steps)}),
            TREE({"arrives", json_integer(e->way.turn)}, {"passes", id_json(e->way.passes)})};
    case CAMPAIGN_ALERT:
        return alert_keys(map, e->alert);
    case CAMPAIGN_SHARE:
        return (EventKeys){
            "share", TREE({"other", id_json(e->share.to)}, {"after", json_integer(e->share.food)}),
            TREE({"food", json_integer(e->share.food)})};
    case CAMPAIGN_DEPARTURE:
        return (EventKeys){
            "departure", TREE({"text", json_string(e->departure == DEPART_NOW ? "march" : "wait")}),
            NULL};
    case CAMPAIGN_HALT:
        return (EventKeys){"halt", TREE({"text", tree_take(halt_text(map, e->force, e->halt))}),
                           TREE({"reason", json_string(HALT_NAMES[e->halt.reason])})};
    case CAMPAIGN_MEETING:
        return (EventKeys){"meeting", TREE({"to", hex_json(map, e->meeting.hex)}), NULL};
    case CAMPAIGN_TAKEN:
        return (EventKeys){"taken", TREE({"to", hex_json(map, e->taken.town)}), NULL};
    case CAMPAIGN_DETACH:
        return (EventKeys){"detach", TREE({"other", json_string(e->detach.from->id)}), NULL};
    case CAMPAIGN_JOIN:
        return (EventKeys){"join", TREE({"other", json_string(e->join.into->id)}), NULL};
    case CAMPAIGN_MEN:
    case CAMPAIGN_GUNS:
        return (EventKeys){e->kind == CAMPAIGN_MEN ? "men" : "guns_held",
                           TREE({"before", json_integer(e->count.before)},
                                {"after", json_integer(e->count.after)},
                                {"cause", json_string(CAUSE_NAMES[e->count.cause])}),
                           NULL};
    case CAMPAIGN_FOOD:
        return (EventKeys){"food",
                           TREE({"to", hex_json(map, e->food.town)},
                                {"after", json_integer(e->food.change)},
                                {"cause", json_string(CAUSE_NAMES[e->food.cause])}),
                           TREE({"change", json_integer(e->food.change)})};
    case CAMPAIGN_SUPPLY:
        return (EventKeys){"supply",
                           TREE({"from", hex_json(map, e->supply.town)},
                                {"before", json_integer(e->supply.carried_before)},
                                {"after", json_integer(e->supply.carried)}),
                           NULL};
    case CAMPAIGN_RECRUITING:
        return (EventKeys){"recruiting", TREE({"from", hex_json(map, e->recruiting.town)}), NULL};
    case CAMPAIGN_WORN:
        return (EventKeys){"worn",
                           TREE({"after", json_integer(e->worn.stands)},
                                {"text", tree_string(SIZE_NAMES[e->worn.size])}),
                           TREE({"stands", json_integer(e->worn.stands)},
                                {"size", tree_string(SIZE_NAMES[e->worn.size])})};
    case CAMPAIGN_RESTED:
        return (EventKeys){"rested", NULL, NULL};
    case CAMPAIGN_GAUGE:
        return (EventKeys){"gauge",
                           TREE({"nation", tree_string(e->gauge.nation->name)},
                                {"roll", tree_positive(e->gauge.face)},
                                {"before", json_integer(e->gauge.before)},
                                {"after", json_integer(e->gauge.after)},
                                {"text", tree_string(campaign_event_gauge_cause(e->gauge.cause))}),
                           TREE({"band", tree_string(BAND_NAMES[e->gauge.band])})};
    case CAMPAIGN_DEFECTION:
        return (EventKeys){"defection", TREE({"nation", tree_string(e->defection.nation->name)}),
                           NULL};
    case CAMPAIGN_FIGHT:
        return (EventKeys){"fight",
                           TREE({"to", hex_json(map, e->fight.hex)},
                                {"roll", tree_positive(e->fight.face)},
                                {"before", json_integer(e->fight.strength)},
                                {"after", json_integer(e->fight.enemy_strength)}),
                           TREE({"strength", json_integer(e->fight.strength)},
                                {"enemy_strength", json_integer(e->fight.enemy_strength)},
                                {"overrun", json_boolean(e->fight.overrun)})};
    case CAMPAIGN_SIEGE:
        return (EventKeys){
            "siege",
            TREE({"to", hex_json(map, e->siege.town)}, {"roll", tree_positive(e->siege.face)},
                 {"before", json_integer(e->siege.strength)},
                 {"after", json_integer(e->siege.enemy_strength)},
                 {"cause", tree_string(e->siege.pressed ? CAUSE_NAMES[CAUSE_SIEGE] : NULL)}),
            TREE({"strength", json_integer(e->siege.strength)},
                 {"enemy_strength", json_integer(e->siege.enemy_strength)},
                 {"pressed", json_boolean(e->siege.pressed)})};
    case CAMPAIGN_SIEGE_UNROLLED:
        return (EventKeys){
            "halt", TREE({"text", tree_take(campaign_event_unrolled_siege(map, e->siege.town))}),
            TREE({"reason", json_string("siege not rolled")})};
    case CAMPAIGN_CAPTURE:
        return (EventKeys){"capture",
                           TREE({"roll", tree_positive(e->capture.face)},
                                {"after", json_integer(e->capture.taken)},
                                {"text", tree_string(e->capture.leader)}),
                           TREE({"leader", tree_string(e->capture.leader)},
                                {"taken", json_boolean(e->capture.taken)})};
    case CAMPAIGN_PLAN_WRITTEN:
        return (EventKeys){"strategy",
                           TREE({"after", json_integer(e->plan_written.number)},
                                {"text", tree_string(e->plan_written.name)}),
                           TREE({"number", json_integer(e->plan_written.number)},
                                {"plan", tree_string(e->plan_written.name)})};
    case CAMPAIGN_PLAN:
        return (EventKeys){
            "plan",
            TREE({"roll", tree_positive(e->plan.face)}, {"text", tree_string(e->plan.name)}),
            TREE({"plan", tree_string(e->plan.name)})};
    case CAMPAIGN_REACTION:
        return (EventKeys){"reaction",
                           TREE({"roll", tree_positive(e->reaction.face)},
                                {"before", json_integer(e->reaction.from_invasion)},
                                {"after", json_integer(e->reaction.delay)}),
                           TREE({"from_invasion", json_boolean(e->reaction.from_invasion)},
                                {"delay", json_integer(e->reaction.delay)})};
    case CAMPAIGN_COURIERS:
        return (EventKeys){"couriers", TREE({"from", hex_json(map, e->couriers.from)}), NULL};
    case CAMPAIGN_COURIER:
        return (EventKeys){"courier", NULL, NULL};
    case CAMPAIGN_EFFICIENCY:
        return (EventKeys){"efficiency",
                           TREE({"roll", tree_positive(e->efficiency.face)},
                                {"after", json_integer(e->efficiency.delay)}),
                           TREE({"delay", json_integer(e->efficiency.delay)})};
    case CAMPAIGN_MUSTER:
        return (EventKeys){"muster", TREE({"to", hex_json(map, e->muster.hex)}),
                           TREE({"latecomers", json_integer(e->muster.latecomers)})};
    case CAMPAIGN_STOP:
        return (EventKeys){
            "stop", TREE({"text", tree_string(campaign_event_stop_reason(e->stop.reason))}), NULL};
    case CAMPAIGN_INVASION:
        return (EventKeys){"invasion", TREE({"to", hex_json(map, e->invasion.hex)}), NULL};
    case CAMPAIGN_NEWS:
        return (EventKeys){"news", TREE({"from", hex_json(map, e->news.town)}), NULL};
    case CAMPAIGN_PHASE:
        return (EventKeys){"phase", NULL, NULL};
    case CAMPAIGN_TASK:
        return (EventKeys){
            "task",
            TREE({"to", hex_json(map, e->task.kind == TASK_NONE ? NO_HEX : e->task.goal)},
                 {"text", json_string(TASK_NAMES[e->task.kind])}),
            NULL};
    case CAMPAIGN_SIGHTING:
        return (EventKeys){
            "sighting",
            TREE({"from", hex_json(map, e->sighting.rider_from)},
                 {"to", hex_json(map, e->sighting.seen.hex)}),
            TREE({"sighting", campaign_sighting_json(map, e->force, e->sighting.seen)})};
    case CAMPAIGN_QUALITY:
        return (EventKeys){"quality",
                           TREE({"before", json_integer(e->quality.before)},
                                {"after", json_integer(e->quality.after)}),
                           NULL};
    case CAMPAIGN_VICTORY:
        return (EventKeys){"victory", TREE({"text", tree_string(e->victory.result)}),
                           TREE({"result", tree_string(e->victory.result)})};
    }
    g_assert_not_reached();
}

json_t *campaign_event_json(const State *state, const Event *event, bool named)
{
    const CampaignEvent *e = &event->campaign;
    const EventKeys keys = keys_of(state->campaign->map, event);
    json_t *object = TREE(
        {"event", json_string(keys.name)}, {"line", json_integer(event->line)},
        {"turn", json_integer(event->turn)}, {"force", tree_string(e->force ? e->force->id : NULL)},
        {"other", json_null()}, {"unit", tree_string(event->unit ? event->unit->id : NULL)},
        {"side", tree_string(e->side ? e->side->name : NULL)}, {"nation", json_null()},
        {"from", json_null()}, {"to", json_null()}, {"route", json_array()}, {"cause", json_null()},
        {"roll", json_null()}, {"before", json_integer(0)}, {"after", json_integer(0)},
        {"text", json_null()});
    if (keys.common)
        json_object_update_new(object, keys.common);
    if (keys.named && named)
        json_object_update(object, keys.named);
    json_decref(keys.named);
    return object;
}
