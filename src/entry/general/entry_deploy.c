/* deploy and direct: what the player tells the general. */
#include "base/each.h"
#include "base/text.h"
#include "entry/general/general_entries.h"
#include "entry/general/parse_commands.h"
#include "general/ground/field.h"
#include "general/table/table_view.h"
#include "rules/battle/commands.h"
#include "rules/battle/generals.h"

typedef struct {
    Word who;
    int wing; /* or ARRIVED */
} Posting;

enum { ARRIVED = WING_RESERVE + 1 };

/* The words up to one for which `ends` is 0 or more, as one name, so that it needs no quotes.
 * Returns what `ends` gave; -1 if the words ran out. */
static int read_name_up_to(Entry *entry, int (*ends)(const char *), Word *name)
{
    const Word *first = entry_next_word(entry);
    *name = *first;
    g_autoptr(GString) text = g_string_new(first->text);
    int end = -1;
    /* In deploy Left Division left, the first word is part of the name. */
    for (const Word *word; end < 0 && (word = entry_next_word(entry));) {
        end = word->quoted ? -1 : ends(word->text);
        if (end >= 0)
            break;
        g_string_append_printf(text, " %s", word->text);
        name->at.length = word->at.start + word->at.length - name->at.start;
    }
    name->text = state_keep(entry->state, text->str);
    return end;
}

static int wing_or_arrived(const char *text)
{
    return text_is(text, "arrived") ? ARRIVED : wing_named(text);
}

static void post(Entry *entry, Posting posting)
{
    g_auto(GStrv) names = g_strsplit(posting.who.text, ",", posting.who.quoted ? 1 : -1);
    for (int i = 0; names[i]; i++) {
        g_autoptr(GArray) commands =
            parse_commands(entry, &(Word){.text = g_strstrip(names[i]), .at = posting.who.at},
                           posting.wing == ARRIVED ? THE_GENERALS : THE_PLAYERS);
        for (guint j = 0; j < commands->len; j++) {
            const int command = g_array_index(commands, int, j);
            if (posting.wing == ARRIVED)
                commands_arrive(&entry->umpire, command);
            else
                commands_deploy(entry->state, command, (Wing)posting.wing);
            store_command(entry, " ", command);
            entry_store(entry, " %s",
                        posting.wing == ARRIVED ? "arrived" : WING_NAMES[posting.wing]);
        }
    }
}

static void apply_deploy(Entry *entry)
{
    g_autoptr(GArray) postings = g_array_new(FALSE, FALSE, sizeof(Posting));
    while (entry_peek(entry)) {
        Posting posting;
        posting.wing = read_name_up_to(entry, wing_or_arrived, &posting.who);
        if (posting.wing < 0) {
            faults_error(entry->faults, posting.who.at, "no wing is given for %s",
                         posting.who.text);
            faults_help(entry->faults,
                        "put left, centre, right or reserve after each division, as in: %s",
                        entry->kind->example);
        }
        g_array_append_val(postings, posting);
    }
    if (!entry_ready_for_commands(entry))
        return;
    for (guint i = 0; i < postings->len; i++)
        post(entry, g_array_index(postings, Posting, i));
    generals_hear_deployment(entry->state);
}

const EntryKind ENTRY_DEPLOY = {
    .word = "deploy",
    .apply = apply_deploy,
    .grammar = GRAMMAR_OWN_WORDS,
    .usage = "deploy [WHO WING]..., or deploy WHO arrived",
    .summary = "Tell the general where your divisions stand",
    .details =
        "A WING is left, centre, right or reserve, as seen from your own edge. Those that you do\n"
        "not name are taken to be spread evenly. At the first one he deploys, and gives his "
        "orders.\n"
        "  arrived   one of his has reached the goal of its order, or one of yours musket range",
    .example = "deploy Picton centre Hill right Cole left",
};

static int order_named(const char *text)
{
    const int order = text_index(text, ORDER_NAMES);
    return order == ORDER_NONE ? -1 : order;
}

