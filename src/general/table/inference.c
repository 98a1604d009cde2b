#include "general/table/inference.h"

#include "general/drill/charges.h"
#include "general/drill/moves.h"
#include "general/drill/volleys.h"
#include "rules/battle/generals.h"

static bool is_players(const Board *board, const Piece *piece)
{
    return !generals_of(board->battle, piece->camp).appointed;
}

/* What a spot must be like, besides having room. */
typedef struct {
    Spot near;   /* the nearest to this is taken */
    Spot centre; /* it is from `least` to `most` inches from here */
    int least, most;
    const Piece *sees;  /* if that takes little more; or NULL */
    const Piece *meets; /* or NULL */
    const bool *stated; /* by piece: of its own camp, only these are in its way; or NULL for all */
} Wanted;

/* NO_SPOT if there is none. A unit is not taken to have crossed water if it need not have. */
static Spot find_spot(const Board *board, const Piece *piece, Wanted wanted)
{
    enum { OVER_THE_WATER = 40 * 40, BLIND = 5 * 5 };
    const Field *field = board->field;
    Spot best = NO_SPOT;
    int least = G_MAXINT;
    for (int i = 0; i < field_size(field); i++) {
        Piece there = *piece;
        const Spot spot = there.print.at = field_spot(field, i);
        int cost =
            spot_square(spot, wanted.near) +
            OVER_THE_WATER * (field->squares[i].bank != field_at(field, piece->print.at)->bank);
        if (cost >= least || !spot_within(spot, wanted.centre, wanted.most) ||
            spot_square(spot, wanted.centre) < wanted.least * wanted.least ||
            !moves_has_room_among(board, piece, spot, wanted.meets ? GAP_LEAST : GAP_CONTACT,
                                  wanted.stated) ||
            (wanted.meets && !moves_in_contact(board, &there, wanted.meets)))
            continue;
        cost += BLIND * (wanted.sees && !volleys_can_see(board, piece, spot, wanted.sees));
        best = cost < least ? spot : best;
        least = MIN(least, cost);
    }
    return best;
}

static Wanted anywhere_near(const Board *board, Spot spot)
{
    return (Wanted){spot, spot, .most = board->field->width + board->field->depth};
}

/* The rest of its division is taken to have come with it, though not into musket range. */
static void bring_the_rest(const Board *board, const Piece *leader, Spot from)
{
    enum { A_MARCH = 5 };
    const Spot to = leader->print.at;
    if (spot_within(from, to, A_MARCH) || !is_players(board, leader) || !piece_is_brigade(leader))
        return;
    FOR_EACH_OF (piece, leader->body) {
        const Spot at = piece->print.at;
        const Piece *enemy = board_nearest(board, !piece->camp, at);
        const int musket = board->rules->resolve.musket;
        if (piece->changed || piece->part->moved_in == board->battle->half || !enemy ||
            spot_within(at, enemy->print.at, musket) || !piece_is_brigade(piece))
            continue;
        Wanted wanted = anywhere_near(board, (Spot){at.x + to.x - from.x, at.y + to.y - from.y});
        wanted.centre = board_nearest(board, !piece->camp, wanted.near)->print.at;
        wanted.least = musket + 1;
        const Spot spot = find_spot(board, piece, wanted);
        if (spot_is(spot))
            piece_move(piece, spot, leader->facing);
    }
}

static void move_toward(const Board *board, Piece *piece, Wanted wanted)
{
    const Spot from = piece->print.at;
    const Spot spot = find_spot(board, piece, wanted);
    if (!spot_is(spot))
        return;
    piece_move(piece, spot,
               spot_same(spot, wanted.centre) ? piece->facing : spot_bearing(spot, wanted.centre));
    bring_the_rest(board, piece, from);
}

static int range_of(const Board *board, const Piece *firer)
{
    return firer->arm == ARM_ARTILLERY ? board->rules->resolve.cannon
                                       : board->rules->resolve.musket;
}

