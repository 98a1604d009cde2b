#include "model/event_descriptors.h"

#include "model/campaign.h"

static const char *const CAUSE_NAMES[CAUSES] = {
    "march",         "forced march", "guns",    "retreat",  "set",     "organisation",
    "reinforcement", "recruits",     "battle",  "fight",    "refusal", "siege",
    "hunger",        "surrender",    "overrun", "politics", "harvest", "meal"};

static const char *const HALT_NAMES[] = {
    "in contact",    "besieged",     "failed activation", "no activation",   "has fought",
    "crossed river", "rough ground", "fixed guns",        "garrison needed", "no way",
    "flood",         "no room",      "no ground"};

static const char *const ALERT_NAMES[] = {"enemy near", "hunger", "order done", "order blocked",
                                          "plan ended"};

static const char *const STOP_NAMES[] = {"met the enemy", "no way", "plan done", "checked"};
static const char *const GAUGE_NAMES[] = {"event", "doubled", "set"};
static const char *const DEPARTURE_NAMES[] = {"quorum", "march", "wait"};
static const char *const SIEGE_CAUSES[] = {NULL, "siege"};
static const char *const NOT_ROLLED[] = {"siege not rolled"};

// clang-format off
// NOLINTBEGIN(bugprone-sizeof-expression): a field may be a pointer
#define AT(member) offsetof(CampaignEvent, member), sizeof(((CampaignEvent *)NULL)->member)
#define F(type, key, member) {key, EVENT_FIELD_##type, AT(member), NULL}
#define CHOICE(key, member, names) {key, EVENT_FIELD_CHOICE, AT(member), names}
#define CAUSE(member) {"cause", EVENT_FIELD_CAUSE, AT(member), CAUSE_NAMES}

