#include "view/prose/campaign_events.h"

#include "base/text.h"
#include "rules/campaign/halts.h"
#include "view/common/labels.h"

#include <string.h>

typedef struct {
    const State *state;
    const CampaignEvent *event;
    const char *who, *side; /* "" if the event has none */
    GPtrArray *kept;        /* strings made for the sentence */
} Sentence;

static const char *keep(const Sentence *s, char *text)
{
    g_ptr_array_add(s->kept, text);
    return text;
}

static const char *place(const Sentence *s, Hex hex)
{
    return hex == NO_HEX ? "" : hexmap_name(s->state->campaign->map, hex);
}

static const char *rolled(const Sentence *s, int face)
{
    return face ? keep(s, g_strdup_printf(" (rolled %d)", face)) : "";
}

static char *tell_weather(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    const bool same = e->weather.before == e->weather.after;
    return g_strdup_printf("The weather %s %s%s.", same ? "stays" : "turns",
                           WEATHER_NAMES[e->weather.after], rolled(s, e->weather.face));
}

static char *tell_initiative(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    return e->initiative.best ? g_strdup_printf("Initiative: %s, by %d to %d.", s->side,
                                                e->initiative.best, e->initiative.enemy_best)
                              : g_strdup_printf("Initiative: %s.", s->side);
}

static char *tell_move(const Sentence *s)
{
    static const char *const verbs[CAUSES] = {[CAUSE_MARCH] = "marches to",
                                              [CAUSE_FORCED_MARCH] = "makes a forced march to",
                                              [CAUSE_GUNS] = "marches to the guns at",
                                              [CAUSE_RETREAT] = "falls back to",
                                              [CAUSE_SET] = "is now at",
                                              [CAUSE_REINFORCEMENT] = "arrives at",
                                              [CAUSE_RECRUITS] = "is formed at"};
    const Cause cause = s->event->move.cause;
    const Hex to = s->event->move.to;
    if (cause == CAUSE_ORGANISATION || (cause == CAUSE_POLITICS && to != NO_HEX))
        return NULL;
    if (cause == CAUSE_SURRENDER)
        return g_strdup_printf("%s has nowhere to go, and surrenders.", s->who);
    if (to == NO_HEX && cause == CAUSE_OVERRUN)
        return g_strdup_printf("Nothing is left of %s.", s->who);
    if (to == NO_HEX)
        return g_strdup_printf("%s leaves the map.", s->who);
    g_assert(verbs[cause]);
    return g_strdup_printf("%s %s %s.", s->who, verbs[cause], place(s, to));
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
                                                [CAUSE_SURRENDER] = " to the enemy",
                                                [CAUSE_OVERRUN] = " to the enemy"};
    const int before = s->event->count.before;
    const int after = s->event->count.after;
    const Cause cause = s->event->count.cause;
    const char *reason = reasons[cause] ? reasons[cause] : "";
    if (cause == CAUSE_REINFORCEMENT && before == 0)
        return g_strdup_printf("%s brings %s.", s->who, counted(s, after));
    if (cause == CAUSE_SET)
        return g_strdup_printf("%s now has %s.", s->who, counted(s, after));
    if (after == 0)
        return g_strdup_printf("%s loses its last %s%s.", s->who,
                               counted(s, before) + (before == 1 ? strlen("1 ") : 0), reason);
    return g_strdup_printf("%s %s %s%s, %s %d.", s->who, after > before ? "gains" : "loses",
                           counted(s, ABS(after - before)), reason,
                           after > before ? "making" : "leaving", after);
}

static char *tell_food(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    if (e->food.cause == CAUSE_REINFORCEMENT)
        return g_strdup_printf("%s brings %d food.", s->who, e->food.change);
    if (e->food.cause != CAUSE_SET)
        return NULL;
    return g_strdup_printf("The food of %s is set %d %s.",
                           e->force ? s->who : place(s, e->food.town), ABS(e->food.change),
                           e->food.change < 0 ? "lower" : "higher");
}

