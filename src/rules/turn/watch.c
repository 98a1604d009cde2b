#include "rules/turn/watch.h"

#include "base/each.h"
#include "rules/campaign/food.h"
#include "rules/campaign/orders.h"
#include "rules/map/contact.h"

enum { HUNGER_NOTICE = 2 }; /* turns of food that are looked ahead */

typedef struct {
    Hex at;
    bool had_order; /* of the player's */
    bool was_joining;
    int fed; /* turns */
} Before;

typedef struct {
    const Force *force;
    Alert alert;
} Raised;

struct Watch {
    State *state;
    int turn;
    int alarms;
    GArray *before; /* Before, by the roster's forces */
    bool stopped[CAMPS];
    GArray *raised; /* Raised */
};

static int *turns_fed(const State *state)
{
    return state->rules.food.on ? food_forecast(state, HUNGER_NOTICE) : NULL;
}

Watch *watch_begin(State *state)
{
    Watch *watch = g_new0(Watch, 1);
    *watch = (Watch){state, state->campaign->turn, state->campaign->alarms,
                     g_array_new(FALSE, FALSE, sizeof(Before)),
                     .raised = g_array_new(FALSE, FALSE, sizeof(Raised))};
    g_autofree int *fed = turns_fed(state);
    FOR_EACH (const Force, force, state->roster->forces) {
        const bool ordered =
            (force_has_order(force) || force->order.target) && !force->order.by_plan;
        g_array_append_vals(
            watch->before,
            &(Before){force->at, ordered, force->order.joins, fed ? fed[force_at] : HUNGER_NOTICE},
            1);
    }
    for (int camp = 0; camp < CAMPS; camp++)
        watch->stopped[camp] = state->campaign->camps[camp].mobilization.stopped;
    return watch;
}

void watch_free(Watch *watch)
{
    g_array_unref(watch->before);
    g_array_unref(watch->raised);
    g_free(watch);
}

/* A force that has been raised since was nowhere, and fed. */
static Before before_of(const Watch *watch, guint index)
{
    return index < watch->before->len ? g_array_index(watch->before, Before, index)
                                      : (Before){NO_HEX, false, false, HUNGER_NOTICE};
}

static Alert plain_alert(AlertKind kind, Hex hex)
{
    return (Alert){kind, NULL, hex, UNSTATED, .turns_fed = UNSTATED};
}

static void raise_alert(const Watch *watch, const Force *force, Alert alert)
{
    for (guint i = 0; i < watch->raised->len; i++) {
        const Raised told = g_array_index(watch->raised, Raised, i);
        const bool same = alert.enemy ? told.alert.hex == alert.hex ||
                                            (told.force == alert.enemy && told.alert.enemy == force)
                                      : told.force == force;
        if (told.alert.kind == alert.kind && same)
            return;
    }
    g_array_append_vals(watch->raised, &(Raised){force, alert}, 1);
}

static bool is_near(const State *state, Hex a, Hex b)
{
    return a != NO_HEX && b != NO_HEX &&
           hexmap_distance(state->campaign->map, a, b) <= state->rules.campaign.near;
}

/* Whether the force, or a friend that it has come up to, was near this hex before the marches. */
static bool was_near(const Watch *watch, const Force *force, Hex hex)
{
    const State *state = watch->state;
    FOR_EACH (const Force, friend, state->roster->forces)
        if (friend->side == force->side && is_near(state, friend->at, force->at) &&
            is_near(state, before_of(watch, friend_at).at, hex))
            return true;
    return false;
}

void watch_march(Watch *watch, const Force *force, const GArray *route)
{
    const State *state = watch->state;
    if (state->campaign->fog)
        return; /* sightings take its place */
    FOR_EACH (const Force, enemy, state->roster->forces) {
        if (enemy->side == force->side || enemy->at == force->at ||
            !force_can_fight(enemy, &state->rules))
            continue;
        int least = G_MAXINT;
        for (guint i = 0; i < route->len; i++)
            least =
                MIN(least, hexmap_distance(state->campaign->map, hexes_at(route, i), enemy->at));
        if (least <= state->rules.campaign.near &&
            !was_near(watch, force, before_of(watch, enemy_at).at))
            raise_alert(watch, force,
                        (Alert){ALERT_ENEMY_NEAR, enemy, enemy->at, least, .turns_fed = UNSTATED});
    }
}

