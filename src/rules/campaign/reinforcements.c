#include "rules/campaign/reinforcements.h"

#include "base/each.h"
#include "rules/campaign/food.h"
#include "rules/campaign/towns.h"
#include "rules/common/knowledge.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"

static const Rulebook *rules_of_turn(const State *state, int turn)
{
    return state_rules_at(state, campaign_last_line(state->campaign, turn));
}

bool reinforcements_recruits_due(const State *state, int turn)
{
    const Rulebook *rules = rules_of_turn(state, turn);
    return rules->reinforcements.on && rules->reinforcements.recruits > 0 &&
           turn % rules->reinforcements.every == 0;
}

bool reinforcements_due(const State *state, const Reinforcement *reinforcement, int turn)
{
    const GDate date = campaign_date(state->campaign, &state->rules, turn);
    const GDate next = campaign_date(state->campaign, &state->rules, turn + 1);
    const int month =
        g_date_valid(&date) ? (int)g_date_get_month(&date) : reinforcement->first_month;
    if (!rules_of_turn(state, turn)->reinforcements.on || month < reinforcement->first_month ||
        month > reinforcement->last_month)
        return false;
    return reinforcement->every > 0 ? turn % reinforcement->every == 0
                                    : g_date_valid(&next) && (int)g_date_get_month(&next) != month;
}

bool reinforcements_can_reach(const State *state, const Place *town, const Force *force)
{
    const HexMap *map = state->campaign->map;
    const Place *there = hexmap_town(map, force->at);
    const bool in_a_town = there && there->holder == force->side;
    if (force->at == NO_HEX || forces_camp(state, force) == NO_CAMP ||
        force->side != knowledge_holder(state, forces_camp(state, force), town) ||
        (in_a_town && contact_is_siege(state, force->at)))
        return false;
    return (in_a_town && force->garrison) ||
           (town->zone && town->zone == hexmap_zone(map, force->at));
}

/* The town's garrison, which is formed if it has none. */
static Force *garrison_of(State *state, const Place *town)
{
    FOR_EACH (Force, force, state->roster->forces)
        if (force->at == town->hex && force->garrison && force->side == town->holder)
            return force;
    g_autofree char *name = g_strconcat(town->name, " Garrison", NULL);
    Force *garrison = roster_add_force(state->roster, NULL, name, town->holder);
    garrison->garrison = true;
    forces_put(state, garrison, town->hex, CAUSE_RECRUITS);
    return garrison;
}

static void raise_recruits(State *state)
{
    FOR_EACH (const Place, town, state->campaign->map->places) {
        const int camp = campaign_camp(state->campaign, town->holder);
        if (camp == NO_CAMP || town->holder != town->owner ||
            forces_enemy_at(state, town->hex, camp))
            continue;
        Force *force = town->recruits_to && reinforcements_can_reach(state, town, town->recruits_to)
                           ? town->recruits_to
                           : garrison_of(state, town);
        men_gain(state, force, state->rules.reinforcements.recruits, "Recruits", CAUSE_RECRUITS);
    }
}

/* The first of the reinforcement's ports that is free; NO_HEX if the enemy has them all. */
static Hex free_port(const State *state, const Reinforcement *reinforcement)
{
    for (guint i = 0; i < reinforcement->ports->len; i++) {
        const Hex hex = hexes_at(reinforcement->ports, i);
        const Place *town = hexmap_town(state->campaign->map, hex);
        if (!forces_enemy_at(state, hex, reinforcement->camp) &&
            (!town || town->holder != state->campaign->camps[!reinforcement->camp].side))
            return hex;
    }
    return NO_HEX;
}

/* Those who land join any that landed there before and have not moved. */
static void land(State *state, const Reinforcement *reinforcement, Hex port)
{
    const Side *side = state->campaign->camps[reinforcement->camp].side;
    Force *force = NULL;
    FOR_EACH (Force, waiting, state->roster->forces)
        force = waiting->landed && waiting->at == port && waiting->side == side ? waiting : force;
    if (!force) {
        force = roster_add_force(state->roster, NULL, reinforcement->name, side);
        forces_put(state, force, port, CAUSE_REINFORCEMENT);
        force->landed = true;
    }
    const int ate = food_eaten_by(state, force);
    men_gain(state, force, reinforcement->men, reinforcement->name, CAUSE_REINFORCEMENT);
    men_set_guns(state, force, MAX(force_guns(force, &state->rules), 0) + reinforcement->guns,
                 CAUSE_REINFORCEMENT);
    const int food = (int)MIN((gint64)(food_eaten_by(state, force) - ate) * reinforcement->rations,
                              FOOD_MOST - force->food);
    force->food += food;
    food_record(state, force, food, CAUSE_REINFORCEMENT);
}

void reinforcements_begin_turn(State *state)
{
    FOR_EACH (Force, force, state->roster->forces)
        if (force->arrives_in == state->campaign->turn)
            forces_put(state, force, force->entry, CAUSE_REINFORCEMENT);
}

void reinforcements_end_turn(State *state)
{
    const int turn = state->campaign->turn;
    if (reinforcements_recruits_due(state, turn))
        raise_recruits(state);
    FOR_EACH (const Reinforcement, reinforcement, state->campaign->reinforcements) {
        const Hex port = reinforcements_due(state, reinforcement, turn) &&
                                 state->roster->units->len < ROSTER_MOST_UNITS
                             ? free_port(state, reinforcement)
                             : NO_HEX;
        if (port != NO_HEX)
            land(state, reinforcement, port);
    }
}

void reinforcements_send_recruits(Umpire *umpire, Place *town, Force *force)
{
    forces_check_in_play(umpire, force);
    if (towns_discover_loss(umpire->state, town, force->side))
        return;
    if (town->holder != force->side || town->holder != town->owner)
        umpire_object(umpire, NULL, "choose one of its side's own towns",
                      "%s raises no recruits for %s", town->name, force->id);
    else if (!reinforcements_can_reach(umpire->state, town, force))
        umpire_object(umpire, NULL,
                      "choose a force in its zone, or the garrison of a town not under siege",
                      "the recruits of %s cannot reach %s", town->name, force->id);
    town->recruits_to = force;
    state_record_campaign(umpire->state,
                          (CampaignEvent){CAMPAIGN_RECRUITING, force, .recruiting = {town->hex}});
}
