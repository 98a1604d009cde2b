/* Shorthand for building and reading the JSON trees that views are made of. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Declares `json_t *item` for each element of an array, and `item_at` for its place. */
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes no brackets
#define FOR_EACH_JSON(item, array)                                                             \
    for (size_t item##_at = 0, item##_go = 1; item##_go && item##_at < json_array_size(array); \
         item##_at++)                                                                          \
        for (json_t *item = (item##_go = 0, json_array_get(array, item##_at)); !item##_go;     \
             item##_go = 1)
// NOLINTEND(bugprone-macro-parentheses)

typedef struct {
    const char *key;
    json_t *value; /* the tree takes this reference */
} TreeMember;

/* An object of these members, as in TREE({"hits", json_integer(4)}, {"id", tree_string("F3")}). */
#define TREE(...) tree_object((const TreeMember[]){__VA_ARGS__, {NULL, NULL}})
json_t *tree_object(const TreeMember *members);

/* An array of two values, which it takes. */
json_t *tree_pair(json_t *first, json_t *second);

/* A string, or null for NULL. tree_take frees the text. */
json_t *tree_string(const char *text);
json_t *tree_take(char *text);

/* A number, or null if it does not apply. */
json_t *tree_number_if(bool applies, int number);

/* Null for 0 or less. */
json_t *tree_positive(int number);

/* An array of these numbers. */
json_t *tree_numbers(const int *numbers, int count);

/* A member of an object: 0 or "" if it is absent or null. */
int tree_int(const json_t *object, const char *key);
const char *tree_text(const json_t *object, const char *key);

/* The array that is this member of an object, made if need be. */
json_t *tree_list(json_t *object, const char *key);

/* An array of these NULL-terminated strings. */
json_t *tree_strings(const char *const *texts);

/* As text, with Jansson's flags. */
char *tree_dump(const json_t *tree, size_t flags);

/* Takes a list of objects, and makes rows [{"cells": [...]}] of it, `length` cells to a row. The
 * last row is padded with {"blank": true}. */
json_t *tree_rows(json_t *list, size_t length);

/* Curls each ', in every string of the tree. */
void tree_curl_apostrophes(json_t *tree);
