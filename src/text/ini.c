#include "text/ini.h"

#include "text/each.h"
#include "text/plain.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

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
    GString *sound;      /* the lines for iniparser */
    const char *section; /* NULL before the first */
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
    if (section) {
        scan->section = section;
        g_string_append_printf(scan->sound, "[%s]\n", section);
    }
}

/* What iniparser would lose from this value, or NULL. */
static const char *value_trap(const char *value, int length)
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
    const char *trap = value_trap(value, value_at.length);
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
        const bool curled = *straight->str == '"' && !value_trap(straight->str, (int)straight->len);
        g_string_append_printf(scan->sound, "%s=%.*s\n", name,
                               curled ? (int)straight->len : value_at.length,
                               curled ? straight->str : value);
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

/* iniparser 4.1 reads only from a path. A pipe gives it one without needing room on a disk. */
static dictionary *load_from_pipe(const GString *text)
{
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    const bool whole = write(ends[1], text->str, text->len) == (ssize_t)text->len;
    close(ends[1]);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", ends[0]);
    dictionary *values = whole && access(path, R_OK) == 0 ? iniparser_load(path) : NULL;
    close(ends[0]);
    return values;
}

/* For a system with no /dev/fd, or a text too long for its pipes. */
static dictionary *load_from_file(const GString *text)
{
    g_autofree char *path = NULL;
    const int file = g_file_open_tmp(NULL, &path, NULL);
    if (file < 0)
        return NULL;
    const bool whole = write(file, text->str, text->len) == (ssize_t)text->len;
    dictionary *values = close(file) == 0 && whole ? iniparser_load(path) : NULL;
    unlink(path);
    return values;
}

static dictionary *load(const Ini *ini, const GString *text, Faults *faults)
{
    const Position file = IN_FILE(ini->source->path);
    if (ini->settings->len > MOST_SETTINGS) {
        faults_error(faults, file, "over the limit of %d settings", MOST_SETTINGS);
        faults_help(faults, "check that it is the file you meant");
        return NULL;
    }
    dictionary *values = load_from_pipe(text);
    if (!values)
        values = load_from_file(text);
    if (!values) {
        faults_error(faults, file, "cannot read it without room for a temporary file");
        faults_help(faults, "make room in %s", g_get_tmp_dir());
    }
    return values;
}

static void read_values(Ini *ini, const GString *sound, Faults *faults)
{
    dictionary *values = load(ini, sound, faults);
    if (!values) {
        g_hash_table_remove_all(ini->by_key);
        g_ptr_array_set_size(ini->settings, 0);
        return;
    }
    FOR_EACH (IniSetting, setting, ini->settings) {
        g_autofree char *key = g_strdelimit(g_strdup(setting->value.key), ".", ':');
        g_autofree char *text = plain_clean(iniparser_getstring(values, key, ""));
        setting->value.text = g_string_chunk_insert(ini->strings, text);
    }
    iniparser_freedict(values);
}

Ini *ini_parse(Source *source, Faults *faults)
{
    Ini *ini = g_new0(Ini, 1);
    ini->source = source;
    ini->settings = g_ptr_array_new_with_free_func(g_free);
    ini->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    ini->strings = g_string_chunk_new(LONGEST_SETTING);

    g_autoptr(GString) sound = g_string_new(NULL);
    Scan scan = {ini, faults, sound, NULL};
    for (int number = 1; number <= source_lines(source) && ini->settings->len <= MOST_SETTINGS;
         number++) {
        const Position line = without_comment(source_line(source, number));
        if (line.length > 0)
            scan_line(&scan, line);
    }
    read_values(ini, sound, faults);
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
