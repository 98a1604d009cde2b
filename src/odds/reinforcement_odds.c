#include "odds/reinforcement_odds.h"

#include "base/each.h"
#include "odds/odds_model.h"
#include "odds/odds_umpire.h"
#include "rules/setup/forced_march.h"

typedef struct {
    OddsUmpire *umpire;
    const Pile *pile;
    guint first_face; /* the index in the query's faces of this pile's first die */

} PileRolls;

enum { ARRIVAL, STRAINED, MARCH_VARIABLES };

static void march(DiceEnumerator *enumerator, int *values, void *data)
{
    OddsUmpire *odds_umpire = data;
    Umpire *umpire = odds_umpire_for_rule(odds_umpire, enumerator, 0);
    GunsMarch rolled = {.distance = odds_umpire->query->distance};
    forced_march_roll_to_guns(umpire, NULL, &rolled);
    bool drops = false;
    if (forced_march_strains(&umpire->state->rules, rolled.face))
        forced_march_roll_strain(umpire, NULL, &drops);
    values[ARRIVAL] = rolled.arrival_face;
    values[STRAINED] = drops;
}

GunsOdds reinforcement_odds_guns(State *state, const OddsQuery *query)
{
    g_autoptr(OddsModel) model = odds_model_new();
    guint variables[MARCH_VARIABLES];
    for (int i = 0; i < MARCH_VARIABLES; i++)
        variables[i] = odds_model_variable(model, 0);
    OddsUmpire umpire = odds_umpire_new(state, query);
    odds_model_play(model, variables, MARCH_VARIABLES, march, &umpire);
    return (GunsOdds){odds_model_distribution(model, variables[ARRIVAL]),
                      odds_model_distribution(model, variables[STRAINED])};
}

/* Counts of cards: left in the pile, left and able to come in time, yet to draw, come in time. */
enum { CARDS, TIMELY, TO_DRAW, COME, PILE_VARIABLES };

static void roll_for_pile(DiceEnumerator *enumerator, int *values, void *data)
{
    const PileRolls *rolls = data;
    if (values[CARDS] > 0)
        values[TO_DRAW] =
            piles_roll(odds_umpire_for_rule(rolls->umpire, enumerator, rolls->first_face),
                       rolls->umpire->query->try, rolls->pile->sector, values[CARDS])
                .drawn;
}

static void draw_card(DiceEnumerator *enumerator, int *values, void *data G_GNUC_UNUSED)
{
    if (values[TO_DRAW] == 0)
        return;
    const bool timely = enumerator_happens(enumerator, values[TIMELY], values[CARDS]);
    values[TO_DRAW]--;
    values[CARDS]--;
    values[TIMELY] -= timely;
    values[COME] += timely;
}

static void add_up(DiceEnumerator *enumerator G_GNUC_UNUSED, int *values, void *data G_GNUC_UNUSED)
{
    values[0] += values[1];
}

/* The cards left in the pile that would arrive in time. This gives no face-down card away, for the
 * player was told how far each drawn card got. */
static int count_timely(const State *state, const OddsQuery *query, const Pile *pile)
{
    int timely = 0;
    FOR_EACH (const Reserve, card, pile->cards)
        timely += card->stage == STAGE_IN_PILE &&
                  piles_reach(state, query->try, card, query->day) != STAGE_TOO_LATE;
    return timely;
}

/* The variable for the cards that have come after so many tries. */
static guint try_pile(OddsModel *model, PileRolls rolls, int tries)
{
    const Pile *pile = rolls.pile;
    const OddsQuery *query = rolls.umpire->query;
    const int cards = pile_count(pile, STAGE_IN_PILE);
    const int start[PILE_VARIABLES] = {
        [CARDS] = cards, [TIMELY] = count_timely(rolls.umpire->umpire.state, query, pile)};
    guint variables[PILE_VARIABLES];
    for (int i = 0; i < PILE_VARIABLES; i++)
        variables[i] = odds_model_variable(model, start[i]);
    const int most = query->try == PILE_CALL ? cards : D6;
    for (int tried = 0; tried < tries; tried++) {
        rolls.first_face =
            tried == 0 ? rolls.first_face : NO_FACES; /* the entry's dice are the first try's */

        odds_model_play(model, variables, PILE_VARIABLES, roll_for_pile, &rolls);
        for (int card = 0; card < most; card++)
            odds_model_play(model, variables, PILE_VARIABLES, draw_card, NULL);
    }
    odds_model_isolate(model, &variables[COME], 1);
    return variables[COME];
}

bool reinforcement_odds_piles(State *state, const OddsQuery *query, PileOdds *odds)
{
    *odds = (PileOdds){g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                       g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
    g_autoptr(GPtrArray) piles = piles_of(state_open_battle(state), query->camp);
    g_autoptr(OddsModel) model = odds_model_new();
    OddsUmpire umpire = odds_umpire_new(state, query);
    for (int tries = 1; tries <= query->attempts; tries++) {
        const guint total = odds_model_variable(model, 0);
        FOR_EACH (const Pile, pile, piles) {
            const guint come = try_pile(model, (PileRolls){&umpire, pile, 2 * pile_at}, tries);
            if (tries == query->attempts)
                g_ptr_array_add(odds->piles, odds_model_distribution(model, come));
            odds_model_play(model, (const guint[]){total, come}, 2, add_up, NULL);
            odds_model_isolate(model, &total, 1);
        }
        g_ptr_array_add(odds->totals, odds_model_distribution(model, total));
    }
    return !odds_model_is_too_large(model);
}
