#include "view/prose/campaign_events.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/politics.h"
#include "view/common/labels.h"
#include "view/prose/order_prose.h"

#include <string.h>

typedef struct {
    const State *state;
    const CampaignEvent *event;
    Voice voice;
    const char *who, *side; /* "" if the event has none */
    GPtrArray *kept;        /* strings made for the sentence */
} Sentence;

const char *voice_force(const Force *force, Voice voice)
{
    if (!force)
        return "";
    return voice == VOICE_PAGE ? force->name : force->id;
}

char *voice_place(const State *state, Hex hex, Voice voice)
{
    const HexMap *map = state->campaign->map;
    if (hex == NO_HEX)
        return g_strdup("");
    const Place *nearest = hexmap_nearest_place(map, hex);
    if (!nearest && voice == VOICE_PAGE)
        return g_strdup("open country");
    if (!nearest || nearest->hex == hex || voice == VOICE_TERMINAL)
        return g_strdup(hexmap_name(map, hex));
    return g_strconcat("a place near ", nearest->name, NULL);
}

static const char *keep(const Sentence *s, char *text)
{
    g_ptr_array_add(s->kept, text);
    return text;
}

static const char *place(const Sentence *s, Hex hex)
{
    return keep(s, voice_place(s->state, hex, s->voice));
}

/* The terminal speaks in the present, and a page in the past. */
static const char *tensed(const Sentence *s, const char *present, const char *past)
{
    return s->voice == VOICE_TERMINAL ? present : past;
}

/* Dice are shown on the terminal only. */
static const char *rolled(const Sentence *s, int face)
{
    return face && s->voice == VOICE_TERMINAL ? keep(s, g_strdup_printf(" (rolled %d)", face)) : "";
}

/* Takes the text of a routine event, which a page leaves out. */
static char *routine(const Sentence *s, char *text)
{
    if (s->voice == VOICE_PAGE)
        g_clear_pointer(&text, g_free);
    return text;
}

const char *campaign_event_gauge_cause(GaugeCause cause)
{
    static const char *const words[] = {
        [GAUGE_EVENT] = NULL, [GAUGE_DOUBLED] = "doubled", [GAUGE_SET] = "set"};
    return words[cause];
}

const char *campaign_event_stop_reason(StopReason reason)
{
    static const char *const words[] = {[STOP_MET_ENEMY] = "had met the enemy",
                                        [STOP_NO_WAY] = "could find no way on",
                                        [STOP_PLAN_DONE] = "had carried out its plan",
                                        [STOP_REPULSED] = "was checked by the enemy"};
    return words[reason];
}

char *campaign_event_unrolled_siege(const HexMap *map, Hex town)
{
    return g_strconcat("No die was rolled for the siege of ", hexmap_name(map, town), NULL);
}

static char *tell_weather(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    const bool same = e->weather.before == e->weather.after;
    char *text =
        g_strdup_printf("The weather %s %s%s.", same ? "stays" : tensed(s, "turns", "turned"),
                        WEATHER_NAMES[e->weather.after], rolled(s, e->weather.face));
    return same ? routine(s, text) : text;
}

static char *tell_initiative(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    return routine(s, e->initiative.best
                          ? g_strdup_printf("Initiative: %s, by %d to %d.", s->side,
                                            e->initiative.best, e->initiative.enemy_best)
                          : g_strdup_printf("Initiative: %s.", s->side));
}

static char *tell_move(const Sentence *s)
{
    static const char *const verbs[CAUSES][2] = {
        [CAUSE_MARCH] = {"marches to", "marched to"},
        [CAUSE_FORCED_MARCH] = {"makes a forced march to", "made a forced march to"},
        [CAUSE_GUNS] = {"marches to the guns at", "marched to the guns at"},
        [CAUSE_RETREAT] = {"falls back to", "fell back to"},
        [CAUSE_SET] = {"is now at", "took post at"},
        [CAUSE_REINFORCEMENT] = {"arrives at", "arrived at"},
        [CAUSE_RECRUITS] = {"is formed at", "gathered at"}};
    const Cause cause = s->event->move.cause;
    const Hex to = s->event->move.to;
    if (cause == CAUSE_ORGANISATION || (cause == CAUSE_POLITICS && to != NO_HEX))
        return NULL;
    if (to == NO_HEX && cause == CAUSE_OVERRUN)
        return g_strdup_printf("Nothing %s left of %s.", tensed(s, "is", "was"), s->who);
    if (to == NO_HEX)
        return g_strdup_printf("%s %s the map.", s->who, tensed(s, "leaves", "left"));
    g_assert(verbs[cause][0]);
    return g_strdup_printf("%s %s %s.", s->who, tensed(s, verbs[cause][0], verbs[cause][1]),
                           place(s, to));
}

