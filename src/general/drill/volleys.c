#include "general/drill/volleys.h"

#include "rules/battle/opportunity.h"
#include "rules/table/sight.h"

enum { MOST_TARGETS = 64 };

int volleys_range(const Board *board, const Piece *firer)
{
    if (firer->arm == ARM_ARTILLERY)
        return unit_ammo(firer->unit, board->rules) > 0 ? board->rules->resolve.cannon : 0;
    return firer->arm == ARM_INFANTRY ? board->rules->resolve.musket : 0;
}

/* Fire to or from a hill passes over those below. */
bool volleys_can_see(const Board *board, const Piece *firer, Spot from, const Piece *target)
{
    const Spot to = target->print.at;
    if (!sight_is_clear(board->field, board->rules, from, to))
        return false;
    const bool high = field_at(board->field, from)->hill || field_at(board->field, to)->hill;
    const int length = spot_square(from, to);
    FOR_EVERY_PIECE (other, board)
        if (spot_square(from, other->print.at) < length &&
            sight_is_masked(from, to, other->print) && other != firer && !other->leaves &&
            (!high || field_at(board->field, other->print.at)->hill))
            return false;
    return true;
}

bool volleys_is_flanked(const Board *board, const Piece *piece, Spot enemy)
{
    return !spot_in_arc(piece->print.at, piece->facing, board->rules->table.arc, enemy);
}

/* Enemies that are in range, each with what speaks against it. */
typedef struct {
    const Piece *list[MOST_TARGETS];
    int costs[MOST_TARGETS];
    int count;
} Targets;

static void add_target(Targets *targets, const Piece *target, int cost)
{
    if (targets->count == MOST_TARGETS)
        return;
    targets->list[targets->count] = target;
    targets->costs[targets->count++] = cost;
}

/* Sight is the costly test, so it is tried on the best first. */
static const Piece *best_in_sight(const Board *board, const Piece *firer, Targets *targets)
{
    while (targets->count > 0) {
        int best = 0;
        for (int i = 1; i < targets->count; i++)
            best = targets->costs[i] < targets->costs[best] ? i : best;
        if (volleys_can_see(board, firer, firer->print.at, targets->list[best]))
            return targets->list[best];
        targets->count--;
        targets->list[best] = targets->list[targets->count];
        targets->costs[best] = targets->costs[targets->count];
    }
    return NULL;
}

const Piece *volleys_nearest_target(const Board *board, const Piece *firer)
{
    const int range = volleys_range(board, firer);
    Targets targets;
    targets.count = 0;
    FOR_EACH_PIECE (enemy, board, !firer->camp)
        if (spot_within(firer->print.at, enemy->print.at, range) && piece_is_brigade(enemy) &&
            body_fights(enemy->body))
            add_target(&targets, enemy, spot_square(firer->print.at, enemy->print.at));
    return best_in_sight(board, firer, &targets);
}

/* In place of its cover, if it is flanked. */
static int modifier_for(const Board *board, const Piece *firer, const Piece *target)
{
    return volleys_is_flanked(board, target, firer->print.at) ? board->rules->resolve.flanked : 0;
}

/* A first marker is what makes a unit test in admin, so fire is spread. The hits of a battery
 * count for nothing in the score. */
static int cost_of(const Board *board, const Piece *firer, const Piece *target)
{
    enum { MARKED = 60, BATTERY = 200, BROKEN = 30, A_POINT = 1000 };
    const int modifier = modifier_for(board, firer, target);
    const int points = MARKED * (target->unit->markers > 0) + BATTERY * !piece_is_brigade(target) +
                       BROKEN * (target->body->state == DIVISION_BROKEN) +
                       (modifier ? modifier : target->part->cover) - target->unit->hits;
    return A_POINT * points + MIN(spot_square(firer->print.at, target->print.at), A_POINT - 1);
}

static const Piece *target_of(const Board *board, const Piece *firer)
{
    const int range = volleys_range(board, firer);
    const bool guns = firer->arm == ARM_ARTILLERY;
    Targets targets;
    targets.count = 0;
    if (range == 0 || firer->leaves || firer->part->fired_in == board->battle->half)
        return NULL;
    FOR_EACH_PIECE (enemy, board, !firer->camp)
        if (spot_within(firer->print.at, enemy->print.at, range) && !enemy->leaves &&
            !(guns && (enemy->busy || !piece_is_brigade(enemy))) &&
            !volleys_is_flanked(board, firer, enemy->print.at))
            add_target(&targets, enemy, cost_of(board, firer, enemy));
    return best_in_sight(board, firer, &targets);
}

bool volleys_need_opportunity(const Board *board)
{
    int firers = 0;
    FOR_EACH_PIECE (piece, board, board->active)
        if (piece->arm == ARM_INFANTRY && target_of(board, piece) && ++firers > 1)
            return true;
    return false;
}

static void shoot(const Board *board, Actor *actor, const Piece *firer, const Piece *target)
{
    actor->steps->fire(actor, (Fire){firer->unit, target->unit, modifier_for(board, firer, target),
                                     firer->arm == ARM_ARTILLERY});
}

/* Where not all may fire, those that have an unmarked target go first. */
void volleys_fire_muskets(const Board *board, Actor *actor, int camp)
{
    const bool limited = camp == board->active && !rulebook_is_own(board->rules);
    for (int choosy = limited; choosy >= 0; choosy--)
        FOR_EACH_PIECE (piece, board, camp) {
            const Piece *target = piece->arm == ARM_INFANTRY ? target_of(board, piece) : NULL;
            if (!target || (choosy && target->unit->markers > 0) ||
                !opportunity_allows(board->battle, piece->unit))
                continue;
            shoot(board, actor, piece, target);
            if (limited && !board->battle->opportunity.rolled)
                return;
        }
}

/* A round is spent on a marked unit only if there will be no time to spend it better. */
void volleys_fire_guns(const Board *board, Actor *actor, int camp)
{
    const int bounds_left =
        battle_night(board->battle, board->rules) - battle_bound(board->battle->half);
    FOR_EACH_PIECE (piece, board, camp) {
        const Piece *target =
            piece->arm == ARM_ARTILLERY && !piece->busy ? target_of(board, piece) : NULL;
        if (target &&
            (target->unit->markers == 0 || unit_ammo(piece->unit, board->rules) > bounds_left ||
             spot_within(piece->print.at, target->print.at, board->rules->resolve.musket)))
            shoot(board, actor, piece, target);
    }
}
