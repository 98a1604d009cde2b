#include "general/map/strategy.h"

#include "rules/battle/generals.h"

/* Added to the turns that a goal is away, and to the share of the army that it takes, so that
 * what is next door or nearly free does not outweigh everything. */
enum { TURNS_ADDED = 3 };
#define SHARE_ADDED 0.2

/* A town that is in no danger yet is not guarded by a column of so many times the strength. */
enum { OVERKILL = 2 };
/* A column is diverted only by what is within so many turns of it. */
enum { TURNS_ASIDE = 2 };
/* He keeps to a goal while he has so many percent of what it needs. */
enum { STILL_ENOUGH = 75, ENOUGH_TO_STORM = 95 };
/* The die picks only among courses that are so many percent as good as the best, less half his
 * daring. */
enum { FAIR_COURSE = 80 };
/* Those who are there go in if they have so many percent of what he meant to bring. */
enum { ENOUGH = 90 };

typedef struct {
    const Theatre *theatre;
    Disposition *dispositions;
    gint64 army;
    int *engaged; /* by column: the worth of its task, if that is still a goal that can be gained */
    int *members; /* of the group that was last mustered, as indexes of columns */
    int count;
} Allotment;

static const Column *member(const Allotment *allotment, int index)
{
    return &allotment->theatre->columns[allotment->members[index]];
}

/* Those who cannot leave the place, or have been sent there already. */
static gint64 strength_there(const Allotment *allotment, const Goal *goal)
{
    gint64 strength = 0;
    FOR_EACH_COLUMN (column, allotment->theatre) {
        const Disposition *given = &allotment->dispositions[column - allotment->theatre->columns];
        if (column->tied ? column->at.hex == goal->at.hex
                         : given->kind != TASK_NONE && given->goal.hex == goal->at.hex)
            strength += column->strength;
    }
    return strength;
}

/* Of the members who can be there within so many turns, but for one. Where stacking is limited,
 * all but the largest may have to march to the guns, and half will not come. */
static gint64 strength_of(const Allotment *allotment, const Goal *goal, int turns, int but)
{
    gint64 sum = 0;
    gint64 largest = 0;
    for (int i = 0; i < allotment->count; i++) {
        if (i == but ||
            (turns < G_MAXINT && column_turns_to(member(allotment, i), goal->at) > turns))
            continue;
        sum += member(allotment, i)->strength;
        largest = MAX(largest, member(allotment, i)->strength);
    }
    return allotment->theatre->rules->stacking.on ? (sum + largest) / 2 : sum;
}

/* A prize leader is sent into no battle, and nowhere that the enemy might catch him. */
static bool may_go(const Theatre *theatre, const Column *column, const Goal *goal)
{
    const bool setting_out = !goal_is_pursued_by(goal, column);
    return column->at.land == goal->at.land &&
           !(setting_out && location_distance(column->at, goal->at) > goal->range) &&
           (column->chances > 0 || column->at.hex == goal->at.hex) &&
           column_turns_to(column, goal->at) <= theatre->turns_left &&
           !(goal->kind == TASK_GUARD && !goal->main && column->strength > OVERKILL * goal->need &&
             theatre_threat(theatre, goal->at, 2) == 0) &&
           !(column->prize && (goal->kind != TASK_TAKE || theatre_threat(theatre, goal->at, 1) >
                                                              MAX(column->strength, goal->need))) &&
           (goal->main || !theatre_is_barred(theatre, column, goal->at));
}

/* Those who are on their way already come before all others. */
static int remoteness(const Allotment *allotment, int index, const Goal *goal)
{
    const Column *column = &allotment->theatre->columns[index];
    return goal_is_pursued_by(goal, column) || column->at.hex == goal->at.hex
               ? -1
               : column_turns_to(column, goal->at);
}

/* A column is taken from its task only for one in the same place, or for a much better one that is
 * close at hand. */
static bool is_to_be_had(const Allotment *allotment, int index, const Goal *goal)
{
    const Column *column = &allotment->theatre->columns[index];
    if (allotment->dispositions[index].kind != TASK_NONE)
        return false;
    const int engaged = column->task.goal == goal->at.hex || goal_is_pursued_by(goal, column)
                            ? 0
                            : allotment->engaged[index];
    const int turns = column_turns_to(column, goal->at);
    const bool nearer =
        turns <= TURNS_ASIDE || 2 * location_distance(column->at, goal->at) <
                                    hex_point_distance(column->at.point, column->goal);
    const bool better =
        100 * goal->worth >= engaged * (100 + allotment->theatre->rules->strategy.steadiness);
    return (engaged == 0 || (better && nearer)) && may_go(allotment->theatre, column, goal);
}

/* Brings the nearest of the members from `first` to `end` to the front of them. */
static void bring_nearest(const Allotment *allotment, const Goal *goal, int first, int end)
{
    int *members = allotment->members;
    int least = remoteness(allotment, members[first], goal);
    for (int i = first + 1; i < end; i++) {
        const int turns = remoteness(allotment, members[i], goal);
        if (turns > least || (turns == least &&
                              member(allotment, i)->strength <= member(allotment, first)->strength))
            continue;
        const int nearest = members[i];
        members[i] = members[first];
        members[first] = nearest;
        least = turns;
    }
}