static const char *counted(const Sentence *s, int count)
{
    const bool men = s->event->kind == CAMPAIGN_MEN;
    return keep(s, g_strdup_printf("%d %s", count,
                                   count == 1 ? (men ? "man" : "gun") : (men ? "men" : "guns")));
}

static char *tell_count(const Sentence *s)
{
    static const char *const reasons[CAUSES] = {[CAUSE_BATTLE] = " in the battle",
                                                [CAUSE_REFUSAL] = " in refusing combat",
                                                [CAUSE_HUNGER] = " to hunger",
                                                [CAUSE_OVERRUN] = " to the enemy"};
    const int before = s->event->count.before;
    const int after = s->event->count.after;
    const Cause cause = s->event->count.cause;
    const char *reason = reasons[cause] ? reasons[cause] : "";
    const char *loses = tensed(s, "loses", "lost");
    if (cause == CAUSE_REINFORCEMENT && before == 0)
        return g_strdup_printf("%s %s %s.", s->who, tensed(s, "brings", "brought"),
                               counted(s, after));
    if (cause == CAUSE_SET)
        return g_strdup_printf("%s %s %s.", s->who, tensed(s, "now has", "then had"),
                               counted(s, after));
    if (after == 0)
        return g_strdup_printf("%s %s %s last %s%s.", s->who, loses, tensed(s, "its", "the"),
                               counted(s, before) + (before == 1 ? strlen("1 ") : 0), reason);
    return g_strdup_printf(
        "%s %s %s%s, %s %d.", s->who, after > before ? tensed(s, "gains", "gained") : loses,
        counted(s, ABS(after - before)), reason, after > before ? "making" : "leaving", after);
}

static char *tell_food(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    if (e->food.cause == CAUSE_REINFORCEMENT)
        return g_strdup_printf("%s %s %d food.", s->who, tensed(s, "brings", "brought"),
                               e->food.change);
    if (e->food.cause != CAUSE_SET)
        return NULL;
    return g_strdup_printf("The food of %s %s set %d %s.",
                           e->force ? s->who : place(s, e->food.town), tensed(s, "is", "was"),
                           ABS(e->food.change), e->food.change < 0 ? "lower" : "higher");
}

static char *tell_supply(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    const int drawn = e->supply.carried - e->supply.carried_before;
    return g_strdup_printf("%s %s %d food %s %s, and %s %d.", s->who,
                           drawn < 0 ? tensed(s, "leaves", "left") : tensed(s, "draws", "drew"),
                           ABS(drawn), drawn < 0 ? "in" : "from", place(s, e->supply.town),
                           tensed(s, "carries", "carried"), e->supply.carried);
}

static char *tell_worn(const Sentence *s, const Event *event)
{
    const int stands = s->event->worn.stands;
    return g_strdup_printf(
        "%s %s %s for good, counting %d stand%s.",
        s->voice == VOICE_PAGE ? keep(s, label_prose(s->state, event->unit, event->line))
                               : event->unit->id,
        tensed(s, "becomes", "became"), SIZE_NAMES[s->event->worn.size], stands, plural_s(stands));
}

static char *tell_gauge(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    const char *cause = campaign_event_gauge_cause(e->gauge.cause);
    if (e->gauge.after == e->gauge.before)
        return routine(s, g_strdup_printf("%s stays at %d%s.", e->gauge.nation->name,
                                          e->gauge.after, rolled(s, e->gauge.face)));
    return g_strdup_printf("%s %s from %d to %d, %s%s%s%s.", e->gauge.nation->name,
                           tensed(s, "goes", "went"), e->gauge.before, e->gauge.after,
                           BAND_NAMES[e->gauge.band], cause ? ": " : "", cause ? cause : "",
                           rolled(s, e->gauge.face));
}

