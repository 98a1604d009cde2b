/* The open battle as the drill works on it for one half-bound: the units that are on the table, by
 * camp and command, and the objectives. Moves are made here, and then handed to an actor. */
#pragma once

#include "general/steps/actor.h"
#include "rules/table/field.h"

typedef struct Body Body;

/* A unit on the table. */
typedef struct {
    Footprint print;
    int facing;
    Arm arm;
    int camp;
    Body *body;
    Participant *part;
    Unit *unit;
    bool changed; /* since the last board_commit */
    bool leaves;  /* the table, with that */
    bool busy;    /* in a melee of this half-bound, or supporting one */
    bool charged; /* in this half-bound, so that no other charges it */
    int claims;   /* enemies that are making for it in this move */
} Piece;

/* A command's units on the table. */
struct Body {
    BattleCommand *command;
    int number; /* of the command */
    int camp;
    Piece *pieces;
    int count, foot, horse;
    int rounds;
    int worth; /* the boxes that its brigades have left */
    Spot centre;
    DivisionState state;
};

/* An objective, and where it is. */
typedef struct {
    Objective *objective;
    Spot at;
    int reach;   /* within which a brigade is at it */
    int guarded; /* and within which one keeps the enemy from taking it */
} Aim;

typedef struct {
    State *state;
    Battle *battle;
    const Rulebook *rules;
    const Field *field;
    int active; /* camp */
    Temper tempers[CAMPS];
    Piece *first[CAMPS + 1]; /* each camp's pieces end where the next's begin */
    Body *bodies;            /* by command */
    int body_count;
    Aim *aims;
    int aim_count;
} Board;

// NOLINTBEGIN(bugprone-macro-parentheses): each declares a name
#define FOR_EACH_PIECE(piece, board, camp) \
    for (Piece *piece = (board)->first[camp]; (piece) < (board)->first[(camp) + 1]; (piece)++)
#define FOR_EVERY_PIECE(piece, board) \
    for (Piece *piece = (board)->first[0]; (piece) < (board)->first[CAMPS]; (piece)++)
#define FOR_EACH_OF(piece, body) \
    for (Piece *piece = (body)->pieces; (piece) < (body)->pieces + (body)->count; (piece)++)
#define FOR_EACH_BODY(body, board) \
    for (Body *body = (board)->bodies; (body) < (board)->bodies + (board)->body_count; (body)++)
#define FOR_EACH_AIM(aim, board) \
    for (const Aim *aim = (board)->aims; (aim) < (board)->aims + (board)->aim_count; (aim)++)
// NOLINTEND(bugprone-macro-parentheses)

Board board_begin(State *state);
void board_clear(Board *board);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Board, board_clear)

static inline bool piece_is_brigade(const Piece *piece)
{
    return piece->arm != ARM_ARTILLERY;
}

/* Whether an enemy need still reckon with it. */
static inline bool body_fights(const Body *body)
{
    return body->worth > 0 && body->state != DIVISION_BROKEN;
}

/* NULL for a unit that is not on the table. */
Piece *board_piece(const Board *board, const Unit *unit);

void piece_move(Piece *piece, Spot to, int facing);

/* Gives the actor every piece that has changed. A march is given even if none has. */
void board_commit(Board *board, Actor *actor, PlacingCause cause);

/* The camp's nearest brigade to the spot, or failing that its nearest battery; or NULL. */
Piece *board_nearest(const Board *board, int camp, Spot spot);

/* The boxes left to the camp's unbroken brigades within so many inches. */
int board_worth_near(const Board *board, int camp, Spot spot, int inches);

/* NULL if no objective is there. */
const Aim *board_aim_at(const Board *board, Spot spot);

/* The camp's own edge, straight behind the spot; and the way that it faces from there. */
Spot board_own_edge(const Board *board, int camp, Spot spot);
int board_forward(const Board *board, int camp);

/* Has each objective change hands where one camp has an unbroken brigade and the other none to
 * guard it. Only a camp that has a general takes any. */
void board_take_objectives(const Board *board, Actor *actor);
