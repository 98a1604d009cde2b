/* deploy and direct: what the player tells the general. */
#include "base/each.h"
#include "base/text.h"
#include "entry/general/general_entries.h"
#include "entry/general/parse_commands.h"
#include "entry/general/parse_spots.h"
#include "rules/battle/commands.h"
#include "rules/battle/generals.h"

enum { LONGEST_PLACE = 6 }; /* words */

/* So many of the words from this one as one name, so that it needs no quotes. */
static Word joined(Entry *entry, const Word *words, guint count)
{
    Word name = *words;
    g_autoptr(GString) text = g_string_new(words->text);
    for (guint i = 1; i < count; i++)
        g_string_append_printf(text, " %s", words[i].text);
    name.at.length = words[count - 1].at.start + words[count - 1].at.length - name.at.start;
    name.text = state_keep(entry->state, text->str);
    return name;
}

/* The entry's plain words, as an array of Word. */
static GArray *read_words(Entry *entry)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));
    while (entry_peek(entry))
        g_array_append_vals(words, entry_next_word(entry), 1);
    return words;
}

/* How many of the words, from the first, say where a division is; 0 if none do. */
static guint length_of_place(Entry *entry, const Word *words, guint count)
{
    Spot spot;
    for (guint length = MIN(count, LONGEST_PLACE); length > 0; length--)
        if (names_a_spot(entry->state, joined(entry, words, length).text))
            return length;
    return spot_from_text(words->text, &spot) ||
           (!words->quoted && (wing_named(words->text) >= 0 ||
                               text_index(words->text, NAMES("arrived", "off")) >= 0));
}

typedef struct {
    Word who, where;
} Posting;

/* In deploy Left Division left, the first word is part of the name. */
static GArray *read_postings(Entry *entry)
{
    g_autoptr(GArray) list = read_words(entry);
    GArray *postings = g_array_new(FALSE, FALSE, sizeof(Posting));
    for (guint from = 0; from < list->len;) {
        const Word *words = &g_array_index(list, Word, from);
        const guint count = list->len - from;
        guint named = 1;
        guint placed = 0;
        while (named < count && !(placed = length_of_place(entry, words + named, count - named)))
            named++;
        /* What follows a division's name is then a place that is misspelt. */
        for (guint length = count; placed == 0 && length > 0; length--)
            if (names_a_command(entry->state, joined(entry, words, length).text)) {
                named = length;
                placed = count - length;
                break;
            }
        const Word who = joined(entry, words, named);
        if (placed > 0) {
            g_array_append_vals(postings, &(Posting){who, joined(entry, words + named, placed)}, 1);
        } else {
            faults_error(entry->faults, who.at, "no wing is given for %s", who.text);
            faults_help(entry->faults,
                        "put a wing, a place or a point after each division, as in: %s",
                        entry->kind->example);
        }
        from += named + placed;
    }
    return postings;
}

static void post(Entry *entry, int command, const Word *where, Spot spot)
{
    const int wing = wing_named(where->text);
    store_command(entry, " ", command);
    if (spot_is(spot)) {
        commands_deploy_at(entry->state, command, spot);
        entry_store(entry, " %d,%d", spot.x, spot.y);
    } else if (wing >= 0) {
        commands_deploy(entry->state, command, (Wing)wing);
        entry_store(entry, " %s", WING_NAMES[wing]);
    } else if (text_is(where->text, "off")) {
        commands_deploy_at(entry->state, command, NO_SPOT);
        entry_store(entry, " off");
    } else {
        commands_arrive(&entry->umpire, command);
        entry_store(entry, " arrived");
    }
}

static void apply_posting(Entry *entry, Posting posting)
{
    const char *where = posting.where.text;
    const bool is_place = (posting.where.quoted || wing_named(where) < 0) &&
                          text_index(where, NAMES("arrived", "off")) < 0;
    const Spot spot = is_place ? parse_spot(entry, where, posting.where.at, "a wing, ") : NO_SPOT;
    g_auto(GStrv) names = g_strsplit(posting.who.text, ",", posting.who.quoted ? 1 : -1);
    for (int i = 0; names[i] && (!is_place || spot_is(spot)); i++) {
        g_autoptr(GArray) commands =
            parse_commands(entry, &(Word){.text = g_strstrip(names[i]), .at = posting.who.at},
                           text_is(where, "arrived") ? THE_GENERALS : THE_PLAYERS);
        for (guint j = 0; j < commands->len; j++)
            post(entry, g_array_index(commands, int, j), &posting.where, spot);
    }
}

static void apply_deploy(Entry *entry)
{
    g_autoptr(GArray) postings = read_postings(entry);
    if (!entry_ready_for_commands(entry))
        return;
    for (guint i = 0; i < postings->len; i++)
        apply_posting(entry, g_array_index(postings, Posting, i));
    state_open_battle(entry->state)->deployed = true;
}

const EntryKind ENTRY_DEPLOY = {
    .word = "deploy",
    .apply = apply_deploy,
    .grammar = GRAMMAR_OWN_WORDS,
    .usage = "deploy [WHO WHERE]...",
    .summary = "Tell the general where divisions stand",
    .details =
        "At the first one he deploys too. Those that you do not name are spread evenly. WHERE is:\n"
        "  a wing    left, centre, right or reserve, as seen from your own edge\n"
        "  a place   a feature of the plan, or an area: nw, n, ne, w, c, e, sw, s or se\n"
        "  X,Y       inches from the left of the plan, and from its top\n"
        "  arrived   one of his has reached its goal, or one of yours musket range\n"
        "  off       it has left the table",
    .example = "deploy Hill Stim Picton 36,14 Cole left",
};

