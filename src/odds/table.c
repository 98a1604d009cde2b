#include "odds/table.h"

#include "odds/pieces.h"
#include "odds/seer.h"
#include "text/each.h"

/* The marks that a unit's part in a move reads or changes. */
typedef enum {
    ROLE_SUPPORTS = 1 << MARK_GONE,
    ROLE_FIRES = ROLE_SUPPORTS | 1 << MARK_SPENT | 1 << MARK_FIRED,
    ROLE_TESTS = 1 << MARK_HITS | 1 << MARK_MARKERS | 1 << MARK_TODAY,
    ROLE_ADMIN = ROLE_TESTS | 1 << MARK_GONE,
} Role;

typedef struct {
    Piece *piece;
    Mark mark;
} Slot;

typedef struct {
    State *state;
    World *world;
    Seer seer;
    GPtrArray *pieces; /* Piece, as they are first named */
    GHashTable *by_unit;
    TableOdds *odds;

    /* The move being played. */
    const Move *move;
    Unit *unit;        /* that admin is seeing to */
    GArray *slots;     /* Slot */
    GArray *variables; /* theirs, and after them any for the winner */
} Reckoner;

static Piece *piece_of(Reckoner *reckoner, Unit *unit)
{
    Piece *piece = g_hash_table_lookup(reckoner->by_unit, unit);
    if (!piece) {
        piece = pieces_new(reckoner->world, reckoner->state, unit);
        g_ptr_array_add(reckoner->pieces, piece);
        g_hash_table_insert(reckoner->by_unit, unit, piece);
    }
    return piece;
}

static void cast(Reckoner *reckoner, Unit *unit, Role role)
{
    Piece *piece = piece_of(reckoner, unit);
    for (Mark mark = 0; mark < MARKS; mark++) {
        bool wanted = role & 1U << mark;
        for (guint i = 0; i < reckoner->variables->len; i++)
            wanted &= g_array_index(reckoner->variables, guint, i) != piece->variables[mark];
        if (wanted) {
            g_array_append_vals(reckoner->slots, &(Slot){piece, mark}, 1);
            g_array_append_val(reckoner->variables, piece->variables[mark]);
        }
    }
}

/* Those who only look on come first: MARK_GONE overwrites the hits of one that is named twice. */
static void cast_move(Reckoner *reckoner, const Move *move, Unit *unit)
{
    reckoner->move = move;
    reckoner->unit = unit;
    g_array_set_size(reckoner->slots, 0);
    g_array_set_size(reckoner->variables, 0);
    if (move->kind == MOVE_FIRE) {
        cast(reckoner, move->fire.firer, ROLE_FIRES);
        cast(reckoner, move->fire.target, ROLE_TESTS);
    } else if (move->kind == MOVE_MELEE) {
        FOR_EACH (Unit, supporter, move->melee.support)
            cast(reckoner, supporter, ROLE_SUPPORTS);
        cast(reckoner, move->melee.units[0], ROLE_TESTS);
        cast(reckoner, move->melee.units[1], ROLE_TESTS);
    } else if (move->kind != MOVE_ADMIN) {
        cast(reckoner, move->admin.unit, move->kind == MOVE_ROUND ? ROLE_FIRES : ROLE_ADMIN);
    } else if (unit) {
        cast(reckoner, unit, ROLE_ADMIN);
    }
}

static void play_move(Fate *fate, int *values, void *data)
{
    Reckoner *reckoner = data;
    const Slot *slots = &g_array_index(reckoner->slots, Slot, 0);
    const guint count = reckoner->slots->len;
    for (guint i = 0; i < count; i++)
        pieces_write(reckoner->state, slots[i].piece->unit, slots[i].mark, values[i]);
    const bool stands = seer_play(&reckoner->seer, fate, reckoner->move, reckoner->unit);
    for (guint i = 0; i < count; i++) {
        if (slots[i].mark == MARK_MARKERS && reckoner->move->kind >= MOVE_TEST)
            values[i] = 0;
        else if (stands)
            values[i] = pieces_read(reckoner->state, slots[i].piece->unit, slots[i].mark);
    }
    if (reckoner->variables->len > count)
        values[count] = reckoner->seer.winner;
}

static void play_cast(Reckoner *reckoner)
{
    world_play(reckoner->world, &g_array_index(reckoner->variables, guint, 0),
               reckoner->variables->len, play_move, reckoner);
}

static void play_melee(Reckoner *reckoner)
{
    const guint winner = world_variable(reckoner->world, TIE);
    g_array_append_val(reckoner->variables, winner);
    play_cast(reckoner);
    world_isolate(reckoner->world, &winner, 1);
    Unit *const *units = reckoner->move->melee.units;
    const MeleeOdds odds = {units[0], units[1], world_spread(reckoner->world, winner)};
    g_ptr_array_add(reckoner->odds->melees, g_memdup2(&odds, sizeof odds));
}

