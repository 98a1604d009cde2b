/* fight, refuse, siege and capture: combat on paper. */
#include "game/entries.h"

#include "campaign/combat.h"
#include "campaign/contact.h"
#include "campaign/forces.h"
#include "campaign/route.h"
#include "campaign/siege.h"
#include "game/asking.h"
#include "game/atlas.h"
#include "text/plain.h"

/* Two numbers with a comma between. False if the option is absent or at fault. */
static bool read_two(Entry *entry, const Word *option, int most, int numbers[2])
{
    g_auto(GStrv) parts = g_strsplit(option ? option->value : "", ",", 2);
    if (option && g_strv_length(parts) != 2) {
        faults_error(entry->faults, option->at, "%s= takes two numbers", option->key);
        faults_help(entry->faults, "put a comma between them, as in %s=20,10", option->key);
    }
    return option && !entry_failed(entry) &&
           value_number((Value){option->key, parts[0], option->at}, 0, most, &numbers[0],
                        entry->faults) &&
           value_number((Value){option->key, parts[1], option->at}, 0, most, &numbers[1],
                        entry->faults);
}

static bool is_in_contact(Entry *entry, const Force *force)
{
    const bool is = contact_is_at(entry->state, force->at);
    if (!is)
        entry_unfit(entry, entry_place_of(entry, NULL), "bring the two to one hex first",
                    "%s has no enemy in its hex", force->id);
    return is;
}

/* As given, or else chosen for a new entry. NO_HEX if there is no way out. */
static Hex way_out(Entry *entry, const Force *force, Hex given)
{
    g_autoptr(GArray) way = given == NO_HEX && entry->mode == ENTRY_LIVE
                                ? route_homeward(entry->state, force, 1)
                                : NULL;
    return way ? hexes_at(way, 0) : given;
}

/* A line of the table as an entry states it. */
typedef struct {
    const Word *losses, *withdraws;
    int percent[2];
    const Force *beaten;
} Stated;

/* False if there is neither a die nor a whole result. */
static bool settle_fight(Entry *entry, Force *const pair[2], Throw *die, Stated stated,
                         FightResult *result)
{
    const State *state = entry->state;
    const int first = forces_camp(state, pair[0]);
    const bool whole = stated.losses && stated.beaten;
    if ((!whole || die->at.text) && throws_need(entry, die, D6, pair[0]->id, "the fight"))
        *result = combat_result(state, pair[0]->at, die->face);
    if (!whole)
        return die->face > 0;
    FightResult said = {.withdraws = stated.beaten->side == pair[0]->side ? first : !first};
    said.losses[first] = stated.percent[0];
    said.losses[!first] = stated.percent[1];
    if (die->face && (said.withdraws != result->withdraws || said.losses[0] != result->losses[0] ||
                      said.losses[1] != result->losses[1]))
        entry_at_odds(entry, stated.losses,
                      "a %d gives losses of %d and %d percent, and %s withdraws", die->face,
                      result->losses[first], result->losses[!first],
                      pair[result->withdraws != first]->id);
    *result = said;
    return true;
}

/* False for an entry that is being played. */
static bool ask_the_odds(Entry *entry, const Force *force, Throw die)
{
    if (!entry->question)
        return false;
    entry->question->hex = force->at;
    entry->question->camp = forces_camp(entry->state, force);
    asking_add_face(entry, die.face);
    return true;
}

void entry_fight(Entry *entry)
{
    const State *state = entry->state;
    if (!atlas_open(entry, state->rules.combat.on, "combat"))
        return;
    const Word *first = entry_need(entry, "two forces");
    Force *const pair[2] = {
        atlas_force(entry, first),
        atlas_force(entry, first ? entry_need(entry, "the force that it fights") : NULL)};
    Throw die = throws_read(entry, entry_next(entry), D6);
    Stated stated = {entry_option(entry, "losses"), entry_option(entry, "withdraws"), {0}, NULL};
    read_two(entry, stated.losses, 100, stated.percent);
    stated.beaten = atlas_force(entry, stated.withdraws);
    const Hex given = atlas_hex(entry, entry_option(entry, "to"));
    if (!entry_ready(entry) || !pair[0] || !pair[1] || !is_in_contact(entry, pair[0]))
        return;
    const int camp = forces_camp(state, pair[0]);
    if (pair[0]->at != pair[1]->at || camp == NO_CAMP || forces_camp(state, pair[1]) != !camp) {
        entry_unfit(entry, entry_tail(entry), "halfbound status shows who is in contact",
                    "%s is not an enemy in the hex of %s", pair[1]->id, pair[0]->id);
        return;
    }
    combat_check(&entry->umpire, pair[0]);
    combat_check_open_ground(&entry->umpire, pair[0]->at);
    FightResult result = {0};
    if (ask_the_odds(entry, pair[0], die) || !settle_fight(entry, pair, &die, stated, &result))
        return;
    const Force *beaten = pair[result.withdraws != camp];
    const Hex to = way_out(entry, beaten, given);
    entry_store(entry, " %s %s", pair[0]->id, pair[1]->id);
    throws_store(entry, " ", die);
    entry_store(entry, " losses=%d,%d withdraws=%s", result.losses[camp], result.losses[!camp],
                beaten->id);
    if (to != NO_HEX)
        atlas_store_hex(entry, " to=", to);
    combat_fight(&entry->umpire, pair[0]->at, result, die.face, to);
}

