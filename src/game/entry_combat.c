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

/* Two, with a comma between. `option` may be NULL. */
static void read_percentages(Entry *entry, const Word *option, int numbers[2])
{
    if (!option)
        return;
    g_auto(GStrv) parts = g_strsplit(option->value, ",", 2);
    if (g_strv_length(parts) != 2) {
        faults_error(entry->faults, option->at, "%s= takes two numbers", option->key);
        faults_help(entry->faults, "put a comma between them, as in %s=20,10", option->key);
    }
    for (int i = 0; i < 2 && !entry_failed(entry); i++)
        value_number((Value){option->key, parts[i], option->at}, 0, 100, &numbers[i],
                     entry->faults);
}

/* A stored line says where it was fought, so an edit that parts the forces does not undo it. */
static void bring_to(Entry *entry, Force *force, Hex scene)
{
    if (scene == NO_HEX || force->at == scene)
        return;
    g_autofree char *rule = g_strdup_printf("%s is not at %s", force->id,
                                            hexmap_name(entry->state->campaign->map, scene));
    entry_breach(entry, entry_place_of(entry, NULL), rule, "leave out at=");
    forces_put(entry->state, force, scene, CAUSE_SET);
}

static bool is_in_contact(Entry *entry, const Force *force)
{
    const bool is = contact_is_at(entry->state, force->at);
    if (!is)
        entry_unfit(entry, entry_place_of(entry, NULL), "bring the two to one hex first",
                    "%s has no enemy in its hex", force->id);
    return is;
}

/* As given, or else chosen for a new entry; a replay chooses nothing. NO_HEX if there is none. */
static Hex way_out(Entry *entry, const Force *force, Hex given)
{
    g_autoptr(GArray) way = given == NO_HEX ? route_homeward(entry->state, force, 1) : NULL;
    if (way && entry->mode == ENTRY_REPLAY) {
        entry_unfit(entry, entry_tail(entry), "add to=WHERE", "the line does not say where %s goes",
                    force->id);
        return NO_HEX;
    }
    return way ? hexes_at(way, 0) : given;
}

/* A line of the table as an entry states it. */
typedef struct {
    const Word *losses, *withdraws;
    int percent[2];
    const Force *beaten;
} StatedFight;

/* Each part that is stated stands in place of the die's. False if a die is needed and missing. */
static bool settle_fight(Entry *entry, Force *const pair[2], Throw *die, StatedFight stated,
                         FightResult *result)
{
    const int first = forces_camp(entry->state, pair[0]);
    const bool whole = stated.losses && stated.beaten;
    if ((!whole || die->at.text) && throws_need(entry, die, D6, pair[0]->id, "the fight"))
        *result = combat_result(entry->state, pair[0]->at, first, die->face);
    const FightResult rolled = *result;
    if (stated.losses) {
        result->losses[first] = stated.percent[0];
        result->losses[!first] = stated.percent[1];
    }
    if (stated.beaten)
        result->withdraws = stated.beaten->side == pair[0]->side ? first : !first;
    if (die->face && stated.losses &&
        (result->losses[0] != rolled.losses[0] || result->losses[1] != rolled.losses[1]))
        entry_at_odds(entry, stated.losses, "a %d gives losses of %d and %d percent", die->face,
                      rolled.losses[first], rolled.losses[!first]);
    if (die->face && stated.beaten && result->withdraws != rolled.withdraws)
        entry_at_odds(entry, stated.withdraws, "on a %d it is %s that withdraws", die->face,
                      pair[rolled.withdraws != first]->id);
    return whole || die->face > 0;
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
    StatedFight stated = {
        entry_option(entry, "losses"), entry_option(entry, "withdraws"), {0}, NULL};
    read_percentages(entry, stated.losses, stated.percent);
    stated.beaten = atlas_force(entry, stated.withdraws);
    const Hex given = atlas_hex(entry, entry_option(entry, "to"));
    const Hex scene = atlas_hex(entry, entry_option(entry, "at"));
    if (!entry_ready(entry) || !pair[0] || !pair[1])
        return;
    bring_to(entry, pair[0], scene);
    bring_to(entry, pair[1], scene);
    if (!is_in_contact(entry, pair[0]))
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
    atlas_store_hex(entry, " at=", pair[0]->at);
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
    if (!entry_ready(entry) || !force)
        return;
    if (entry->mode == ENTRY_REPLAY && !contact_is_at(entry->state, force->at))
        umpire_object(&entry->umpire, NULL, "", "%s has no enemy in its hex", force->id);
    else if (!is_in_contact(entry, force))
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

typedef struct {
    const Word *losses, *times;
    int percent[2]; /* the besieger's first */
    int multiple;
} StatedSiege;

/* As settle_fight. False for a stalemate, or if a die is needed and missing. */
static bool settle_siege(Entry *entry, const Force *force, Throw *die, StatedSiege stated,
                         SiegeResult *result)
{
    if (die->face || (siege_is_due(entry->state, force->at) && !stated.losses))
        throws_need(entry, die, D6, force->id, "at these odds the siege");
    const SiegeResult rolled =
        die->face ? siege_result(&entry->state->rules, die->face) : (SiegeResult){0};
    *result = stated.losses
                  ? (SiegeResult){.besieger = stated.percent[0], .defender = stated.percent[1]}
                  : rolled;
    result->times = stated.times ? stated.multiple : rolled.times;
    if (die->face && stated.losses &&
        (result->besieger != rolled.besieger || result->defender != rolled.defender))
        entry_at_odds(entry, stated.losses, "a %d gives losses of %d and %d percent", die->face,
                      rolled.besieger, rolled.defender);
    if (die->face && stated.times && result->times != rolled.times)
        entry_at_odds(entry, stated.times, "a %d costs the besieger %d times the defender's loss",
                      die->face, rolled.times);
    return die->face || stated.losses;
}

void entry_siege(Entry *entry)
{
    const State *state = entry->state;
    if (!atlas_open(entry, state->rules.siege.on, "siege"))
        return;
    Force *force = atlas_force(entry, entry_need(entry, "a force"));
    Throw die = throws_read(entry, entry_next(entry), D6);
    StatedSiege stated = {entry_option(entry, "losses"), entry_option(entry, "times"), {0}, 0};
    read_percentages(entry, stated.losses, stated.percent);
    stated.multiple = entry_number(entry, stated.times, 0, SIEGE_MOST_TIMES, 0);
    const Hex scene = atlas_hex(entry, entry_option(entry, "at"));
    if (!entry_ready(entry) || !force)
        return;
    bring_to(entry, force, scene);
    if (!is_in_contact(entry, force))
        return;
    if (!hexmap_town(state->campaign->map, force->at)) {
        entry_unfit(entry, entry_place_of(entry, NULL), "give fight, refuse or battle",
                    "%s is in the open, where there is no siege", force->id);
        return;
    }
    combat_check(&entry->umpire, force);
    if (ask_the_odds(entry, force, die))
        return;
    SiegeResult result;
    const bool pressed = settle_siege(entry, force, &die, stated, &result);
    const int defender = contact_defender(state, force->at);
    g_autoptr(GPtrArray) outside = forces_at(state, force->at, !defender);
    const Force *besieger = forces_camp(state, force) == defender ? outside->pdata[0] : force;
    entry_store(entry, " %s", besieger->id);
    throws_store(entry, " ", die);
    if (pressed) {
        atlas_store_hex(entry, " at=", force->at);
        entry_store(entry, " losses=%d,%d times=%d", result.besieger, result.defender,
                    result.times);
    }
    siege_resolve(&entry->umpire, force->at, pressed ? &result : NULL, die.face);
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
