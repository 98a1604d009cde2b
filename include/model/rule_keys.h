/* The one table of rule keys: each one's name, type, range, origin and place in the Rulebook. */
#pragma once

#include "model/rulebook.h"
#include "text/value.h"

#include <stddef.h>

typedef enum {
    RULE_NUMBER,
    RULE_SWITCH,
    RULE_NUMBERS,
    RULE_SWITCHES,
    RULE_NAMES,  /* each different */
    RULE_WORDS,  /* names that may repeat */
    RULE_CHOICE, /* one of rule_key_choices, kept as its place among them */
} RuleType;

/* Whose the default value is. */
typedef enum { ORIGIN_AUTHOR, ORIGIN_READING, ORIGIN_HOUSE } Origin;

typedef struct {
    const char *name; /* "section.key" */
    const char *meaning;
    size_t offset;
    RuleType type;
    int least; /* a key that may be negative is a modifier */
    int most;
    Origin origin;
} RuleKey;

/* Ends with a row whose name is NULL. */
extern const RuleKey RULE_KEYS[];

/* Reports an unknown name at `at`. For a name that is known, `faults` may be NULL. */
const RuleKey *rule_key_find(const char *name, Position at, Faults *faults);

/* Leaves the rules as they were if the text is no value for this key. */
bool rule_key_set(const RuleKey *key, Rulebook *rules, Value value, Faults *faults);

/* The value as rules.ini would have it, with `separator` between the entries of a list. */
char *rule_key_text(const RuleKey *key, const Rulebook *rules, const char *separator);
bool rule_key_differs(const RuleKey *key, const Rulebook *a, const Rulebook *b);
bool rule_key_holds_text(const RuleKey *key);

/* What makes keys that are each sound disagree, with the name of one of them; or NULL. */
char *rule_keys_conflict(const Rulebook *rules, const char **name);

/* NULL-terminated. */
const char *const *rule_key_choices(const RuleKey *key);

/* False for a key that only says which game is played or how it is printed: no house rule. */
bool rule_key_is_of_play(const RuleKey *key);
