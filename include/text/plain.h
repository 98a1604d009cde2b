/* Plain UTF-8 text: comparing it as a player would, reading values from it, and small English. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A NULL-terminated list of these words. */
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The one lasting copy of this text, so that equal texts are one pointer. NULL gives NULL. */
const char *plain_intern(const char *text);

/* The form in which names are compared: no letter case, one apostrophe, single spaces. */
char *plain_fold(const char *text);
bool plain_same(const char *a, const char *b);

/* One trimmed line in composed form, with a space for each control character. */
char *plain_clean(const char *text);

/* The same, with single spaces. */
char *plain_squeeze(const char *text);

/* Columns on a terminal. */
int plain_width(const char *text);

/* A whole decimal number with an optional sign, and nothing else. */
bool plain_number(const char *text, int *number);

/* yes or no, and their usual synonyms. */
bool plain_switch(const char *text, bool *on);

/* Whether a word is this keyword, in any letter case. Most differ at the first letter. */
static inline bool plain_is(const char *word, const char *keyword)
{
    enum { CASE_BIT = 'a' ^ 'A' };
    return ((*word ^ *keyword) & ~CASE_BIT) == 0 && g_ascii_strcasecmp(word, keyword) == 0;
}

/* The place of `word` in a NULL-terminated list, ignoring case, or -1. */
int plain_index(const char *word, const char *const *list);

/* "a, b and c", for the conjunction "and". The list is NULL-terminated. */
char *plain_list(const char *const *items, const char *conjunction);

/* An empty, NULL-terminated array of strings that it owns, and the list it holds. */
GPtrArray *plain_strings(void);
const char *const *plain_items(const GPtrArray *strings);

/* The ending of a regular noun counted `count` times: "" or "s". */
const char *plain_s(int count);

/* The text, or as much as fits these columns with "..." after it. */
char *plain_abridge(const char *text, int columns);
