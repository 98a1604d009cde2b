/* fight, refuse, siege and capture: combat on paper. */
#include "base/text.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_places.h"
#include "entry/common/rehearsal.h"
#include "rules/campaign/capture.h"
#include "rules/campaign/combat.h"
#include "rules/campaign/evasion.h"
#include "rules/campaign/siege.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/route.h"

/* Reads two percentages with a comma between. `option` may be NULL. */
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

/* Puts the force where the line says it fought, so editing an earlier move cannot undo a fight. */
static void put_at_scene(Entry *entry, Force *force, Hex scene)
{
    if (scene == NO_HEX || force->at == scene)
        return;
    g_autofree char *rule = g_strdup_printf("%s is not at %s", force->id,
                                            hexmap_name(entry->state->campaign->map, scene));
    entry_breach(entry, entry_position_of(entry, NULL), rule, "leave out at=");
    forces_put(entry->state, force, scene, CAUSE_SET);
}

static bool is_in_contact(Entry *entry, const Force *force)
{
    const bool is = contact_is_at(entry->state, force->at);
    if (!is)
        entry_mismatch(entry, entry_position_of(entry, NULL), "bring the two to one hex first",
                       "%s has no enemy in its hex", force->id);
    return is;
}

/* The hex of to=, or SURRENDERS for to=none. */
static Hex read_withdrawal(Entry *entry)
{
    const Word *to = entry_option(entry, "to");
    return names_nowhere(entry, to) ? SURRENDERS : parse_hex(entry, to);
}

/* The hex that a force withdraws to: `given`, or else one chosen for a new entry, since a replay
 * chooses nothing. `otherwise` if a new entry finds none; NO_HEX if a replay does. */
static Hex withdrawal_hex(Entry *entry, const Force *force, Hex given, Hex otherwise)
{
    if (given != NO_HEX)
        return given;
    g_autoptr(GArray) way = route_homeward(entry->state, force, 1);
    if (entry->mode == ENTRY_LIVE)
        return way ? hexes_at(way, 0) : otherwise;
    if (way)
        entry_mismatch(entry, entry_tail(entry), "add to=WHERE",
                       "the line does not say where %s goes", force->id);
    return NO_HEX;
}

static void store_withdrawal(Entry *entry, Hex to)
{
    if (to == SURRENDERS)
        entry_store(entry, " to=none");
    else if (to != NO_HEX)
        store_hex(entry, " to=", to);
}

/* A fight's result, as far as the entry states it. */
typedef struct {
    const Word *losses, *withdraws;
    int percent[2];
    const Force *beaten;
} StatedFight;

/* Stated losses or a stated loser override the die's. False if a die is needed and missing. */
static bool settle_fight(Entry *entry, Force *const pair[2], GivenDie *die, StatedFight stated,
                         FightResult *result)
{
    const int first = forces_camp(entry->state, pair[0]);
    const bool whole = stated.losses && stated.beaten;
    entry_offer_die(entry, ROLL_FIGHT, *die);
    if (!whole || die->at.text)
        combat_roll(&entry->umpire, pair[0], result);
    *die = entry_last_roll(entry, ROLL_FIGHT).given.die;
    const FightResult rolled = *result;
    if (stated.losses) {
        result->losses[first] = stated.percent[0];
        result->losses[!first] = stated.percent[1];
    }
    if (stated.beaten)
        result->withdraws = stated.beaten->side == pair[0]->side ? first : !first;
    if (die->face && stated.losses &&
        (result->losses[0] != rolled.losses[0] || result->losses[1] != rolled.losses[1]))
        entry_contradiction(entry, stated.losses, "a %d gives losses of %d and %d percent",
                            die->face, rolled.losses[first], rolled.losses[!first]);
    if (die->face && stated.beaten && result->withdraws != rolled.withdraws)
        entry_contradiction(entry, stated.withdraws, "on a %d it is %s that withdraws", die->face,
                            pair[rolled.withdraws != first]->id);
    return whole || die->face > 0;
}

/* Adds the force and its die to the odds query. False if the entry is being played instead. */
static bool add_to_query(Entry *entry, const Force *force, GivenDie die)
{
    if (!entry->query)
        return false;
    entry->query->force = force;
    rehearsal_add_face(entry, die.face);
    return true;
}

