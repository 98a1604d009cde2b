#include "print/marks/scope.h"

#include "base/suggest.h"
#include "base/text.h"

#include <string.h>

static json_t *follow(json_t *fields, const char *name)
{
    for (;;) {
        const size_t length = strcspn(name, ".");
        fields = json_object_getn(fields, name, length);
        if (!fields || !name[length])
            return fields;
        name += length + 1;
    }
}

json_t *scope_find(const Scope *scope, const char *name)
{
    json_t *field = NULL;
    for (const Scope *within = scope; within && !field; within = within->outer)
        field = follow(within->fields, name);
    if (scope && scope->read)
        json_object_set(scope->read, name, field ? field : json_null());
    return field;
}

static void list_names(json_t *fields, const char *prefix, GPtrArray *names)
{
    const char *key = NULL;
    json_t *field = NULL;
    json_object_foreach (fields, key, field) {
        g_autofree char *name = g_strconcat(prefix, key, json_is_object(field) ? "." : "", NULL);
        if (json_is_object(field))
            list_names(field, name, names);
        else
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
}

/* A fault in a repeated part of a form would otherwise be told for every unit. */
static bool first_fault(const Faults *faults)
{
    return faults->errors == 0;
}

json_t *scope_need(const Scope *scope, Value name, Faults *faults)
{
    json_t *field = scope_find(scope, name.text);
    if (field || !first_fault(faults))
        return field;
    g_autoptr(GPtrArray) names = strings_new();
    for (; scope; scope = scope->outer)
        list_names(scope->fields, "", names);
    faults_error(faults, name.at, "there is no field called \"%s\" here", name.text);
    suggest_help(faults, name.text, strings_items(names));
    return NULL;
}

int scope_int(const Scope *scope, const char *name)
{
    return (int)json_integer_value(scope_find(scope, name));
}

bool scope_is_filled(const json_t *field)
{
    return json_is_true(field) || json_number_value(field) != 0 || json_string_length(field) > 0 ||
           json_array_size(field) > 0 || json_object_size(field) > 0;
}

static void append_field(GString *text, const json_t *field)
{
    const int number = (int)json_integer_value(field);
    if (json_is_string(field))
        g_string_append(text, json_string_value(field));
    else if (json_is_integer(field))
        g_string_append_printf(text, "%s%d", number < 0 ? "−" : "", ABS(number));
    else if (json_is_boolean(field))
        g_string_append(text, json_is_true(field) ? "yes" : "no");
}

char *scope_fill(const Scope *scope, const char *words, Position at, Faults *faults)
{
    GString *text = g_string_new(NULL);
    while (*words) {
        const char *close = *words == '{' ? strchr(words, '}') : NULL;
        if (!close || words[1] == '{') {
            g_string_append_c(text, *words);
            words += words[0] == '{' && words[1] == '{' ? 2 : 1;
            continue;
        }
        g_autofree char *name = g_strndup(words + 1, (gsize)(close - words - 1));
        append_field(text, scope_need(scope, (Value){.text = g_strstrip(name), .at = at}, faults));
        words = close + 1;
    }
    return g_string_free(text, FALSE);
}
