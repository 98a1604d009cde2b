#include "rules/map/fog.h"

#include "base/each.h"
#include "rules/common/knowledge.h"
#include "rules/map/forces.h"

typedef struct {
    HexPoint at;
    int range;
} Lookout;

typedef struct {
    const HexMap *map;
    Lookout *at;
    guint count;
} Lookouts;

static void lookouts_clear(Lookouts *lookouts)
{
    g_free(lookouts->at);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lookouts, lookouts_clear)

static int range_of(const State *state, const Force *force)
{
    return forces_is_mounted(state, force) ? state->rules.fog.horse : state->rules.fog.sight;
}

/* Whether the hex is within so many of one that has changed. */
static bool is_near(const HexMap *map, const Changes *changes, Hex hex, int range)
{
    bool near = changes->count > CHANGES_LISTED;
    for (int i = 0; !near && i < changes->count; i++)
        near = changes->at[i] != NO_HEX && hex != NO_HEX &&
               hexmap_distance(map, changes->at[i], hex) <= range;
    return near;
}

/* Those of the camp's forces that can see as far as `range` beyond one of these hexes. */
static Lookouts lookouts_of(const State *state, int camp, const Changes *around, int range)
{
    const HexMap *map = state->campaign->map;
    const Side *side = state->campaign->camps[camp].side;
    Lookouts lookouts = {map, g_new(Lookout, state->roster->forces->len + 1), 0};
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->side == side && force_can_fight(force, &state->rules) &&
            is_near(map, around, force->at, range + range_of(state, force)))
            lookouts.at[lookouts.count++] =
                (Lookout){hexmap_point(map, force->at), range_of(state, force)};
    return lookouts;
}

/* How well they would see an enemy in the hex. */
static Seen view_of(const Lookouts *lookouts, Hex hex)
{
    const HexPoint point = hexmap_point(lookouts->map, hex);
    Seen best = SEEN_NEVER;
    for (guint i = 0; i < lookouts->count; i++) {
        const int distance = hex_point_distance(lookouts->at[i].at, point);
        if (distance == 0)
            return SEEN_IN_CONTACT;
        best = distance <= lookouts->at[i].range ? SEEN_NOW : best;
    }
    return best;
}

/* Whether its regiments are to be seen in the ranks of another force. */
static bool is_accounted_for(const Force *force)
{
    while (force->at == NO_HEX && force->joined && force->joined->at != NO_HEX)
        force = force->joined;
    return force->at != NO_HEX && force->seen >= SEEN_NOW;
}

static void look_for(State *state, const Lookouts *lookouts, Force *enemy)
{
    const Battle *battle = state_open_battle(state);
    const bool present = force_can_fight(enemy, &state->rules);
    Seen seen = present ? view_of(lookouts, enemy->at) : SEEN_NEVER;
    seen = battle && battle->hex != NO_HEX && battle->hex == enemy->at ? SEEN_IN_CONTACT : seen;
    if (seen != SEEN_NEVER)
        sightings_report(state, enemy,
                         sightings_count(state, enemy, enemy->at, seen == SEEN_IN_CONTACT), NO_HEX);
    else if (!present && (enemy->seen >= SEEN_NOW || (enemy->joined && is_accounted_for(enemy))))
        enemy->sighting.turn = 0;
    else if (enemy->sighting.turn > 0 && !enemy->sighting.left)
        enemy->sighting.left = view_of(lookouts, enemy->sighting.hex) != SEEN_NEVER;
    /* Those who have joined it are accounted for at the next look. */
    if (seen != SEEN_NEVER && enemy->seen < SEEN_NOW && state->roster->unseen.count == 0)
        state->roster->unseen = (Changes){1, {NO_HEX}};
    enemy->seen = seen != SEEN_NEVER ? seen : MIN(enemy->seen, SEEN_EARLIER);
}

/* Those who were watching a town see it fall, even if they fall with it. What a neutral does is
 * known to all. */
static void look_at(State *state, const Lookouts *lookouts, int camp, Place *town)
{
    const Side *own = state->campaign->camps[camp].side;
    TownSeen *seen = &town->seen[camp];
    const bool watched = view_of(lookouts, town->hex) != SEEN_NEVER;
    if (watched || seen->watched || town->holder == own || (seen->holder && seen->holder->neutral))
        sightings_report_town(state, camp, town);
    else if (seen->holder == own && !seen->news_in)
        seen->news_in = riders_arrival(state, camp, town->hex);
    seen->watched = watched;
}

/* Whether what is known of the force may have changed. */
static bool is_affected(const HexMap *map, const Changes *changes, const Force *enemy, int range)
{
    if (enemy->at == NO_HEX)
        return enemy->sighting.turn > 0 || enemy->seen >= SEEN_NOW;
    return is_near(map, changes, enemy->at, range) ||
           (enemy->sighting.turn > 0 && !enemy->sighting.left && enemy->sighting.hex != enemy->at &&
            is_near(map, changes, enemy->sighting.hex, range));
}