/* Finds the group for a goal: the nearest who are enough, less any that can be spared. False if
 * there is none, or none is needed. */
static bool muster(Allotment *allotment, const Goal *goal)
{
    const Theatre *theatre = allotment->theatre;
    bool pursued = false;
    int free = 0;
    for (int i = 0; i < theatre->column_count; i++) {
        pursued |= goal_is_pursued_by(goal, &theatre->columns[i]);
        if (!theatre->columns[i].tied && is_to_be_had(allotment, i, goal))
            allotment->members[free++] = i;
    }
    allotment->count = free;
    const gint64 there = strength_there(allotment, goal);
    const gint64 need = MIN(goal->need - there, strength_of(allotment, goal, G_MAXINT, -1));
    const int enough = !pursued ? 100 : goal->essential ? ENOUGH_TO_STORM : STILL_ENOUGH;
    if (need <= 0 || (!goal->main && 100 * (need + there) < enough * goal->need))
        return false;
    /* Nobody is sent back from a battle; but one too many in a storm only adds to its losses. */
    const bool keeps_all = goal_is_offensive(goal) && !theatre_is_walled(theatre, goal->at);
    for (allotment->count = 0; allotment->count < free; allotment->count++) {
        bring_nearest(allotment, goal, allotment->count, free);
        if (strength_of(allotment, goal, G_MAXINT, -1) >= need &&
            !(keeps_all && goal_is_pursued_by(goal, member(allotment, allotment->count))))
            break;
    }
    for (int i = allotment->count - 1; i-- > 0;)
        if (!(keeps_all && goal_is_pursued_by(goal, member(allotment, i))) &&
            strength_of(allotment, goal, G_MAXINT, i) >= need)
            allotment->members[i] = allotment->members[--allotment->count];
    return true;
}

static int turns_to_gather(const Allotment *allotment, const Goal *goal)
{
    int turns = 0;
    for (int i = 0; i < allotment->count; i++)
        turns = MAX(turns, column_turns_to(member(allotment, i), goal->at));
    return turns;
}

static bool is_pursued(const Allotment *allotment, const Goal *goal)
{
    for (int i = 0; i < allotment->count; i++)
        if (goal_is_pursued_by(goal, member(allotment, i)))
            return true;
    return false;
}

/* 0 if it is not to be done. It leaves the goal's group mustered. */
static double merit_of(Allotment *allotment, const Goal *goal)
{
    if (!muster(allotment, goal))
        return 0;
    const double share =
        (double)strength_of(allotment, goal, G_MAXINT, -1) / (double)allotment->army;
    const int steadiness =
        is_pursued(allotment, goal) ? allotment->theatre->rules->strategy.steadiness : 0;
    const double worth = goal->worth * (100.0 + steadiness);
    const int turns = turns_to_gather(allotment, goal) + TURNS_ADDED;
    /* Of goals that must all be gained, the hardest is best tried while the army is whole. */
    if (goal->essential)
        return worth / turns * (1 + share) / SHARE_ADDED;
    return worth / turns / (share + SHARE_ADDED);
}

/* Until they are enough they gather next to the goal, or out of its reach if the rest are far. */
static int standoff_for(const Allotment *allotment, const Goal *goal, const Column *column)
{
    const Theatre *theatre = allotment->theatre;
    const gint64 ready = strength_there(allotment, goal) + strength_of(allotment, goal, 0, -1);
    if (100 * ready >= ENOUGH * goal->least || column->at.hex == goal->at.hex)
        return 0;
    const bool others_are_far =
        turns_to_gather(allotment, goal) > column_turns_to(column, goal->at) + 1;
    const bool is_minor = theatre->rules->stacking.on &&
                          2 * (gint64)column->strength < theatre_defenders(theatre, goal->at);
    return is_minor || (others_are_far && !column_may_stand_by(theatre, column, goal->at))
               ? theatre_safe_distance(theatre)
               : 1;
}

/* A storm costs a share of all who are in it, and guns lose nothing. So the strongest of those who
 * go in leaves outside the men that are not needed, unless they are a prize leader's escort. */
static void leave_surplus(const Allotment *allotment, const Goal *goal)
{
    if (goal->kind != TASK_TAKE || goal->need == goal->least ||
        turns_to_gather(allotment, goal) > 0)
        return;
    int strongest = -1;
    for (int i = 0; i < allotment->count; i++)
        if (member(allotment, i)->reach > 0 && !member(allotment, i)->prize &&
            (strongest < 0 ||
             member(allotment, i)->strength > member(allotment, strongest)->strength))
            strongest = i;
    if (strongest >= 0)
        allotment->dispositions[allotment->members[strongest]].surplus =
            (int)MAX(strength_there(allotment, goal) - goal->need, 0);
}

