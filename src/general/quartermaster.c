#include "general/quartermaster.h"

#include "base/each.h"
#include "general/map_survey.h"
#include "rules/campaign/food.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/reinforcements.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/stacking.h"
#include "rules/map/strength.h"

/* A force is not left with less than this part of a garrison: it stays whole. */
enum { LEAST_REMNANT = 4 };
/* A town's own garrison keeps so many drafts of recruits, and sends out the rest when they make so
 * many more. */
enum { DRAFTS_KEPT = 2, DRAFTS_SENT = 4 };
/* Two forces join if together they are no more than this part of the army, or one is less than
 * that part. */
enum { JOINED_PART = 4, SMALL_PART = 25 };

static int men_of(const State *state, const Force *force)
{
    return MAX(force_men(force, &state->rules), 0);
}

static bool is_free(const State *state, const Force *force, int camp)
{
    return forces_is_field_army(state, force, camp) && force->task.kind != TASK_GARRISON;
}

static Force *detach(Clerk *clerk, Force *force, int men, int food)
{
    const GPtrArray *forces = clerk->umpire->state->roster->forces;
    CLERK_STEP(clerk, STEP_DETACH, force, .count = men, .food = food);
    return forces->pdata[forces->len - 1];
}

/* Where the rules ask for no garrison, a zone still counts only if each of its towns is manned. */
static int garrison_wanted(const State *state, const Place *town)
{
    if (state->rules.occupation.on && town->owner && town->owner != town->holder)
        return state->rules.occupation.men;
    FOR_EACH (const Victory, victory, state->campaign->victories)
        for (guint i = 0; state->rules.victory.on && town->zone && i < victory->conditions->len;
             i++) {
            const Condition *condition = &g_array_index(victory->conditions, Condition, i);
            if (condition->kind == CONDITION_ZONES && condition->side == town->holder)
                return state->rules.victory.men;
        }
    return 0;
}

/* The smallest infantry, but last of all one whose guns or leader would have to stay. NULL if none
 * of the forces is free. */
static Force *garrison_donor(const State *state, const GPtrArray *forces, int camp, int wanted)
{
    Force *best = NULL;
    int least = G_MAXINT;
    FOR_EACH (Force, force, forces) {
        const bool enough = men_of(state, force) > wanted;
        const int cost = men_of(state, force) +
                         MEN_MOST * (forces_is_mounted(state, force) +
                                     2 * (!enough && force_guns(force, &state->rules) > 0) +
                                     2 * (force_prize(force) != NULL));
        if (!is_free(state, force, camp) || men_of(state, force) == 0 || cost >= least)
            continue;
        best = force;
        least = cost;
    }
    return best;
}

static void man_town(Clerk *clerk, int camp, const Place *town, int wanted)
{
    const State *state = clerk->umpire->state;
    for (;;) {
        g_autoptr(GPtrArray) there = forces_at(state, town->hex, camp);
        int short_of = wanted;
        FOR_EACH (const Force, force, there)
            short_of -= is_free(state, force, camp) ? 0 : men_of(state, force);
        Force *garrison = garrison_donor(state, there, camp, short_of);
        if (short_of <= 0 || !garrison || state->campaign->over)
            return;
        /* Guns and a prize leader are not wasted on a garrison. */
        const bool precious = force_guns(garrison, &state->rules) > 0 || force_prize(garrison);
        if (men_of(state, garrison) > short_of + (precious ? 0 : wanted / LEAST_REMNANT))
            garrison = detach(clerk, garrison, short_of, 0);
        CLERK_STEP(clerk, STEP_TASK, garrison, .task = {TASK_GARRISON, town->hex});
    }
}

void quartermaster_garrison(Clerk *clerk, int camp)
{
    const State *state = clerk->umpire->state;
    const Side *side = state->campaign->camps[camp].side;
    const int draft = state->rules.reinforcements.on ? state->rules.reinforcements.recruits : 0;
    FOR_EACH (Force, force, state->roster->forces) {
        if (force->side != side || force->at == NO_HEX || state->campaign->over)
            continue;
        if (force->task.kind == TASK_GARRISON && force->task.goal != force->at)
            CLERK_STEP(clerk, STEP_TASK, force);
        if (force->garrison && draft > 0 && (int)side->general.temper < THINKING_TEMPERS &&
            men_of(state, force) >= (DRAFTS_KEPT + DRAFTS_SENT) * draft &&
            force->task.kind != TASK_GARRISON && !contact_is_at(state, force->at))
            detach(clerk, force, men_of(state, force) - DRAFTS_KEPT * draft, 0);
    }
    FOR_EACH (const Place, town, state->campaign->map->places)
        if (town->town && town->holder == side && garrison_wanted(state, town) > 0 &&
            !contact_is_at(state, town->hex))
            man_town(clerk, camp, town, garrison_wanted(state, town));
}