void fog_look(State *state)
{
    const Campaign *campaign = state->campaign;
    const Changes changes = state->roster->unseen;
    const int range = MAX(state->rules.fog.sight, state->rules.fog.horse);
    state->roster->unseen.count = 0;
    for (int camp = 0; campaign->fog && changes.count > 0 && camp < CAMPS; camp++) {
        g_auto(Lookouts) lookouts = lookouts_of(state, camp, &changes, range);
        FOR_EACH (Force, force, state->roster->forces)
            if (force->side == campaign->camps[!camp].side &&
                is_affected(campaign->map, &changes, force, range))
                look_for(state, &lookouts, force);
        FOR_EACH (Place, town, campaign->map->places)
            if (town->town && is_near(campaign->map, &changes, town->hex, range))
                look_at(state, &lookouts, camp, town);
    }
}

/* What it passes on the way. Those that it can see from its last hex are left to fog_look. */
static void look_along(State *state, const Force *force, const GArray *route)
{
    const Campaign *campaign = state->campaign;
    const int camp = forces_camp(state, force);
    g_auto(Lookouts) way = {campaign->map, g_new(Lookout, route->len), route->len - 1};
    for (guint i = 0; i < way.count; i++)
        way.at[i] =
            (Lookout){hexmap_point(campaign->map, hexes_at(route, i)), range_of(state, force)};
    const Changes end = {1, {force->at}};
    const int reach = (int)route->len + range_of(state, force);
    FOR_EACH (Force, enemy, state->roster->forces) {
        if (enemy->side != campaign->camps[!camp].side || enemy->seen >= SEEN_NOW ||
            !is_affected(campaign->map, &end, enemy, reach))
            continue;
        if (force_can_fight(enemy, &state->rules) && view_of(&way, enemy->at) != SEEN_NEVER)
            sightings_report(state, enemy, sightings_count(state, enemy, enemy->at, false), NO_HEX);
        else if (enemy->sighting.turn > 0)
            enemy->sighting.left |= view_of(&way, enemy->sighting.hex) != SEEN_NEVER;
    }
    FOR_EACH (Place, town, campaign->map->places)
        if (town->town && is_near(campaign->map, &end, town->hex, reach) &&
            view_of(&way, town->hex) != SEEN_NEVER)
            sightings_report_town(state, camp, town);
}

void fog_watch_march(State *state, Force *force, const GArray *route)
{
    const int camp = forces_camp(state, force);
    if (!state->campaign->fog || camp == NO_CAMP || route->len == 0)
        return;
    g_auto(Lookouts) enemy = lookouts_of(state, !camp, &(Changes){1, {force->at}}, (int)route->len);
    int seen_at = (int)route->len - 1;
    while (seen_at >= 0 && view_of(&enemy, hexes_at(route, (guint)seen_at)) == SEEN_NEVER)
        seen_at--;
    if (seen_at >= 0 && seen_at + 1 < (int)route->len)
        sightings_report(state, force,
                         sightings_count(state, force, hexes_at(route, (guint)seen_at), false),
                         NO_HEX);
    riders_watch_march(state, force, route, seen_at);
    if (route->len > 1)
        look_along(state, force, route);
    fog_look(state);
}

void fog_make_known(State *state, Force *force)
{
    const bool present = force_can_fight(force, &state->rules);
    force->sighting = present ? sightings_count(state, force, force->at, false) : (Sighting){0};
    force->seen = present ? SEEN_EARLIER : SEEN_NEVER;
}

static void come_down(State *state)
{
    FOR_EACH (Force, force, state->roster->forces)
        fog_make_known(state, force);
    FOR_EACH (Place, town, state->campaign->map->places)
        for (int camp = 0; camp < CAMPS; camp++)
            town->seen[camp] = (TownSeen){.holder = town->holder, .food = town->food};
    g_array_set_size(state->campaign->riders, 0);
}

void fog_settle_generals(State *state)
{
    Campaign *campaign = state->campaign;
    const bool had_fog = campaign->fog;
    const Side *was_veiled = campaign->veiled;
    campaign->fog = campaign_generals(campaign) > 0;
    campaign->veiled = NULL;
    for (int camp = 0; camp < CAMPS; camp++)
        campaign->fog &= !campaign->camps[camp].side->general.in_the_open;
    if (campaign->fog && campaign_generals(campaign) == 1)
        campaign->veiled = campaign->camps[campaign_has_general(campaign, 1)].side;
    if (campaign->veiled != was_veiled)
        campaign->veiled_from = state->line;
    if (campaign->fog && !had_fog)
        come_down(state);
    roster_note_everywhere(state->roster);
    fog_look(state);
}

bool fog_sees_enemy_at(const State *state, Hex hex, int camp)
{
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (const Force, force, stack)
        if (camp != NO_CAMP && forces_camp(state, force) == !camp &&
            force_can_fight(force, &state->rules) && knowledge_in_sight(state, force))
            return true;
    return false;
}

guint fog_steps_to_contact(const State *state, const Force *force, const GArray *route)
{
    const int camp = forces_camp(state, force);
    for (guint i = 0; state->campaign->fog && i + 1 < route->len; i++)
        if (forces_enemy_at(state, hexes_at(route, i), camp) &&
            !fog_sees_enemy_at(state, hexes_at(route, i), camp))
            return i + 1;
    return route->len;
}
