#include "general/map/housekeeping.h"

#include "base/each.h"
#include "general/map/map_view.h"
#include "rules/campaign/food.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/reinforcements.h"
#include "rules/campaign/victory.h"
#include "rules/common/knowledge.h"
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

static Force *detach(View *view, Force *force, int men, int food)
{
    VIEW_STEP(view, STEP_DETACH, force, .count = men, .food = food);
    const GPtrArray *forces = view->state->roster->forces;
    return forces->pdata[forces->len - 1];
}

static int share_of_food(const State *state, const Force *force, int men)
{
    const int all = men_of(state, force);
    return all > 0 ? (int)((gint64)force->food * men / all) : 0;
}

/* Such a garrison needs food to carry. One that would be besieged eats from its town. */
static bool may_be_driven_out(const State *state, const Force *garrison)
{
    return !contact_may_be_siege(state, hexmap_town(state->campaign->map, garrison->at));
}

/* Enough to overrun the largest of the enemy's raiders, if that can be spared. In any case there
 * are some, by his die, so that no raid can be cut to fit them. */
static int guard_against_raids(const State *state, int camp)
{
    enum { LEAST_PERCENT = 5, MOST_PART = 4, ROUGHLY = 110 };
    const int army = strength_of_side(state, camp);
    int wanted = rulebook_share(army, LEAST_PERCENT + state->campaign->camps[camp].course_die);
    FOR_EACH (const Force, force, state->roster->forces) {
        if (forces_camp(state, force) != !camp || force->garrison)
            continue;
        const gint64 needed = (gint64)map_view_sighting(state, force).weight *
                              state->rules.combat.overrun * ROUGHLY / 100;
        wanted = needed <= army / MOST_PART ? MAX(wanted, (int)needed) : wanted;
    }
    return wanted;
}

/* Where the rules ask for no garrison, a zone still counts only if each of its towns is manned. */
static int garrison_wanted(const State *state, const Place *town)
{
    if (state->rules.occupation.on && town->owner && town->owner != town->holder)
        return state->rules.occupation.men;
    if (town->zone && victory_counts_zones(state, town->holder))
        return state->rules.victory.men;
    const int camp = campaign_camp(state->campaign, town->holder);
    return map_view_fears_raid(state, camp, town) ? guard_against_raids(state, camp) : 0;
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

static void man_town(View *view, const Place *town, int wanted)
{
    for (;;) {
        g_autoptr(GPtrArray) there = forces_at(view->state, town->hex, view->camp);
        int short_of = wanted;
        FOR_EACH (const Force, force, there)
            short_of -= is_free(view->state, force, view->camp) ? 0 : men_of(view->state, force);
        Force *garrison = garrison_donor(view->state, there, view->camp, short_of);
        /* What is wanted against raids changes from turn to turn, and a few men more would make no
         * odds. */
        const bool near_enough = !town->zone && short_of < wanted / LEAST_REMNANT;
        if (short_of <= 0 || (near_enough && !view->state->rules.occupation.on) || !garrison ||
            view->state->campaign->over)
            return;
        /* Guns and a prize leader are not wasted on a garrison. */
        const bool precious =
            force_guns(garrison, &view->state->rules) > 0 || force_prize(garrison);
        if (men_of(view->state, garrison) > short_of + (precious ? 0 : wanted / LEAST_REMNANT))
            garrison = detach(view, garrison, short_of,
                              may_be_driven_out(view->state, garrison)
                                  ? share_of_food(view->state, garrison, short_of)
                                  : 0);
        VIEW_STEP(view, STEP_TASK, garrison, .task = {TASK_GARRISON, town->hex});
    }
}

void housekeeping_garrison(View *view)
{
    const int draft =
        view->state->rules.reinforcements.on ? view->state->rules.reinforcements.recruits : 0;
    FOR_EACH (Force, force, view->state->roster->forces) {
        if (force->side != view_side(view) || force->at == NO_HEX || view->state->campaign->over)
            continue;
        if (force->task.kind == TASK_GARRISON && force->task.goal != force->at)
            VIEW_STEP(view, STEP_TASK, force);
        force = view_force(view, force);
        if (force->garrison && draft > 0 && temper_thinks(force->side->general.temper) &&
            men_of(view->state, force) >= (DRAFTS_KEPT + DRAFTS_SENT) * draft &&
            force->task.kind != TASK_GARRISON && !contact_is_at(view->state, force->at))
            detach(view, force, men_of(view->state, force) - DRAFTS_KEPT * draft, 0);
    }
    FOR_EACH (const Place, town, view->state->campaign->map->places)
        if (town->town && town->holder == view_side(view) &&
            contact_camps_at(view->state, town->hex) == 1 << view->camp &&
            garrison_wanted(view->state, town) > 0)
            man_town(view, town, garrison_wanted(view->state, town));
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
static void give_out_food(View *view, Force *force)
{
    const gint64 wanted = MIN(
        (gint64)food_eaten_by(view->state, force) * view->state->rules.strategy.rations, FOOD_MOST);
    if (2 * (gint64)force->food >= wanted || halts_forbid(view->state, force, HALT_BESIEGED))
        return;
    FOR_EACH (Place, town, view->state->campaign->map->places) {
        force = view_force(view, force);
        const int spare =
            knowledge_food(view->state, view->camp, town) - view->state->rules.food.yield;
        const int amount = (int)MIN(wanted - force->food, spare);
        if (amount > 0 && town->town &&
            knowledge_holder(view->state, view->camp, town) == force->side &&
            (town->hex == force->at ||
             (town->zone && town->zone == hexmap_zone(view->state->campaign->map, force->at))) &&
            !contact_is_at(view->state, town->hex))
            VIEW_STEP(view, STEP_SUPPLY, force, .town = town, .count = amount);
    }
}

void housekeeping_fit_out(View *view)
{
    gint64 army = 0;
    FOR_EACH (const Force, force, view->state->roster->forces)
        army += is_free(view->state, force, view->camp) ? strength_weight(view->state, force) : 0;
    FOR_EACH (Force, force, view->state->roster->forces) {
        const GPtrArray *stack = roster_forces_at(view->state->roster, force->at);
        if (stack->len < 2 || force->side != view_side(view))
            continue;
        FOR_EACH (Force, into, stack)
            if (should_join(view->state, force, into, army)) {
                VIEW_STEP(view, STEP_JOIN, force, into);
                break;
            }
    }
    FOR_EACH (Force, force, view->state->roster->forces)
        if (view->state->rules.food.on && forces_is_field_army(view->state, force, view->camp) &&
            (force->task.kind != TASK_GARRISON || may_be_driven_out(view->state, force)))
            give_out_food(view, force);
}

void housekeeping_recruit(View *view)
{
    if (!reinforcements_recruits_due(view->state, view->state->campaign->turn))
        return;
    FOR_EACH (Place, town, view->state->campaign->map->places) {
        if (town->owner != view_side(view))
            continue;
        FOR_EACH (Force, force, view->state->roster->forces)
            if (is_free(view->state, force, view->camp) &&
                reinforcements_can_reach(view->state, town, force)) {
                VIEW_STEP(view, STEP_RECRUITS, force, .town = town);
                break;
            }
    }
}

Force *housekeeping_split(View *view, Force *force, int strength)
{
    const int least = view->state->rules.stands.men_each;
    const int men = MIN((int)((gint64)strength * 100 / MAX(force->side->quality, 1)),
                        men_of(view->state, force) - least);
    const int all = men_of(view->state, force);
    if (men < least || all <= 0)
        return NULL;
    return detach(view, force, men, share_of_food(view->state, force, men));
}
