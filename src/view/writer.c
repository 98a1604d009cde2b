#include "view/writer.h"

#include "text/plain.h"
#include "view/labels.h"

enum { NAMES_LISTED = 4 };

Writer writer_begin(const State *state, guint from, guint to)
{
    return (Writer){state, from, to, g_string_new(NULL), plain_strings(), g_ptr_array_new()};
}

char *writer_end(Writer *writer)
{
    g_ptr_array_unref(writer->scraps);
    g_ptr_array_unref(writer->named);
    return g_string_free(writer->text, FALSE);
}

const char *writer_scrap(Writer *writer, char *text)
{
    g_ptr_array_add(writer->scraps, text);
    return text;
}

const char *writer_name(Writer *writer, const Unit *unit)
{
    if (g_ptr_array_find(writer->named, unit, NULL))
        return writer_scrap(writer, label_brief(writer->state, unit));
    g_ptr_array_add(writer->named, (Unit *)unit);
    return writer_scrap(writer, label_prose(writer->state, unit));
}

const char *writer_count(Writer *writer, int count)
{
    return writer_scrap(writer, label_count(count));
}

typedef char *Labeller(const State *state, const Unit *unit);

/* `units` is an array of Unit. */
static const char *list_of(Writer *writer, const GPtrArray *units, Labeller *label)
{
    const guint named = units->len > NAMES_LISTED ? NAMES_LISTED - 1 : units->len;
    const char *names[NAMES_LISTED + 1] = {NULL};
    for (guint i = 0; i < named; i++)
        names[i] = writer_scrap(writer, label(writer->state, units->pdata[i]));
    if (named < units->len)
        names[named] =
            writer_scrap(writer, g_strconcat(writer_count(writer, (int)(units->len - named)),
                                             " other units", NULL));
    return writer_scrap(writer, plain_list(names, "and"));
}

const char *writer_names(Writer *writer, const GPtrArray *units)
{
    return units->len == 1 ? writer_name(writer, units->pdata[0])
                           : list_of(writer, units, label_brief);
}

const char *writer_full_names(Writer *writer, const GPtrArray *units)
{
    return list_of(writer, units, label_prose);
}

void writer_say(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append(writer->text, writer->text->len > 0 ? " " : "");
    g_string_append_unichar(writer->text, g_unichar_toupper(g_utf8_get_char(sentence)));
    g_string_append(writer->text, g_utf8_next_char(sentence));
}
