/* orders, positions and lines: the entries in which a general's decisions are kept, and read back.
 */
#include "entry/general/stored_decisions.h"

#include "base/each.h"
#include "base/text.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_camps.h"
#include "entry/common/parse_units.h"
#include "entry/general/general_entries.h"
#include "entry/general/parse_commands.h"
#include "entry/general/parse_spots.h"
#include "rules/battle/commands.h"
#include "rules/battle/generals.h"

#include <string.h>

enum { FARTHEST = 999 }; /* inches */

/* A plan is a digit for the kind and the wing of each course, and then one for that picked. */
enum { PLAN_DIGITS = 2 * COURSES + 1 };

void store_considered(Entry *entry, int camp, const Appreciation *plan)
{
    store_camp(entry, " ", state_open_battle(entry->state), camp);
    if (!plan)
        return;
    g_autoptr(GString) digits = g_string_new(NULL);
    for (int i = 0; i < COURSES; i++)
        g_string_append_printf(digits, "%d%d", plan->weighed[i].kind, plan->weighed[i].wing);
    g_string_append_printf(digits, "%d", plan->picked);
    g_autofree char *token = face_down_word(entry, digits->str);
    entry_store(entry, " plan=%s", token);
}

static bool read_plan(Entry *entry, const Word *option, const char *whose, Appreciation *plan)
{
    for (int die = 0; die < 2; die++)
        entry_count_die(entry, ROLL_COURSE, whose);
    g_autofree char *digits = parse_face_down_word(entry, option->value, option->at);
    if (!digits || !g_regex_match_simple("^([0-4][0-2]){3}[0-2]$", digits, 0, 0))
        return false;
    for (size_t i = 0; i < COURSES; i++)
        plan->weighed[i] =
            (Course){(CourseKind)(digits[2 * i] - '0'), (Wing)(digits[2 * i + 1] - '0')};
    plan->picked = digits[PLAN_DIGITS - 1] - '0';
    return true;
}

static void apply_considered(Entry *entry, const Word *side)
{
    const Word *option = entry_option(entry, "plan");
    if (!entry_ready_for_commands(entry) || !side)
        return;
    const Battle *battle = state_open_battle(entry->state);
    const int camp = parse_camp(entry, side, battle, NO_CAMP);
    if (camp == NO_CAMP || battle->camps[camp]->len == 0)
        return;
    Appreciation plan;
    const bool planned =
        option &&
        read_plan(entry, option, ((const Side *)battle->camps[camp]->pdata[0])->name, &plan);
    generals_consider(entry->state, camp, planned ? &plan : NULL);
    store_camp(entry, " ", battle, camp);
    if (planned)
        entry_store(entry, " plan=%s", option->value);
}

void store_order(Entry *entry, int command, TableOrder order)
{
    store_command(entry, " ", command);
    entry_store(entry, " %s %s depth=%d", WING_NAMES[order.wing], ORDER_NAMES[order.kind],
                order.depth);
    if (order.place)
        entry_store_name(entry, " place=", order.place);
    if (order.crossing)
        entry_store_name(entry, " by=", order.crossing);
    if (spot_is(order.goal))
        entry_store(entry, " goal=%d,%d", order.goal.x, order.goal.y);
    if (spot_is(order.by))
        entry_store(entry, " via=%d,%d", order.by.x, order.by.y);
    store_command(entry, " foe=", order.foe);
    if (order.lead)
        entry_store(entry, " lead=%s", order.lead);
    if (order.rests)
        entry_store(entry, " rest=%s", order.rests);
    entry_store(entry, "%s why=%s", order.holds_fire ? " guns=held" : "",
                REASON_NAMES[order.reason]);
    store_command(entry, " about=", order.about);
}

static const char *read_text(Entry *entry, const char *key)
{
    const Word *option = entry_option(entry, key);
    g_autofree char *text = option ? text_clean(option->value) : NULL;
    return text && *text ? state_keep(entry->state, text) : NULL;
}

