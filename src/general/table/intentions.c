#include "general/table/intentions.h"

#include "base/each.h"
#include "general/drill/charges.h"
#include "general/drill/half_bound.h"
#include "general/drill/volleys.h"
#include "general/steps/dice_umpire.h"
#include "general/table/routine.h"
#include "model/state_copy.h"
#include "rules/battle/generals.h"
#include "rules/common/knowledge.h"
#include "rules/common/seen.h"
#include "rules/table/plan_field.h"

/* An actor that writes down what the drill does in a copy of the game. Every test is passed, and no
 * melee is fought. */
typedef struct {
    Actor actor; /* first */
    const State *truth;
    Intentions *list;
    GArray *shots; /* one of its arrays */
    int level;     /* of the last test */
} Listener;

typedef struct {
    DiceUmpire dice; /* first */
    Listener *listener;
} PassingUmpire;

static bool on_test(Umpire *umpire, G_GNUC_UNUSED const Unit *unit, Test *test)
{
    ((PassingUmpire *)umpire)->listener->level = test->level;
    test->result.passed = true;
    return true;
}

static Unit *real(const State *truth, const Unit *unit)
{
    return unit ? battle_participant(state_open_battle(truth), unit)->unit : NULL;
}

static void on_fire(Actor *actor, Fire fire)
{
    Listener *listener = (Listener *)actor;
    const State *state = actor->umpire->state;
    const Battle *battle = state_open_battle(state);
    const Participant *target = battle_participant(battle, fire.target);
    const Terrain terrain =
        fire.modifier || target->cover_given
            ? TERRAIN_COUNT
            : field_cover_at(field_of(state, battle), &state->rules, target->stance.at);
    fire_resolve(actor->umpire, fire);
    fire.firer = real(listener->truth, fire.firer);
    fire.target = real(listener->truth, fire.target);
    g_array_append_vals(listener->shots, &(WantedShot){fire, listener->level, terrain}, 1);
}

static void on_melee(Actor *actor, Melee melee)
{
    const Listener *listener = (Listener *)actor;
    const Battle *battle = state_open_battle(actor->umpire->state);
    WantedCharge charge = {melee, {NULL, NULL}};
    FOR_EACH (const Unit, unit, melee.support)
        charge.supports[battle_camp(battle, unit->side) !=
                        battle_camp(battle, melee.units[0]->side)] = real(listener->truth, unit);
    charge.melee.support = NULL;
    for (int i = 0; i < 2; i++)
        charge.melee.units[i] = real(listener->truth, melee.units[i]);
    g_array_append_val(listener->list->charges, charge);
}

/* The player's infantry charges only in his own half, and his cavalry in either. */
static void find_defence(const Board *board, const Piece *piece, const Listener *listener)
{
    bool threatened = false;
    bool by_horse = false;
    FOR_EACH_PIECE (enemy, board, !piece->camp) {
        const bool active = enemy->camp == board->active;
        const int inches = active ? board->rules->move.active : board->rules->move.cavalry;
        if (enemy->busy || !body_fights(enemy->body) ||
            !footprints_within(piece->print, enemy->print, inches + GAP_CONTACT))
            continue;
        threatened |= enemy->arm == ARM_CAVALRY || (active && enemy->arm == ARM_INFANTRY);
        by_horse |= enemy->arm == ARM_CAVALRY;
    }
    if (!threatened || piece->busy)
        return;
    const Piece *support = charges_support(board, piece);
    const Defence defence = {
        real(listener->truth, piece->unit), support ? real(listener->truth, support->unit) : NULL,
        by_horse && piece->arm == ARM_INFANTRY, !charges_is_on_the_move(board, piece)};
    g_array_append_val(listener->list->defences, defence);
}

/* The player's limit on fire holds only once he has entered its die. */
static void offer_shots(const Board *board, Actor *actor, int camp)
{
    if (camp == board->active && !board->battle->opportunity.rolled)
        board->battle->opportunity = (FireAllowance){.rolled = true, .units = ROSTER_MOST_UNITS};
    volleys_fire_muskets(board, actor, camp);
    volleys_fire_guns(board, actor, camp);
}

