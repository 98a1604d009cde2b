#include "view/prose/writer.h"

#include "base/text.h"
#include "view/common/labels.h"

enum { NAMES_LISTED = 4 };

Writer writer_begin(const State *state, guint from, guint to)
{
    return (Writer){state,
                    from,
                    to,
                    from < to ? state_event(state, from)->line : NOW,
                    g_string_new(NULL),
                    strings_new(),
                    g_ptr_array_new(),
                    ""};
}

Writer writer_begin_at(const State *state, int line)
{
    Writer writer = writer_begin(state, 0, 0);
    writer.line = line;
    return writer;
}

char *writer_end(Writer *writer)
{
    g_ptr_array_unref(writer->kept);
    g_ptr_array_unref(writer->named);
    return g_string_free(writer->text, FALSE);
}

const char *writer_keep(Writer *writer, char *text)
{
    g_ptr_array_add(writer->kept, text);
    return text;
}

/* The journal line as of which a unit is named: that of its first event in the paragraph. */
static int line_for(const Writer *writer, const Unit *unit)
{
    for (guint i = writer->from; i < writer->to; i++) {
        const Event *event = state_event(writer->state, i);
        if ((event->unit == unit || event->other == unit) && event->kind != EVENT_SET)
            return event->line;
    }
    return writer->line;
}

const char *writer_name(Writer *writer, const Unit *unit)
{
    if (g_ptr_array_find(writer->named, unit, NULL))
        return writer_keep(writer, label_brief(writer->state, unit, line_for(writer, unit)));
    g_ptr_array_add(writer->named, (Unit *)unit);
    return writer_keep(writer, label_prose(writer->state, unit, line_for(writer, unit)));
}

const char *writer_full_name(Writer *writer, const Unit *unit)
{
    return writer_keep(writer, label_prose(writer->state, unit, line_for(writer, unit)));
}

const char *writer_count(Writer *writer, int count)
{
    return writer_keep(writer, label_count(count));
}

typedef char *Labeller(const State *state, const Unit *unit, int line);

/* `units` is an array of Unit. */
static const char *list_of(Writer *writer, const GPtrArray *units, Labeller *label)
{
    const guint named = units->len > NAMES_LISTED ? NAMES_LISTED - 1 : units->len;
    const char *names[NAMES_LISTED + 1] = {NULL};
    for (guint i = 0; i < named; i++)
        names[i] = writer_keep(
            writer, label(writer->state, units->pdata[i], line_for(writer, units->pdata[i])));
    if (named < units->len)
        names[named] =
            writer_keep(writer, g_strconcat(writer_count(writer, (int)(units->len - named)),
                                            " other units", NULL));
    return writer_keep(writer, text_list(names, "and"));
}

const char *writer_names(Writer *writer, const GPtrArray *units)
{
    return units->len == 1 ? writer_name(writer, units->pdata[0])
                           : list_of(writer, units, label_brief);
}

void writer_say(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *sentence = g_strconcat(writer->opening, words, NULL);
    writer->opening = "";
    g_string_append(writer->text, writer->text->len > 0 ? " " : "");
    g_string_append_unichar(writer->text, g_unichar_toupper(g_utf8_get_char(sentence)));
    g_string_append(writer->text, g_utf8_next_char(sentence));
}

const char *writer_full_names(Writer *writer, const GPtrArray *units)
{
    return list_of(writer, units, label_prose);
}
