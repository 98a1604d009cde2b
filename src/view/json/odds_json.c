#include "view/json/answers_json.h"

#include "base/each.h"
#include "odds/map_combat_odds.h"
#include "odds/reinforcement_odds.h"
#include "odds/table_odds.h"
#include "rules/campaign/capture.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/setup/forced_march.h"
#include "view/common/labels.h"
#include "view/common/tree.h"

static json_t *exact_json(const mpq_t number)
{
    enum { DECIMAL = 10, SIGN_SLASH_NUL = 3 };
    char *text = g_malloc(mpz_sizeinbase(mpq_numref(number), DECIMAL) +
                          mpz_sizeinbase(mpq_denref(number), DECIMAL) + SIGN_SLASH_NUL);
    return TREE({"exact", tree_take(mpq_get_str(text, DECIMAL, number))},
                {"value", json_real(mpq_get_d(number))});
}

static json_t *range_json(const Distribution *distribution, int least, int most)
{
    mpq_t chance;
    mpq_init(chance);
    distribution_chance(chance, distribution, least, most);
    json_t *json = exact_json(chance);
    mpq_clear(chance);
    return json;
}

static json_t *chance_json(const Distribution *distribution, int value)
{
    return range_json(distribution, value, value);
}

/* The distribution's mean, less `base`. */
static json_t *mean_json(const Distribution *distribution, int base)
{
    mpq_t mean;
    mpq_init(mean);
    distribution_mean(mean, distribution);
    mpz_submul_ui(mpq_numref(mean), mpq_denref(mean), (unsigned long)base);
    json_t *json = exact_json(mean);
    mpq_clear(mean);
    return json;
}

static json_t *distribution_json(const Distribution *distribution, int base)
{
    json_t *list = json_array();
    FOR_EACH (const Outcome, outcome, distribution)
        json_array_append_new(list, TREE({"count", json_integer(outcome->value - base)},
                                         {"chance", exact_json(outcome->chance)}));
    return list;
}

static json_t *table_json(State *state, const OddsQuery *query)
{
    g_autoptr(TableOdds) odds = table_odds(state, query);
    if (!odds)
        return NULL;
    json_t *melees = json_array();
    FOR_EACH (const MeleeOdds, melee, odds->melees)
        json_array_append_new(melees, TREE({"attacker", tree_string(melee->attacker->id)},
                                           {"defender", tree_string(melee->defender->id)},
                                           {"attacker_wins", chance_json(melee->winner, 0)},
                                           {"defender_wins", chance_json(melee->winner, 1)}));
    json_t *units = json_array();
    FOR_EACH (const UnitOdds, unit, odds->units)
        json_array_append_new(units,
                              TREE({"id", tree_string(unit->unit->id)},
                                   {"label", tree_string(label_short(state, unit->unit, NOW))},
                                   {"expected_hits", mean_json(unit->hits, unit->hits_before)},
                                   {"destroyed", chance_json(unit->destroyed, 1)},
                                   {"hits", distribution_json(unit->hits, unit->hits_before)},
                                   {"expected_markers", mean_json(unit->markers, 0)},
                                   {"markers", distribution_json(unit->markers, 0)}));
    return TREE({"melees", melees}, {"units", units},
                {"half_bounds", tree_positive(query->repeat)});
}

/* The chance of each bound and edge of arrival, in order of bound, summed over the die's faces. */
static json_t *arrivals_json(const Rulebook *rules, const Distribution *faces)
{
    GunsMarch marches[D6 + 1] = {{0}};
    int latest = 0;
    for (int face = 1; face <= D6; face++) {
        marches[face].arrival_face = face;
        forced_march_arrival(rules, &marches[face]);
        latest = MAX(latest, marches[face].bound);
    }
    json_t *list = json_array();
    mpq_t chance;
    mpq_init(chance);
    for (int i = 0; i < (latest + 1) * D6; i++) {
        const GunsMarch *march = &marches[i % D6 + 1];
        mpq_set_ui(chance, 0, 1);
        int first = 0;
        FOR_EACH (const Outcome, outcome, faces)
            if (marches[outcome->value].bound == i / D6 &&
                g_strcmp0(marches[outcome->value].edge, march->edge) == 0) {
                first = first ? first : outcome->value;
                mpq_add(chance, chance, outcome->chance);
            }
        if (first == march->arrival_face)
            json_array_append_new(list, TREE({"bound", json_integer(march->bound)},
                                             {"edge", tree_string(march->edge)},
                                             {"chance", exact_json(chance)}));
    }
    mpq_clear(chance);
    return list;
}

