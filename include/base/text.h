/* UTF-8 text: comparing it as a player would, reading values from it, and lists and plurals. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A NULL-terminated list of these words. */
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { BYTE_ORDER_MARK = 0xFEFF };

/* The form in which names are compared: no letter case, one apostrophe, single spaces. */
char *text_fold(const char *text);
bool text_same(const char *a, const char *b);

/* One trimmed line in composed form, with a space for each control character. */
char *text_clean(const char *text);

/* As text_clean, and each run of spaces becomes one. */
char *text_squeeze(const char *text);

/* Columns on a terminal. */
int text_width(const char *text);

/* A whole decimal number with an optional sign, and nothing else. */
bool text_to_number(const char *text, int *number);

/* To nine figures, with a point whatever the locale. */
char *text_from_real(double number);

/* yes or no, and their usual synonyms. */
bool text_to_switch(const char *text, bool *on);

/* Whether a word is this keyword, in any case. It is inline, since a replay spends much time here.
 */
static inline bool text_is(const char *word, const char *keyword)
{
    enum { CASE_BIT = 'a' ^ 'A' };
    for (; *word == *keyword || ((*word ^ *keyword) == CASE_BIT && g_ascii_isalpha(*word));
         keyword++)
        if (!*word++)
            return true;
    return false;
}

/* The place of `word` in a NULL-terminated list, ignoring case, or -1. */
int text_index(const char *word, const char *const *list);

/* Whether the regular expression is found, in any letter case. A path need not be UTF-8, and a NULL
 * pattern matches none. */
bool text_matches(const char *pattern, const char *text);
bool path_matches(const char *pattern, const char *path);

/* "a, b and c", for the conjunction "and". The list is NULL-terminated. */
char *text_list(const char *const *items, const char *conjunction);

/* A new NULL-terminated array that owns its strings; and such an array's items as a plain list. */
GPtrArray *strings_new(void);
const char *const *strings_items(const GPtrArray *strings);

/* The ending of a regular noun counted `count` times: "" or "s". */
const char *plural_s(int count);
const char *plural_men(int count); /* "man" or "men" */

/* The text, or as much as fits these columns with "..." after it. */
char *text_abridge(const char *text, int columns);
