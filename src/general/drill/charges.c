#include "general/drill/charges.h"

#include "general/drill/moves.h"
#include "general/drill/volleys.h"
#include "rules/table/route.h"

enum { NEVER = 101 };

/* Infantry does more by its fire, and so charges only when it is told to attack. */
int charges_nerve(const Rulebook *rules, Temper temper, const Unit *unit, OrderKind order)
{
    const bool spent =
        100 * unit_sheet_hits(unit, rules) >= rules->general.rest * rulebook_boxes(rules);
    if (unit_is_battery(unit) || order == ORDER_WITHDRAW || order == ORDER_WAIT ||
        (unit->arm == ARM_INFANTRY && order != ORDER_ATTACK) ||
        (spent && temper != TEMPER_HEADLONG))
        return NEVER;
    if (temper == TEMPER_HEADLONG)
        return 0;
    return rules->general.charge.at[temper == TEMPER_IDLE ? TEMPER_STEADY : temper] -
           (order == ORDER_ATTACK ? rules->general.zeal : 0);
}

bool charges_is_on_the_move(const Board *board, const Piece *piece)
{
    return piece->arm == ARM_INFANTRY && piece->part->moved_in == board->battle->half;
}

Melee charges_melee(const Board *board, const Piece *piece, const Piece *target)
{
    const Spot from = piece->print.at;
    const Rulebook *rules = board->rules;
    const bool flanked = volleys_is_flanked(board, target, from);
    return (Melee){
        {piece->unit, target->unit},
        {route_is_dry(board->field, from, target->print.at) ? 0 : rules->resolve.crossing,
         flanked ? rules->resolve.flanked : 0},
        piece->arm == ARM_CAVALRY && target->arm == ARM_INFANTRY &&
            (flanked || charges_is_on_the_move(board, target)),
        NULL};
}

/* Roughly, in percent. `markers` are those that the charger expects from fire on its way in. */
static int chance_of(const Board *board, Melee melee, const Piece *target, int markers)
{
    const Rulebook *rules = board->rules;
    const int extras[2] = {melee.modifiers[0] + melee.caught * rules->melee.catching,
                           (melee.modifiers[1] ? melee.modifiers[1] : target->part->cover) +
                               melee.caught * rules->melee.caught};
    int multipliers[2] = {0}; /* in hundredths */
    for (int i = 0; i < 2; i++) {
        const SheetBlock block = unit_block(melee.units[i], rules);
        const int marked = melee.units[i]->markers + rules->melee.contact + (i == 0 ? markers : 0);
        const int passes = CLAMP(block.morale + extras[i] + marked * rules->test.per_marker +
                                     rules->stands.brigade * rules->melee.per_stand,
                                 0, 100);
        multipliers[i] += 100 * block.strength;
        multipliers[!i] += 100 * (block.losses + marked) + passes * rules->melee.markers.pass +
                           (100 - passes) * rules->melee.markers.fail;
    }
    /* Of two even dice, the one with the smaller multiplier wins about half their ratio. */
    const int weaker =
        50 * MIN(multipliers[0], multipliers[1]) / MAX(MAX(multipliers[0], multipliers[1]), 1);
    return multipliers[0] < multipliers[1] ? weaker : 100 - weaker;
}

static int nerve_of(const Board *board, const Piece *piece)
{
    return charges_nerve(board->rules, board->tempers[piece->camp], piece->unit,
                         piece->body->command->order.kind);
}

static bool is_worth_a_charge(const Board *board, const Piece *target)
{
    return !target->busy && !target->leaves &&
           (piece_is_brigade(target) || volleys_range(board, target) > 0);
}

bool charges_launch(const Board *board, Piece *piece, int inches)
{
    int least = piece->busy ? NEVER : nerve_of(board, piece);
    Piece *best = NULL;
    Spot best_spot = NO_SPOT;
    for (Piece *enemy = board->first[!piece->camp];
         least < NEVER && enemy < board->first[!piece->camp + 1]; enemy++) {
        if (!footprints_within(piece->print, enemy->print, inches + GAP_CONTACT) ||
            enemy->charged || !is_worth_a_charge(board, enemy) ||
            enemy->body->state == DIVISION_BROKEN)
            continue;
        const int chance = chance_of(board, charges_melee(board, piece, enemy), enemy,
                                     piece->camp == board->active && enemy->arm == ARM_INFANTRY);
        const Spot spot = chance >= least ? moves_to_contact(board, piece, enemy, inches) : NO_SPOT;
        if (!spot_is(spot))
            continue;
        best = enemy;
        best_spot = spot;
        least = chance + 1;
    }
    if (!best)
        return false;
    best->charged = true;
    piece_move(piece, best_spot, spot_bearing(best_spot, best->print.at));
    return true;
}

