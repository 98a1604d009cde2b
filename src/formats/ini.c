#include "formats/ini.h"

#include "base/text.h"
#include "os/files.h"

#include <string.h>

#if __has_include(<iniparser/iniparser.h>)
#include <iniparser/iniparser.h>
#else
#include <iniparser.h>
#endif

/* iniparser keeps no line numbers, lets a repeated key win, joins a line that ends in a backslash
 * to the next, and rejects a whole file for one odd line. So we look each line over first and hand
 * it only the sound ones. */

enum { LONGEST_SETTING = 500, MOST_SETTINGS = 2000 };

typedef struct {
    Ini *ini;
    Faults *faults;
    GString *sound;      /* the lines that are waiting for iniparser */
    guint first_waiting; /* the index in ini->settings of the first setting in `sound` */
    const char *section; /* NULL before the first */
    bool unreadable;
} Scan;

static Position trimmed(Position at, int start, int end)
{
    while (start < end && g_ascii_isspace(at.text[start]))
        start++;
    while (end > start && g_ascii_isspace(at.text[end - 1]))
        end--;
    at.start = start;
    at.length = end - start;
    return at;
}

static Position without_comment(Position line)
{
    int end = 0;
    for (bool quoted = false; end < line.length && (quoted || !strchr(";#", line.text[end])); end++)
        quoted ^= line.text[end] == '"';
    return trimmed(line, 0, end);
}

/* A section's or key's name in lower case, or NULL. */
static const char *name_at(Scan *scan, Position at)
{
    g_autofree char *name = g_ascii_strdown(at.text + at.start, at.length);
    if (*name && !name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS "_")])
        return g_string_chunk_insert(scan->ini->strings, name);
    faults_error(scan->faults, at, "\"%s\" cannot be the name of a section or key", name);
    faults_help(scan->faults, "a name has only letters, digits and _");
    return NULL;
}

static void scan_section(Scan *scan, Position line)
{
    const int last = line.start + line.length - 1;
    if (line.text[last] != ']') {
        faults_error(scan->faults, line, "this heading does not end in ]");
        faults_help(scan->faults, "write it alone on its line, as in [fire]");
        return;
    }
    const char *section = name_at(scan, trimmed(line, line.start + 1, last));
    if (section)
        scan->section = section;
}

#define BACKSLASH_STAND_IN "\1"

/* The error message for a value that iniparser would misread; or NULL. */
static const char *value_error(const char *value, int length)
{
    if (length > 0 && value[length - 1] == '\\')
        return "a value cannot end in a backslash";
    if (length > 0 && strchr("\"'", *value) &&
        memchr(value + 1, *value, (size_t)length - 1) != value + length - 1)
        return "a value that begins with a quotation mark must end at the next one";
    return NULL;
}

static void scan_setting(Scan *scan, Position line, int sign)
{
    const Position key_at = trimmed(line, line.start, sign);
    const Position value_at = trimmed(line, sign + 1, line.start + line.length);
    const char *value = line.text + value_at.start;
    const char *name = name_at(scan, key_at);
    if (!name)
        return;
    g_autofree char *key = g_strjoin(".", scan->section, name, NULL);
    const IniSetting *earlier = ini_find(scan->ini, key);
    const char *trap = value_error(value, value_at.length);
    if (earlier) {
        faults_error(scan->faults, key_at, "%s is given twice", key);
        faults_help(scan->faults, "keep either this line or line %d", earlier->key_at.line);
    } else if (trap) {
        faults_error(scan->faults, value_at, "%s", trap);
        faults_help(scan->faults, "take it out, and keep the whole value on one line");
    } else {
        IniSetting *setting = g_new0(IniSetting, 1);
        char *kept = g_string_chunk_insert(scan->ini->strings, key);
        *setting = (IniSetting){{kept, "", value_at}, key_at};
        g_ptr_array_add(scan->ini->settings, setting);
        g_hash_table_insert(scan->ini->by_key, kept, setting);
        g_autoptr(GString) straight = g_string_new_len(value, value_at.length);
        g_string_replace(straight, "“", "\"", 0);
        g_string_replace(straight, "”", "\"", 0);
        const bool curled =
            *straight->str == '"' && !value_error(straight->str, (int)straight->len);
        if (!curled)
            g_string_append_len(g_string_truncate(straight, 0), value, value_at.length);
        /* iniparser 4.2 drops a backslash between quotes, and 4.1 keeps it. */
        g_string_replace(straight, "\\", BACKSLASH_STAND_IN, 0);
        g_string_append_printf(scan->sound, "[%s]\n%s=%s\n", scan->section, name, straight->str);
    }
}

