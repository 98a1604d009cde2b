#include "general/map/strategy.h"

/* A town is worth going to for food if it has enough for so many turns. */
enum { TURNS_OF_FORAGE = 3 };
/* A withdrawal goes on until the enemy is so many turns behind. */
enum { TURNS_CLEAR = 4 };
/* To be out of danger, or to keep the place that it is making for, a column goes so many hexes
 * further. */
enum { HEXES_FOR_SAFETY = 1000, HEXES_OF_HABIT = 3 };

static bool is_open_to(const Town *town, const Column *column)
{
    return town->ours && !town->besieged && town->at.land == column->at.land;
}

/* The turns of food that it wants for a march. Dice and rough ground may make that a slow one. */
static int food_for_march(const Theatre *theatre, const Column *column, Location goal)
{
    const int turns = column_turns_to(column, goal);
    return theatre->rules->activation.on || theatre->rules->movement.ground ? 2 * turns + 3 : turns;
}

/* It turns back at the last moment, and not from a town that it is about to storm. */
static Disposition forage(const Theatre *theatre, const Column *column)
{
    const Town *larder = NULL;
    FOR_EACH_TOWN (town, theatre)
        if (is_open_to(town, column) && town->food >= TURNS_OF_FORAGE * column->eats &&
            (!larder ||
             location_distance(column->at, town->at) < location_distance(column->at, larder->at)))
            larder = town;
    const Location goal = {.point = column->goal};
    const bool storms =
        column->task.kind == TASK_TAKE &&
        column->turns_fed > (theatre->all_walled ? 0 : food_for_march(theatre, column, goal) / 2);
    if (!larder || column->eats == 0 || storms ||
        column->turns_fed > food_for_march(theatre, column, larder->at) ||
        column->turns_fed > theatre->turns_left)
        return (Disposition){0};
    return (Disposition){TASK_FORAGE, larder->at, .standoff = 0};
}

/* `expected` is so much of the enemy as has been allowed for already. */
static bool is_safe(const Theatre *theatre, const Column *column, Location at, int expected)
{
    const bool near = location_distance(column->at, at) <= 1;
    /* One that cannot be sure of marching, and could not fight, starts to run sooner. */
    const bool wary = column->prize || (theatre->rules->activation.on &&
                                        theatre_strongest_foe(theatre) > 2 * column->strength);
    const int turns =
        (theatre_safe_distance(theatre) - 1) / MAX(theatre->rules->movement.foot, 1) * (1 + wary);
    const int enemy =
        theatre_threat(theatre, at, turns) + theatre_defenders(theatre, at) - expected;
    return theatre_friends(theatre, at, 1) + (near ? 0 : column->strength) >=
           (column->prize ? enemy : temper_to_stand(theatre->rules, theatre->temper, enemy));
}

/* The safe town of ours that is nearest to `aim`; or NULL. */
static const Town *town_toward(const Theatre *theatre, const Column *column, Location aim)
{
    const Town *best = NULL;
    int least = G_MAXINT;
    FOR_EACH_TOWN (town, theatre) {
        const int hexes =
            location_distance(town->at, aim) -
            (column->task.kind != TASK_NONE && column->task.goal == town->at.hex ? HEXES_OF_HABIT
                                                                                 : 0);
        if (!is_open_to(town, column) || hexes >= least)
            continue;
        const int cost = hexes + (is_safe(theatre, column, town->at, 0) &&
                                          !theatre_is_barred(theatre, column, town->at)
                                      ? 0
                                      : HEXES_FOR_SAFETY);
        best = cost < least ? town : best;
        least = MIN(least, cost);
    }
    return best;
}

