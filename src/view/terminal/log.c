#include "view/terminal/log.h"

#include "view/common/journal_walk.h"
#include "view/common/labels.h"
#include "view/terminal/answer.h"

/* A line that ends a half-bound stands under that one, whatever it goes on to bring in the next. */
static const Event *dating_event(const State *state, guint from, guint to)
{
    const Event *event = NULL;
    for (guint i = from; i < to && !(event && event->kind == EVENT_HALF); i++)
        event = state_event(state, i);
    return event;
}

void log_append(GString *out, const State *state, const Source *journal, LogStart start,
                const GPtrArray *units)
{
    const gsize empty = out->len;
    const Event *headed = NULL;
    for (JournalWalk walk = journal_walk_begin(state, journal, start, units);
         journal_walk_next(&walk);) {
        const Event *last = dating_event(state, walk.from, walk.to);
        if (last && last->in_battle &&
            (!headed || headed->battle != last->battle || headed->half != last->half)) {
            g_autofree char *half = label_half(last->battle, last->half);
            g_string_append_printf(out, "%s%s, %s\n", out->len > empty ? "\n" : "",
                                   last->battle->name, half);
            headed = last;
        }
        g_autofree char *text = journal_shown_line(journal, walk.line);
        g_autofree char *number = g_strdup_printf("%5d  ", walk.line);
        stored_line_append(out, number, text);
        answer_append(out, state, walk.from, walk.to, "         ");
    }
    if (out->len == empty)
        g_string_append(out, units ? (start.line > 1 ? "No entry concerns them in that time.\n"
                                                     : "No entry concerns them yet.\n")
                                   : "The journal has no entries yet.\n");
}