void entry_refuse(Entry *entry)
{
    if (!atlas_open(entry, entry->state->rules.combat.on, "combat"))
        return;
    Force *force = atlas_force(entry, entry_need(entry, "a force"));
    const Hex given = atlas_hex(entry, entry_option(entry, "to"));
    if (!entry_ready(entry) || !force || !is_in_contact(entry, force))
        return;
    const Hex to = way_out(entry, force, given);
    if (to == NO_HEX) {
        entry_unfit(entry, entry_tail(entry),
                    "fight here, or pay and fight next door with to=WHERE",
                    "%s has no free hex to go to", force->id);
        return;
    }
    combat_check(&entry->umpire, force);
    entry_store(entry, " %s", force->id);
    atlas_store_hex(entry, " to=", to);
    combat_refuse(&entry->umpire, force, to);
}

void entry_siege(Entry *entry)
{
    const State *state = entry->state;
    if (!atlas_open(entry, state->rules.siege.on, "siege"))
        return;
    const Force *force = atlas_force(entry, entry_need(entry, "a force"));
    Throw die = throws_read(entry, entry_next(entry), D6);
    const Word *result = entry_option(entry, "losses");
    int men[2] = {0};
    read_two(entry, result, MEN_MOST, men);
    if (!entry_ready(entry) || !force || !is_in_contact(entry, force))
        return;
    const Hex hex = force->at;
    if (!hexmap_town(state->campaign->map, hex)) {
        entry_unfit(entry, entry_place_of(entry, NULL), "give fight, refuse or battle",
                    "%s is in the open, where there is no siege", force->id);
        return;
    }
    combat_check(&entry->umpire, force);
    if (ask_the_odds(entry, force, die))
        return;
    const int defender = contact_defender(state, hex);
    const bool is_due = siege_is_due(state, hex);
    if (die.face || (is_due && !result))
        throws_need(entry, &die, D6, force->id, "at these odds the siege");
    SiegeLosses losses =
        die.face ? siege_losses(&state->rules, die.face, forces_men_at(state, hex, defender),
                                forces_men_at(state, hex, !defender))
                 : (SiegeLosses){0};
    if (result && die.face && (losses.besieger != men[0] || losses.defender != men[1]))
        entry_at_odds(entry, result, "a %d costs the besieger %d men and the defender %d", die.face,
                      losses.besieger, losses.defender);
    losses = result ? (SiegeLosses){men[1], men[0]} : losses;
    entry_store(entry, " %s", force->id);
    throws_store(entry, " ", die);
    if (die.face || result)
        entry_store(entry, " losses=%d,%d", losses.besieger, losses.defender);
    siege_resolve(&entry->umpire, hex, die.face || result, losses, die.face);
}

void entry_capture(Entry *entry)
{
    const char *const *results = NAMES("escapes", "taken");
    if (!atlas_open(entry, true, NULL))
        return;
    Outcome outcome = throws_read_outcome(entry, entry_next(entry), D6);
    int taken = 0;
    if (outcome.said)
        value_choice((Value){"the capture", outcome.said, outcome.die.at}, results, &taken,
                     entry->faults);
    if (!entry_ready(entry))
        return;
    if (!entry->state->campaign->at_risk) {
        entry_unfit(entry, entry_place_of(entry, NULL),
                    "the die is rolled when his force has been beaten", "no leader is in danger");
        return;
    }
    if (!throws_settle(entry, &outcome, NULL, "the capture") && !outcome.said)
        return;
    const int rolled =
        outcome.die.face ? combat_captures(&entry->state->rules, outcome.die.face) : taken;
    throws_check_outcome(entry, outcome, rolled == taken);
    taken = outcome.said ? taken : rolled;
    combat_capture(&entry->umpire, taken, outcome.die.face);
    throws_store_outcome(entry, " ", outcome, results[taken]);
}