/* Guns that have no men join anyone. */
static bool should_join(const State *state, const Force *force, const Force *into, gint64 army)
{
    if (force == into || force->at != into->at || force->garrison || force->alone || into->alone ||
        !is_free(state, into, forces_camp(state, force)) || contact_is_at(state, force->at))
        return false;
    if (!force_can_fight(force, &state->rules))
        return !force->unraised;
    if (state->rules.stacking.on)
        return force->task.kind == TASK_JOIN && force->task.goal == force->at &&
               strength_weight(state, force) < strength_weight(state, into) &&
               stacking_allows_joining(state, force, into->at);
    const gint64 own = strength_weight(state, force);
    const gint64 other = strength_weight(state, into);
    return force->task.kind == into->task.kind && force->task.goal == into->task.goal &&
           own <= other && force->activation == into->activation &&
           forces_speed(state, force) == forces_speed(state, into) && !force_prize(force) &&
           (JOINED_PART * (own + other) <= army || SMALL_PART * own < army);
}

/* Each town keeps a turn's yield for those who stay. */
static void give_out_food(Clerk *clerk, Force *force)
{
    const State *state = clerk->umpire->state;
    const MapFeature *zone = hexmap_zone(state->campaign->map, force->at);
    const gint64 wanted =
        MIN((gint64)food_eaten_by(state, force) * state->rules.strategy.rations, FOOD_MOST);
    if (2 * (gint64)force->food >= wanted || halts_forbid(state, force, HALT_BESIEGED))
        return;
    FOR_EACH (Place, town, state->campaign->map->places) {
        const int amount = (int)MIN(wanted - force->food, town->food - state->rules.food.yield);
        if (amount > 0 && town->holder == force->side &&
            (town->hex == force->at || (zone && town->zone == zone)) &&
            !contact_is_at(state, town->hex))
            CLERK_STEP(clerk, STEP_SUPPLY, force, .town = town, .count = amount);
    }
}

void quartermaster_fit_out(Clerk *clerk, int camp)
{
    const State *state = clerk->umpire->state;
    gint64 army = 0;
    FOR_EACH (const Force, force, state->roster->forces)
        army += is_free(state, force, camp) ? strength_weight(state, force) : 0;
    FOR_EACH (Force, force, state->roster->forces)
        FOR_EACH (Force, into, state->roster->forces) {
            if (force->at == NO_HEX || forces_camp(state, force) != camp)
                break;
            if (into->at == force->at && should_join(state, force, into, army))
                CLERK_STEP(clerk, STEP_JOIN, force, into);
        }
    FOR_EACH (Force, force, state->roster->forces)
        if (state->rules.food.on && is_free(state, force, camp))
            give_out_food(clerk, force);
}

void quartermaster_recruit(Clerk *clerk, int camp)
{
    const State *state = clerk->umpire->state;
    const Side *side = state->campaign->camps[camp].side;
    if (!reinforcements_recruits_due(state, state->campaign->turn))
        return;
    FOR_EACH (Place, town, state->campaign->map->places) {
        if (town->holder != side || town->owner != side ||
            (town->recruits_to && reinforcements_can_reach(state, town, town->recruits_to)))
            continue;
        FOR_EACH (Force, force, state->roster->forces)
            if (is_free(state, force, camp) && reinforcements_can_reach(state, town, force)) {
                CLERK_STEP(clerk, STEP_RECRUITS, force, .town = town);
                break;
            }
    }
}

Force *quartermaster_split(Clerk *clerk, Force *force, int strength)
{
    const State *state = clerk->umpire->state;
    const int least = state->rules.stands.men_each;
    const int men = MIN((int)((gint64)strength * 100 / MAX(force->side->quality, 1)),
                        men_of(state, force) - least);
    const int all = men_of(state, force);
    if (men < least || all <= 0)
        return NULL;
    return detach(clerk, force, men, (int)((gint64)force->food * men / all));
}
