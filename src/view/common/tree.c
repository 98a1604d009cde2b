#include "view/common/tree.h"
#include <string.h>

json_t *tree_object(const TreeMember *members)
{
    json_t *object = json_object();
    for (; members->key; members++)
        json_object_set_new(object, members->key, members->value);
    return object;
}

json_t *tree_pair(json_t *first, json_t *second)
{
    return json_pack("[oo]", first, second);
}

json_t *tree_string(const char *text)
{
    return text ? json_string(text) : json_null();
}

json_t *tree_take(char *text)
{
    json_t *string = tree_string(text);
    g_free(text);
    return string;
}

json_t *tree_number_if(bool applies, int number)
{
    return applies ? json_integer(number) : json_null();
}

json_t *tree_numbers(const int *numbers, int count)
{
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(array, json_integer(numbers[i]));
    return array;
}

int tree_int(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

const char *tree_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

json_t *tree_positive(int number)
{
    return tree_number_if(number > 0, number);
}

json_t *tree_list(json_t *object, const char *key)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    return json_object_get(object, key);
}

json_t *tree_strings(const char *const *texts)
{
    json_t *array = json_array();
    for (int i = 0; texts[i]; i++)
        json_array_append_new(array, json_string(texts[i]));
    return array;
}

static int append_json(const char *bytes, size_t size, void *out)
{
    g_string_append_len(out, bytes, (gssize)size);
    return 0;
}

char *tree_dump(const json_t *tree, size_t flags)
{
    GString *text = g_string_new(NULL);
    json_dump_callback(tree, append_json, text, flags);
    return g_string_free(text, FALSE);
}

json_t *tree_rows(json_t *list, size_t length)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(list) || i % length != 0; i++) {
        json_t *cell =
            i < json_array_size(list) ? json_incref(json_array_get(list, i)) : json_object();
        json_object_set_new(cell, "blank", json_boolean(i >= json_array_size(list)));
        if (i % length == 0)
            json_array_append_new(rows, json_object());
        json_array_append_new(tree_list(json_array_get(rows, i / length), "cells"), cell);
    }
    json_decref(list);
    return rows;
}

void tree_curl_apostrophes(json_t *tree)
{
    FOR_EACH_JSON (item, tree)
        tree_curl_apostrophes(item);
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (tree, key, member)
        tree_curl_apostrophes(member);
    const char *text = json_string_value(tree);
    if (!text || !strchr(text, '\''))
        return;
    g_autoptr(GString) curled = g_string_new(NULL);
    for (const char *at = text; *at; at++)
        g_string_append_len(curled,
                            *at != '\''                          ? at
                            : at == text || strchr(" (", at[-1]) ? "‘"
                                                                 : "’",
                            *at == '\'' ? -1 : 1);
    json_string_set(tree, curled->str);
}