void charges_launch_cavalry(Board *board, Actor *actor, int camp)
{
    FOR_EACH_PIECE (piece, board, camp)
        if (piece->arm == ARM_CAVALRY && piece->part->marched_in != board->battle->half)
            charges_launch(board, piece, board->rules->move.cavalry);
    board_commit(board, actor, PLACED_BY_MELEE);
}

static bool is_in_contact(const Board *board, const Piece *piece)
{
    FOR_EACH_PIECE (enemy, board, !piece->camp)
        if (footprints_within(piece->print, enemy->print, GAP_CONTACT))
            return true;
    return false;
}

Piece *charges_support(const Board *board, const Piece *piece)
{
    Piece *best = NULL;
    int least = board->rules->resolve.musket * board->rules->resolve.musket + 1;
    FOR_EACH_PIECE (friend, board, piece->camp) {
        const int square = spot_square(piece->print.at, friend->print.at);
        if (square >= least || friend == piece || friend->busy || friend->leaves ||
            !piece_is_brigade(friend) || !body_fights(friend->body) || is_in_contact(board, friend))
            continue;
        best = friend;
        least = square;
    }
    return best;
}

/* If it cannot go straight back, it goes to one side. */
void charges_fall_back(const Board *board, Piece *loser, Spot winner)
{
    static const int turns[] = {0, 45, -45, 90, -90};
    const int inches = board->rules->move.fall_back;
    const Spot from = loser->print.at;
    const int away = spot_bearing(winner, from);
    Spot best = from;
    for (size_t i = 0; i < G_N_ELEMENTS(turns) && spot_within(from, best, inches / 2); i++) {
        const Spot goal = field_clamp(
            board->field, spot_step(from, (away + turns[i] + FULL_TURN) % FULL_TURN, inches));
        const Spot spot =
            moves_march(board, loser, (March){goal, inches, .by = NO_SPOT, .straight = true}, NULL);
        best = spot_square(spot, winner) > spot_square(best, winner) ? spot : best;
    }
    piece_move(loser, best, spot_bearing(best, winner));
}

static void fight(Board *board, Actor *actor, Piece *piece, Piece *target)
{
    Piece *const pair[] = {piece, target};
    Melee melee = charges_melee(board, piece, target);
    g_autoptr(GPtrArray) support = melee.support = g_ptr_array_new();
    const int lost[] = {piece->part->melees_lost, target->part->melees_lost};
    for (int i = 0; i < 2; i++) {
        Piece *supporter = charges_support(board, pair[i]);
        pair[i]->busy = true;
        if (!supporter)
            continue;
        supporter->busy = true;
        g_ptr_array_add(support, supporter->unit);
    }
    actor->steps->melee(actor, melee);
    for (int i = 0; i < 2; i++)
        if (pair[i]->part->melees_lost > lost[i])
            charges_fall_back(board, pair[i], pair[!i]->print.at);
    board_commit(board, actor, PLACED_BY_MELEE);
}

/* The enemy in contact that it most nearly faces; or NULL. */
static Piece *enemy_met(const Board *board, const Piece *piece)
{
    Piece *best = NULL;
    int least = G_MAXINT;
    FOR_EACH_PIECE (enemy, board, !piece->camp) {
        if (!spot_within(piece->print.at, enemy->print.at, WIDEST_UNIT + GAP_CONTACT) ||
            !is_worth_a_charge(board, enemy) || volleys_is_flanked(board, piece, enemy->print.at))
            continue;
        const int aside = ABS(spot_aside(piece->print.at, piece->facing, enemy->print.at));
        if (aside < least && moves_in_contact(board, piece, enemy)) {
            best = enemy;
            least = aside;
        }
    }
    return best;
}

/* No move but a charge ends in contact, so the positions alone say who has charged. */
void charges_fight(Board *board, Actor *actor, int camp)
{
    FOR_EACH_PIECE (piece, board, camp) {
        const bool may = !piece->busy && !piece->leaves && piece_is_brigade(piece) &&
                         (camp == board->active || piece->arm == ARM_CAVALRY);
        Piece *target = may ? enemy_met(board, piece) : NULL;
        if (target && nerve_of(board, piece) < NEVER)
            fight(board, actor, piece, target);
    }
}