/* The ids of the units that the option names, with commas between; NULL if there are none. */
static const char *read_ids(Entry *entry, const char *key)
{
    g_autoptr(GPtrArray) units = parse_units(entry, entry_option(entry, key), WHO_UNIT);
    g_autoptr(GString) ids = g_string_new(NULL);
    FOR_EACH (const Unit, unit, units)
        g_string_append_printf(ids, "%s%s", unit_at ? "," : "", unit->id);
    return ids->len > 0 ? state_keep(entry->state, ids->str) : NULL;
}

static Spot read_spot(Entry *entry, const char *key)
{
    const Word *option = entry_option(entry, key);
    Spot spot = NO_SPOT;
    if (option && !spot_from_text(option->value, &spot)) {
        faults_error(entry->faults, option->at, "%s is no point", option->value);
        faults_help(entry->faults, "write it as X,Y, in inches");
    }
    return spot;
}

static void apply_order(Entry *entry, const Word *who)
{
    TableOrder order = NO_ORDER;
    order.wing =
        (Wing)parse_one_of(entry, entry_next_word(entry), "the wing", WING_NAMES, WING_CENTRE);
    order.kind = (OrderKind)(ORDER_HOLD + parse_one_of(entry, entry_need(entry, "an order"),
                                                       "the order", ORDER_NAMES + ORDER_HOLD, 0));
    order.depth = entry_number(entry, entry_option(entry, "depth"), 0, FARTHEST, 0);
    order.place = read_text(entry, "place");
    order.crossing = read_text(entry, "by");
    order.lead = read_ids(entry, "lead");
    order.rests = read_ids(entry, "rest");
    order.holds_fire =
        parse_one_of(entry, entry_option(entry, "guns"), "guns", NAMES("free", "held"), 0);
    order.reason =
        (Reason)parse_one_of(entry, entry_option(entry, "why"), "why", REASON_NAMES, REASON_PLAN);
    order.goal = read_spot(entry, "goal");
    order.by = read_spot(entry, "via");
    const Word *foe = entry_option(entry, "foe");
    const Word *about = entry_option(entry, "about");
    if (!entry_ready_for_commands(entry))
        return;
    const int command = parse_command(entry, who);
    order.foe = parse_command(entry, foe);
    order.about = parse_command(entry, about);
    if (command == NO_COMMAND || entry_failed(entry))
        return;
    commands_order(entry->state, command, order);
    store_order(entry, command, order);
}

static void apply_orders(Entry *entry)
{
    const Word *who = entry_need(entry, "a side or a division");
    (entry_peek(entry) ? apply_order : apply_considered)(entry, who);
}

const EntryKind ENTRY_ORDERS = {
    .word = "orders",
    .only_stored = true,
    .apply = apply_orders,
    .grammar = GRAMMAR_OWN_WORDS,
    .keys = NAMES("plan", "depth", "place", "by", "goal", "via", "foe", "lead", "rest", "guns",
                  "why", "about"),
    .usage = "orders SIDE [plan=WORD], or orders UNIT WING ORDER [KEY=VALUE]...",
    .summary = "How the journal keeps a general's orders",
    .details =
        "You need not type it: direct overrules him. With a side it says that he has looked over\n"
        "his orders; with a unit, that he has given its division a new one.",
    .example = "orders F1 left attack depth=34 place=Stim why=plan",
};

void store_positions(Entry *entry, const Placing *placings, int count, PlacingCause cause)
{
    entry_store(entry, " %s", PLACING_NAMES[cause]);
    for (const Placing *placing = placings; placing < placings + count; placing++)
        if (placing->stance.presence == PRESENCE_ON)
            entry_store(entry, " %s=%d,%d,%d", placing->part->unit->id, placing->stance.at.x,
                        placing->stance.at.y, placing->stance.facing);
        else
            entry_store(entry, " %s=off", placing->part->unit->id);
}

