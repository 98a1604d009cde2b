/* The one table of rule keys: each one's name, type, range, origin and place in the Rulebook. */
#pragma once

#include "base/pool.h"
#include "base/value.h"
#include "model/rulebook.h"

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

/* Where a default comes from: the rules' author, our reading of his words, or a house rule. */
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

/* Leaves the rules as they were if the text is no value for this key. Names go into the pool. */
bool rule_key_set(const RuleKey *key, Rulebook *rules, Value value, Pool *pool, Faults *faults);

/* The value as rules.ini would have it, with `separator` between the entries of a list. */
char *rule_key_text(const RuleKey *key, const Rulebook *rules, const char *separator);
bool rule_key_differs(const RuleKey *key, const Rulebook *a, const Rulebook *b);
bool rule_key_holds_text(const RuleKey *key);

/* A message if keys that are valid alone disagree, with `name` set to one of them; else NULL. */
char *rule_keys_conflict(const Rulebook *rules, const char **name);

/* The words that a RULE_CHOICE key may take, NULL-terminated. */
const char *const *rule_key_choices(const RuleKey *key);

/* Whether a change to the key is a house rule, and not a choice of game or of how it is printed. */
bool rule_key_is_house_rule(const RuleKey *key);