static void commit(Allotment *allotment, const Goal *goal)
{
    g_autofree int *standoffs = g_new(int, (gsize)allotment->count);
    for (int i = 0; i < allotment->count; i++)
        standoffs[i] = standoff_for(allotment, goal, member(allotment, i));
    for (int i = 0; i < allotment->count; i++)
        allotment->dispositions[allotment->members[i]] =
            (Disposition){goal->kind, goal->at, standoffs[i], 0, goal->main, false};
    leave_surplus(allotment, goal);
}

/* The index of the greatest that is less than `below`; -1 if there is none above 0. */
static int best_below(const double *merits, guint count, double below)
{
    int best = -1;
    for (guint i = 0; i < count; i++)
        best = merits[i] > (best < 0 ? 0 : merits[best]) && merits[i] < below ? (int)i : best;
    return best;
}

/* With no goal under way, his die picks among the three best, as it does on the table. */
static int pick_first(Allotment *allotment, const GArray *goals, const double *merits)
{
    const Theatre *theatre = allotment->theatre;
    const int best = best_below(merits, goals->len, G_MAXDOUBLE);
    if (best < 0 || (muster(allotment, &g_array_index(goals, Goal, best)) &&
                     is_pursued(allotment, &g_array_index(goals, Goal, best))))
        return best;
    const int fair = FAIR_COURSE - theatre->rules->general.daring.at[theatre->temper] / 2;
    int picked = best;
    for (int rank = generals_pick(theatre->rules, theatre->temper, theatre->die); rank > 0;
         rank--) {
        const int next = best_below(merits, goals->len, merits[picked]);
        picked = next >= 0 && 100 * merits[next] >= fair * merits[best] ? next : picked;
    }
    return picked;
}

static void note_engaged(Allotment *allotment, const Goal *goal)
{
    bool pursued = false;
    FOR_EACH_COLUMN (column, allotment->theatre)
        pursued |= goal_is_pursued_by(goal, column);
    if (!pursued || !muster(allotment, goal))
        return;
    for (int i = 0; i < allotment->count; i++)
        if (goal_is_pursued_by(goal, member(allotment, i)))
            allotment->engaged[allotment->members[i]] = goal->worth;
}

/* No operation takes a column past an enemy who is close at hand, and whom it could beat. */
static void seize_chances(Allotment *allotment, const GArray *goals)
{
    const Theatre *theatre = allotment->theatre;
    for (guint i = 0; i < goals->len; i++) {
        Goal goal = g_array_index(goals, Goal, i);
        goal.range = theatre_safe_distance(theatre);
        if (!goal.main && !theatre_is_walled(theatre, goal.at) && goal_is_offensive(&goal) &&
            theatre_defenders(theatre, goal.at) > 0 && muster(allotment, &goal))
            commit(allotment, &goal);
    }
}

/* He waits only for those who are not far behind the first. */
static void make_main_effort(Allotment *allotment, Goal goal)
{
    enum { TURNS_WAITED = 4 };
    if (!muster(allotment, &goal))
        return;
    int first = G_MAXINT16;
    for (int i = 0; i < allotment->count; i++)
        first = MIN(first, column_turns_to(member(allotment, i), goal.at));
    const gint64 coming =
        strength_there(allotment, &goal) + strength_of(allotment, &goal, first + TURNS_WAITED, -1);
    goal.least = MIN(goal.least, coming);
    goal.need = theatre_is_walled(allotment->theatre, goal.at) ? goal.need : goal.least;
    commit(allotment, &goal);
}

void allotment_make(const Theatre *theatre, GArray *goals, Disposition *dispositions)
{
    g_autofree int *engaged = g_new0(int, (gsize)theatre->column_count + 1);
    g_autofree int *members = g_new0(int, (gsize)theatre->column_count + 1);
    g_autofree double *merits = g_new0(double, goals->len + 1);
    Allotment allotment = {theatre, dispositions, 1, engaged, members, 0};
    FOR_EACH_COLUMN (column, theatre)
        allotment.army += column->tied ? 0 : column->strength;
    for (guint i = 0; i < goals->len;)
        if (g_array_index(goals, Goal, i).main) {
            if (theatre->effort.kind != TASK_NONE && i == goals->len - 1)
                seize_chances(&allotment, goals);
            make_main_effort(&allotment, g_array_index(goals, Goal, i));
            g_array_remove_index(goals, i);
        } else {
            i++;
        }
    for (guint i = 0; i < goals->len; i++)
        note_engaged(&allotment, &g_array_index(goals, Goal, i));
    for (guint i = 0; i < goals->len; i++)
        merits[i] = merit_of(&allotment, &g_array_index(goals, Goal, i));

    /* A goal is weighed again only when its turn comes, since the others have by then taken some of
     * its columns. If it has lost by that, it waits for its new turn. */
    for (int next = pick_first(&allotment, goals, merits); next >= 0;
         next = best_below(merits, goals->len, G_MAXDOUBLE)) {
        const Goal *goal = &g_array_index(goals, Goal, next);
        const double merit = merit_of(&allotment, goal);
        if (merit < merits[next]) {
            merits[next] = merit;
            continue;
        }
        commit(&allotment, goal);
        merits[next] = merits[goals->len - 1];
        g_array_remove_index_fast(goals, (guint)next);
    }
}
