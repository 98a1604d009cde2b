#include "view/common/labels.h"

#include "base/each.h"

GPtrArray *notes_units_named(const State *state, const Event *note)
{
    GPtrArray *units = g_ptr_array_new();
    for (const char *at = note->text; *at;) {
        const char *end = at;
        while (g_unichar_isalnum(g_utf8_get_char(end)))
            end = g_utf8_next_char(end);
        g_autofree char *word = g_strndup(at, (gsize)(end - at));
        Unit *unit = roster_unit(state->roster, word);
        if (unit && unit->raised_in <= note->line && !g_ptr_array_find(units, unit, NULL))
            g_ptr_array_add(units, unit);
        at = *end ? g_utf8_next_char(end) : end;
    }
    return units;
}

json_t *notes_by_unit(const State *state, const Battle *battle)
{
    json_t *notes = json_object();
    for (guint i = 0; i < state->events->len; i++) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_NOTE || (battle && event->battle != battle))
            continue;
        g_autoptr(GPtrArray) units = notes_units_named(state, event);
        FOR_EACH (const Unit, unit, units)
            json_array_append_new(tree_list(notes, unit->id),
                                  TREE({"text", tree_string(event->text)}));
    }
    return notes;
}
