#include "rules/setup/piles.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/setup/sectors.h"

/* Or, if the camp has troops there that cannot come, notes why. */
static void make_pile(const State *state, Battle *battle, int camp, int sector)
{
    const CutOff ground = sectors_cut_off(state, battle, sector);
    Pile *pile = NULL;
    bool manned = false;
    FOR_EACH (Unit, unit, state->roster->units) {
        if (unit->sector != sector || battle_camp(battle, unit->side) != camp ||
            state_where(state, unit) != WHERE_AWAY)
            continue;
        manned = true;
        if (unit->garrison || ground != CUT_OFF_NOT)
            continue;
        pile = pile ? pile : reserves_add_pile(&battle->reserves, camp, sector);
        reserves_hold(&battle->reserves, unit, pile)->edge =
            grid_direction_in_words(state->grid, battle->sector, sector);
    }
    PileCalls *calls = &battle->pile_calls[camp];
    if (manned && !pile)
        calls->cut_off[calls->cut_off_count++] =
            (CutOffSector){sector, ground == CUT_OFF_NOT ? CUT_OFF_GARRISON : ground};
}

void piles_make(State *state)
{
    enum { BLOCK = 3 };
    Battle *battle = state_open_battle(state);
    for (int camp = 0; camp < CAMPS; camp++)
        for (int i = 0; battle->pile_calls[camp].has_piles && i < BLOCK * BLOCK; i++) {
            const int sector =
                grid_step(state->grid, battle->sector, (GridStep){i % BLOCK - 1, i / BLOCK - 1});
            if (sector && sector != battle->sector)
                make_pile(state, battle, camp, sector);
        }
}

GPtrArray *piles_of(const Battle *battle, int camp)
{
    GPtrArray *piles = g_ptr_array_new();
    FOR_EACH (Pile, pile, battle->reserves.piles)
        if (pile->camp == camp && pile_count(pile, STAGE_IN_PILE) > 0)
            g_ptr_array_add(piles, pile);
    return piles;
}

int piles_die(const Rulebook *rules, PileTry try, int cards)
{
    if (try == PILE_ATTEMPT)
        return D6;
    int smallest = G_MAXINT;
    for (int i = 0; i < rules->piles.dice.count; i++)
        if (rules->piles.dice.at[i] >= cards)
            smallest = MIN(smallest, rules->piles.dice.at[i]);
    return smallest == G_MAXINT ? cards : smallest;
}

PileDraw piles_roll(Umpire *umpire, PileTry try, int sector, int cards)
{
    const Rulebook *rules = &umpire->state->rules;
    g_autofree char *whose = g_strdup_printf("%d", sector);
    Roll first = {try == PILE_CALL ? ROLL_CALL : ROLL_ATTEMPT, whose, piles_die(rules, try, cards),
                  .count = cards};
    umpire_roll(umpire, &first);
    Roll second = {ROLL_ATTEMPT_CARDS, whose, D6, .count = first.face};
    if (try == PILE_ATTEMPT && first.face >= rules->reinforce.needs)
        umpire_roll(umpire, &second);
    const int called = first.face > cards ? 0 : first.face;
    return (PileDraw){.faces = {first.face, second.face},
                      .sides = first.faces,
                      .drawn = try == PILE_CALL ? called : MIN(second.face, cards)};
}

/* One die for each card, so that every hand is as likely as any other. */
void piles_draw(Umpire *umpire, PileTry try, PileDraw draw, GPtrArray *hand)
{
    g_autofree char *whose = g_strdup_printf("%d", draw.pile->sector);
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    FOR_EACH (Reserve, card, draw.pile->cards)
        if (card->stage == STAGE_IN_PILE)
            g_ptr_array_add(left, card);
    g_assert(draw.drawn <= (int)left->len);
    for (int i = 0; i < draw.drawn; i++) {
        const int place = umpire_die(umpire, ROLL_CARD, whose, (int)left->len);
        g_assert(place > 0);
        Reserve *card = g_ptr_array_steal_index_fast(left, (guint)place - 1);
        card->stage = piles_reach(umpire->state, try, card, draw.day);
        g_ptr_array_add(hand, card);
    }
    piles_send(umpire->state, try, draw, hand);
}

int piles_next_day(const PileCalls *pile_calls)
{
    return MIN(pile_calls->calls + 1, pile_calls->warning);
}

ReserveStage piles_reach(const State *state, PileTry try, const Reserve *card, int day)
{
    if (try == PILE_ATTEMPT)
        return STAGE_ARRIVED;
    const Battle *battle = state_open_battle(state);
    const bool swift = card->unit->arm == ARM_CAVALRY || card->unit->mobile;
    const bool diagonal = grid_is_diagonal(state->grid, battle->sector, card->pile->sector);
    const int due = day + (swift ? 0 : state->rules.piles.foot_days) +
                    (diagonal ? state->rules.piles.diagonal_days : 0);
    const int last_day = battle->pile_calls[card->pile->camp].warning;
    if (due <= last_day)
        return STAGE_ARRIVED;
    return due == last_day + 1 ? STAGE_ON_THE_ROAD : STAGE_TOO_LATE;
}