static char *tell_supply(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    const int drawn = e->supply.carried - e->supply.carried_before;
    return g_strdup_printf("%s %s %d food %s %s, and carries %d.", s->who,
                           drawn < 0 ? "leaves" : "draws", ABS(drawn), drawn < 0 ? "in" : "from",
                           place(s, e->supply.town), e->supply.carried);
}

static char *tell_worn(const Sentence *s, const Event *event)
{
    const int stands = s->event->worn.stands;
    return g_strdup_printf("%s becomes %s for good, counting %d stand%s.", event->unit->id,
                           SIZE_NAMES[s->event->worn.size], stands, plural_s(stands));
}

static char *tell_gauge(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    static const char *const causes[] = {
        [GAUGE_EVENT] = "", [GAUGE_DOUBLED] = ": doubled", [GAUGE_SET] = ": set"};
    if (e->gauge.after == e->gauge.before)
        return g_strdup_printf("%s stays at %d%s.", e->gauge.nation->name, e->gauge.after,
                               rolled(s, e->gauge.face));
    return g_strdup_printf("%s goes from %d to %d, %s%s%s.", e->gauge.nation->name, e->gauge.before,
                           e->gauge.after, BAND_NAMES[e->gauge.band], causes[e->gauge.cause],
                           rolled(s, e->gauge.face));
}

static char *tell_reaction(const Sentence *s)
{
    const int delay = s->event->reaction.delay;
    const bool invaded = s->event->reaction.from_invasion;
    g_autofree char *when = delay ? g_strdup_printf("%d turn%s after", delay, plural_s(delay))
                                  : g_strdup(invaded ? "on" : "with");
    return g_strdup_printf("The %s side is to mobilize %s %s%s.", s->side, when,
                           invaded ? "the invasion" : "the attacker",
                           rolled(s, s->event->reaction.face));
}

static char *tell_efficiency(const Sentence *s)
{
    const int delay = s->event->efficiency.delay;
    const char *die = rolled(s, s->event->efficiency.face);
    return delay ? g_strdup_printf("The commander of %s is slow by %d turn%s%s.", s->who, delay,
                                   plural_s(delay), die)
                 : g_strdup_printf("The commander of %s obeys at once%s.", s->who, die);
}

static char *tell_order(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    if (e->order.target)
        return g_strdup_printf("%s is ordered to %s %s.", s->who,
                               e->order.joins ? "join" : "follow", e->order.target->id);
    if (e->order.goal == NO_HEX)
        return g_strdup_printf(e->order.intercepts
                                   ? "%s is to stand, and intercept any enemy who marches past."
                                   : "%s now has no order.",
                               s->who);
    return g_strdup_printf("%s is ordered to %s%s.", s->who, place(s, e->order.goal),
                           e->order.forced ? ", by forced marches" : "");
}

/* A failed activation has been told with its die. */
static char *tell_halt(const Sentence *s)
{
    const CampaignEvent *e = s->event;
    return e->halt.reason == HALT_FAILED_ACTIVATION
               ? NULL
               : g_strdup_printf("No march: %s.",
                                 keep(s, halt_text(s->state->campaign->map, e->force, e->halt)));
}

static char *tell_muster(const Sentence *s)
{
    const int late = s->event->muster.latecomers;
    const char *muster = place(s, s->event->muster.hex);
    if (late == 0)
        return g_strdup_printf("The %s army has mustered at %s.", s->side, muster);
    return g_strdup_printf("The %s army sets out from %s, with %s force%s still to come.", s->side,
                           muster, keep(s, label_count(late)), plural_s(late));
}

