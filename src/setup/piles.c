#include "setup/piles.h"

#include "setup/sectors.h"
#include "text/each.h"
#include "text/plain.h"

static void make_pile(const State *state, Battle *battle, int camp, int sector)
{
    Pile *pile = NULL;
    FOR_EACH (Unit, unit, state->roster->units) {
        if (unit->sector != sector || unit->garrison || battle_camp(battle, unit->side) != camp ||
            state_where(state, unit) != WHERE_AWAY)
            continue;
        pile = pile ? pile : reserves_add_pile(&battle->reserves, camp, sector);
        reserves_hold(&battle->reserves, unit, pile)->edge =
            grid_direction_in_words(state->grid, battle->sector, sector);
    }
}

void piles_make(State *state)
{
    enum { BLOCK = 3 };
    Battle *battle = state_open_battle(state);
    for (int camp = 0; camp < CAMPS; camp++)
        for (int i = 0; battle->summons[camp].has_piles && i < BLOCK * BLOCK; i++) {
            const int sector =
                grid_step(state->grid, battle->sector, (Step){i % BLOCK - 1, i / BLOCK - 1});
            if (sector && sectors_within_call(state, battle, sector))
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

int piles_die(const Rulebook *rules, Appeal appeal, int cards)
{
    if (appeal == APPEAL_ATTEMPT)
        return D6;
    int smallest = G_MAXINT;
    for (int i = 0; i < rules->piles.dice.count; i++)
        if (rules->piles.dice.at[i] >= cards)
            smallest = MIN(smallest, rules->piles.dice.at[i]);
    return smallest == G_MAXINT ? cards : smallest;
}

bool piles_need_second_die(const Rulebook *rules, Appeal appeal, int face)
{
    return appeal == APPEAL_ATTEMPT && face >= rules->reinforce.needs;
}

int piles_drawn(const Rulebook *rules, Appeal appeal, int cards, const int faces[2])
{
    if (appeal == APPEAL_CALL)
        return faces[0] > cards ? 0 : faces[0];
    return piles_need_second_die(rules, appeal, faces[0]) ? MIN(faces[1], cards) : 0;
}

int piles_next_day(const Summons *summons)
{
    return MIN(summons->calls + 1, summons->warning);
}

Stage piles_reach(const State *state, const Reserve *card, int day)
{
    const Battle *battle = state_open_battle(state);
    const bool swift = card->unit->arm == ARM_CAVALRY || card->unit->mobile;
    const bool diagonal = grid_is_diagonal(state->grid, battle->sector, card->pile->sector);
    const int due = day + (swift ? 0 : state->rules.piles.foot_days) +
                    (diagonal ? state->rules.piles.diagonal_days : 0);
    const int last_day = battle->summons[card->pile->camp].warning;
    if (due <= last_day)
        return STAGE_ARRIVED;
    return due == last_day + 1 ? STAGE_ON_THE_ROAD : STAGE_TOO_LATE;
}

int piles_attempts_left(const State *state, int camp)
{
    const Battle *battle = state_open_battle(state);
    const Summons *summons = &battle->summons[camp];
    const int spent_to = MAX(state->rules.reinforce.first, summons->attempted_in);
    const int bounds = state->rules.reinforce.last - MAX(battle_bound(battle->half) - 1, spent_to);
    const int left = MIN(state->rules.reinforce.more - summons->later_attempts, bounds);
    return MAX(left, 0);
}

int piles_attempts_to_come(const State *state, int camp)
{
    const Battle *battle = state_open_battle(state);
    const int first = state->rules.reinforce.first;
    const bool first_to_come =
        battle_bound(battle->half) <= first && battle->summons[camp].attempted_in < first;
    return first_to_come + piles_attempts_left(state, camp);
}

static void begin_call(Umpire *umpire, const Battle *battle, Summons *summons)
{
    if (battle_has_begun(battle))
        umpire_object(umpire, NULL, "in the battle, try reinforce",
                      "the battle has begun, and calls come before it");
    if (summons->calls >= summons->warning)
        umpire_object(umpire, NULL, "in the battle, try reinforce",
                      "no call is left: there is one for each day of warning, and there %s %d",
                      summons->warning == 1 ? "was" : "were", summons->warning);
    summons->calls++;
}

static void begin_attempt(Umpire *umpire, const Battle *battle, Summons *summons)
{
    const Rulebook *rules = &umpire->state->rules;
    const int bound = battle_bound(battle->half);
    const bool later = bound > rules->reinforce.first;
    if (bound < rules->reinforce.first ||
        bound > MAX(rules->reinforce.first, rules->reinforce.last))
        umpire_object(umpire, NULL, "the piles stay where they are",
                      "attempts are made in bounds %d to %d, and this is bound %d",
                      rules->reinforce.first, rules->reinforce.last, bound);
    if (summons->attempted_in == bound)
        umpire_object(umpire, NULL, "wait for another bound",
                      "this side has made its attempt in bound %d", bound);
    if (later && summons->later_attempts >= rules->reinforce.more)
        umpire_object(umpire, NULL, "the piles stay where they are",
                      "this side has made its %d attempt%s after bound %d", rules->reinforce.more,
                      plain_s(rules->reinforce.more), rules->reinforce.first);
    summons->later_attempts += later;
    summons->attempted_in = bound;
}

void piles_begin(Umpire *umpire, Appeal appeal, int camp)
{
    Battle *battle = state_open_battle(umpire->state);
    (appeal == APPEAL_CALL ? begin_call : begin_attempt)(umpire, battle, &battle->summons[camp]);
}

/* The real pile and ours would then differ, and neither could be put right without a look. */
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

void piles_send(State *state, Appeal appeal, Draw draw, const GPtrArray *cards)
{
    draw.drawn = (int)cards->len;
    FOR_EACH (Reserve, card, cards) {
        const Stage reach = card->stage;
        card->stage = reach == STAGE_TOO_LATE ? STAGE_TOO_LATE : STAGE_ON_THE_ROAD;
        card->bound = reach == STAGE_ON_THE_ROAD ? state->rules.piles.bound : 0;
        draw.on_the_road += reach == STAGE_ON_THE_ROAD;
        draw.too_late += reach == STAGE_TOO_LATE;
    }
    state_record(state, appeal == APPEAL_CALL ? EVENT_CALL : EVENT_ATTEMPT, NULL, NULL)->draw =
        draw;
}
