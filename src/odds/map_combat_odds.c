#include "odds/map_combat_odds.h"

#include "base/each.h"
#include "odds/odds_model.h"
#include "odds/odds_umpire.h"
#include "rules/campaign/capture.h"
#include "rules/campaign/combat.h"
#include "rules/campaign/siege.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"

enum { SIEGE_TURNS = 6 }; /* unless more or fewer are asked for */

/* The model's variables, by index. The first CAMPS of them are each camp's losses. */
enum { OUTCOME = CAMPS, CAPTURED, VARIABLES };

/* The real rules are run on the state for each fall of the dice, and what they change is put back.
 */
typedef struct {
    OddsUmpire umpire;
    Hex hex;
    int defender;
    int men[CAMPS]; /* in the hex, to begin with */
    GArray *saved;  /* SavedMen, for each unit there */
    guint first_face;
} Combat;

typedef struct {
    Unit *unit;
    int men;
    bool lost;
    Size size;
} SavedMen;

static Combat combat_begin(State *state, const OddsQuery *query)
{
    const Hex hex = query->force->at;
    const Combat combat = {odds_umpire_new(state, query),
                           hex,
                           contact_defender(state, hex),
                           {forces_men_at(state, hex, 0), forces_men_at(state, hex, 1)},
                           g_array_new(FALSE, FALSE, sizeof(SavedMen)),
                           0};
    g_autoptr(GPtrArray) forces = forces_at(state, hex, NO_CAMP);
    FOR_EACH (const Force, force, forces)
        FOR_EACH (Unit, unit, force->units)
            g_array_append_vals(combat.saved, &(SavedMen){unit, unit->men, unit->lost, unit->size},
                                1);
    return combat;
}

static void combat_clear(Combat *combat)
{
    g_array_unref(combat->saved);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Combat, combat_clear)

/* Sets each camp's losses in `values`, and gives the men back. */
static void count_and_restore(const Combat *combat, int *values)
{
    const State *state = combat->umpire.umpire.state;
    for (int camp = 0; camp < CAMPS; camp++)
        values[camp] = combat->men[camp] - forces_men_at(state, combat->hex, camp);
    for (guint i = 0; i < combat->saved->len; i++) {
        const SavedMen saved = g_array_index(combat->saved, SavedMen, i);
        saved.unit->men = saved.men;
        saved.unit->lost = saved.lost;
        saved.unit->size = saved.size;
        roster_note_force(state->roster, saved.unit->force);
    }
}

static void make_variables(OddsModel *model, guint variables[VARIABLES])
{
    for (int i = 0; i < VARIABLES; i++)
        variables[i] = odds_model_variable(model, i == CAPTURED ? NO_CAMP : 0);
}

static void fight(DiceEnumerator *enumerator, int *values, void *data)
{
    Combat *combat = data;
    Umpire *umpire = odds_umpire_for_rule(&combat->umpire, enumerator, 0);
    Campaign *campaign = umpire->state->campaign;
    campaign->at_risk = NULL;
    campaign->over = false;
    FightResult result = {0};
    const int face = combat_roll(umpire, combat->umpire.query->force, &result);
    combat_fight(umpire, combat->hex, result, face, NO_HEX);
    if (campaign->at_risk)
        capture_roll(umpire);
    values[OUTCOME] = result.withdraws;
    values[CAPTURED] = campaign->over ? result.withdraws : NO_CAMP;
    count_and_restore(combat, values);
}

FightOdds map_combat_odds_fight(State *state, const OddsQuery *query)
{
    g_autoptr(OddsModel) model = odds_model_new();
    guint variables[VARIABLES];
    make_variables(model, variables);
    g_auto(Combat) combat = combat_begin(state, query);
    odds_model_play(model, variables, VARIABLES, fight, &combat);
    return (FightOdds){odds_model_distribution(model, variables[OUTCOME]),
                       {odds_model_distribution(model, variables[0]),
                        odds_model_distribution(model, variables[1])},
                       odds_model_distribution(model, variables[CAPTURED])};
}

static SiegeStanding standing_of(const Combat *combat)
{
    const State *state = combat->umpire.umpire.state;
    if (forces_men_at(state, combat->hex, combat->defender) == 0)
        return SIEGE_WON;
    return forces_men_at(state, combat->hex, !combat->defender) > 0 &&
                   siege_can_be_pressed(state, combat->hex)
               ? SIEGE_PRESSED
               : SIEGE_STALLED;
}

static void press(DiceEnumerator *enumerator, int *values, void *data)
{
    Combat *combat = data;
    if (values[OUTCOME] != SIEGE_PRESSED)
        return;
    Umpire *umpire = odds_umpire_for_rule(&combat->umpire, enumerator, combat->first_face);
    State *state = umpire->state;
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(GPtrArray) forces = forces_at(state, combat->hex, camp);
        men_lose(state, forces, values[camp], CAUSE_SIEGE);
    }
    if (standing_of(combat) == SIEGE_PRESSED) {
        SiegeResult result = {0};
        const int face = siege_roll(umpire, combat->umpire.query->force, &result);
        hexmap_town(state->campaign->map, combat->hex)->assaulted_in = 0;
        siege_resolve(umpire, combat->hex, &result, face);
    }
    values[OUTCOME] = (int)standing_of(combat);
    count_and_restore(combat, values);
}

static void siege_odds_free(gpointer data)
{
    SiegeOdds *odds = data;
    g_ptr_array_unref(odds->standing);
    for (int camp = 0; camp < CAMPS; camp++)
        g_ptr_array_unref(odds->losses[camp]);
    g_free(odds);
}

GPtrArray *map_combat_odds_siege(State *state, const OddsQuery *query)
{
    g_autoptr(GPtrArray) turns = g_ptr_array_new_with_free_func(siege_odds_free);
    g_autoptr(OddsModel) model = odds_model_new();
    guint variables[VARIABLES];
    make_variables(model, variables);
    g_auto(Combat) combat = combat_begin(state, query);
    const int now = state->campaign->turn;
    const int first = now + (hexmap_town(state->campaign->map, combat.hex)->assaulted_in == now);
    bool pressed = true;
    for (int i = 0; pressed && i < (query->repeat ? query->repeat : SIEGE_TURNS); i++) {
        combat.first_face = i == 0 ? 0 : NO_FACES;
        odds_model_play(model, variables, VARIABLES, press, &combat);
        if (odds_model_is_too_large(model))
            return NULL;
        const SiegeOdds odds = {first + i,
                                odds_model_distribution(model, variables[OUTCOME]),
                                {odds_model_distribution(model, variables[0]),
                                 odds_model_distribution(model, variables[1])}};
        g_ptr_array_add(turns, g_memdup2(&odds, sizeof odds));
        pressed = ((const Outcome *)odds.standing->pdata[0])->value == SIEGE_PRESSED;
    }
    return g_steal_pointer(&turns);
}
