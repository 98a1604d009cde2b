#include "view/terminal/table_answer.h"

#include "base/columns.h"
#include "base/each.h"
#include "base/text.h"
#include "rules/battle/generals.h"
#include "view/prose/move_words.h"

/* The player has no need to be told where he has drawn up his own. */
void table_answer_positions(GString *out, const Event *event)
{
    static const char *const headings[] = {[PLACED_BY_DRAWING_UP] = "SET UP  ",
                                           [PLACED_BY_MARCH] = "MOVE    ",
                                           [PLACED_BY_MELEE] = "MOVE    ",
                                           [PLACED_BY_THE_PLAYER] = "",
                                           [PLACED_BY_INFERENCE] = ""};
    const Battle *battle = event->battle;
    const PlacingCause cause = event->positions.cause;
    const char *heading = headings[cause];
    for (int i = 0; i < (int)battle->commands->len; i++) {
        const int camp = battle_command(battle, i)->camp;
        const bool his = generals_of(battle, camp).appointed;
        g_autofree char *words = move_words_of_command(event, i);
        if (!words || (cause == PLACED_BY_DRAWING_UP && !his))
            continue;
        g_autofree char *name = battle_command_name(battle, i);
        const bool in_phase_d =
            cause == PLACED_BY_MARCH && camp != battle_active(battle, event->half);
        g_autofree char *text =
            cause == PLACED_BY_THE_PLAYER
                ? g_strdup(words)
                : g_strdup_printf("%s%s: %s", name, in_phase_d ? ", in phase d" : "", words);
        columns_append_wrapped(
            out, cause == PLACED_BY_INFERENCE ? his ? "PLACE   " : "SEEN    " : heading, text);
        heading = *heading ? "        " : heading;
    }
}

static void append_items(GString *out, const char *heading, const char *before, GPtrArray *items)
{
    g_autofree char *list = g_strjoinv("; ", (char **)strings_items(items));
    g_autofree char *text = g_strconcat(before, list, ".", NULL);
    if (items->len > 0)
        columns_append_wrapped(out, heading, text);
    g_ptr_array_unref(items);
}

void table_answer_intentions(GString *out, const State *state)
{
    g_auto(Intentions) intentions = intentions_of(state);
    append_items(out, "FIRE    ", "", move_words_shots(state, intentions.shots));
    g_autoptr(GPtrArray) charges = move_words_charges(state, &intentions);
    FOR_EACH (const char, charge, charges)
        columns_append_wrapped(out, charge_at == 0 ? "CHARGE  " : "        ", charge);
    append_items(out, "STAND   ", "If charged: ", move_words_defences(&intentions));
    append_items(out, "YOURS   ", "May shoot: ", move_words_shots(state, intentions.offered));
}

bool table_answer_is_news(const State *state, guint from)
{
    for (guint i = from; state_open_battle(state) && i < state->events->len; i++) {
        const EventKind kind = state_event(state, i)->kind;
        if (kind == EVENT_HALF || kind == EVENT_POSITIONS || kind == EVENT_OPPORTUNITY ||
            kind == EVENT_DEPLOY || kind == EVENT_SET || kind == EVENT_ORDERS)
            return true;
    }
    return false;
}