/* The attack that it is supporting already, or else the nearest that it can get to; or NULL. */
static const Disposition *attack_to_support(const Theatre *theatre, const Column *column,
                                            const Disposition *dispositions)
{
    const Disposition *best = NULL;
    int least = G_MAXINT;
    for (const Disposition *other = dispositions; other < dispositions + theatre->column_count;
         other++) {
        if (!goal_is_offensive(&(Goal){.kind = other->kind}) || other->goal.land != column->at.land)
            continue;
        const Town *town = theatre_town(theatre, other->goal.hex);
        const int hexes = location_distance(column->at, other->goal);
        const bool worth_it = town ? town->aim > 0 || theatre_defenders(theatre, town->at) > 0
                                   : hexes <= column->speed + HEXES_OF_HABIT;
        const int cost =
            column->task.kind != TASK_NONE && column->task.goal == other->goal.hex ? 0 : hexes;
        if (!worth_it || cost >= least || theatre_is_barred(theatre, column, other->goal))
            continue;
        best = other;
        least = cost;
    }
    return best;
}

/* Of the goals (Goal) that he has not the strength for, the one that is most worth gathering
 * toward; or NULL. */
static const Goal *next_ambition(const GArray *goals)
{
    const Goal *best = NULL;
    for (guint i = 0; i < goals->len; i++) {
        const Goal *goal = &g_array_index(goals, Goal, i);
        if (goal->kind != TASK_BLOCKADE &&
            (!best || goal->worth > best->worth ||
             (goal->worth == best->worth && goal->need < best->need)))
            best = goal;
    }
    return best;
}

/* For a column that no goal has taken. One more in a storm would only add to its losses, so it
 * stays outside. */
static Disposition dispose_spare(const Theatre *theatre, const Column *column, const Goal *ambition,
                                 const Disposition *dispositions)
{
    const bool safe = is_safe(theatre, column, column->at, 0);
    const Disposition *attack = attack_to_support(theatre, column, dispositions);

    if (attack && !column->prize &&
        (safe || location_distance(column->at, attack->goal) <= column->speed + 1)) {
        const bool storm = attack->kind == TASK_TAKE && theatre_is_walled(theatre, attack->goal);
        return (Disposition){TASK_SUPPORT,
                             attack->goal,
                             column_may_stand_by(theatre, column, attack->goal)
                                 ? MAX(attack->standoff, storm)
                                 : theatre_safe_distance(theatre),
                             0,
                             false,
                             false};
    }
    const Town *town =
        safe && !ambition ? NULL : town_toward(theatre, column, safe ? ambition->at : column->at);
    return town ? (Disposition){safe ? TASK_GATHER : TASK_WITHDRAW, town->at, .standoff = 0}
                : (Disposition){0};
}

/* The risks of his operation have been weighed, so a column of it turns back only from a fight at
 * two to one. */
static bool is_overwhelmed(const Theatre *theatre, const Column *column)
{
    const int turns = (theatre_safe_distance(theatre) - 1) / MAX(theatre->rules->movement.foot, 1);
    return theatre_threat(theatre, column->at, turns - 1) >
           2 * theatre_friends(theatre, column->at, 2);
}

/* Whether, on its way, it has come within reach of some other enemy who is too strong for it. */
static bool is_caught(const Theatre *theatre, const Column *column, Disposition disposition)
{
    if (disposition.main)
        return is_overwhelmed(theatre, column);
    return disposition.kind != TASK_NONE && disposition.kind != TASK_GUARD &&
           column_turns_to(column, disposition.goal) > 0 &&
           (location_distance(column->at, disposition.goal) > 1 || theatre->rules->stacking.on) &&
           !is_safe(theatre, column, column->at,
                    theatre->rules->stacking.on ? 0 : theatre_defenders(theatre, disposition.goal));
}

/* Before any goal, a withdrawal goes on until it is well clear, a small corps joins a larger, and
 * a hungry one finds food. */
static Disposition look_after_itself(const Theatre *theatre, const Column *column)
{
    const Town *refuge =
        column->task.kind == TASK_WITHDRAW ? theatre_town(theatre, column->task.goal) : NULL;

    if (refuge && is_open_to(refuge, column) && refuge->at.hex != column->at.hex &&
        is_safe(theatre, column, refuge->at, 0) &&
        theatre_threat(theatre, column->at, TURNS_CLEAR) > column->strength)
        return (Disposition){TASK_WITHDRAW, refuge->at, .standoff = 0};
    if (column->partner >= 0)
        return (Disposition){TASK_JOIN, theatre->columns[column->partner].at, .standoff = 0};
    return forage(theatre, column);
}