static void scan_line(Scan *scan, Position line)
{
    const char *sign = memchr(line.text + line.start, '=', (size_t)line.length);
    if (line.length > LONGEST_SETTING) {
        faults_error(scan->faults, line, "over the limit of %d bytes a setting", LONGEST_SETTING);
        faults_help(scan->faults, "shorten it, or begin a comment with ;");
    } else if (line.text[line.start] == '[') {
        scan_section(scan, line);
    } else if (!sign) {
        faults_error(scan->faults, line, "this line is not a setting");
        faults_help(scan->faults, "write KEY = VALUE, or begin a comment with ;");
    } else if (!scan->section) {
        faults_error(scan->faults, line, "this setting belongs to no section");
        faults_help(scan->faults, "put it under its heading, such as [fire]");
    } else {
        scan_setting(scan, line, (int)(sign - line.text));
    }
}

static void *load_dictionary(const char *path)
{
    return iniparser_load(path);
}

/* Fills in the values of the waiting settings. iniparser 4.1 reads only from a path. */
static void read_values(Scan *scan)
{
    const GPtrArray *settings = scan->ini->settings;
    dictionary *values = files_pipe_to(scan->sound, load_dictionary);
    scan->unreadable |= !values;
    for (guint i = scan->first_waiting; values && i < settings->len; i++) {
        IniSetting *setting = settings->pdata[i];
        g_autofree char *key = g_strdelimit(g_strdup(setting->value.key), ".", ':');
        g_autofree char *raw =
            g_strdelimit(g_strdup(iniparser_getstring(values, key, "")), BACKSLASH_STAND_IN, '\\');
        g_autofree char *text = text_clean(raw);
        setting->value.text = g_string_chunk_insert(scan->ini->strings, text);
    }
    iniparser_freedict(values);
    scan->first_waiting = settings->len;
    g_string_truncate(scan->sound, 0);
}

/* False, with an error, if the file as a whole cannot be used. */
static bool check_whole(const Scan *scan)
{
    const Position file = IN_FILE(scan->ini->source->path);
    if (scan->ini->settings->len > MOST_SETTINGS) {
        faults_error(scan->faults, file, "over the limit of %d settings", MOST_SETTINGS);
        faults_help(scan->faults, "check that it is the file you meant");
    } else if (scan->unreadable) {
        faults_error(scan->faults, file, "cannot read it on a system without /dev/fd");
        faults_help(scan->faults, "mount /proc on Linux, or fdescfs on BSD");
    }
    return scan->ini->settings->len <= MOST_SETTINGS && !scan->unreadable;
}

Ini *ini_parse(Source *source, Faults *faults)
{
    Ini *ini = g_new0(Ini, 1);
    ini->source = source;
    ini->settings = g_ptr_array_new_with_free_func(g_free);
    ini->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    ini->strings = g_string_chunk_new(LONGEST_SETTING);

    g_autoptr(GString) sound = g_string_new(NULL);
    Scan scan = {.ini = ini, .faults = faults, .sound = sound};
    for (int number = 1; number <= source_lines(source) && ini->settings->len <= MOST_SETTINGS;
         number++) {
        const Position line = without_comment(source_line(source, number));
        if (line.length > 0)
            scan_line(&scan, line);
        /* The next setting, with its heading, must still fit the pipe. */
        if (sound->len + 2 * (LONGEST_SETTING + sizeof "[]") > FILES_PIPE_BYTES)
            read_values(&scan);
    }
    read_values(&scan);
    if (!check_whole(&scan)) {
        g_hash_table_remove_all(ini->by_key);
        g_ptr_array_set_size(ini->settings, 0);
    }
    return ini;
}

Ini *ini_read(const char *path, Faults *faults)
{
    Source *source = source_read(path, faults);
    return source ? ini_parse(source, faults) : NULL;
}

void ini_free(Ini *ini)
{
    source_free(ini->source);
    g_ptr_array_unref(ini->settings);
    g_hash_table_unref(ini->by_key);
    g_string_chunk_free(ini->strings);
    g_free(ini);
}

const IniSetting *ini_find(const Ini *ini, const char *key)
{
    return g_hash_table_lookup(ini->by_key, key);
}

void ini_remove(Ini *ini, const IniSetting *setting)
{
    g_hash_table_remove(ini->by_key, setting->value.key);
    g_ptr_array_remove(ini->settings, (IniSetting *)setting);
}