/* Before the turn has ended, only a force that its march has left with nothing counts. */
static bool watch_food(const Watch *watch)
{
    const bool ended = watch->state->campaign->turn > watch->turn;
    g_autofree int *fed = turns_fed(watch->state);
    bool any = false;
    FOR_EACH (const Force, force, watch->state->roster->forces) {
        if (!fed || force->side->general.appointed ||
            (ended ? fed[force_at] == HUNGER_NOTICE
                   : fed[force_at] > 0 || before_of(watch, force_at).fed == 0))
            continue;
        raise_alert(watch, force,
                    (Alert){ALERT_HUNGER, NULL, force->at, UNSTATED, .turns_fed = fed[force_at]});
        any = true;
    }
    return any;
}

bool watch_stops_turn(Watch *watch)
{
    return watch_food(watch);
}

/* Whether the next turn will find it no better. */
static bool lasts(HaltReason reason)
{
    return reason == HALT_BESIEGED || reason == HALT_FIXED_GUNS ||
           reason == HALT_LEAVES_TOWN_SHORT || reason == HALT_NO_WAY || reason == HALT_NO_ROOM;
}

static void watch_order(const Watch *watch, const Force *force, Before before)
{
    const State *state = watch->state;
    if (!before.had_order || contact_is_at(state, force->at))
        return;
    if (!force_has_order(force) && !force->order.target) {
        /* To join a friend is routine, unless he is gone. */
        if (!before.was_joining || force_can_fight(force, &state->rules))
            raise_alert(watch, force, plain_alert(ALERT_ORDER_DONE, force->at));
        return;
    }
    /* It is judged as if it were free to march, since the new turn's dice are not rolled yet. */
    Force willing = *force;
    willing.activation = ACTIVATION_PASSED;
    HaltReason reason;
    if (force->at == before.at && orders_are_halted(state, &willing, &reason) && lasts(reason))
        raise_alert(watch, force,
                    (Alert){ALERT_ORDER_BLOCKED, NULL, force->at, UNSTATED, UNSTATED, reason});
}

bool watch_report(Watch *watch)
{
    State *state = watch->state;
    if (state->campaign->over)
        return false;
    if (state->campaign->turn > watch->turn)
        watch_food(watch);
    FOR_EACH (const Force, force, state->roster->forces) {
        const Before before = before_of(watch, force_at);
        watch_order(watch, force, before);
        if (force_at < watch->before->len && before.at == NO_HEX && force->at == force->entry &&
            force->at != NO_HEX && !force->side->general.appointed)
            raise_alert(watch, force, plain_alert(ALERT_ORDER_DONE, force->at));
        const bool unwatched =
            before.at == NO_HEX || (force->side->general.appointed && before.at != force->at);
        if (!unwatched || !force_can_fight(force, &state->rules))
            continue;
        g_autoptr(GArray) landing = g_array_append_val(hexes_new(), force->at);
        watch_march(watch, force, landing);
    }
    bool any = watch->raised->len > 0 || state->campaign->alarms > watch->alarms;
    for (guint i = 0; i < watch->raised->len; i++) {
        const Raised raised = g_array_index(watch->raised, Raised, i);
        state_record_campaign(state,
                              (CampaignEvent){CAMPAIGN_ALERT, raised.force, .alert = raised.alert});
    }
    for (int camp = 0; camp < CAMPS; camp++) {
        const Belligerent *belligerent = &state->campaign->camps[camp];
        if (!belligerent->mobilization.stopped || watch->stopped[camp] ||
            belligerent->side->general.appointed)
            continue;
        state_record_campaign(state,
                              (CampaignEvent){CAMPAIGN_ALERT, .side = belligerent->side,
                                              .alert = plain_alert(ALERT_PLAN_ENDED, NO_HEX)});
        any = true;
    }
    return any;
}