static void apply_fight(Entry *entry)
{
    const State *state = entry->state;
    if (!entry_needs_map(entry, true, NULL))
        return;
    const Word *first = entry_need(entry, "two forces");
    Force *const pair[2] = {
        parse_force(entry, first),
        parse_force(entry, first ? entry_need(entry, "the force that it fights") : NULL)};
    GivenDie die = parse_die(entry, entry_next_word(entry), D6);
    StatedFight stated = {
        entry_option(entry, "losses"), entry_option(entry, "withdraws"), {0}, NULL};
    read_percentages(entry, stated.losses, stated.percent);
    stated.beaten = parse_force(entry, stated.withdraws);
    const Hex given = read_withdrawal(entry);
    const Hex scene = parse_hex(entry, entry_option(entry, "at"));
    if (!entry_ready(entry) || !pair[0] || !pair[1])
        return;
    put_at_scene(entry, pair[0], scene);
    put_at_scene(entry, pair[1], scene);
    entry_needs_map(entry, state->rules.combat.on || contact_overrun(state, pair[0]->at) != NO_CAMP,
                    "combat");
    if (!is_in_contact(entry, pair[0]))
        return;
    const int camp = forces_camp(state, pair[0]);
    if (pair[0]->at != pair[1]->at || camp == NO_CAMP || forces_camp(state, pair[1]) != !camp) {
        entry_mismatch(entry, entry_tail(entry), "halfbound status shows who is in contact",
                       "%s is not an enemy in the hex of %s", pair[1]->id, pair[0]->id);
        return;
    }
    combat_check(&entry->umpire, pair[0]);
    combat_check_open_ground(&entry->umpire, pair[0]->at);
    FightResult result = {0};
    if (add_to_query(entry, pair[0], die) || !settle_fight(entry, pair, &die, stated, &result))
        return;
    const Force *beaten = pair[result.withdraws != camp];
    const Hex to = withdrawal_hex(entry, beaten, given, SURRENDERS);
    entry_store(entry, " %s %s", pair[0]->id, pair[1]->id);
    store_die(entry, " ", die);
    store_hex(entry, " at=", pair[0]->at);
    entry_store(entry, " losses=%d,%d withdraws=%s", result.losses[camp], result.losses[!camp],
                beaten->id);
    store_withdrawal(entry, to);
    combat_fight(&entry->umpire, pair[0]->at, result, die.face, to);
}

const EntryKind ENTRY_FIGHT = {
    .word = "fight",
    .apply = apply_fight,
    .notes_changes = true,
    .topic = ODDS_FOR_FIGHT,
    .keys = NAMES("to", "losses", "withdraws", "at"),
    .usage = "fight A B D6 [to=WHERE]",
    .summary = "Fight a contact on paper",
    .details = "All the forces in the hex count.\n"
               "  to=   where the beaten side withdraws; otherwise a free hex toward its home.\n"
               "        With nowhere to go it surrenders, which is stored as to=none\n"
               "  losses=20,10 withdraws=ID   the percentages and the loser, in place of the die\n"
               "  at=   the hex, which the journal records",
    .example = "fight M2 T5 2",
};

static void try_to_escape(Entry *entry, Force *force, Hex given)
{
    const char *const *results = NAMES("caught", "away");
    const GivenRoll roll = parse_d6_with_result(entry, "the result", results);
    if (!entry_ready(entry) || !force || !is_in_contact(entry, force))
        return;
    const Hex to = withdrawal_hex(entry, force, given, NO_HEX);
    if (to < 0) {
        entry_mismatch(entry, entry_tail(entry), "it must fight", "%s has no free hex to go to",
                       force->id);
        return;
    }
    entry_offer_roll(entry, ROLL_ESCAPE, NULL, roll);
    evasion_escape(&entry->umpire, force, to);
    const MadeRoll made = entry_last_roll(entry, ROLL_ESCAPE);
    entry_store(entry, " %s", force->id);
    store_roll(entry, " ", made.given, results[made.result]);
    store_withdrawal(entry, to);
}

/* A stored line is of the kind that its words show, whatever the rules have since become. */
static void apply_refuse(Entry *entry)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    Force *force = parse_force(entry, entry_need(entry, "a force"));
    const Hex given = read_withdrawal(entry);
    if (entry->mode == ENTRY_LIVE ? !entry->state->rules.combat.on : entry_peek(entry) != NULL) {
        try_to_escape(entry, force, given);
        return;
    }
    if (!entry_ready(entry) || !force)
        return;
    if (entry->mode == ENTRY_REPLAY && !contact_is_at(entry->state, force->at))
        umpire_object(&entry->umpire, NULL, "", "%s has no enemy in its hex", force->id);
    else if (!is_in_contact(entry, force))
        return;
    const Hex to = withdrawal_hex(entry, force, given, NO_HEX);
    if (to == NO_HEX) {
        entry_mismatch(
            entry, entry_tail(entry),
            "fight here, pay and fight next door with to=WHERE, or surrender with to=none",
            "%s has no free hex to go to", force->id);
        return;
    }
    combat_check(&entry->umpire, force);
    entry_store(entry, " %s", force->id);
    store_withdrawal(entry, to);
    combat_refuse(&entry->umpire, force, to);
}

const EntryKind ENTRY_REFUSE = {
    .word = "refuse",
    .apply = apply_refuse,
    .notes_changes = true,
    .keys = NAMES("to"),
    .usage = "refuse FORCE [D6] [to=WHERE]",
    .summary = "Withdraw before a battle",
    .details =
        "The force goes to a hex next door. With paper combat that costs it some men. Without,\n"
        "it needs a die: a 6 always gets away, cavalry does so more easily, and one that is caught "
        "fights.",
    .example = "refuse T5",
};

