#include "general/drill/board.h"

#include "base/each.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"
#include "rules/table/formation.h"
#include "rules/table/plan_field.h"

/* A bridge is guarded by muskets that cover it. One that the plan does not show is taken to be in
 * the defender's front line. */
static void find_aims(Board *board)
{
    static const int percents[] = {50, 17, 83, 33, 67};
    enum { USUAL_REACH = 5 };
    guint unshown = 0;
    for (int i = 0; i < board->aim_count; i++) {
        Objective *objective = &g_array_index(board->battle->objectives, Objective, i);
        const Site *site = field_site_named(board->field, objective->name);
        board->aims[i] =
            site ? (Aim){objective, site->middle, site->reach,
                         field_at(board->field, site->middle)->bank ? site->reach
                                                                    : board->rules->resolve.musket}
                 : (Aim){objective,
                         formation_in_zone(board->field, true,
                                           percents[unshown++ % G_N_ELEMENTS(percents)], false),
                         USUAL_REACH, USUAL_REACH};
    }
}

/* Sets each body's count and state, and says of each participant whether it is to be a piece. */
static void count_units(Board *board, bool *present)
{
    g_autofree LossCount *losses = g_new0(LossCount, (gsize)board->body_count + 1);
    FOR_EACH (const Participant, part, board->battle->participants) {
        const bool survives = !unit_is_destroyed(part->unit, board->rules);
        present[part_at] =
            survives && part->stance.presence == PRESENCE_ON && part->command != NO_COMMAND;
        if (part->command == NO_COMMAND)
            continue;
        loss_count_add_unit(&losses[part->command], part->unit, board->rules);
        board->bodies[part->command].count += present[part_at];
    }
    FOR_EACH_BODY (body, board)
        body->state = ending_division_state(board->rules, losses_of(losses[body->number]));
}

static void add_piece(const Board *board, Participant *part)
{
    Body *body = &board->bodies[part->command];
    Unit *unit = part->unit;
    body->pieces[body->count++] = (Piece){{part->stance.at, part->frontage},
                                          part->stance.facing,
                                          unit->arm,
                                          part->camp,
                                          body,
                                          part,
                                          unit,
                                          .busy = part->fought_in == board->battle->half};
    body->foot += unit->arm == ARM_INFANTRY;
    body->horse += unit->arm == ARM_CAVALRY;
    if (unit_is_battery(unit))
        body->rounds += unit_ammo(unit, board->rules);
    else
        body->worth += MAX(rulebook_boxes(board->rules) - unit_sheet_hits(unit, board->rules), 1);
}

/* Guns are left behind by an attack, so they count only where there are no brigades. */
static Spot centre_of(const Body *body)
{
    Spot sum = {0, 0};
    int count = 0;
    FOR_EACH_OF (piece, body)
        if (piece_is_brigade(piece) || body->worth == 0) {
            sum = (Spot){sum.x + piece->print.at.x, sum.y + piece->print.at.y};
            count++;
        }
    return count > 0 ? (Spot){sum.x / count, sum.y / count} : NO_SPOT;
}

Board board_begin(State *state)
{
    Battle *battle = state_open_battle(state);
    Board board = {state,
                   battle,
                   &state->rules,
                   field_of(state, battle),
                   battle_active(battle, battle->half),
                   {generals_of(battle, 0).temper, generals_of(battle, 1).temper},
                   {g_new(Piece, battle->participants->len + 1)},
                   g_new0(Body, battle->commands->len + 1),
                   (int)battle->commands->len,
                   g_new(Aim, battle->objectives->len + 1),
                   state->rules.ending.on ? (int)battle->objectives->len : 0};
    for (int i = 0; i < board.body_count; i++)
        board.bodies[i] =
            (Body){battle_command(battle, i), i, .camp = battle_command(battle, i)->camp};
    g_autofree bool *present = g_new0(bool, battle->participants->len + 1);
    count_units(&board, present);
    Piece *next = board.first[0];
    for (int camp = 0; camp < CAMPS; camp++) {
        FOR_EACH_BODY (body, &board)
            if (body->camp == camp) {
                body->pieces = next;
                next += body->count;
                body->count = 0;
            }
        board.first[camp + 1] = next;
    }
    FOR_EACH (Participant, part, battle->participants)
        if (present[part_at])
            add_piece(&board, part);
    FOR_EACH_BODY (body, &board)
        body->centre = centre_of(body);
    find_aims(&board);
    return board;
}

void board_clear(Board *board)
{
    g_free(board->first[0]);
    g_free(board->bodies);
    g_free(board->aims);
}

Piece *board_piece(const Board *board, const Unit *unit)
{
    FOR_EVERY_PIECE (piece, board)
        if (piece->unit == unit)
            return piece;
    return NULL;
}

void piece_move(Piece *piece, Spot to, int facing)
{
    piece->changed |= !spot_same(piece->print.at, to) || piece->facing != facing;
    piece->print.at = to;
    piece->facing = facing;
}

void board_commit(Board *board, Actor *actor, PlacingCause cause)
{
    g_autofree Placing *placings = g_new(Placing, board->battle->participants->len + 1);
    int count = 0;
    FOR_EVERY_PIECE (piece, board) {
        if (piece->changed)
            placings[count++] = (Placing){
                piece->part,
                {piece->leaves ? PRESENCE_OFF : PRESENCE_ON, piece->print.at, piece->facing}};
        piece->changed = false;
    }
    if (count > 0 || cause == PLACED_BY_MARCH)
        actor->steps->place(actor, placings, count, cause);
}

Piece *board_nearest(const Board *board, int camp, Spot spot)
{
    enum { ONLY_A_BATTERY = 1 << 20 };
    Piece *nearest = NULL;
    int least = G_MAXINT;
    FOR_EACH_PIECE (piece, board, camp) {
        const int cost =
            spot_square(spot, piece->print.at) + ONLY_A_BATTERY * !piece_is_brigade(piece);
        if (cost < least && !piece->leaves) {
            nearest = piece;
            least = cost;
        }
    }
    return nearest;
}

int board_worth_near(const Board *board, int camp, Spot spot, int inches)
{
    int worth = 0;
    FOR_EACH_PIECE (piece, board, camp)
        if (spot_within(spot, piece->print.at, inches) && piece_is_brigade(piece) &&
            body_fights(piece->body))
            worth += piece->body->worth / (piece->body->foot + piece->body->horse);
    return worth;
}

const Aim *board_aim_at(const Board *board, Spot spot)
{
    FOR_EACH_AIM (aim, board)
        if (spot_same(aim->at, spot))
            return aim;
    return NULL;
}

int board_forward(const Board *board, int camp)
{
    return board->field->zones[camp == board->battle->defender].facing;
}

Spot board_own_edge(const Board *board, int camp, Spot spot)
{
    for (int inches = 1;; inches++) {
        const Spot next = spot_step(spot, board_forward(board, camp), -inches);
        if (!field_has(board->field, next))
            return field_clamp(board->field, next);
    }
}

void board_take_objectives(const Board *board, Actor *actor)
{
    FOR_EACH_AIM (aim, board)
        for (int camp = 0; camp < CAMPS; camp++)
            if (aim->objective->holder != camp &&
                board_worth_near(board, camp, aim->at, aim->reach) &&
                !board_worth_near(board, !camp, aim->at, aim->guarded) &&
                generals_of(board->battle, camp).appointed)
                actor->steps->take(actor, aim->objective, camp);
}