static const EventDescriptor DESCRIPTORS[] = {
    [CAMPAIGN_TURN] = {"turn", TOLD_NEVER, {{0}}},
    [CAMPAIGN_WEATHER] = {"weather", TOLD_NEVER, {F(FACE, "roll", weather.face),
        CHOICE("weather_before", weather.before, WEATHER_NAMES),
        CHOICE("weather", weather.after, WEATHER_NAMES)}},
    [CAMPAIGN_INITIATIVE] = {"initiative", TOLD_ALWAYS, {F(SECRET_FACE, "roll", initiative.best),
        F(SECRET_FACE, "enemy_roll", initiative.enemy_best)}},
    [CAMPAIGN_ACTIVATION] = {"activation", TOLD_NEVER, {F(FACE, "roll", activation.face),
        F(NUMBER, "modifier", activation.modifier), F(SWITCH, "passed", activation.passed)}},
    [CAMPAIGN_MOVE] = {"move", TOLD_IN_CONTACT, {F(HEX, "from", move.from), F(HEX, "to", move.to),
        F(ROUTE, "route", move.route), CAUSE(move.cause)}},
    [CAMPAIGN_CROSSING] = {"crossing", TOLD_NEVER, {F(HEX, "to", crossing.hex)}},
    [CAMPAIGN_ORDER] = {"order", TOLD_NEVER, {F(HEX, "to", order.goal),
        F(FORCE, "other", order.target), F(SWITCH, "joins", order.joins),
        F(SWITCH, "forced", order.forced), F(SWITCH, "intercepts", order.intercepts)}},
    [CAMPAIGN_WAY] = {"way", TOLD_NEVER, {F(HEX, "to", way.to), F(ROUTE, "route", way.route),
        F(NUMBER, "arrives", way.turn), F(FORCE, "passes", way.passes)}},
    [CAMPAIGN_ALERT] = {"alert", TOLD_NEVER, {CHOICE("reason", alert.kind, ALERT_NAMES),
        F(FORCE, "other", alert.enemy), F(HEX, "to", alert.hex), F(OPTIONAL, "hexes", alert.hexes),
        F(OPTIONAL, "turns_fed", alert.turns_fed)}},
    [CAMPAIGN_HALT] = {"halt", TOLD_NEVER, {CHOICE("reason", halt.reason, HALT_NAMES)}},
    [CAMPAIGN_MEETING] = {"meeting", TOLD_ALWAYS, {F(HEX, "to", meeting.hex)}},
    [CAMPAIGN_INTERCEPTION] = {"interception", TOLD_ALWAYS, {F(HEX, "to", attempt.hex),
        F(FACE, "roll", attempt.face), F(SWITCH, "met", attempt.succeeds)}},
    [CAMPAIGN_ESCAPE] = {"escape", TOLD_ALWAYS, {F(HEX, "from", attempt.hex),
        F(FACE, "roll", attempt.face), F(SWITCH, "away", attempt.succeeds)}},
    [CAMPAIGN_TAKEN] = {"taken", TOLD_NEVER, {F(SIDE, "side", side), F(HEX, "to", taken.town)}},
    [CAMPAIGN_DETACH] = {"detach", TOLD_NEVER, {F(FORCE, "other", detach.from)}},
    [CAMPAIGN_JOIN] = {"join", TOLD_NEVER, {F(FORCE, "other", join.into)}},
    [CAMPAIGN_MEN] = {"men", TOLD_IN_CONTACT, {F(NUMBER, "men_before", count.before),
        F(NUMBER, "men", count.after), CAUSE(count.cause)}},
    [CAMPAIGN_GUNS] = {"guns_held", TOLD_IN_CONTACT, {F(NUMBER, "guns_before", count.before),
        F(NUMBER, "guns", count.after), CAUSE(count.cause)}},
    [CAMPAIGN_FOOD] = {"food", TOLD_NEVER, {F(HEX, "to", food.town),
        F(NUMBER, "change", food.change), CAUSE(food.cause)}},
    [CAMPAIGN_SUPPLY] = {"supply", TOLD_NEVER, {F(HEX, "from", supply.town),
        F(NUMBER, "food_before", supply.carried_before), F(NUMBER, "food", supply.carried)}},
    [CAMPAIGN_SHARE] = {"share", TOLD_NEVER, {F(FORCE, "other", share.to),
        F(NUMBER, "food", share.food)}},
    [CAMPAIGN_RECRUITING] = {"recruiting", TOLD_NEVER, {F(HEX, "from", recruiting.town)}},
    [CAMPAIGN_WORN] = {"worn", TOLD_IN_CONTACT, {F(NUMBER, "stands", worn.stands),
        CHOICE("size", worn.size, SIZE_NAMES)}},
    [CAMPAIGN_RESTED] = {"rested", TOLD_NEVER, {{0}}},
    [CAMPAIGN_GAUGE] = {"gauge", TOLD_ALWAYS, {F(NATION, "nation", gauge.nation),
        F(FACE, "roll", gauge.face), F(NUMBER, "temperature_before", gauge.before),
        F(NUMBER, "temperature", gauge.after), CHOICE("band", gauge.band, BAND_NAMES),
        CHOICE("reason", gauge.cause, GAUGE_NAMES)}},
    [CAMPAIGN_DEFECTION] = {"defection", TOLD_ALWAYS, {F(SIDE, "side", side),
        F(NATION, "nation", defection.nation)}},
    [CAMPAIGN_FIGHT] = {"fight", TOLD_ALWAYS, {F(HEX, "to", fight.hex), F(FACE, "roll", fight.face),
        F(NUMBER, "strength", fight.strength), F(NUMBER, "enemy_strength", fight.enemy_strength),
        F(SWITCH, "overrun", fight.overrun)}},
    [CAMPAIGN_SIEGE] = {"siege", TOLD_ALWAYS, {F(HEX, "to", siege.town),
        F(FACE, "roll", siege.face), F(NUMBER, "strength", siege.strength),
        F(NUMBER, "enemy_strength", siege.enemy_strength), F(SWITCH, "pressed", siege.pressed),
        CHOICE("cause", siege.pressed, SIEGE_CAUSES)}},
    [CAMPAIGN_SIEGE_UNROLLED] = {"halt", TOLD_NEVER, {CHOICE("reason", siege.pressed, NOT_ROLLED),
        F(HEX, "town", siege.town)}},
    [CAMPAIGN_CAPTURE] = {"capture", TOLD_ALWAYS, {F(FACE, "roll", capture.face),
        F(TEXT, "leader", capture.leader), F(SWITCH, "taken", capture.taken)}},
    [CAMPAIGN_PLAN_WRITTEN] = {"strategy", TOLD_NEVER, {F(NUMBER, "number", plan_written.number),
        F(TEXT, "plan", plan_written.name)}},
    [CAMPAIGN_PLAN] = {"plan", TOLD_NEVER, {F(FACE, "roll", plan.face), F(TEXT, "plan", plan.name)}},
    [CAMPAIGN_REACTION] = {"reaction", TOLD_NEVER, {F(FACE, "roll", reaction.face),
        F(SWITCH, "from_invasion", reaction.from_invasion), F(NUMBER, "delay", reaction.delay)}},
    [CAMPAIGN_COURIERS] = {"couriers", TOLD_NEVER, {F(HEX, "from", couriers.from)}},
    [CAMPAIGN_COURIER] = {"courier", TOLD_NEVER, {{0}}},
    [CAMPAIGN_EFFICIENCY] = {"efficiency", TOLD_NEVER, {F(FACE, "roll", efficiency.face),
        F(NUMBER, "delay", efficiency.delay)}},
    [CAMPAIGN_DEPARTURE] = {"departure", TOLD_NEVER, {CHOICE("word", departure, DEPARTURE_NAMES)}},
    [CAMPAIGN_MUSTER] = {"muster", TOLD_NEVER, {F(HEX, "to", muster.hex),
        F(NUMBER, "latecomers", muster.latecomers)}},
    [CAMPAIGN_STOP] = {"stop", TOLD_NEVER, {CHOICE("reason", stop.reason, STOP_NAMES)}},
    [CAMPAIGN_INVASION] = {"invasion", TOLD_NEVER, {F(HEX, "to", invasion.hex)}},
    [CAMPAIGN_NEWS] = {"news", TOLD_NEVER, {F(HEX, "from", news.town)}},
    [CAMPAIGN_PHASE] = {"phase", TOLD_NEVER, {{0}}},
    [CAMPAIGN_OPERATION] = {"operation", TOLD_NEVER, {CHOICE("task", operation.kind, TASK_NAMES),
        F(HEX, "to", operation.town), F(FORCE, "other", operation.enemy),
        CHOICE("policy", operation.policy, POLICY_NAMES),
        CHOICE("reason", operation.motive, MOTIVE_NAMES)}},
    [CAMPAIGN_TASK] = {"task", TOLD_NEVER, {CHOICE("task", task.kind, TASK_NAMES),
        F(HEX, "to", task.goal)}},
    [CAMPAIGN_SIGHTING] = {"sighting", TOLD_NEVER, {F(HEX, "from", sighting.rider_from),
        F(HEX, "to", sighting.seen.hex), F(SIGHTING, "sighting", sighting.seen)}},
    [CAMPAIGN_QUALITY] = {"quality", TOLD_ALWAYS, {F(NUMBER, "quality_before", quality.before),
        F(NUMBER, "quality", quality.after)}},
    [CAMPAIGN_VICTORY] = {"victory", TOLD_ALWAYS, {F(SIDE, "side", side),
        F(TEXT, "result", victory.result)}},
};
// NOLINTEND(bugprone-sizeof-expression)
// clang-format on