/* With no wing given it keeps its own, but only a wait keeps it in reserve. */
static Wing wing_for(const Battle *battle, const BattleCommand *command, OrderKind order, int given)
{
    if (order == ORDER_WAIT && (given < 0 || given == WING_RESERVE))
        return WING_RESERVE;
    if (given >= 0 && given != WING_RESERVE)
        return (Wing)given;
    return command->wing != WING_RESERVE && command->placed ? command->wing
           : command->placed
               ? lane_wing(commands_lane(battle, command->post), command->camp == battle->defender)
               : WING_CENTRE;
}

/* The lane of a division or a piece of ground of that name; or NO_LANE. */
static int lane_named(const State *state, const char *name)
{
    const Battle *battle = state_open_battle(state);
    for (int i = 0; i < (int)battle->commands->len; i++) {
        g_autofree char *own = battle_command_name(battle, i);
        if (battle_command(battle, i)->placed && text_same(name, own))
            return commands_lane(battle, battle_command(battle, i)->post);
    }
    g_autoptr(Field) field = table_view_field(state);
    for (guint i = 0; i < field->sites->len; i++)
        if (text_same(name, field_site(field, i)->names[0]))
            return field_site(field, i)->lane;
    return NO_LANE;
}

/* The wing that the words name, or in which they name something; -1 after a fault. */
static int find_wing(Entry *entry, const Word *where, int camp)
{
    const int wing = wing_named(where->text);
    const int lane = wing < 0 ? lane_named(entry->state, where->text) : NO_LANE;
    if (wing < 0 && lane == NO_LANE)
        entry_mismatch(entry, where->at,
                       "give left, centre or right, or a division or a place on the table",
                       "there is no wing, division or place called %s", where->text);
    return lane == NO_LANE
               ? wing
               : (int)lane_wing(lane, camp == state_open_battle(entry->state)->defender);
}

static bool has_rounds(const State *state, int command)
{
    g_autoptr(GPtrArray) units = commands_units(state, state_open_battle(state), command);
    FOR_EACH (const Unit, unit, units)
        if (unit_is_battery(unit) && unit_ammo(unit, &state->rules) > 0)
            return true;
    return false;
}

static int never(const char *text G_GNUC_UNUSED)
{
    return -1;
}

static void apply_direct(Entry *entry)
{
    Word who = {0};
    const int order = entry_peek(entry) ? read_name_up_to(entry, order_named, &who) : -1;
    Word where = {0};
    if (entry_peek(entry))
        read_name_up_to(entry, never, &where);
    if (order < 0) {
        faults_error(entry->faults, who.text ? who.at : entry_tail(entry),
                     "direct needs a division and its order");
        faults_help(
            entry->faults,
            "an order is hold, advance, attack, bombard, support, withdraw or wait, as in: %s",
            entry->kind->example);
    }
    if (!entry_ready_for_commands(entry))
        return;
    const Battle *battle = state_open_battle(entry->state);
    const int command = parse_command(entry, &who);
    if (command == NO_COMMAND)
        return;
    if (!generals_of(battle, battle_command(battle, command)->camp).appointed) {
        entry_mismatch(entry, who.at, "move it as you please, and say where it is with deploy",
                       "%s is yours, and has no general to overrule", who.text);
        return;
    }
    const int wing =
        where.text ? find_wing(entry, &where, battle_command(battle, command)->camp) : -1;
    if (where.text && wing < 0)
        return;
    if (order == ORDER_BOMBARD && !has_rounds(entry->state, command))
        umpire_object(&entry->umpire, NULL, "give it another order, such as hold",
                      "%s has no guns with a round left", who.text);
    const Wing to = wing_for(battle, battle_command(battle, command), (OrderKind)order, wing);
    commands_direct(entry->state, command, (OrderKind)order, to);
    store_command(entry, " ", command);
    entry_store(entry, " %s %s", ORDER_NAMES[order], WING_NAMES[to]);
}

const EntryKind ENTRY_DIRECT = {
    .word = "direct",
    .apply = apply_direct,
    .grammar = GRAMMAR_OWN_WORDS,
    .usage = "direct WHO ORDER [WHERE]",
    .summary = "Overrule the general, for one division",
    .details =
        "An ORDER is hold, advance, attack, bombard, support, withdraw or wait. WHERE is a wing "
        "as\n"
        "he sees it, or a division or place on that wing; he picks the ground there. It stands\n"
        "until the division is shaken, its enemy is gone, or the day is lost.",
    .example = "direct Murat attack centre",
};