/* Straight at the nearest enemy or, if none is known of, his nearest town. */
static Disposition dispose_headlong(const Theatre *theatre, const Column *column)
{
    Disposition best = {0};
    FOR_EACH_FOE (foe, theatre)
        if (!foe->left && foe->at.land == column->at.land &&
            (!best.kind ||
             location_distance(column->at, foe->at) < location_distance(column->at, best.goal)))
            best = (Disposition){TASK_ATTACK, foe->at, .urgent = true};
    FOR_EACH_TOWN (town, theatre)
        if (best.kind != TASK_ATTACK && !town->ours && town->at.land == column->at.land &&
            (!best.kind ||
             location_distance(column->at, town->at) < location_distance(column->at, best.goal)))
            best = (Disposition){TASK_TAKE, town->at, .urgent = true};
    return best;
}

/* Hunger, an enemy of three times its strength who could fall on it, the loss of the war, or a blow
 * that it can strike now. */
static bool is_urgent(const Theatre *theatre, const Column *column, Disposition disposition)
{
    if (disposition.kind == TASK_WITHDRAW)
        return theatre_threat(theatre, column->at, 1) >
               (column->prize ? 1 : 3) * theatre_friends(theatre, column->at, 0);
    const Town *town = disposition.kind == TASK_GUARD || disposition.kind == TASK_RELIEVE
                           ? theatre_town(theatre, disposition.goal.hex)
                           : NULL;
    return disposition.kind == TASK_FORAGE || (town && town->vital) ||
           ((disposition.main || disposition.kind == TASK_ATTACK) && disposition.standoff == 0 &&
            column_turns_to(column, disposition.goal) == 0);
}

Disposition *strategy_dispose(const Theatre *theatre)
{
    Disposition *dispositions = g_new0(Disposition, (gsize)theatre->column_count + 1);
    FOR_EACH_COLUMN (column, theatre)
        if (!column->tied && theatre->temper != TEMPER_IDLE)
            dispositions[column - theatre->columns] =
                (theatre->temper == TEMPER_HEADLONG ? dispose_headlong : look_after_itself)(theatre,
                                                                                            column);
    if (!temper_thinks(theatre->temper))
        return dispositions;

    g_autoptr(GArray) goals = goals_find(theatre);
    allotment_make(theatre, goals, dispositions);
    const Goal *ambition = next_ambition(goals);
    FOR_EACH_COLUMN (column, theatre)
        if (is_caught(theatre, column, dispositions[column - theatre->columns]))
            dispositions[column - theatre->columns] = (Disposition){0};
    FOR_EACH_COLUMN (column, theatre)
        if (!column->tied && dispositions[column - theatre->columns].kind == TASK_NONE)
            dispositions[column - theatre->columns] =
                dispose_spare(theatre, column, ambition, dispositions);
    FOR_EACH_COLUMN (column, theatre)
        dispositions[column - theatre->columns].urgent =
            is_urgent(theatre, column, dispositions[column - theatre->columns]);
    return dispositions;
}

int strategy_plans(const Theatre *theatre, Location from, Task *plans, int most)
{
    enum { HEXES_ADDED = 5, TOO_STRONG = 10 };
    const int army = theatre_friends(theatre, from, G_MAXINT);
    g_autoptr(GArray) goals = goals_find(theatre);
    int count = 0;
    for (; count < most; count++) {
        const Goal *best = NULL;
        double greatest = 0;
        for (guint i = 0; i < goals->len; i++) {
            const Goal *goal = &g_array_index(goals, Goal, i);
            const double merit = (theatre->temper == TEMPER_HEADLONG ? 1.0 : goal->worth) /
                                 (location_distance(from, goal->at) + HEXES_ADDED) /
                                 (goal->need > army ? TOO_STRONG : 1);
            if (goal->kind == TASK_BLOCKADE || goal->at.land != from.land || merit <= greatest)
                continue;
            best = goal;
            greatest = merit;
        }
        if (!best)
            break;
        plans[count] = (Task){best->kind, best->at.hex};
        g_array_remove_index(goals, (guint)(best - &g_array_index(goals, Goal, 0)));
    }
    return count;
}
