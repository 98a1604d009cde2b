/* The one table of entries. Commands, files of entries, replay and help all come from it. */
#pragma once

#include "entry/common/entry.h"

/* In the order that help lists them, and NULL-terminated. */
extern const EntryKind *const ENTRIES[];

/* Declares `const EntryKind *kind` for each row in turn. */
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes no brackets
#define FOR_EACH_ENTRY(kind) \
    for (const EntryKind *const *kind##_at = ENTRIES, *kind; (kind = *kind##_at); kind##_at++)
// NOLINTEND(bugprone-macro-parentheses)

/* NULL if no entry begins with this word. */
const EntryKind *entry_table_find(const char *word);

/* Every entry's first word, as an array of strings that more may be added to. */
GPtrArray *entry_table_words(void);

/* Whether the word begins an entry that takes the rest of its line as it is. */
bool entry_table_takes_text(const char *word);

/* As entry_table_find, but it also takes the letters that stand for entries at the prompt. */
const EntryKind *entry_table_find_short(const char *word);