/* With no wing given it keeps its own, but only a wait keeps it in reserve. */
static Wing wing_for(const Battle *battle, const BattleCommand *command, OrderKind order, int given)
{
    if (order == ORDER_WAIT && (given < 0 || given == WING_RESERVE))
        return WING_RESERVE;
    if (given >= 0 && given != WING_RESERVE)
        return (Wing)given;
    return command->wing != WING_RESERVE && command->placed ? command->wing
           : command->placed ? commands_wing_of(battle, command->camp, command->post)
                             : WING_CENTRE;
}

/* Fills in what the words aim the order at, and returns its wing; -1 after a fault. */
static int read_aim(Entry *entry, const Word *where, int camp, TableOrder *wish)
{
    const State *state = entry->state;
    const Battle *battle = state_open_battle(state);
    if (wing_named(where->text) >= 0)
        return wing_named(where->text);
    if (names_a_spot(state, where->text) || !names_a_command(state, where->text)) {
        wish->goal = parse_spot(entry, where->text, where->at, "a wing, a division, ");
        return spot_is(wish->goal)
                   ? (int)commands_wing_of(battle, camp, commands_post_at(battle, camp, wish->goal))
                   : -1;
    }
    g_autoptr(GArray) named =
        parse_commands(entry, where, wish->kind == ORDER_SUPPORT ? THE_GENERALS : THE_PLAYERS);
    if (named->len == 0)
        return -1;
    const int other = g_array_index(named, int, 0);
    const Spot spot = positions_of_command(&state->rules, battle, other);
    const bool is_friend = battle_command(battle, other)->camp == camp;
    if (is_friend ? wish->kind == ORDER_ATTACK || wish->kind == ORDER_BOMBARD
                  : wish->kind == ORDER_SUPPORT)
        entry_mismatch(entry, where->at,
                       is_friend ? "name an enemy, or order it to support"
                                 : "name a friend, or order it to attack",
                       "%s is %s", where->text, is_friend ? "on its own side" : "an enemy");
    *(is_friend ? &wish->about : &wish->foe) = other;
    return spot_is(spot) ? (int)commands_wing_of(battle, camp, commands_post_at(battle, camp, spot))
                         : WING_CENTRE;
}

static bool has_rounds(const State *state, int command)
{
    g_autoptr(GPtrArray) units = commands_units(state, state_open_battle(state), command);
    FOR_EACH (const Unit, unit, units)
        if (unit_is_battery(unit) && unit_ammo(unit, &state->rules) > 0)
            return true;
    return false;
}

static void direct(Entry *entry, const Word *who, OrderKind kind, const Word *where)
{
    const Battle *battle = state_open_battle(entry->state);
    const int command = parse_command(entry, who);
    if (command == NO_COMMAND)
        return;
    const BattleCommand *own = battle_command(battle, command);
    if (!generals_of(battle, own->camp).appointed) {
        entry_mismatch(entry, who->at, "move it as you please, and say where it is with deploy",
                       "%s is yours, and has no general to overrule", who->text);
        return;
    }
    TableOrder wish = NO_ORDER;
    wish.kind = kind;
    const int wing = where ? read_aim(entry, where, own->camp, &wish) : -1;
    if (where && wing < 0)
        return;
    if (kind == ORDER_BOMBARD && !has_rounds(entry->state, command))
        umpire_object(&entry->umpire, NULL, "give it another order, such as hold",
                      "%s has no guns with a round left", who->text);
    wish.wing = wing_for(battle, own, kind, wing);
    commands_direct(entry->state, command, wish);
    store_command(entry, " ", command);
    entry_store(entry, " %s", ORDER_NAMES[kind]);
    if (spot_is(wish.goal))
        entry_store(entry, " %d,%d", wish.goal.x, wish.goal.y);
    else if (wish.foe != NO_COMMAND || wish.about != NO_COMMAND)
        store_command(entry, " ", MAX(wish.foe, wish.about));
    else
        entry_store(entry, " %s", WING_NAMES[wish.wing]);
}

static void apply_direct(Entry *entry)
{
    g_autoptr(GArray) list = read_words(entry);
    const Word *words = (const Word *)(void *)list->data;
    guint named = 1;
    while (named < list->len &&
           (words[named].quoted || text_index(words[named].text, ORDER_NAMES) <= ORDER_NONE))
        named++;
    if (named >= list->len) {
        faults_error(entry->faults,
                     list->len ? joined(entry, words, list->len).at : entry_tail(entry),
                     "direct needs a division and its order");
        faults_help(
            entry->faults,
            "an order is hold, advance, attack, bombard, support, withdraw or wait, as in: %s",
            entry->kind->example);
        return;
    }
    const guint after = list->len - named - 1;
    const Word who = joined(entry, words, named);
    const Word where = after > 0 ? joined(entry, words + named + 1, after) : who;
    if (entry_ready_for_commands(entry))
        direct(entry, &who, (OrderKind)text_index(words[named].text, ORDER_NAMES),
               after > 0 ? &where : NULL);
}

const EntryKind ENTRY_DIRECT = {
    .word = "direct",
    .apply = apply_direct,
    .grammar = GRAMMAR_OWN_WORDS,
    .usage = "direct WHO ORDER [WHERE]",
    .summary = "Overrule the general, for one division",
    .details = "An ORDER is hold, advance, attack, bombard, support, withdraw or wait. WHERE is a "
               "division,\n"
               "a place, X,Y, or a wing as he sees it. It stands until it is done, the division is "
               "shaken,\n"
               "its enemy is gone, or the day is lost.",
    .example = "direct Murat attack centre",
};