static json_t *guns_json(State *state, const OddsQuery *query)
{
    const GunsOdds odds = reinforcement_odds_guns(state, query);
    g_autoptr(Distribution) arrival = odds.arrival;
    g_autoptr(Distribution) strained = odds.strained;
    return TREE({"guns", TREE({"distance", json_integer(query->distance)},
                              {"arrives", range_json(arrival, 1, D6)},
                              {"arrivals", arrivals_json(&state->rules, arrival)},
                              {"strained", chance_json(strained, 1)})});
}

static json_t *help_json(const char *key, int number, const Distribution *cards)
{
    return TREE({key, json_integer(number)}, {"any", range_json(cards, 1, G_MAXINT)},
                {"expected_units", mean_json(cards, 0)}, {"units", distribution_json(cards, 0)});
}

static json_t *piles_json(State *state, const OddsQuery *query)
{
    PileOdds odds;
    const bool within_limits = reinforcement_odds_piles(state, query, &odds);
    g_autoptr(GPtrArray) by_pile = odds.piles;
    g_autoptr(GPtrArray) totals = odds.totals;
    if (!within_limits)
        return NULL;
    const Battle *battle = state_open_battle(state);
    const bool call = query->try == PILE_CALL;
    g_autoptr(GPtrArray) piles = piles_of(battle, query->camp);
    json_t *help = TREE({"side", tree_take(battle_camp_name(battle, query->camp, "+"))},
                        {"day", tree_number_if(call, query->day)},
                        {"last_bound", tree_number_if(!call, MAX(state->rules.reinforce.first,
                                                                 state->rules.reinforce.last))});
    FOR_EACH (const Pile, pile, piles)
        json_array_append_new(tree_list(help, "piles"),
                              help_json("sector", pile->sector, by_pile->pdata[pile_at]));
    FOR_EACH (const Distribution, total, totals)
        json_array_append_new(tree_list(help, "totals"),
                              help_json("tries", (int)total_at + 1, total));
    return TREE({"help", help});
}

static json_t *side_name(const State *state, int camp)
{
    return tree_string(state->campaign->camps[camp].side->name);
}

static json_t *fight_json(State *state, const OddsQuery *query)
{
    const FightOdds odds = map_combat_odds_fight(state, query);
    g_autoptr(Distribution) withdraws = odds.withdraws;
    g_autoptr(Distribution) captured = odds.captured;
    json_t *sides = json_array();
    for (int i = 0; i < CAMPS; i++) {
        const int camp = (forces_camp(state, query->force) + i) % CAMPS;
        g_autoptr(Distribution) losses = odds.losses[camp];
        json_array_append_new(
            sides,
            TREE({"side", side_name(state, camp)}, {"withdraws", chance_json(withdraws, camp)},
                 {"expected_losses", mean_json(losses, 0)},
                 {"losses", distribution_json(losses, 0)},
                 {"leader", tree_string(capture_prize(state, query->force->at, camp))},
                 {"captured", chance_json(captured, camp)}));
    }
    return TREE({"fight", sides});
}

static json_t *siege_json(State *state, const OddsQuery *query)
{
    const int defender = contact_defender(state, query->force->at);
    g_autoptr(GPtrArray) turns = map_combat_odds_siege(state, query);
    if (!turns)
        return NULL;
    json_t *siege =
        TREE({"town", tree_string(hexmap_name(state->campaign->map, query->force->at))},
             {"besieger", side_name(state, !defender)}, {"defender", side_name(state, defender)});
    FOR_EACH (const SiegeOdds, odds, turns)
        json_array_append_new(tree_list(siege, "turns"),
                              TREE({"turn", json_integer(odds->turn)},
                                   {"fallen", chance_json(odds->standing, SIEGE_WON)},
                                   {"stalemate", chance_json(odds->standing, SIEGE_STALLED)},
                                   {"besieger_losses", mean_json(odds->losses[!defender], 0)},
                                   {"defender_losses", mean_json(odds->losses[defender], 0)}));
    return TREE({"siege", siege});
}

json_t *odds_json(State *state, const OddsQuery *query)
{
    static json_t *(*const answers[])(State *, const OddsQuery *) = {[ODDS_FOR_TABLE] = table_json,
                                                                     [ODDS_FOR_GUNS] = guns_json,
                                                                     [ODDS_FOR_PILES] = piles_json,
                                                                     [ODDS_FOR_FIGHT] = fight_json,
                                                                     [ODDS_FOR_SIEGE] = siege_json};
    json_t *answer = answers[query->topic](state, query);
    if (!answer)
        return NULL;
    json_t *odds = TREE({"melees", json_array()}, {"units", json_array()},
                        {"half_bounds", json_null()}, {"guns", json_null()}, {"help", json_null()},
                        {"fight", json_null()}, {"siege", json_null()});
    json_object_update_new(odds, answer);
    return odds;
}