static char *tell_reaction(const Sentence *s)
{
    const int delay = s->event->reaction.delay;
    const bool invaded = s->event->reaction.from_invasion;
    g_autofree char *when = delay ? g_strdup_printf("%d turn%s after", delay, plural_s(delay))
                                  : g_strdup(invaded ? "on" : "with");
    return g_strdup_printf("The %s side %s to mobilize %s %s%s.", s->side, tensed(s, "is", "was"),
                           when, invaded ? "the invasion" : "the attacker",
                           rolled(s, s->event->reaction.face));
}

static char *tell_efficiency(const Sentence *s)
{
    const int delay = s->event->efficiency.delay;
    const char *die = rolled(s, s->event->efficiency.face);
    return delay ? g_strdup_printf("The commander of %s %s slow by %d turn%s%s.", s->who,
                                   tensed(s, "is", "was"), delay, plural_s(delay), die)
                 : routine(s, g_strdup_printf("The commander of %s obeys at once%s.", s->who, die));
}

static char *tell_order(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    const char *ordered = tensed(s, "is ordered", "received orders");
    if (e->order.target)
        return g_strdup_printf("%s %s to %s %s.", s->who, ordered,
                               e->order.joins ? "join" : "follow",
                               voice_force(e->order.target, s->voice));
    if (e->order.goal == NO_HEX)
        return g_strdup_printf("%s %s no order.", s->who, tensed(s, "now has", "then had"));
    return g_strdup_printf("%s %s %s %s.", s->who, ordered, tensed(s, "to", "for"),
                           place(s, e->order.goal));
}

/* A failed activation has been told with its die. */
static char *tell_halt(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    return e->halt.reason == HALT_FAILED_ACTIVATION
               ? NULL
               : routine(s, g_strdup_printf(
                                "No march: %s.",
                                keep(s, halt_text(s->state->campaign->map, e->force, e->halt))));
}

static char *tell_muster(const Sentence *s)
{
    const int late = s->event->muster.latecomers;
    const char *muster = place(s, s->event->muster.hex);
    if (late == 0)
        return g_strdup_printf("The %s army %s mustered at %s.", s->side, tensed(s, "has", "had"),
                               muster);
    return g_strdup_printf("The %s army %s out from %s, with %s force%s still to come.", s->side,
                           tensed(s, "sets", "set"), muster, keep(s, label_count(late)),
                           plural_s(late));
}

static char *tell_stop(const Sentence *s)
{
    static const char *const present[] = {[STOP_MET_ENEMY] = "has met the enemy",
                                          [STOP_NO_WAY] = "can find no way on",
                                          [STOP_PLAN_DONE] = "has carried out its plan",
                                          [STOP_REPULSED] = "is checked by the enemy"};
    const StopReason reason = s->event->stop.reason;
    return g_strdup_printf("The %s army %s, and %s.", s->side,
                           tensed(s, present[reason], campaign_event_stop_reason(reason)),
                           tensed(s, "halts", "halted"));
}

static char *tell_task(const Sentence *s)
{
    static const char *const words[] = {[TASK_TAKE] = "take",
                                        [TASK_BLOCKADE] = "blockade",
                                        [TASK_ATTACK] = "attack the enemy at",
                                        [TASK_RELIEVE] = "relieve",
                                        [TASK_SALLY] = "sally from",
                                        [TASK_GUARD] = "guard",
                                        [TASK_SUPPORT] = "support the attack on",
                                        [TASK_GATHER] = "wait for more at",
                                        [TASK_JOIN] = "join the army at",
                                        [TASK_WITHDRAW] = "withdraw to",
                                        [TASK_FORAGE] = "find food at",
                                        [TASK_GARRISON] = "garrison"};
    const Task task = s->event->task;
    return task.kind == TASK_NONE
               ? g_strdup_printf("%s is to stay where it is.", s->who)
               : g_strdup_printf("%s is to %s %s.", s->who, words[task.kind], place(s, task.goal));
}

