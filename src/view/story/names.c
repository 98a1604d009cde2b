#include "view/story/names.h"

#include "base/text.h"
#include "view/common/labels.h"
#include "view/common/tree.h"

#include <string.h>

const char *story_text(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return writer_keep(writer, text);
}

static const char *belonging_to(Writer *writer, const char *side, const char *thing)
{
    if (label_side_is_adjective(side) ||
        text_index(side, NAMES("Blue", "Green", "White", "Black", "Grey", "Greek")) >= 0)
        return story_text(writer, "the %s %s", side, thing);
    return story_text(writer, g_str_has_suffix(side, "s") ? "the %s’ %s" : "%s’s %s", side, thing);
}

const char *story_army(Writer *writer, const char *name)
{
    return belonging_to(writer, name, "army");
}

const char *story_camp(Writer *writer, const Battle *battle, int camp)
{
    return story_army(writer, writer_keep(writer, label_camp(battle, camp)));
}

const char *story_division(Writer *writer, const Side *side, const Formation *formation)
{
    const char *const *kinds = NAMES("division", "corps", "wing", "column", "cavalry", "reserve");
    if (!formation)
        return story_army(writer, side->name);
    if (!formation->commander && (strstr(formation->name, "’s ") || strstr(formation->name, "'s ")))
        return formation->name;
    if (!formation->commander)
        return g_str_has_prefix(formation->name, side->name)
                   ? story_text(writer, "the %s", formation->name)
                   : belonging_to(writer, side->name, formation->name);
    const char *last = strrchr(formation->name, ' ');
    const int kind = text_index(last ? last + 1 : formation->name, kinds);
    return story_text(writer, "%s’s %s", formation->commander,
                      kind >= 0                                       ? kinds[kind]
                      : strstr(formation->name, formation->commander) ? "command"
                                                                      : formation->name);
}

const char *story_list(Writer *writer, const GPtrArray *texts, guint most)
{
    static const char ending[] = "’s division";
    bool divisions = texts->len > 1;
    for (guint i = 0; i < texts->len; i++)
        divisions = divisions && g_str_has_suffix(texts->pdata[i], ending);
    g_autoptr(GPtrArray) shown = strings_new();
    for (guint i = 0; i < (texts->len > most + 1 ? most : texts->len); i++)
        g_ptr_array_add(shown, g_strndup(texts->pdata[i], strlen(texts->pdata[i]) -
                                                              (divisions ? strlen(ending) : 0)));
    if (shown->len < texts->len)
        g_ptr_array_add(shown,
                        g_strconcat(writer_count(writer, (int)(texts->len - most)), " more", NULL));
    return story_text(writer, "%s%s", divisions ? "the divisions of " : "",
                      writer_keep(writer, text_list(strings_items(shown), "and")));
}

const char *story_number(Writer *writer, int number)
{
    enum { THOUSAND = 1000 };
    return number < THOUSAND
               ? story_text(writer, "%d", number)
               : story_text(writer, "%s,%03d", story_number(writer, number / THOUSAND),
                            number % THOUSAND);
}

void story_add_once(GPtrArray *texts, const char *text)
{
    if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_ptr_array_add(texts, (char *)text);
}

json_t *story_aside(const Event *event)
{
    const bool photo = event->kind == EVENT_PHOTO;
    if (event->kind != EVENT_NOTE && event->kind != EVENT_CHOICE && !photo)
        return NULL;
    return TREE({"note", tree_string(event->kind == EVENT_NOTE ? event->text : NULL)},
                {"text", tree_take(event->kind == EVENT_CHOICE ? label_choice(event) : NULL)},
                {"photo", tree_string(photo ? event->photo.file : NULL)},
                {"caption", tree_string(photo ? event->photo.caption : NULL)},
                {"picture", json_null()});
}