static void follow_shot(const Board *board, Piece *firer, Piece *target)
{
    Piece *mover = is_players(board, firer) ? firer : target;
    const Piece *other = mover == firer ? target : firer;
    if (!is_players(board, mover))
        return;
    /* The player's eye is a better judge of sight than a plan is. */
    if (!spot_within(firer->print.at, target->print.at, range_of(board, firer)))
        move_toward(
            board, mover,
            (Wanted){mover->print.at, other->print.at, 0, range_of(board, firer), .sees = other});
    else if (mover == firer && volleys_is_flanked(board, firer, target->print.at))
        piece_move(firer, firer->print.at, spot_bearing(firer->print.at, target->print.at));
}

/* A charger of the general's goes itself if it can reach, and else the player's unit was nearer. */
static void follow_charge(const Board *board, Piece *charger, Piece *target)
{
    enum { WIDEST_CONTACT = 10 };
    const Spot reached = moves_to_contact(board, charger, target, board->rules->move.cavalry);
    Piece *mover = is_players(board, charger) || !is_players(board, target) ? charger : target;
    const Piece *other = mover == charger ? target : charger;
    if (moves_in_contact(board, charger, target))
        return;
    if (spot_is(reached))
        piece_move(charger, reached, spot_bearing(reached, target->print.at));
    else
        move_toward(board, mover,
                    (Wanted){mover->print.at, other->print.at, 0, WIDEST_CONTACT, .meets = other});
}

/* Hits that no entry accounts for were made by somebody. `spent` has, by piece, the batteries that
 * have been blamed already. */
static void follow_hits(const Board *board, Piece *hit, bool *spent)
{
    Piece *nearest = NULL;
    Piece *guns = NULL;
    FOR_EACH_PIECE (enemy, board, !hit->camp) {
        if (enemy->arm == ARM_ARTILLERY) {
            if (!spent[enemy - board->first[0]] && volleys_range(board, enemy) > 0 &&
                spot_within(enemy->print.at, hit->print.at, range_of(board, enemy)))
                guns = enemy;
        } else if (spot_within(enemy->print.at, hit->print.at, range_of(board, enemy))) {
            return;
        } else if (!enemy->changed &&
                   (!nearest || spot_square(enemy->print.at, hit->print.at) <
                                    spot_square(nearest->print.at, hit->print.at))) {
            nearest = enemy;
        }
    }
    if (guns)
        spent[guns - board->first[0]] = true;
    else if (nearest)
        follow_shot(board, nearest, hit);
}

/* The taker's nearest brigade is on it, and the loser's are out of it. */
static void follow_take(const Board *board, const Event *event)
{
    FOR_EACH_AIM (aim, board) {
        if (aim->objective->name != event->take.objective)
            continue;
        FOR_EACH_PIECE (loser, board, !event->take.camp) {
            Wanted wanted = anywhere_near(
                board, spot_step(loser->print.at, board_forward(board, loser->camp), -1));
            wanted.centre = aim->at;
            wanted.least = aim->reach + 1;
            if (spot_within(loser->print.at, aim->at, aim->reach) && piece_is_brigade(loser) &&
                body_fights(loser->body))
                move_toward(board, loser, wanted);
        }
        Piece *taker = board_nearest(board, event->take.camp, aim->at);
        if (taker && !spot_within(taker->print.at, aim->at, aim->reach))
            move_toward(board, taker, (Wanted){aim->at, aim->at, .most = aim->reach});
    }
}

/* Whether it was entered as shot at, or in a melee, in the half-bound of this event. */
static bool is_accounted_for(const State *state, guint index)
{
    const Event *hits = state_event(state, index);
    for (const Event *event; index-- > 0 &&
                             (event = state_event(state, index))->battle == hits->battle &&
                             event->half == hits->half;)
        if ((event->kind == EVENT_FIRE || event->kind == EVENT_CONTACT ||
             event->kind == EVENT_WON) &&
            (event->other == hits->unit ||
             (event->kind != EVENT_FIRE && event->unit == hits->unit)))
            return true;
    return false;
}

/* NULL unless the event is the player's placing of a unit. */
static const Unit *unit_set_by(const Event *event)
{
    return event->kind == EVENT_POSITIONS && event->positions.cause == PLACED_BY_THE_PLAYER &&
                   event->positions.count > 0
               ? event->positions.moves[0].unit
               : NULL;
}

