#include "rules/setup/sectors.h"

#include "base/each.h"

bool sectors_on_the_table(const Battle *battle, const Unit *unit)
{
    const int camp = battle_camp(battle, unit->side);
    const bool marches =
        camp != battle->defender && !unit->garrison && unit->sector == battle->from;
    return camp != NO_CAMP && (marches || unit->sector == battle->sector);
}

/* Whether roads join two sectors through at most `others` more. A road may cross a barrier. */
static bool road_joins(const Grid *grid, int from, int to, int others)
{
    if (grid_has_road(grid, from, to))
        return true;
    for (int south = -1; others > 0 && south <= 1; south++)
        for (int east = -1; east <= 1; east++) {
            const int next = grid_step(grid, from, (GridStep){east, south});
            if (next && grid_has_road(grid, from, next) && !grid_is_impassable(grid, next) &&
                road_joins(grid, next, to, others - 1))
                return true;
        }
    return false;
}

CutOff sectors_cut_off(const State *state, const Battle *battle, int sector)
{
    const Grid *grid = state->grid;
    g_assert(grid_touches(grid, battle->sector, sector));
    if (sector == battle->from)
        return CUT_OFF_ATTACKER;
    if (grid_is_impassable(grid, sector))
        return CUT_OFF_IMPASSABLE;
    if (grid_is_diagonal(grid, battle->sector, sector))
        return road_joins(grid, battle->sector, sector, state->rules.piles.road) ? CUT_OFF_NOT
                                                                                 : CUT_OFF_NO_ROAD;
    return grid_is_barred(grid, battle->sector, sector) ? CUT_OFF_BARRIER : CUT_OFF_NOT;
}

void sectors_check_step(Umpire *umpire, const Unit *unit, int from, int to)
{
    const Grid *grid = umpire->state->grid;
    if (from != to && !grid_touches(grid, from, to))
        umpire_object(umpire, unit, "give a sector next to it",
                      "sector %d does not touch sector %d", from, to);
    else if (grid_is_barred(grid, from, to))
        umpire_object(umpire, unit, "give another sector",
                      "a barrier lies between sectors %d and %d", from, to);
}

void sectors_retreat(Umpire *umpire, const GPtrArray *units, int sector)
{
    State *state = umpire->state;
    umpire_check_no_battle(umpire);
    int checked = UNSTATED;
    FOR_EACH (Unit, unit, units) {
        if (unit_is_destroyed(unit, &state->rules))
            umpire_object_gone(umpire, unit, "leave it out");
        else if (unit->sector != UNSTATED && unit->sector != checked)
            sectors_check_step(umpire, unit, checked = unit->sector, sector);
        Event *event = state_record(state, EVENT_RETREAT, unit, NULL);
        event->retreat.from = unit->sector;
        event->retreat.to = unit->sector = sector;
    }
}
