#include "view/terminal/answer.h"

#include "base/columns.h"
#include "base/each.h"
#include "base/text.h"
#include "rules/common/knowledge.h"
#include "rules/table/field.h"
#include "rules/table/plan_field.h"
#include "view/common/labels.h"
#include "view/prose/order_words.h"
#include "view/terminal/table_answer.h"

static char *heading_of(const Event *event)
{
    g_autofree char *name = battle_command_name(event->battle, event->orders->command);
    g_autofree char *ids = id_list_text(event->orders->ids, "-");
    return g_strdup_printf("%s (%s)", name, ids);
}

/* Orders (Event) with their names and wings lined up. */
static void append_orders(GString *out, const GPtrArray *orders, const char *before)
{
    enum { WIDEST_NAME = 36, WING_WIDTH = sizeof "reserve" };
    int width = 0;
    FOR_EACH (const Event, event, orders) {
        g_autofree char *name = heading_of(event);
        width = MAX(width, MIN(text_width(name), WIDEST_NAME));
    }
    FOR_EACH (const Event, event, orders) {
        g_autofree char *name = heading_of(event);
        g_autofree char *heading =
            g_strdup_printf("%s%s%*s  %-*s ", before, name, MAX(width - text_width(name), 0), "",
                            WING_WIDTH, WING_NAMES[event->orders->order.wing]);
        g_autofree char *words = order_words_in_full(event->battle, event->orders);
        columns_append_wrapped(out, heading, words);
    }
}

static void append_change(GString *rows, const Event *event)
{
    const TableOrder *order = &event->orders->order;
    g_autofree char *name = battle_command_name(event->battle, event->orders->command);
    g_autofree char *words = order_words_in_full(event->battle, event->orders);
    g_autofree char *wing = order->wing == WING_RESERVE
                                ? g_strdup("")
                                : g_strdup_printf(", %s", WING_NAMES[order->wing]);
    g_autofree char *text = g_strdup_printf("%s%s: %s", name, wing, words);
    columns_append_wrapped(rows, "ORDERS  ", text);
}

/* His first orders, or the word that they stand. */
static guint append_considered(GString *rows, const State *state, guint index, guint to)
{
    const Event *event = state_event(state, index);
    g_autofree char *camp = label_camp(event->battle, event->considered.camp);
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    for (guint i = index + 1; i < to && state_event(state, i)->kind == EVENT_ORDERS; i++)
        g_ptr_array_add(orders, (Event *)state_event(state, i));
    if (!event->considered.opening) {
        if (orders->len == 0)
            g_string_append_printf(rows, "ORDERS  No change for %s.\n", camp);
        return 1;
    }
    g_string_append_printf(rows, "ORDERS for %s. Left and right are as seen from his own edge.\n",
                           camp);
    append_orders(rows, orders, "  ");
    return 1 + orders->len;
}

static void append_appointment(GString *rows, const Event *event)
{
    const General general = event->general.general;
    const char *side = event->general.side->name;
    const char *rank = general.skill == SKILL_UNSTATED ? "general" : SKILL_NAMES[general.skill];
    if (!general.appointed)
        g_string_append_printf(rows, "You command %s again.\n", side);
    else if (knowledge_hides_temper(general))
        g_string_append_printf(rows, "A %s commands %s. His temper is rolled face down.\n", rank,
                               side);
    else
        g_string_append_printf(rows, "A%s %s %s commands %s%s.\n",
                               general.temper == TEMPER_IDLE ? "n" : "",
                               TEMPER_NAMES[general.temper], rank, side,
                               event->general.for_the_battle ? " in this battle" : "");
}

/* A group is the program's making, so the player is told who is in it. */
static char *deployed_name(const Battle *battle, int command)
{
    g_autofree char *name = battle_command_name(battle, command);
    if (battle_command(battle, command)->formation)
        return g_steal_pointer(&name);
    g_autoptr(GPtrArray) members = strings_new();
    FOR_EACH (const Participant, part, battle->participants)
        if (part->command == command)
            g_ptr_array_add(members, g_strdup(part->unit->id));
    g_autofree char *ids = id_list_text(strings_items(members), "-");
    return g_strdup_printf("%s (%s)", name, ids);
}

