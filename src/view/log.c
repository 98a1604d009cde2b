#include "view/log.h"

#include "game/journal.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/scramble.h"
#include "view/answer.h"
#include "view/event_json.h"
#include "view/labels.h"

/* Steps through the entries, each with the events that it gave. */
typedef struct {
    const State *state;
    const Source *journal;
    GHashTable *wanted; /* of Unit and Force; NULL for all */
    int line;
    guint from, to;
} Walk;

GPtrArray *log_units_in_note(const State *state, const char *text)
{
    GPtrArray *units = g_ptr_array_new();
    for (const char *at = text; *at;) {
        const char *end = at;
        while (g_unichar_isalnum(g_utf8_get_char(end)))
            end = g_utf8_next_char(end);
        g_autofree char *word = g_strndup(at, (gsize)(end - at));
        Unit *unit = roster_unit(state->roster, word);
        if (unit && !g_ptr_array_find(units, unit, NULL))
            g_ptr_array_add(units, unit);
        at = *end ? g_utf8_next_char(end) : end;
    }
    return units;
}

json_t *log_notes_by_unit(const State *state, const Battle *battle)
{
    json_t *notes = json_object();
    for (guint i = 0; i < state->events->len; i++) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_NOTE || (battle && event->battle != battle))
            continue;
        g_autoptr(GPtrArray) units = log_units_in_note(state, event->text);
        FOR_EACH (const Unit, unit, units)
            json_array_append_new(tree_list(notes, unit->id),
                                  TREE({"text", tree_string(event->text)}));
    }
    return notes;
}

char *log_shown(const char *entry)
{
    g_autofree char *shown = entry ? scramble_abridge(entry) : NULL;
    return shown ? plain_clean(shown) : NULL;
}

char *log_line_text(const Source *journal, int line)
{
    g_autofree char *text = source_copy_line(journal, line);
    return log_shown(text);
}

static bool concerns(const Walk *walk, const Event *event)
{
    g_autoptr(GPtrArray) units =
        event->kind == EVENT_NOTE ? log_units_in_note(walk->state, event->text) : g_ptr_array_new();
    g_ptr_array_add(units, (Unit *)event->unit);
    g_ptr_array_add(units, (Unit *)event->other);
    for (int i = 0; event->kind == EVENT_CONTACT && i < 2; i++)
        g_ptr_array_add(units, (Unit *)event->contact.supporters[i]);
    const Tiding *tiding = event_is_tiding(event) && !event->unit ? &event->tiding : NULL;
    if (tiding && (g_hash_table_contains(walk->wanted, tiding->force) ||
                   g_hash_table_contains(walk->wanted, tiding->other)))
        return true;
    FOR_EACH (const Unit, unit, units)
        if (g_hash_table_contains(walk->wanted, unit))
            return true;
    return false;
}

static Walk walk_begin(const State *state, const Source *journal, const GPtrArray *units)
{
    Walk walk = {state, journal, units ? g_hash_table_new(NULL, NULL) : NULL, 0, 0, 0};
    if (units)
        FOR_EACH (Unit, unit, units) {
            g_hash_table_add(walk.wanted, unit);
            if (unit->force)
                g_hash_table_add(walk.wanted, unit->force);
        }
    return walk;
}

/* False at the end, when the walk is freed. */
static bool walk_next(Walk *walk)
{
    const guint events = walk->state->events->len;
    while (++walk->line <= source_lines(walk->journal)) {
        bool wanted = !walk->wanted;
        for (walk->from = walk->to;
             walk->to < events && state_event(walk->state, walk->to)->line == walk->line;
             walk->to++)
            wanted = wanted || concerns(walk, state_event(walk->state, walk->to));
        if (wanted && journal_is_entry(walk->journal, walk->line))
            return true;
    }
    g_clear_pointer(&walk->wanted, g_hash_table_unref);
    return false;
}

void log_append(GString *out, const State *state, const Source *journal, int first,
                const GPtrArray *units)
{
    const gsize empty = out->len;
    const Event *headed = NULL;
    for (Walk walk = walk_begin(state, journal, units); walk_next(&walk);) {
        if (walk.line < first)
            continue;
        /* Those who arrive as a half-bound ends belong to the next. */
        guint end = walk.to;
        while (end > walk.from + 1 && state_event(state, end - 1)->kind == EVENT_ARRIVAL)
            end--;
        const Event *last = end > walk.from ? state_event(state, end - 1) : NULL;
        if (last && last->in_battle &&
            (!headed || headed->battle != last->battle || headed->half != last->half)) {
            g_autofree char *half = label_half(last->battle, last->half);
            g_string_append_printf(out, "%s%s, %s\n", out->len > empty ? "\n" : "",
                                   last->battle->name, half);
            headed = last;
        }
        g_autofree char *text = log_line_text(journal, walk.line);
        g_string_append_printf(out, "%5d  %s\n", walk.line, text);
        answer_append(out, state, walk.from, walk.to, "         ");
    }
    if (out->len == empty)
        g_string_append(out, units ? "No entry concerns them yet.\n"
                                   : "The journal has no entries yet.\n");
}

json_t *log_json(const State *state, const Source *journal, const GPtrArray *units)
{
    json_t *entries = json_array();
    for (Walk walk = walk_begin(state, journal, units); walk_next(&walk);)
        json_array_append_new(entries, TREE({"line", json_integer(walk.line)},
                                            {"text", tree_take(log_line_text(journal, walk.line))},
                                            {"events", events_json(state, walk.from, walk.to)}));
    return TREE({"entries", entries});
}
