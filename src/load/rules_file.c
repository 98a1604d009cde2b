#include "load/rules_file.h"

#include "base/each.h"
#include "load/rule_keys.h"

#include <string.h>

static const char FORMAT_KEY[] = "halfbound.format";

static bool same_section(const char *key, const char *other)
{
    return strncmp(key, other, strcspn(other, ".") + 1) == 0;
}

/* Returns the keys that could not be read, as an array of their names. */
static GPtrArray *read_settings(Rulebook *rules, const Ini *file, Pool *pool, Faults *faults)
{
    GPtrArray *unread = g_ptr_array_new();
    /* Stop at a later format, or errors for its unknown keys would hide the one that matters. */
    const IniSetting *format = ini_find(file, FORMAT_KEY);
    if (format && !value_format(format->value, RULES_FORMAT, faults))
        return unread;
    FOR_EACH (const IniSetting, setting, file->settings) {
        if (setting == format)
            continue;
        const RuleKey *key = rule_key_find(setting->value.key, setting->key_at, faults);
        if (!key || !rule_key_set(key, rules, setting->value, pool, faults))
            g_ptr_array_add(unread, (char *)setting->value.key);
    }
    return unread;
}

/* Where the file sets this key or, failing that, another of its section. */
static Position position_of_key(const Ini *file, const char *name)
{
    const IniSetting *exact = ini_find(file, name);
    if (exact)
        return exact->value.at;
    FOR_EACH (const IniSetting, setting, file->settings)
        if (same_section(setting->value.key, name))
            return setting->value.at;
    return IN_FILE(file->source->path);
}

void rules_file_load(Rulebook *rules, const Ini *file, Pool *pool, Faults *faults)
{
    Rulebook read = *rules;
    g_autoptr(GPtrArray) unread = read_settings(&read, file, pool, faults);
    const char *name = NULL;
    g_autofree char *conflict = rule_keys_conflict(&read, &name);
    if (!conflict) {
        *rules = read;
        return;
    }
    FOR_EACH (const char, key, unread)
        if (same_section(key, name))
            return; /* that key's error, already reported, may be the whole cause */
    faults_error(faults, position_of_key(file, name), "%s", conflict);
    faults_help(faults, "change the keys of this section together, so that they agree");
}

bool rules_file_load_defaults(Rulebook *rules, const Ini *defaults, Pool *pool, Faults *faults)
{
    const int errors = faults->errors;
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (!ini_find(defaults, key->name)) {
            faults_error(faults, IN_FILE(defaults->source->path), "the default rules lack %s",
                         key->name);
            faults_help(faults, "install Halfbound again");
            return false;
        }
    *rules = (Rulebook){0};
    rules_file_load(rules, defaults, pool, faults);
    rules->classes.usual_names = rules->classes.names;
    rules->classes.usual_start = rules->classes.start;
    return faults->errors == errors;
}

char *rules_file_text(const Ini *defaults, const Rulebook *standard, const Rulebook *rules)
{
    g_autoptr(Source) file = source_from_text("", defaults->source->text->str);
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        if (!rule_key_differs(key, standard, rules))
            continue;
        const IniSetting *setting = ini_find(defaults, key->name);
        const Position at = setting->value.at;
        g_autofree char *value = rule_key_text(key, rules, ", ");
        g_autofree char *line = g_strdup_printf("%.*s%s   ; changed for this game, from %s",
                                                at.start, at.text, value, setting->value.text);
        source_replace_line(file, at.line, line);
    }
    return g_strdup(file->text->str);
}