static void forget(Fate *fate G_GNUC_UNUSED, int *value, void *data G_GNUC_UNUSED)
{
    *value = 0;
}

static void play_admin(Reckoner *reckoner, const Move *move)
{
    Battle *battle = state_open_battle(reckoner->state);
    FOR_EACH (Piece, piece, reckoner->pieces) {
        cast_move(reckoner, move, piece->unit);
        if (piece->tested_in != battle->half)
            play_cast(reckoner);
        if (unit_is_battery(piece->unit))
            world_play(reckoner->world, &piece->variables[MARK_FIRED], 1, forget, NULL);
    }
    battle->half++;
}

/* `number` counts the moves of all rounds, from 1. */
static void play(Reckoner *reckoner, const Move *move, guint number, bool first_round)
{
    cast_move(reckoner, move, NULL);
    if (move->kind == MOVE_ADMIN) {
        play_admin(reckoner, move);
        return;
    }
    if (move->kind == MOVE_MELEE && first_round)
        play_melee(reckoner);
    else
        play_cast(reckoner);
    for (guint i = 0; i < reckoner->slots->len; i++) {
        Piece *piece = g_array_index(reckoner->slots, Slot, i).piece;
        if (move->kind >= MOVE_TEST)
            piece->tested_in = state_open_battle(reckoner->state)->half;
        if (piece->last_shared == number)
            world_isolate(reckoner->world, piece->variables, MARKS);
    }
}

/* Every piece is made before any move is played, while its unit is still as it was. */
static void make_pieces(Reckoner *reckoner, const GArray *moves, guint rounds)
{
    bool has_admin = false;
    for (guint i = 0; i < moves->len; i++) {
        const Move *move = &g_array_index(moves, Move, i);
        has_admin |= move->kind == MOVE_ADMIN;
        cast_move(reckoner, move, NULL);
        for (guint j = 0; move->kind <= MOVE_MELEE && j < reckoner->slots->len; j++)
            g_array_index(reckoner->slots, Slot, j).piece->last_shared =
                (rounds - 1) * moves->len + i + 1;
    }
    g_autoptr(GPtrArray) due = has_admin ? admin_due(reckoner->state) : g_ptr_array_new();
    FOR_EACH (Unit, unit, due)
        piece_of(reckoner, unit);
}

static void melee_odds_free(gpointer odds)
{
    g_ptr_array_unref(((MeleeOdds *)odds)->winner);
    g_free(odds);
}

static void unit_odds_free(gpointer data)
{
    UnitOdds *odds = data;
    g_ptr_array_unref(odds->hits);
    g_ptr_array_unref(odds->markers);
    g_ptr_array_unref(odds->destroyed);
    g_free(odds);
}

TableOdds *table_odds(State *state, const Question *question)
{
    g_autoptr(TableOdds) odds = g_new(TableOdds, 1);
    *odds = (TableOdds){g_ptr_array_new_with_free_func(melee_odds_free),
                        g_ptr_array_new_with_free_func(unit_odds_free)};
    g_autoptr(World) world = world_new();
    g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_unit = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    g_autoptr(GArray) variables = g_array_new(FALSE, FALSE, sizeof(guint));
    Reckoner reckoner = {state, world,          seer_new(state, question), pieces, by_unit,
                         odds,  .slots = slots, .variables = variables};

    /* The limit on opportunity fire hangs on no die, and was checked as the entries were read. */
    state_open_battle(state)->opportunity.rolled = false;
    const GArray *moves = question->moves;
    const guint rounds = (guint)MAX(question->repeat, 1);
    make_pieces(&reckoner, moves, rounds);
    for (guint i = 0; i < rounds * moves->len && !world_is_too_large(world); i++)
        play(&reckoner, &g_array_index(moves, Move, i % moves->len), i + 1, i < moves->len);
    if (world_is_too_large(world))
        return NULL;

    FOR_EACH (const Piece, piece, pieces) {
        const UnitOdds unit = {piece->unit, piece->hits_before,
                               world_spread(world, piece->variables[MARK_HITS]),
                               world_spread(world, piece->variables[MARK_MARKERS]),
                               world_spread(world, piece->variables[MARK_GONE])};
        g_ptr_array_add(odds->units, g_memdup2(&unit, sizeof unit));
    }
    return g_steal_pointer(&odds);
}

void table_odds_free(TableOdds *odds)
{
    g_ptr_array_unref(odds->melees);
    g_ptr_array_unref(odds->units);
    g_free(odds);
}