/* One that no rider brought is told in campaign_event_runs.c. */
static char *tell_rider(const Sentence *s, const Event *event)
{
    const Sighting seen = s->event->sighting.seen;
    return g_strdup_printf(
        "A rider from %s %s %s (%s) at %s in %s.", place(s, s->event->sighting.rider_from),
        tensed(s, "saw", "had seen"), s->who, keep(s, label_sighting(seen)), place(s, seen.hex),
        seen.turn + 1 == event->turn ? "the last turn"
                                     : keep(s, g_strdup_printf("turn %d", seen.turn)));
}

// NOLINTNEXTLINE(readability-function-size): one case for each kind of event
static char *tell(const Sentence *s, const Event *event)
{
    const CampaignEvent *e = s->event;
    switch (e->kind) {
    case CAMPAIGN_TURN:
        return routine(s, g_strdup_printf("-- %s --", keep(s, label_turn(s->state, event->turn))));
    case CAMPAIGN_WEATHER:
        return tell_weather(s);
    case CAMPAIGN_INITIATIVE:
        return tell_initiative(s);
    case CAMPAIGN_ACTIVATION:
        return NULL; /* always told as a list, in campaign_event_runs.c */
    case CAMPAIGN_MOVE:
        return tell_move(s);
    case CAMPAIGN_CROSSING:
        return g_strdup_printf("%s %s a river, at the cost of a move.", s->who,
                               tensed(s, "crosses", "crossed"));
    case CAMPAIGN_ORDER:
        return tell_order(s);
    case CAMPAIGN_WAY:
        return routine(s, order_prose_way(s->state, e));
    case CAMPAIGN_ALERT:
        return routine(s, order_prose_alert(s->state, e));
    case CAMPAIGN_HALT:
        return tell_halt(s);
    case CAMPAIGN_SHARE:
        return g_strdup_printf("%s %s %s %d food.", s->who, tensed(s, "gives", "gave"),
                               voice_force(e->share.to, s->voice), e->share.food);
    case CAMPAIGN_DEPARTURE:
        return routine(s, g_strdup_printf("The %s army is to %s.", s->side,
                                          e->departure == DEPART_NOW
                                              ? "march without its latecomers"
                                              : "wait for its latecomers, or for your word"));
    case CAMPAIGN_MEETING:
        return g_strdup_printf("%s%s %s the enemy at %s.", tensed(s, "CONTACT: ", ""), s->who,
                               tensed(s, "meets", "met"), place(s, e->meeting.hex));
    case CAMPAIGN_TAKEN:
        return g_strdup_printf(
            "%s %s to %s.", place(s, e->taken.town), tensed(s, "passes", "passed"),
            e->side ? keep(s, g_strdup_printf("the %s side", s->side)) : "nobody");
    case CAMPAIGN_DETACH:
        return g_strdup_printf("%s %s from %s.", s->who, tensed(s, "is detached", "split off"),
                               voice_force(e->detach.from, s->voice));
    case CAMPAIGN_JOIN:
        return g_strdup_printf("%s %s %s.", s->who, tensed(s, "joins", "joined"),
                               voice_force(e->join.into, s->voice));
    case CAMPAIGN_MEN:
    case CAMPAIGN_GUNS:
        return tell_count(s);
    case CAMPAIGN_FOOD:
        return tell_food(s);
    case CAMPAIGN_SUPPLY:
        return tell_supply(s);
    case CAMPAIGN_RECRUITING:
        return g_strdup_printf("The recruits of %s %s to %s from %s on.",
                               place(s, e->recruiting.town), tensed(s, "go", "went"), s->who,
                               tensed(s, "now", "then"));
    case CAMPAIGN_WORN:
        return tell_worn(s, event);
    case CAMPAIGN_RESTED:
        return g_strdup_printf("%s %s off the strain of marching.", s->who,
                               tensed(s, "rests, and shakes", "rested, and shook"));
    case CAMPAIGN_GAUGE:
        return tell_gauge(s);
    case CAMPAIGN_DEFECTION:
        return e->side ? g_strdup_printf("%s %s over to the %s side.", e->defection.nation->name,
                                         tensed(s, "goes", "went"), s->side)
                       : g_strdup_printf("%s %s the war.", e->defection.nation->name,
                                         tensed(s, "leaves", "left"));
    case CAMPAIGN_FIGHT:
        return g_strdup_printf(
            "In a fight at %s the %s side %s the field, with a strength of %d against %d%s.",
            place(s, e->fight.hex), s->side, tensed(s, "holds", "held"), e->fight.strength,
            e->fight.enemy_strength, rolled(s, e->fight.face));
    case CAMPAIGN_SIEGE:
        return g_strdup_printf(
            "The siege of %s %s, with a strength of %d against %d%s.", place(s, e->siege.town),
            e->siege.pressed ? tensed(s, "is pressed", "was pressed")
                             : tensed(s, "stands still", "stood still"),
            e->siege.strength, e->siege.enemy_strength, rolled(s, e->siege.face));
    case CAMPAIGN_SIEGE_UNROLLED:
        return routine(s, g_strdup_printf("The turn ends with no die for the siege of %s.",
                                          place(s, e->siege.town)));
    case CAMPAIGN_CAPTURE:
        return g_strdup_printf("%s %s%s.", e->capture.leader,
                               e->capture.taken ? tensed(s, "is taken", "was taken")
                                                : tensed(s, "gets away", "got away"),
                               rolled(s, e->capture.face));
    case CAMPAIGN_PLAN_WRITTEN:
        return g_strdup_printf("Plan %d of the %s side: %s.", e->plan_written.number, s->side,
                               e->plan_written.name);
    case CAMPAIGN_PLAN:
        return g_strdup_printf("The plan of the %s side%s: %s.", s->side, rolled(s, e->plan.face),
                               e->plan.name ? e->plan.name : "face down");
    case CAMPAIGN_REACTION:
        return tell_reaction(s);
    case CAMPAIGN_COURIERS:
        return g_strdup_printf("The couriers of the %s side %s out from %s.", s->side,
                               tensed(s, "ride", "rode"), place(s, e->couriers.from));
    case CAMPAIGN_COURIER:
        return g_strdup_printf("The call %s %s.", tensed(s, "reaches", "reached"), s->who);
    case CAMPAIGN_EFFICIENCY:
        return tell_efficiency(s);
    case CAMPAIGN_MUSTER:
        return tell_muster(s);
    case CAMPAIGN_STOP:
        return tell_stop(s);
    case CAMPAIGN_INVASION:
        return g_strdup_printf("%s %s the border at %s.", s->who, tensed(s, "crosses", "crossed"),
                               place(s, e->invasion.hex));
    case CAMPAIGN_NEWS:
        return g_strdup_printf("A rider from %s %s %s news of the invader.", place(s, e->news.town),
                               tensed(s, "brings", "brought"), s->who);
    case CAMPAIGN_PHASE:
        return routine(s, g_strdup_printf("The %s general plays.", s->side));
    case CAMPAIGN_TASK:
        return routine(s, tell_task(s));
    case CAMPAIGN_SIGHTING:
        return tell_rider(s, event);
    case CAMPAIGN_QUALITY:
        return g_strdup_printf("The quality of the %s side %s %d percent.", s->side,
                               tensed(s, "is now", "became"), e->quality.after);
    case CAMPAIGN_VICTORY:
        return e->side ? g_strdup_printf("The campaign %s, won by the %s side: %s.",
                                         tensed(s, "ends", "ended"), s->side, e->victory.result)
                       : g_strdup_printf("The campaign %s: %s.", tensed(s, "ends", "ended"),
                                         e->victory.result);
    }
    g_assert_not_reached();
}

char *campaign_event_text(const State *state, const Event *event, Voice voice)
{
    g_assert(event->kind == EVENT_CAMPAIGN);
    const CampaignEvent *e = &event->campaign;
    g_autoptr(GPtrArray) kept = strings_new();
    return tell(&(Sentence){state, e, voice, voice_force(e->force, voice),
                            e->side ? e->side->name : "", kept},
                event);
}
