#include "base/each.h"
#include "entry/anytime/anytime_entries.h"
#include "load/rule_keys.h"

/* Reads every KEY=VALUE into `rules`, and returns the keys as an array of RuleKey. */
static GPtrArray *read_keys(Entry *entry, Rulebook *rules)
{
    GPtrArray *keys = g_ptr_array_new();
    for (const Word *word = entry_option(entry, NULL); word; word = entry_option(entry, NULL)) {
        const RuleKey *key = rule_key_find(word->key, word->at, entry->faults);
        if (key && g_ptr_array_find(keys, key, NULL)) {
            faults_error(entry->faults, word->at, "%s is given twice", key->name);
            faults_help(entry->faults, "give it once");
        } else if (key) {
            rule_key_set(key, rules, entry_value(word), entry->state->pool, entry->faults);
            g_ptr_array_add(keys, (RuleKey *)key);
        }
    }
    return keys;
}

static void record_change(Entry *entry, const RuleKey *key, const Rulebook *rules)
{
    State *state = entry->state;
    g_autofree char *was = rule_key_text(key, &state->rules, ", ");
    g_autofree char *now = rule_key_text(key, rules, ", ");
    Event *event = state_record(state, EVENT_RULE, NULL, NULL);
    event->change.key = key->name;
    event->change.meaning = key->meaning;
    event->change.was = state_keep(state, was);
    event->change.value = state_keep(state, now);

    g_autofree char *compact = rule_key_text(key, rules, ",");
    entry_store(entry, " %s=", key->name);
    if (rule_key_holds_text(key))
        entry_store_name(entry, "", compact);
    else
        entry_store(entry, "%s", compact);
}

static void apply_rule(Entry *entry)
{
    Rulebook rules = entry->state->rules;
    g_autoptr(GPtrArray) keys = read_keys(entry, &rules);
    if (!entry_ready(entry))
        return;
    if (keys->len == 0) {
        faults_error(entry->faults, entry_tail(entry), "rule needs something to change");
        entry_help_usage(entry);
        return;
    }
    const char *name = NULL;
    g_autofree char *conflict = rule_keys_conflict(&rules, &name);
    if (conflict) {
        entry_mismatch(entry, entry->line, "change the keys that depend on each other in one entry",
                       "%s", conflict);
        return;
    }
    FOR_EACH (const RuleKey, key, keys)
        record_change(entry, key, &rules);
    state_change_rules(entry->state, &rules);
}

const EntryKind ENTRY_RULE = {
    .word = "rule",
    .apply = apply_rule,
    .usage = "rule SECTION.KEY=VALUE...",
    .summary = "Change a rule from here on",
    .details = "The keys are those of the game's rules.ini. Editing that file instead changes the\n"
               "game from its start. Give keys that depend on each other in one entry.",
    .example = "rule fire.held=-20",
};