/* In the camp's view of the game the other's general, if it has one, stands aside. */
static void listen_to(const State *truth, int camp, Intentions *list)
{
    g_autoptr(State) seen = state_as_seen_by_general(truth, camp);
    Battle *battle = state_open_battle(seen);
    battle->headquarters[!camp].stand_in.appointed = false;
    FOR_EACH (Side, side, battle->camps[!camp])
        side->general.appointed = false;
    ActorSteps steps = PLAIN_ACTOR;
    steps.fire = on_fire;
    steps.melee = on_melee;
    const bool is_players = !generals_of(battle, camp).appointed;
    Listener listener = {
        {&steps, NULL, true, 1}, truth, list, is_players ? list->offered : list->shots, 0};
    PassingUmpire umpire = {dice_umpire_begin(seen, 0, 0), &listener};
    umpire.dice.umpire.test = on_test;
    listener.actor.umpire = &umpire.dice.umpire;
    g_auto(Board) board = board_begin(seen);
    if (is_players) {
        offer_shots(&board, &listener.actor, camp);
        return;
    }
    half_bound_fight(&board, &listener.actor);
    if (!generals_of(state_open_battle(truth), !camp).appointed)
        FOR_EACH_PIECE (piece, &board, camp)
            find_defence(&board, piece, &listener);
}

Intentions intentions_of(const State *state)
{
    Intentions list = {g_array_new(FALSE, FALSE, sizeof(WantedShot)),
                       g_array_new(FALSE, FALSE, sizeof(WantedCharge)),
                       g_array_new(FALSE, FALSE, sizeof(Defence)),
                       g_array_new(FALSE, FALSE, sizeof(WantedShot))};
    const Battle *battle = state_open_battle(state);
    for (int turn = 0; battle && routine_has_begun(battle) && turn < CAMPS; turn++) {
        const int camp = battle_active(battle, battle->half) ^ turn;
        if (generals_of(battle, camp).appointed || !rulebook_is_own(&state->rules))
            listen_to(state, camp, &list);
    }
    return list;
}

void intentions_clear(Intentions *intentions)
{
    g_array_unref(intentions->shots);
    g_array_unref(intentions->charges);
    g_array_unref(intentions->defences);
    g_array_unref(intentions->offered);
}

bool intentions_show_level(const State *state, const WantedShot *shot)
{
    return !rulebook_is_own(&state->rules) && !knowledge_hides_level(state, shot->fire.target);
}

bool intentions_charge_by(const State *state, const Unit *charger, const Unit *target,
                          WantedCharge *charge)
{
    if (!routine_has_begun(state_open_battle(state)))
        return false;
    g_autoptr(State) copy = state_copy(state);
    g_auto(Board) board = board_begin(copy);
    const Piece *pair[] = {board_piece(&board, roster_unit(copy->roster, charger->id)),
                           board_piece(&board, roster_unit(copy->roster, target->id))};
    if (!pair[0] || !pair[1] || pair[0]->camp == pair[1]->camp)
        return false;
    charge->melee = charges_melee(&board, pair[0], pair[1]);
    for (int side = 0; side < 2; side++) {
        const Piece *support = charges_support(&board, pair[side]);
        charge->melee.units[side] = real(state, pair[side]->unit);
        charge->supports[side] = support ? real(state, support->unit) : NULL;
    }
    return true;
}

ChargeVerdict intentions_answer(const State *state, const Unit *charger, const Unit *target,
                                int chance)
{
    g_auto(Intentions) list = intentions_of(state);
    for (guint i = 0; i < list.charges->len; i++) {
        const Melee *melee = &g_array_index(list.charges, WantedCharge, i).melee;
        if (melee->units[0] == charger && melee->units[1] == target)
            return CHARGE_YES;
    }
    const Battle *battle = state_open_battle(state);
    const Participant *part = battle_participant(battle, charger);
    const int nerve = charges_nerve(&state->rules, generals_of(battle, part->camp).temper, charger,
                                    battle_command(battle, part->command)->order.kind);
    return nerve > 100 ? CHARGE_NOT_ITS_JOB : chance < nerve ? CHARGE_TOO_RISKY : CHARGE_YES;
}