typedef struct {
    const Word *losses, *times;
    int percent[2]; /* the besieger's first */
    int multiple;
} StatedSiege;

/* As settle_fight. False for a stalemate, or if a die is needed and missing. */
static bool settle_siege(Entry *entry, const Force *force, GivenDie *die, StatedSiege stated,
                         SiegeResult *result)
{
    SiegeResult rolled = {0};
    entry_offer_die(entry, ROLL_SIEGE, *die);
    if (die->face || (siege_is_due(entry->state, force->at) && !stated.losses))
        siege_roll(&entry->umpire, force, &rolled);
    *die = entry_last_roll(entry, ROLL_SIEGE).given.die;
    *result = stated.losses
                  ? (SiegeResult){.besieger = stated.percent[0], .defender = stated.percent[1]}
                  : rolled;
    result->times = stated.times ? stated.multiple : rolled.times;
    if (die->face && stated.losses &&
        (result->besieger != rolled.besieger || result->defender != rolled.defender))
        entry_contradiction(entry, stated.losses, "a %d gives losses of %d and %d percent",
                            die->face, rolled.besieger, rolled.defender);
    if (die->face && stated.times && result->times != rolled.times)
        entry_contradiction(entry, stated.times,
                            "a %d costs the besieger %d times the defender's loss", die->face,
                            rolled.times);
    return die->face || stated.losses;
}

static void apply_siege(Entry *entry)
{
    const State *state = entry->state;
    if (!entry_needs_map(entry, state->rules.siege.on, "siege"))
        return;
    Force *force = parse_force(entry, entry_need(entry, "a force"));
    GivenDie die = parse_die(entry, entry_next_word(entry), D6);
    StatedSiege stated = {entry_option(entry, "losses"), entry_option(entry, "times"), {0}, 0};
    read_percentages(entry, stated.losses, stated.percent);
    stated.multiple = entry_number(entry, stated.times, 0, SIEGE_MOST_TIMES, 0);
    const Hex scene = parse_hex(entry, entry_option(entry, "at"));
    if (!entry_ready(entry) || !force)
        return;
    put_at_scene(entry, force, scene);
    if (!is_in_contact(entry, force))
        return;
    if (!hexmap_town(state->campaign->map, force->at)) {
        entry_mismatch(entry, entry_position_of(entry, NULL), "give fight, refuse or battle",
                       "%s is in the open, where there is no siege", force->id);
        return;
    }
    combat_check(&entry->umpire, force);
    if (add_to_query(entry, force, die))
        return;
    SiegeResult result;
    const bool pressed = settle_siege(entry, force, &die, stated, &result);
    const int defender = contact_garrison(state, force->at);
    g_autoptr(GPtrArray) outside = forces_at(state, force->at, !defender);
    const Force *besieger = forces_camp(state, force) == defender ? outside->pdata[0] : force;
    entry_store(entry, " %s", besieger->id);
    store_die(entry, " ", die);
    if (pressed) {
        store_hex(entry, " at=", force->at);
        entry_store(entry, " losses=%d,%d times=%d", result.besieger, result.defender,
                    result.times);
    }
    siege_resolve(&entry->umpire, force->at, pressed ? &result : NULL, die.face);
}

const EntryKind ENTRY_SIEGE = {
    .word = "siege",
    .apply = apply_siege,
    .notes_changes = true,
    .topic = ODDS_FOR_SIEGE,
    .keys = NAMES("losses", "times", "at"),
    .usage = "siege FORCE [D6]",
    .summary = "Press a siege",
    .details =
        "The die is needed only if the besieger is strong enough, once a turn.\n"
        "  losses=20,100   the besieger's and the defender's percentages, in place of the die\n"
        "  times=   further men that the besieger loses for each of the defender's\n"
        "  at=   the town, which the journal records",
    .example = "siege M2 4",
};

static void apply_capture(Entry *entry)
{
    const char *const *results = NAMES("escapes", "taken");
    if (!entry_needs_map(entry, true, NULL))
        return;
    const GivenRoll given = parse_d6_with_result(entry, "the capture", results);
    if (!entry_ready(entry))
        return;
    if (!entry->state->campaign->at_risk) {
        entry_mismatch(entry, entry_position_of(entry, NULL),
                       "the die is rolled when his force has been beaten",
                       "no leader is in danger");
        return;
    }
    entry_offer_roll(entry, ROLL_CAPTURE, NULL, given);
    capture_roll(&entry->umpire);
    const MadeRoll made = entry_last_roll(entry, ROLL_CAPTURE);
    store_roll(entry, " ", made.given, results[made.result]);
}

const EntryKind ENTRY_CAPTURE = {
    .word = "capture",
    .apply = apply_capture,
    .usage = "capture D6",
    .summary = "Roll for a beaten leader",
    .details = "If he is taken, the war is over. taken or escapes may stand for the die.",
    .example = "capture 2",
};
