#include "view/chances.h"

#include "campaign/combat.h"
#include "campaign/contact.h"
#include "odds/help.h"
#include "odds/paper.h"
#include "odds/table.h"
#include "setup/march.h"
#include "text/each.h"
#include "view/labels.h"

static json_t *exact_json(const mpq_t number)
{
    enum { DECIMAL = 10, SIGN_SLASH_NUL = 3 };
    char *text = g_malloc(mpz_sizeinbase(mpq_numref(number), DECIMAL) +
                          mpz_sizeinbase(mpq_denref(number), DECIMAL) + SIGN_SLASH_NUL);
    return TREE({"exact", tree_take(mpq_get_str(text, DECIMAL, number))},
                {"value", json_real(mpq_get_d(number))});
}

static json_t *range_json(const Spread *spread, int least, int most)
{
    mpq_t chance;
    mpq_init(chance);
    spread_chance(chance, spread, least, most);
    json_t *json = exact_json(chance);
    mpq_clear(chance);
    return json;
}

static json_t *chance_json(const Spread *spread, int value)
{
    return range_json(spread, value, value);
}

/* Of its values less `base`. */
static json_t *mean_json(const Spread *spread, int base)
{
    mpq_t mean;
    mpq_init(mean);
    spread_mean(mean, spread);
    mpz_submul_ui(mpq_numref(mean), mpq_denref(mean), (unsigned long)base);
    json_t *json = exact_json(mean);
    mpq_clear(mean);
    return json;
}

static json_t *spread_json(const Spread *spread, int base)
{
    json_t *list = json_array();
    FOR_EACH (const Share, share, spread)
        json_array_append_new(list, TREE({"count", json_integer(share->value - base)},
                                         {"chance", exact_json(share->chance)}));
    return list;
}

static json_t *table_json(State *state, const Question *question)
{
    g_autoptr(TableOdds) odds = table_odds(state, question);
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
                                   {"label", tree_string(label_short(state, unit->unit))},
                                   {"expected_hits", mean_json(unit->hits, unit->hits_before)},
                                   {"destroyed", chance_json(unit->destroyed, 1)},
                                   {"hits", spread_json(unit->hits, unit->hits_before)},
                                   {"expected_markers", mean_json(unit->markers, 0)},
                                   {"markers", spread_json(unit->markers, 0)}));
    return TREE({"melees", melees}, {"units", units},
                {"half_bounds", tree_positive(question->repeat)});
}

/* By bound, with the faces that give the same bound and edge as one. */
static json_t *arrivals_json(const Rulebook *rules, const Spread *faces)
{
    GunsMarch marches[D6 + 1] = {{0}};
    int latest = 0;
    for (int face = 1; face <= D6; face++) {
        marches[face].arrival_face = face;
        march_read_arrival(rules, &marches[face]);
        latest = MAX(latest, marches[face].bound);
    }
    json_t *list = json_array();
    mpq_t chance;
    mpq_init(chance);
    for (int i = 0; i < (latest + 1) * D6; i++) {
        const GunsMarch *march = &marches[i % D6 + 1];
        mpq_set_ui(chance, 0, 1);
        int first = 0;
        FOR_EACH (const Share, share, faces)
            if (marches[share->value].bound == i / D6 &&
                marches[share->value].edge == march->edge) {
                first = first ? first : share->value;
                mpq_add(chance, chance, share->chance);
            }
        if (first == march->arrival_face)
            json_array_append_new(list, TREE({"bound", json_integer(march->bound)},
                                             {"edge", tree_string(march->edge)},
                                             {"chance", exact_json(chance)}));
    }
    mpq_clear(chance);
    return list;
}

static json_t *guns_json(State *state, const Question *question)
{
    const GunsOdds odds = help_from_guns(state, question);
    g_autoptr(Spread) arrival = odds.arrival;
    g_autoptr(Spread) strained = odds.strained;
    return TREE({"guns", TREE({"distance", json_integer(question->distance)},
                              {"arrives", range_json(arrival, 1, D6)},
                              {"arrivals", arrivals_json(&state->rules, arrival)},
                              {"strained", chance_json(strained, 1)})});
}

static json_t *help_json(const char *key, int number, const Spread *cards)
{
    return TREE({key, json_integer(number)}, {"any", range_json(cards, 1, G_MAXINT)},
                {"expected_units", mean_json(cards, 0)}, {"units", spread_json(cards, 0)});
}

static json_t *piles_json(State *state, const Question *question)
{
    PileOdds odds;
    const bool reckoned = help_from_piles(state, question, &odds);
    g_autoptr(GPtrArray) by_pile = odds.piles;
    g_autoptr(GPtrArray) totals = odds.totals;
    if (!reckoned)
        return NULL;
    const Battle *battle = state_open_battle(state);
    const bool call = question->appeal == APPEAL_CALL;
    g_autoptr(GPtrArray) piles = piles_of(battle, question->camp);
    json_t *help = TREE({"side", tree_take(battle_camp_name(battle, question->camp, "+"))},
                        {"day", tree_number_if(call, question->day)},
                        {"last_bound", tree_number_if(!call, MAX(state->rules.reinforce.first,
                                                                 state->rules.reinforce.last))});
    FOR_EACH (const Pile, pile, piles)
        json_array_append_new(tree_list(help, "piles"),
                              help_json("sector", pile->sector, by_pile->pdata[pile_at]));
    FOR_EACH (const Spread, total, totals)
        json_array_append_new(tree_list(help, "totals"),
                              help_json("tries", (int)total_at + 1, total));
    return TREE({"help", help});
}

static json_t *side_name(const State *state, int camp)
{
    return tree_string(state->campaign->camps[camp].side->name);
}

static json_t *fight_json(State *state, const Question *question)
{
    const FightOdds odds = paper_fight(state, question);
    g_autoptr(Spread) withdraws = odds.withdraws;
    g_autoptr(Spread) captured = odds.captured;
    json_t *sides = json_array();
    for (int i = 0; i < CAMPS; i++) {
        const int camp = (question->camp + i) % CAMPS;
        g_autoptr(Spread) losses = odds.losses[camp];
        json_array_append_new(
            sides,
            TREE({"side", side_name(state, camp)}, {"withdraws", chance_json(withdraws, camp)},
                 {"expected_losses", mean_json(losses, 0)}, {"losses", spread_json(losses, 0)},
                 {"leader", tree_string(combat_prize(state, question->hex, camp))},
                 {"captured", chance_json(captured, camp)}));
    }
    return TREE({"fight", sides});
}

static json_t *siege_json(State *state, const Question *question)
{
    g_autoptr(GPtrArray) turns = paper_siege(state, question);
    if (!turns)
        return NULL;
    const int defender = contact_defender(state, question->hex);
    json_t *siege =
        TREE({"town", tree_string(hexmap_name(state->campaign->map, question->hex))},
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

json_t *chances_json(State *state, const Question *question)
{
    static json_t *(*const answers[])(State *, const Question *) = {[TOPIC_TABLE] = table_json,
                                                                    [TOPIC_GUNS] = guns_json,
                                                                    [TOPIC_PILES] = piles_json,
                                                                    [TOPIC_FIGHT] = fight_json,
                                                                    [TOPIC_SIEGE] = siege_json};
    json_t *answer = answers[question->topic](state, question);
    if (!answer)
        return NULL;
    json_t *odds = TREE({"melees", json_array()}, {"units", json_array()},
                        {"half_bounds", json_null()}, {"guns", json_null()}, {"help", json_null()},
                        {"fight", json_null()}, {"siege", json_null()});
    json_object_update_new(odds, answer);
    return odds;
}