static char *deployed_where(const State *state, const Event *event)
{
    const Spot at = event->deploy.at;
    const Site *site = spot_is(at) ? field_site_at(field_of(state, event->battle), at) : NULL;
    if (spot_is(at))
        return site ? g_strconcat("at ", site->name, NULL)
                    : g_strdup_printf("at %d,%d", at.x, at.y);
    return g_strdup(event->deploy.off       ? "has left the table"
                    : event->deploy.arrived ? "has arrived"
                                            : WING_NAMES[event->deploy.wing]);
}

static guint append_deployments(GString *rows, const State *state, guint index, guint to)
{
    g_autoptr(GPtrArray) items = strings_new();
    for (guint i = index; i < to && state_event(state, i)->kind == EVENT_DEPLOY; i++) {
        const Event *event = state_event(state, i);
        g_autofree char *name = deployed_name(event->battle, event->deploy.command);
        g_autofree char *where = deployed_where(state, event);
        g_ptr_array_add(items, g_strjoin(" ", name, where, NULL));
    }
    columns_append_list(rows, "Deployed:", strings_items(items));
    return items->len;
}

/* Under the player's `own` rules Simon's chance is only a rough guide, and is not given. */
static void append_answer(GString *rows, const Event *event, bool own)
{
    const ChargeVerdict verdict = event->ask.verdict;
    g_string_append_printf(
        rows, verdict == CHARGE_YES ? "YES: %s charges %s" : "NO: %s does not charge %s",
        event->unit->id, event->other->id);
    if (verdict == CHARGE_NOT_ITS_JOB)
        g_string_append(rows, ", for it is to keep out of melees");
    else if (verdict == CHARGE_TOO_COSTLY)
        g_string_append(rows, ", for that would cost it more hits than it gave");
    else if (event->ask.chance == UNSTATED)
        g_string_append(rows, ", as he has said");
    else if (own)
        g_string_append(rows, event->ask.chance >= 50 ? ", with the odds in its favour"
                                                      : ", with the odds against it");
    else
        g_string_append_printf(rows, ", with a chance of %d%%", event->ask.chance);
    if (verdict <= CHARGE_TOO_RISKY && event->ask.chance != UNSTATED &&
        event->ask.order != ORDER_NONE)
        g_string_append_printf(rows, " and orders to %s", ORDER_NAMES[event->ask.order]);
    if (verdict != CHARGE_YES && event->ask.order == ORDER_ATTACK)
        g_string_append(rows, ". It halts short of contact, and fires if it can");
    g_string_append(rows, ".\n");
}

guint general_answer_event(GString *rows, const State *state, guint index, guint to)
{
    const Event *event = state_event(state, index);
    g_autofree char *plan = event->kind == EVENT_PLAN ? order_words_plan(event) : NULL;
    if (event->kind == EVENT_CONSIDERED)
        return append_considered(rows, state, index, to);
    if (event->kind == EVENT_DEPLOY)
        return append_deployments(rows, state, index, to);
    if (plan)
        columns_append_wrapped(rows, "", plan);
    else if (event->kind == EVENT_ORDERS)
        append_change(rows, event);
    else if (event->kind == EVENT_ASK)
        append_answer(rows, event, rulebook_is_own(state_rules_at(state, event->line)));
    else
        append_appointment(rows, event);
    return 1;
}

void general_answer_in_force(GString *out, const State *state)
{
    g_autoptr(GPtrArray) orders = order_words_in_force(state, state_open_battle(state));
    if (orders->len > 0)
        g_string_append(out, "Orders in force:\n");
    append_orders(out, orders, "  ");
    table_answer_intentions(out, state);
}

bool general_answer_has_novices(const State *state)
{
    int skilled = 0;
    FOR_EACH (const Side, side, state->roster->sides)
        skilled += side->general.appointed && side->general.skill != SKILL_UNSTATED;
    return skilled < CAMPS;
}
