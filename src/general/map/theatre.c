#include "general/map/theatre.h"

/* An enemy is taken to have marched for at most so many of the turns since he was seen. */
enum { TURNS_UNSEEN = 2, FACES = 6 };
enum { CLOSE = 2 }; /* hexes */
enum { PART_TO_THE_GUNS = 4 };
/* However slow the armies, a column that has to activate wants so many hexes of lead. */
enum { LEAST_LEAD = 3 };

void theatre_clear(Theatre *theatre)
{
    g_free(theatre->columns);
    g_free(theatre->foes);
    g_free(theatre->towns);
}

int location_distance(Location a, Location b)
{
    return hex_point_distance(a.point, b.point);
}

int column_turns_to(const Column *column, Location goal)
{
    const int left = MAX(location_distance(column->at, goal) - column->reach, 0);
    const int in_six_turns = MAX(column->speed * column->chances, 1);
    return (left * FACES + in_six_turns - 1) / in_six_turns;
}

static int bounded(gint64 strength)
{
    return (int)MIN(strength, G_MAXINT / 4);
}

int theatre_defenders(const Theatre *theatre, Location at)
{
    gint64 strength = 0;
    FOR_EACH_FOE (foe, theatre)
        strength += foe->at.hex == at.hex && !foe->left ? foe->strength : 0;
    return bounded(strength);
}

int theatre_threat(const Theatre *theatre, Location at, int turns)
{
    gint64 strength = 0;
    gint64 largest = 0;
    FOR_EACH_FOE (foe, theatre)
        if (!foe->fixed && (foe->at.hex != at.hex || foe->left) &&
            location_distance(foe->at, at) <= foe->speed * (turns + MIN(foe->age, TURNS_UNSEEN))) {
            const gint64 believed = (gint64)foe->strength * foe->trust / 100;
            strength += believed;
            largest = MAX(largest, believed);
        }
    return bounded(theatre->rules->stacking.on ? largest + (strength - largest) / PART_TO_THE_GUNS
                                               : strength);
}

int theatre_friends(const Theatre *theatre, Location at, int hexes)
{
    gint64 strength = 0;
    FOR_EACH_COLUMN (column, theatre)
        if (location_distance(column->at, at) <= (column->tied ? 0 : hexes))
            strength +=
                column->strength /
                (theatre->rules->stacking.on && column->at.hex != at.hex ? PART_TO_THE_GUNS : 1);
    return bounded(strength);
}

bool theatre_is_barred(const Theatre *theatre, const Column *column, Location goal)
{
    const int way = location_distance(column->at, goal);
    int wanted = 0;
    FOR_EACH_FOE (foe, theatre) {
        /* One that it could stand against bars nothing, and most are such. */
        if (foe->fixed || foe->left || foe->deters <= column->strength)
            continue;
        const int beyond = location_distance(foe->at, goal);
        /* One who is further from the goal than the column is behind it. */
        if (beyond > CLOSE && beyond <= way &&
            location_distance(column->at, foe->at) + beyond <= way + CLOSE)
            wanted = MAX(wanted, foe->deters);
    }
    return wanted > 0 && wanted > theatre_friends(theatre, column->at, CLOSE);
}

int theatre_strongest_foe(const Theatre *theatre)
{
    int most = 0;
    FOR_EACH_FOE (foe, theatre)
        most = foe->fixed ? most : MAX(most, foe->strength);
    return most;
}

bool column_may_stand_by(const Theatre *theatre, const Column *column, Location at)
{
    gint64 enemy = theatre_threat(theatre, at, 0);
    FOR_EACH_FOE (foe, theatre)
        enemy += foe->at.hex == at.hex && !foe->left && !foe->fixed ? foe->strength : 0;
    return column->strength >= temper_to_stand(theatre->rules, theatre->temper, bounded(enemy));
}

int theatre_safe_distance(const Theatre *theatre)
{
    return MAX(theatre->rules->movement.foot, LEAST_LEAD) + 1;
}

const Column *theatre_main_body(const Theatre *theatre)
{
    const Column *strongest = NULL;
    FOR_EACH_COLUMN (column, theatre)
        if (!column->tied && (!strongest || column->strength > strongest->strength))
            strongest = column;
    return strongest;
}

const Town *theatre_town(const Theatre *theatre, int hex)
{
    FOR_EACH_TOWN (town, theatre)
        if (town->at.hex == hex)
            return town;
    return NULL;
}

bool theatre_is_walled(const Theatre *theatre, Location at)
{
    const Town *town =
        theatre->rules->siege.on && !theatre->all_walled ? theatre_town(theatre, at.hex) : NULL;
    return town ? town->walled : theatre->all_walled;
}

static int by_temper(const Numbers *percent, Temper temper, int enemy)
{
    return temper_thinks(temper) ? bounded((gint64)enemy * percent->at[temper] / 100) : 0;
}

int temper_to_attack(const Rulebook *rules, Temper temper, int enemy)
{
    return by_temper(&rules->strategy.attack, temper, enemy);
}

int temper_to_stand(const Rulebook *rules, Temper temper, int enemy)
{
    return by_temper(&rules->strategy.stand, temper, enemy);
}

void theatre_find_effort(Theatre *theatre, Operation operation)
{
    theatre->effort.kind = TASK_NONE;
    const Town *town = operation.kind == TASK_TAKE || operation.kind == TASK_GUARD
                           ? theatre_town(theatre, operation.target)
                           : NULL;
    if (town && town->ours == (operation.kind == TASK_GUARD)) {
        theatre->effort.kind = operation.kind;
        theatre->effort.at = town->at;
    }
    FOR_EACH_FOE (foe, theatre)
        if (operation.kind == TASK_ATTACK && foe->force == operation.target && !foe->left) {
            theatre->effort.kind = TASK_ATTACK;
            theatre->effort.at = foe->at;
        }
}