static char *tell_stop(const Sentence *s)
{
    static const char *const present[] = {[STOP_MET_ENEMY] = "has met the enemy",
                                          [STOP_NO_WAY] = "can find no way on",
                                          [STOP_PLAN_DONE] = "has carried out its plan",
                                          [STOP_REPULSED] = "is checked by the enemy"};
    const StopReason reason = s->event->stop.reason;
    return g_strdup_printf("The %s army %s, and halts.", s->side, present[reason]);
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

static char *tell_operation(const Sentence *s)
{
    static const char *const motives[] = {[MOTIVE_VICTORY] = "a better chance of winning",
                                          [MOTIVE_GROUND] = "more of what he is fighting for",
                                          [MOTIVE_FEWER_LOSSES] = "fewer losses",
                                          [MOTIVE_MORE_HARM] = "more harm to the enemy",
                                          [MOTIVE_BATTLE] = "a battle"};
    static const char *const policies[] = {[POLICY_USUAL] = "",
                                           [POLICY_WARY] = " He will fight only at good odds.",
                                           [POLICY_BOLD] =
                                               " He will take risks to bring on a fight."};
    const CampaignEvent *e = s->event;
    if (e->operation.kind == TASK_NONE)
        return g_strdup_printf("The %s general makes no main effort.%s", s->side,
                               policies[e->operation.policy]);
    const char *what =
        e->operation.enemy
            ? keep(s, g_strconcat("seek out ", e->operation.enemy->id, NULL))
            : keep(s, g_strconcat(e->operation.kind == TASK_TAKE ? "march on " : "stand at ",
                                  place(s, e->operation.town), NULL));
    return g_strdup_printf("The %s general means to %s, which promises %s.%s", s->side, what,
                           motives[e->operation.motive], policies[e->operation.policy]);
}

/* One that no rider brought is told in campaign_event_runs.c. */
static char *tell_rider(const Sentence *s, const Event *event)
{
    const Sighting seen = s->event->sighting.seen;
    return g_strdup_printf(
        "A rider from %s saw %s (%s) at %s in %s.", place(s, s->event->sighting.rider_from), s->who,
        keep(s, label_sighting(seen)), place(s, seen.hex),
        seen.turn + 1 == event->turn ? "the last turn"
                                     : keep(s, g_strdup_printf("turn %d", seen.turn)));
}

// NOLINTNEXTLINE(readability-function-size): one case for each kind of event
static char *tell(const Sentence *s, const Event *event)
{
    const CampaignEvent *e = s->event;
    switch (e->kind) {
    case CAMPAIGN_TURN:
        return g_strdup_printf("-- %s --", keep(s, label_turn(s->state, event->turn)));
    case CAMPAIGN_WEATHER:
        return tell_weather(s);
    case CAMPAIGN_INITIATIVE:
        return tell_initiative(s);
    case CAMPAIGN_ACTIVATION:
        return NULL; /* always told as a list, in campaign_event_runs.c */
    case CAMPAIGN_MOVE:
        return tell_move(s);
    case CAMPAIGN_CROSSING:
        return g_strdup_printf("%s crosses a river, at the cost of a move.", s->who);
    case CAMPAIGN_ORDER:
        return tell_order(s);
    case CAMPAIGN_WAY:
        return order_prose_way(s->state, e);
    case CAMPAIGN_ALERT:
        return order_prose_alert(s->state, e);
    case CAMPAIGN_HALT:
        return tell_halt(s);
    case CAMPAIGN_SHARE:
        return g_strdup_printf("%s gives %s %d food.", s->who, e->share.to->id, e->share.food);
    case CAMPAIGN_DEPARTURE:
        return g_strdup_printf("The %s army is to %s.", s->side,
                               e->departure == DEPART_NOW
                                   ? "march without its latecomers"
                                   : "wait for its latecomers, or for your word");
    case CAMPAIGN_MEETING:
        return g_strdup_printf("CONTACT: %s meets the enemy at %s.", s->who,
                               place(s, e->meeting.hex));
    case CAMPAIGN_INTERCEPTION:
        return g_strdup_printf("%s %s the enemy at %s%s.", s->who,
                               e->attempt.succeeds ? "heads off" : "is too late to head off",
                               place(s, e->attempt.hex), rolled(s, e->attempt.face));
    case CAMPAIGN_ESCAPE:
        return g_strdup_printf(e->attempt.succeeds ? "%s slips away from %s%s."
                                                   : "%s is caught at %s, and must fight%s.",
                               s->who, place(s, e->attempt.hex), rolled(s, e->attempt.face));
    case CAMPAIGN_TAKEN:
        return g_strdup_printf("%s passes to %s.", place(s, e->taken.town),
                               e->side ? keep(s, g_strdup_printf("the %s side", s->side))
                                       : "nobody");
    case CAMPAIGN_DETACH:
        return g_strdup_printf("%s is detached from %s.", s->who, e->detach.from->id);
    case CAMPAIGN_JOIN:
        return g_strdup_printf("%s joins %s.", s->who, e->join.into->id);
    case CAMPAIGN_MEN:
    case CAMPAIGN_GUNS:
        return tell_count(s);
    case CAMPAIGN_FOOD:
        return tell_food(s);
    case CAMPAIGN_SUPPLY:
        return tell_supply(s);
    case CAMPAIGN_RECRUITING:
        return g_strdup_printf("The recruits of %s go to %s from now on.",
                               place(s, e->recruiting.town), s->who);
    case CAMPAIGN_WORN:
        return tell_worn(s, event);
    case CAMPAIGN_RESTED:
        return g_strdup_printf("%s rests, and shakes off the strain of marching.", s->who);
    case CAMPAIGN_GAUGE:
        return tell_gauge(s);
    case CAMPAIGN_DEFECTION:
        return e->side ? g_strdup_printf("%s goes over to the %s side.", e->defection.nation->name,
                                         s->side)
                       : g_strdup_printf("%s leaves the war.", e->defection.nation->name);
    case CAMPAIGN_FIGHT:
        return g_strdup_printf(
            e->fight.overrun
                ? "At %s the %s side sweeps the enemy aside, with a strength of %d against %d%s."
                : "In a fight at %s the %s side holds the field, with a strength of %d against "
                  "%d%s.",
            place(s, e->fight.hex), s->side, e->fight.strength, e->fight.enemy_strength,
            rolled(s, e->fight.face));
    case CAMPAIGN_SIEGE:
        return g_strdup_printf("The siege of %s %s, with a strength of %d against %d%s.",
                               place(s, e->siege.town),
                               e->siege.pressed ? "is pressed" : "stands still", e->siege.strength,
                               e->siege.enemy_strength, rolled(s, e->siege.face));
    case CAMPAIGN_SIEGE_UNROLLED:
        return g_strdup_printf("The turn ends with no die for the siege of %s.",
                               place(s, e->siege.town));
    case CAMPAIGN_CAPTURE:
        return g_strdup_printf("%s %s%s.", e->capture.leader,
                               e->capture.taken ? "is taken" : "gets away",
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
        return g_strdup_printf("The couriers of the %s side ride out from %s.", s->side,
                               place(s, e->couriers.from));
    case CAMPAIGN_COURIER:
        return g_strdup_printf("The call reaches %s.", s->who);
    case CAMPAIGN_EFFICIENCY:
        return tell_efficiency(s);
    case CAMPAIGN_MUSTER:
        return tell_muster(s);
    case CAMPAIGN_STOP:
        return tell_stop(s);
    case CAMPAIGN_INVASION:
        return g_strdup_printf("%s crosses the border at %s.", s->who, place(s, e->invasion.hex));
    case CAMPAIGN_NEWS:
        return g_strdup_printf("A rider from %s brings %s news of the invader.",
                               place(s, e->news.town), s->who);
    case CAMPAIGN_PHASE:
        return g_strdup_printf("The %s general plays.", s->side);
    case CAMPAIGN_OPERATION:
        return tell_operation(s);
    case CAMPAIGN_TASK:
        return tell_task(s);
    case CAMPAIGN_SIGHTING:
        return tell_rider(s, event);
    case CAMPAIGN_QUALITY:
        return g_strdup_printf("The quality of the %s side is now %d percent.", s->side,
                               e->quality.after);
    case CAMPAIGN_VICTORY:
        return e->side ? g_strdup_printf("The campaign ends, won by the %s side: %s.", s->side,
                                         e->victory.result)
                       : g_strdup_printf("The campaign ends: %s.", e->victory.result);
    }
    g_assert_not_reached();
}

char *campaign_event_text(const State *state, const Event *event)
{
    g_assert(event->kind == EVENT_CAMPAIGN);
    const CampaignEvent *e = &event->campaign;
    g_autoptr(GPtrArray) kept = strings_new();
    return tell(
        &(Sentence){state, e, e->force ? e->force->id : "", e->side ? e->side->name : "", kept},
        event);
}
