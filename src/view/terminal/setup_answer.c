#include "view/terminal/setup_answer.h"

#include "base/each.h"
#include "base/text.h"
#include "view/common/labels.h"

/* Whether two events can share a sentence, because they differ only in the unit. */
static bool go_together(const Event *a, const Event *b)
{
    if (a->kind != b->kind || a->line != b->line)
        return false;
    if (a->kind == EVENT_ARRIVAL)
        return g_strcmp0(a->arrival.edge, b->arrival.edge) == 0 &&
               a->arrival.side == b->arrival.side;
    return a->kind != EVENT_RETREAT || a->retreat.from == b->retreat.from;
}

/* The units of a run of such events: by id, or with their names too. */
static char *list_run(const State *state, guint index, guint to, bool named, guint *count)
{
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = index; i < to && go_together(state_event(state, index), state_event(state, i));
         i++) {
        const Unit *unit = state_event(state, i)->unit;
        g_ptr_array_add(
            names,
            g_strjoin(" ", unit->id,
                      named ? label_short(state, unit, state_event(state, i)->line) : NULL, NULL));
    }
    *count = names->len;
    const Event *first = state_event(state, index);
    if (first->kind == EVENT_GUNS && first->guns.force && *count > 1)
        return g_strdup(first->guns.force->id);
    return text_list(strings_items(names), "and");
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

guint setup_answer_run(GString *rows, const State *state, guint index, guint to)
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

void setup_answer_draw(GString *rows, const State *state, const Event *event)
{
    const PileDraw *draw = &event->draw;
    g_string_append_printf(rows, "Sector %d (%s)\t", draw->pile->sector,
                           grid_direction(state->grid, event->battle->sector, draw->pile->sector));
    if (draw->faces[0])
        g_string_append_printf(rows, "d%d rolled %d", draw->sides, draw->faces[0]);
    if (draw->faces[1])
        g_string_append_printf(rows, ", then %d", draw->faces[1]);
    if (draw->drawn == 0)
        g_string_append(rows, "\tno cards");
    else
        g_string_append_printf(rows, "\t%d card%s", draw->drawn, plural_s(draw->drawn));
    if (draw->on_the_road)
        g_string_append_printf(rows, ", %d face down on the road", draw->on_the_road);
    if (draw->too_late)
        g_string_append_printf(rows, ", %d too late for the battle", draw->too_late);
    g_string_append_c(rows, '\n');
}

static void append_roll(GString *rows, const State *state, const Event *event, int face)
{
    label_begin_row(rows, state, event->unit, event->line);
    if (face)
        g_string_append_printf(rows, "rolled %d", face);
    g_string_append_c(rows, '\t');
}

/* A roll that is turned up gets a plain line, not a row, since it falls among a test's rows. */
static void append_fragility(GString *rows, const State *state, const Event *event)
{
    g_autofree char *change = label_fragility_change(event->fragility.change);
    const bool changed = event->fragility.change.before != event->fragility.change.after;
    if (!event->fragility.turned_up) {
        append_roll(rows, state, event, event->fragility.face);
        g_string_append_printf(rows, "today %s\n", change);
    } else if (changed || !event->fragility.at_the_end) {
        g_string_append_printf(rows, "%s %s: today %s.\n", event->unit->id,
                               event->fragility.at_the_end ? "never showed its roll"
                                                           : "turns up its fragility",
                               change);
    }
}

static bool is_plainly_unchanged(const Event *event)
{
    return event->kind == EVENT_FRAGILITY && !event->fragility.face &&
           !event->fragility.turned_up &&
           event->fragility.change.before == event->fragility.change.after;
}

guint setup_answer_fragility(GString *rows, const State *state, guint index, guint to)
{
    g_autoptr(GPtrArray) ids = strings_new();
    for (guint i = index; i < to && is_plainly_unchanged(state_event(state, i)); i++)
        g_ptr_array_add(ids, g_strdup(state_event(state, i)->unit->id));
    if (ids->len < 2) {
        append_fragility(rows, state, state_event(state, index));
        return 1;
    }
    g_autofree char *list = id_list_text(strings_items(ids), "-");
    g_string_append_printf(rows, "Unchanged today: %s.\n", list);
    return ids->len;
}

void setup_answer_cut_off(GString *rows, const Battle *battle, int camp)
{
    static const char *const reasons[] = {
        [CUT_OFF_ATTACKER] = "the attacker comes through it",
        [CUT_OFF_IMPASSABLE] = "it is impassable",
        [CUT_OFF_NO_ROAD] = "it touches only at a corner, and no road joins them",
        [CUT_OFF_BARRIER] = "a barrier lies between",
        [CUT_OFF_GARRISON] = "it holds only a garrison, which never marches"};
    const PileCalls *calls = &battle->pile_calls[camp];
    bool any_pile = false;
    FOR_EACH (const Pile, pile, battle->reserves.piles)
        any_pile |= pile->camp == camp;
    g_autofree char *side = label_camp(battle, camp);
    if (calls->has_piles && !any_pile && calls->cut_off_count == 0)
        g_string_append_printf(rows,
                               "No pile for %s: none of its units is in a sector next to %d.\n"
                               "To place units, undo this and give set WHO sector=N.\n",
                               side, battle->sector);
    for (int i = 0; i < calls->cut_off_count; i++)
        if (!any_pile || calls->cut_off[i].reason != CUT_OFF_GARRISON)
            g_string_append_printf(rows, "No pile for %s in sector %d: %s.\n", side,
                                   calls->cut_off[i].sector, reasons[calls->cut_off[i].reason]);
}

void setup_answer_layout(GString *rows, const Event *event)
{
    if (event->layout.face)
        g_string_append_printf(rows, "Rolled %d. ", event->layout.face);
    g_string_append_printf(rows, "The table is %s: print setup draws it.\n",
                           event->layout.plan->name);
}

void setup_answer_ground(GString *rows, const Event *event)
{
    const TableFeature *feature = event->ground.feature;
    if (!feature)
        g_string_append(rows, "The table is bare.\n");
    else if (event->ground.was)
        g_string_append_printf(rows, "%s is now %s.\n", event->ground.was,
                               feature->objective && g_str_equal(event->ground.was, feature->name)
                                   ? "an objective"
                                   : feature->name);
    else
        g_string_append_printf(rows, "Drawn at %s: %s%s%s%s.\n", event->ground.areas,
                               TERRAIN_NAMES[feature->terrain], feature->name ? ", " : "",
                               feature->name ? feature->name : "",
                               feature->objective ? ", an objective" : "");
}

void setup_answer_strain(GString *rows, const State *state, const Event *event)
{
    append_roll(rows, state, event, event->strain.face);
    if (event->strain.dropped)
        g_string_append_printf(rows, "STRAINED\t%s, counting %d stand%s\n",
                               SIZE_NAMES[event->strain.size], event->strain.stands,
                               plural_s(event->strain.stands));
    else
        g_string_append(rows, "no strain\n");
}

void setup_answer_review(GString *rows, const State *state, const Event *event)
{
    const FragilityChange change = event->review.change;
    g_autofree char *words = label_fragility_change(change);
    label_begin_row(rows, state, event->unit, event->line);
    g_string_append_printf(
        rows, "fragility %s\t%s\n", words,
        event->review.reason && change.after != change.before ? event->review.reason : "");
}