/* Whether the player has set this unit's position in the half-bound of that event. */
static bool was_set(const State *state, guint index, const Unit *unit)
{
    const Event *end = state_event(state, index);
    for (const Event *event; index-- > 0 &&
                             (event = state_event(state, index))->battle == end->battle &&
                             event->half == end->half;)
        if (unit_set_by(event) == unit)
            return true;
    return false;
}

/* Moves those who overlap `placed`. One that the player has just set moves as little as it can,
 * and those whose places are only guessed make way for it in turn. */
static void make_way_for(const Board *board, const Piece *placed, const bool *stated)
{
    FOR_EVERY_PIECE (piece, board) {
        if (piece == placed || !footprints_within(piece->print, placed->print, GAP_LEAST))
            continue;
        Wanted wanted = anywhere_near(board, piece->print.at);
        wanted.stated = stated[piece - board->first[0]] ? stated : NULL;
        const Spot spot = find_spot(board, piece, wanted);
        if (spot_is(spot)) {
            piece_move(piece, spot, piece->facing);
            make_way_for(board, piece, stated);
        }
    }
}

static void make_way(const Board *board, guint index)
{
    const Unit *unit = unit_set_by(state_event(board->state, index));
    const Piece *placed = unit ? board_piece(board, unit) : NULL;
    if (!placed)
        return;
    g_autofree bool *stated = g_new0(bool, board->battle->participants->len);
    FOR_EVERY_PIECE (piece, board)
        stated[piece - board->first[0]] =
            piece == placed || was_set(board->state, index, piece->unit);
    make_way_for(board, placed, stated);
}

/* As his half ends, the player is taken to have turned to face an enemy who is near. */
static void follow_half(const Board *board, guint index)
{
    FOR_EACH_PIECE (piece, board,
                    battle_active(board->battle, state_event(board->state, index)->half)) {
        const Piece *enemy = board_nearest(board, !piece->camp, piece->print.at);
        if (enemy && is_players(board, piece) &&
            volleys_is_flanked(board, piece, enemy->print.at) &&
            spot_within(piece->print.at, enemy->print.at, board->rules->resolve.cannon) &&
            !was_set(board->state, index, piece->unit))
            piece_move(piece, piece->print.at, spot_bearing(piece->print.at, enemy->print.at));
    }
}

static void follow_event(const Board *board, guint index, bool *spent)
{
    const Event *event = state_event(board->state, index);
    Piece *const pair[] = {board_piece(board, event->unit), board_piece(board, event->other)};
    const bool enemies = pair[0] && pair[1] && pair[0]->camp != pair[1]->camp;
    if (enemies && event->kind == EVENT_FIRE)
        follow_shot(board, pair[0], pair[1]);
    if (enemies && (event->kind == EVENT_CONTACT || event->kind == EVENT_WON))
        follow_charge(board, pair[0], pair[1]);
    if (enemies && (event->kind == EVENT_MELEE || event->kind == EVENT_WON)) {
        const int winner = event->kind == EVENT_MELEE ? event->contest.winner : 0;
        charges_fall_back(board, pair[!winner], pair[winner]->print.at);
    }
    if (pair[0] && event->kind == EVENT_HITS && event->hits.after > event->hits.before &&
        (event->hits.tested || event->hits.entered) && !is_accounted_for(board->state, index))
        follow_hits(board, pair[0], spent);
    if (event->kind == EVENT_HALF)
        follow_half(board, index);
    if (event->kind == EVENT_TAKE)
        follow_take(board, event);
}

void inference_follow(Actor *actor, guint first_event)
{
    State *state = actor->umpire->state;
    g_auto(Board) board = board_begin(state);
    g_autofree bool *spent = g_new0(bool, board.battle->participants->len + 1);
    for (guint i = first_event; i < state->events->len; i++) {
        make_way(&board, i);
        if (state_event(state, i)->battle == board.battle && generals_command_in(board.battle))
            follow_event(&board, i, spent);
    }
    board_commit(&board, actor, PLACED_BY_INFERENCE);
}