int piles_attempts_left(const State *state, int camp)
{
    const Battle *battle = state_open_battle(state);
    const PileCalls *pile_calls = &battle->pile_calls[camp];
    const int spent_to = MAX(state->rules.reinforce.first, pile_calls->attempted_in);
    const int bounds = state->rules.reinforce.last - MAX(battle_bound(battle->half) - 1, spent_to);
    const int left = MIN(state->rules.reinforce.more - pile_calls->later_attempts, bounds);
    return MAX(left, 0);
}

int piles_attempts_to_come(const State *state, int camp)
{
    const Battle *battle = state_open_battle(state);
    const int first = state->rules.reinforce.first;
    const bool first_to_come =
        battle_bound(battle->half) <= first && battle->pile_calls[camp].attempted_in < first;
    return first_to_come + piles_attempts_left(state, camp);
}

static void begin_call(Umpire *umpire, const Battle *battle, PileCalls *pile_calls)
{
    if (battle_has_begun(battle))
        umpire_object(umpire, NULL, "in the battle, try reinforce",
                      "the battle has begun, and calls come before it");
    if (pile_calls->calls >= pile_calls->warning)
        umpire_object(umpire, NULL, "in the battle, try reinforce",
                      "no call is left: there is one for each day of warning, and there %s %d",
                      pile_calls->warning == 1 ? "was" : "were", pile_calls->warning);
    pile_calls->calls++;
}

static void begin_attempt(Umpire *umpire, const Battle *battle, PileCalls *pile_calls)
{
    const Rulebook *rules = &umpire->state->rules;
    const int bound = battle_bound(battle->half);
    const bool later = bound > rules->reinforce.first;
    if (bound < rules->reinforce.first ||
        bound > MAX(rules->reinforce.first, rules->reinforce.last))
        umpire_object(umpire, NULL, "the piles stay where they are",
                      "attempts are made in bounds %d to %d, and this is bound %d",
                      rules->reinforce.first, rules->reinforce.last, bound);
    if (pile_calls->attempted_in == bound)
        umpire_object(umpire, NULL, "wait for another bound",
                      "this side has made its attempt in bound %d", bound);
    if (later && pile_calls->later_attempts >= rules->reinforce.more)
        umpire_object(umpire, NULL, "the piles stay where they are",
                      "this side has made its %d attempt%s after bound %d", rules->reinforce.more,
                      plural_s(rules->reinforce.more), rules->reinforce.first);
    pile_calls->later_attempts += later;
    pile_calls->attempted_in = bound;
}

void piles_begin(Umpire *umpire, PileTry try, int camp)
{
    Battle *battle = state_open_battle(umpire->state);
    (try == PILE_CALL ? begin_call : begin_attempt)(umpire, battle, &battle->pile_calls[camp]);
}

/* If the player and the program both drew face-down cards, his pile and ours would hold different
 * cards, and he would have to look at them to put that right. */
void piles_check_drawing(Umpire *umpire, const GPtrArray *piles, bool by_hand)
{
    FOR_EACH (const Reserve, card, state_open_battle(umpire->state)->reserves.list) {
        const bool face_down = card->stage == STAGE_ON_THE_ROAD ||
                               (card->stage == STAGE_TOO_LATE &&
                                g_ptr_array_find((GPtrArray *)piles, card->pile, NULL));
        if (card->pile && face_down && card->by_hand != by_hand) {
            umpire_object(umpire, NULL,
                          by_hand ? "leave out cards=, and the program draws these too"
                                  : "draw these by hand too, and name them with cards=",
                          "cards drawn %s are face down on the road",
                          by_hand ? "by the program" : "by hand");
            return;
        }
    }
}

void piles_send(State *state, PileTry try, PileDraw draw, const GPtrArray *cards)
{
    draw.drawn = (int)cards->len;
    FOR_EACH (Reserve, card, cards) {
        const ReserveStage reach = card->stage;
        card->stage = reach == STAGE_TOO_LATE ? STAGE_TOO_LATE : STAGE_ON_THE_ROAD;
        card->bound = reach == STAGE_ON_THE_ROAD ? state->rules.piles.bound : 0;
        draw.on_the_road += reach == STAGE_ON_THE_ROAD;
        draw.too_late += reach == STAGE_TOO_LATE;
    }
    state_record(state, try == PILE_CALL ? EVENT_CALL : EVENT_ATTEMPT, NULL, NULL)->draw = draw;
}
