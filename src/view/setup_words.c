#include "view/setup_words.h"

#include "text/plain.h"
#include "view/labels.h"

/* Whether two events differ in nothing that their sentence says but the unit. */
static bool go_together(const Event *a, const Event *b)
{
    if (a->kind != b->kind || a->line != b->line)
        return false;
    if (a->kind == EVENT_ARRIVAL)
        return a->arrival.edge == b->arrival.edge && a->unit->side == b->unit->side;
    return a->kind != EVENT_RETREAT || a->retreat.from == b->retreat.from;
}

/* The units of a run of such events: by id, or with their names too. */
static char *list_run(const State *state, guint index, guint to, bool named, guint *count)
{
    g_autoptr(GPtrArray) names = plain_strings();
    for (guint i = index; i < to && go_together(state_event(state, index), state_event(state, i));
         i++) {
        const Unit *unit = state_event(state, i)->unit;
        g_ptr_array_add(names,
                        g_strjoin(" ", unit->id, named ? label_short(state, unit) : NULL, NULL));
    }
    *count = names->len;
    const Force *force = state_event(state, index)->unit->force;
    if (force && state_event(state, index)->kind == EVENT_GUNS && *count > 1)
        return g_strdup(force->id);
    return plain_list(plain_items(names), "and");
}

static void append_guns(GString *rows, const GunsMarch *march, const char *who, bool several)
{
    g_string_append(rows, who);
    if (march->face)
        g_string_append_printf(rows, " rolled %d, for %d hex%s of the %d needed, and", march->face,
                               march->hexes, march->hexes == 1 ? "" : "es", march->distance);
    if (!march->bound)
        g_string_append_printf(rows, " fall%s short.\n", several ? "" : "s");
    else
        g_string_append_printf(rows, " will come on at the %s edge in bound %d.\n", march->edge,
                               march->bound);
}

static guint append_run(GString *rows, const State *state, guint index, guint to)
{
    const Event *event = state_event(state, index);
    guint count = 0;
    g_autofree char *who = list_run(state, index, to, event->kind == EVENT_ARRIVAL, &count);
    if (event->kind == EVENT_GUNS) {
        append_guns(rows, &event->guns, who, count > 1);
    } else if (event->kind == EVENT_ARRIVAL) {
        g_autofree char *whence = label_whence(event->arrival.edge, event->arrival.pile);
        g_string_append_printf(rows, "ARRIVING %s: %s.\n", whence, who);
    } else if (event->kind == EVENT_RETREAT) {
        g_string_append_printf(rows, "%s: now in sector %d.\n", who, event->retreat.to);
    } else {
        g_string_append_printf(rows, "Rolled face down: %s.\n", who);
    }
    return count;
}

static void append_draw(GString *rows, const State *state, const Event *event)
{
    const Draw *draw = &event->draw;
    g_string_append_printf(rows, "Sector %d (%s)\t", draw->pile->sector,
                           grid_direction(state->grid, event->battle->sector, draw->pile->sector));
    if (draw->faces[0])
        g_string_append_printf(rows, "d%d rolled %d", draw->sides, draw->faces[0]);
    if (draw->faces[1])
        g_string_append_printf(rows, ", then %d", draw->faces[1]);
    if (draw->drawn == 0)
        g_string_append(rows, "\tno cards");
    else
        g_string_append_printf(rows, "\t%d card%s", draw->drawn, plain_s(draw->drawn));
    if (draw->on_the_road)
        g_string_append_printf(rows, ", %d face down on the road", draw->on_the_road);
    if (draw->too_late)
        g_string_append_printf(rows, ", %d too late for the battle", draw->too_late);
    g_string_append_c(rows, '\n');
}

static void append_roll(GString *rows, const State *state, const Unit *unit, int face)
{
    label_begin_row(rows, state, unit);
    if (face)
        g_string_append_printf(rows, "rolled %d", face);
    g_string_append_c(rows, '\t');
}

/* A line of its own, since one that is turned up stands among the rows of a test. */
static void append_today(GString *rows, const State *state, const Event *event)
{
    g_autofree char *rung = label_rung(event->today.rung);
    const bool changed = event->today.rung.before != event->today.rung.after;
    if (!event->today.turned_up) {
        append_roll(rows, state, event->unit, event->today.face);
        g_string_append_printf(rows, "today %s\n", rung);
    } else if (changed || !event->today.at_the_end) {
        g_string_append_printf(
            rows, "%s %s: today %s.\n", event->unit->id,
            event->today.at_the_end ? "never showed its roll" : "turns up its fragility", rung);
    }
}

static bool append_single(GString *rows, const State *state, const Event *event)
{
    g_autofree char *words = NULL;
    switch (event->kind) {
    case EVENT_LAYOUT:
        if (event->layout.face)
            g_string_append_printf(rows, "Rolled %d. ", event->layout.face);
        g_string_append_printf(rows, "The table is %s: print setup draws it.\n",
                               event->layout.plan->name);
        return true;
    case EVENT_STRAIN:
        append_roll(rows, state, event->unit, event->strain.face);
        if (event->strain.dropped)
            g_string_append_printf(rows, "STRAINED\t%s, counting %d stand%s\n",
                                   SIZE_NAMES[event->strain.size], event->strain.stands,
                                   plain_s(event->strain.stands));
        else
            g_string_append(rows, "no strain\n");
        return true;
    case EVENT_CALL:
    case EVENT_ATTEMPT:
        append_draw(rows, state, event);
        return true;
    case EVENT_TODAY:
        append_today(rows, state, event);
        return true;
    case EVENT_REVIEW:
        words = label_rung(event->review.rung);
        label_begin_row(rows, state, event->unit);
        g_string_append_printf(rows, "fragility %s\t%s\n", words,
                               event->review.reason &&
                                       event->review.rung.after != event->review.rung.before
                                   ? event->review.reason
                                   : "");
        return true;
    case EVENT_ADD:
        g_string_append_printf(rows, "%s joins %s as %s.\n", event->unit->name,
                               event->unit->side->name, event->unit->id);
        return true;
    case EVENT_CHOICE:
        g_string_append_printf(rows, "%s (rolled %d): %s\n", event->choice.question,
                               event->choice.face, event->choice.text);
        return true;
    default:
        return false;
    }
}

guint setup_words_append(GString *rows, const State *state, guint index, guint to)
{
    const EventKind kind = state_event(state, index)->kind;
    if (kind == EVENT_GUNS || kind == EVENT_ARRIVAL || kind == EVENT_RETREAT ||
        kind == EVENT_FACE_DOWN)
        return append_run(rows, state, index, to);
    return append_single(rows, state, state_event(state, index));
}