const EventDescriptor *event_descriptor(CampaignEventKind kind)
{
    g_assert(kind < G_N_ELEMENTS(DESCRIPTORS) && DESCRIPTORS[kind].name);
    return &DESCRIPTORS[kind];
}

static int choice_of(const CampaignEvent *event, const EventField *field)
{
    const void *value = (const char *)event + field->offset;
    return field->size == sizeof(bool) ? *(const bool *)value : *(const int *)value;
}

const char *event_field_name(const CampaignEvent *event, const EventField *field)
{
    return field->names[choice_of(event, field)];
}

static bool is_done_before_the_enemy(Cause cause)
{
    return cause == CAUSE_BATTLE || cause == CAUSE_FIGHT || cause == CAUSE_REFUSAL ||
           cause == CAUSE_SIEGE || cause == CAUSE_SURRENDER || cause == CAUSE_OVERRUN ||
           cause == CAUSE_RETREAT || cause == CAUSE_SET;
}

bool event_is_told(const CampaignEvent *event, bool in_contact)
{
    const EventDescriptor *descriptor = event_descriptor(event->kind);
    for (const EventField *field = descriptor->fields; field->key; field++)
        if (field->type == EVENT_FIELD_CAUSE)
            in_contact &= is_done_before_the_enemy((Cause)choice_of(event, field));
    return descriptor->secrecy == TOLD_ALWAYS ||
           (descriptor->secrecy == TOLD_IN_CONTACT && in_contact);
}

void event_hide_dice(CampaignEvent *event)
{
    for (const EventField *field = event_descriptor(event->kind)->fields; field->key; field++)
        if (field->type == EVENT_FIELD_SECRET_FACE)
            *(int *)(void *)((char *)event + field->offset) = 0;
}