static bool read_stance(Entry *entry, NamedValue pair, Stance *stance)
{
    *stance = (Stance){text_is(pair.text, "off") ? PRESENCE_OFF : PRESENCE_ON, {0, 0}, 0};
    const char *comma = strrchr(pair.text, ',');
    g_autofree char *point = g_strndup(pair.text, comma ? (gsize)(comma - pair.text) : 0);
    if (stance->presence == PRESENCE_OFF)
        return true;
    if (!comma || !spot_from_text(point, &stance->at)) {
        faults_error(entry->faults, pair.at, "%s is no position", pair.text);
        faults_help(entry->faults, "write it as X,Y,FACING, or off");
        return false;
    }
    const bool sound = value_number((Value){"the facing", comma + 1, pair.at}, 0, FULL_TURN,
                                    &stance->facing, entry->faults);
    stance->facing = bearing_rounded(stance->facing, BEARING_STEP);
    return sound;
}

static void apply_positions(Entry *entry)
{
    const PlacingCause cause = (PlacingCause)parse_one_of(entry, entry_need(entry, "a cause"),
                                                          "the cause", PLACING_NAMES, 0);
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(NamedValue));
    for (NamedValue pair; entry_named_value(entry, &pair);)
        g_array_append_val(pairs, pair);
    if (!entry_ready_for_commands(entry))
        return;
    g_autofree Placing *placings = g_new(Placing, pairs->len + 1);
    int count = 0;
    for (guint i = 0; i < pairs->len; i++) {
        const NamedValue pair = g_array_index(pairs, NamedValue, i);
        placings[count].part = parse_participant(entry, &(Word){.text = pair.key, .at = pair.at});
        count += read_stance(entry, pair, &placings[count].stance) && placings[count].part;
    }
    store_positions(entry, placings, count, cause);
    commands_set_positions(entry->state, placings, count, cause);
}

const EntryKind ENTRY_POSITIONS = {
    .word = "positions",
    .only_stored = true,
    .apply = apply_positions,
    .notes_changes = true,
    .keys = NAMES(NULL),
    .usage = "positions CAUSE [UNIT=X,Y,FACING]...",
    .summary = "How the journal keeps where the units stand",
    .details =
        "You need not type it: deploy and set say where yours are. The CAUSE is drawn-up, march,\n"
        "melee, told or inferred. A unit that has left the table is UNIT=off.",
    .example = "positions march F1=12,31,0 F2=17,31,0",
};

static void apply_lines(Entry *entry)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(NamedValue));
    for (NamedValue pair; entry_named_value(entry, &pair);)
        g_array_append_val(pairs, pair);
    if (!entry_ready_for_commands(entry))
        return;
    for (guint i = 0; i < pairs->len; i++) {
        const NamedValue pair = g_array_index(pairs, NamedValue, i);
        const char *comma = strchr(pair.text, ',');
        g_autofree char *across = g_strndup(pair.text, strcspn(pair.text, ","));
        const int command = parse_command(entry, &(Word){.text = pair.key, .at = pair.at});
        Post post;
        if (!value_number((Value){"the inches across", across, pair.at}, 0, FARTHEST, &post.across,
                          entry->faults) ||
            !value_number((Value){"the inches from its edge", comma ? comma + 1 : "", pair.at}, 0,
                          FARTHEST, &post.depth, entry->faults) ||
            command == NO_COMMAND)
            continue;
        commands_place(entry->state, command, post);
        store_command(entry, " ", command);
        entry_store(entry, "=%d,%d", post.across, post.depth);
    }
}

const EntryKind ENTRY_LINES = {
    .word = "lines",
    .only_stored = true,
    .apply = apply_lines,
    .keys = NAMES(NULL),
    .usage = "lines [UNIT=ACROSS,DEPTH]...",
    .summary = "How the journal of 0.2.0 kept where whole divisions stood",
    .details = "You need not type it: deploy tells the general enough. Each unit stands for its "
               "division,\n"
               "in inches from the left of the plan and from its own edge.",
    .example = "lines F1=12,18 B5=12,14",
};
