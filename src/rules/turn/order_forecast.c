#include "rules/turn/forecasts.h"

#include "base/each.h"
#include "rules/campaign/activation.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/orders.h"
#include "rules/common/knowledge.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/going.h"
#include "rules/map/stacking.h"
#include "rules/setup/forced_march.h"

/* The turns in which it marches or rests after a river. `marches` is set to the first kind. A march
 * is forced in every other turn at most. */
static int turns_on_the_way(const State *state, const Force *force, const GArray *route,
                            int *marches)
{
    const int move = MAX(forces_speed(state, force), 1) * OPEN_HEX;
    const int forcing = force->order.forced ? forced_march_usual(&state->rules) * OPEN_HEX : 0;
    int rests = 0;
    int parts = -(force->moved > 0 ? force->owed : force->spent);
    *marches = 0;
    for (guint step = 0; step < route->len; ++*marches) {
        bool crosses = false;
        parts = MIN(parts, 0) + move + (*marches % 2 == 0 ? forcing : 0);
        for (const guint end = step + going_spend(state, force->at, route, step, &parts);
             step < end; step++)
            crosses |= going_crosses_river(state, step > 0 ? hexes_at(route, step - 1) : force->at,
                                           hexes_at(route, step));
        rests += crosses && step < route->len ? state->rules.rivers.delay : 0;
    }
    return *marches + rests;
}

/* `chances` are the faces of a d6 on which it activates. */
static int turn_of_arrival(const State *state, const Force *force, const GArray *route, int chances)
{
    const int turn = state->campaign->turn;
    const int camp = forces_camp(state, force);
    const bool phase_is_past =
        camp == contact_first_mover(state) && state->campaign->camps[!camp].phase_in == turn;
    const bool done = phase_is_past || force->moved > 0 || force->activation == ACTIVATION_FAILED ||
                      (contact_follows_movement(state) && force->spent_in == turn);
    const int first = MAX(turn + done, force->halted_until);
    int marches = 0;
    const int turns = turns_on_the_way(state, force, route, &marches);
    const int unsure = marches - (first == turn && force->activation == ACTIVATION_PASSED);
    return first + turns - 1 + (unsure * (D6 - chances) + chances / 2) / chances;
}

static const Force *nearest_enemy(const State *state, const Force *force, const GArray *route)
{
    const Hex goal = hexes_at(route, route->len - 1);
    const Force *nearest = NULL;
    int least = state->rules.campaign.near + 1;
    FOR_EACH (const Force, enemy, state->roster->forces) {
        if (enemy->side == force->side || enemy->at == goal || !knowledge_in_sight(state, enemy) ||
            !force_can_fight(enemy, &state->rules))
            continue;
        for (guint i = 0; i + 1 < route->len; i++) {
            const int distance =
                hexmap_distance(state->campaign->map, hexes_at(route, i), enemy->at);
            nearest = distance < least ? enemy : nearest;
            least = MIN(least, distance);
        }
    }
    return nearest;
}

/* Of the things that keep it from setting out, one that no new turn will mend; or NULL. */
static char *lasting_halt(const State *state, const Force *force)
{
    static const HaltReason lasting[] = {HALT_BESIEGED, HALT_FIXED_GUNS, HALT_LEAVES_TOWN_SHORT};
    for (size_t i = 0; i < G_N_ELEMENTS(lasting); i++)
        if (halts_forbid(state, force, lasting[i]))
            return halt_text(state->campaign->map, force, halt_for(state, force, lasting[i]));
    return NULL;
}

char *order_forecast(State *state, const Force *force)
{
    const HexMap *map = state->campaign->map;
    if (!force_has_order(force))
        return NULL;
    const Hex goal = hexes_at(force->order.waypoints, force->order.waypoints->len - 1);
    const int chances = activation_chances(state, force);
    char *halt = lasting_halt(state, force);
    if (halt || chances == 0)
        return halt ? halt : g_strdup_printf("no die can activate %s", force->id);
    g_autoptr(GArray) route = orders_whole_way(state, force);
    if (!route || route->len == 0)
        return g_strdup_printf("%s has no way to %s", force->id, hexmap_name(map, goal));
    const Hex *kept = pool_take(state->pool, g_memdup2(route->data, route->len * sizeof(Hex)));
    state_record_campaign(state,
                          (CampaignEvent){CAMPAIGN_WAY, force,
                                          .way = {hexes_at(route, route->len - 1),
                                                  {kept, route->len},
                                                  turn_of_arrival(state, force, route, chances),
                                                  chances < D6 || force->order.forced,
                                                  nearest_enemy(state, force, route)}});
    g_autoptr(GPtrArray) full = stacking_breaches(state, force, goal, orders_join_at(force, goal));
    return full->len > 0 ? g_strdup_printf("%s has no room for %s: %s", hexmap_name(map, goal),
                                           force->id, (const char *)full->pdata[0])
                         : NULL;
}
