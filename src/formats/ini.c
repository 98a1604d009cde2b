#include "formats/ini.h"

#include "base/text.h"
#include "os/files.h"

#include <string.h>

#if __has_include(<iniparser/iniparser.h>)
#include <iniparser/iniparser.h>
#else
#include <iniparser.h>
#endif

/* iniparser parses the file. It keeps no line numbers, though, and silently loses some of what it
 * reads, so each of its settings is then found in the text and looked over. */

enum { LONGEST_SETTING = 500, MOST_SETTINGS = 2000 };

/* iniparser 4.2 drops a backslash between quotes and 4.1 keeps it; and both join a line that ends
 * in one to the next. */
#define BACKSLASH_STAND_IN "\1"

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

/* iniparser refuses a comment after a heading, and any that is long. */
static Position without_comment(Position line)
{
    int end = 0;
    for (bool quoted = false; end < line.length && (quoted || !strchr(";#", line.text[end])); end++)
        quoted ^= line.text[end] == '"';
    /* Two files that are joined may each bring a byte-order mark. */
    const int mark = (int)strlen("\uFEFF");
    return trimmed(line, strncmp(line.text, "\uFEFF", (size_t)mark) == 0 ? mark : 0, end);
}

/* The lines that it has refused. Its callback takes no pointer of ours. */
static _Thread_local GArray *refused;

G_GNUC_PRINTF(1, 2)
static int note_refusal(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *bracket = strchr(message, '(');
    const int line = bracket ? (int)g_ascii_strtoll(bracket + 1, NULL, 10) : 0;
    g_array_append_val(refused, line);
    return 0;
}

static void *load_dictionary(const char *path)
{
    iniparser_set_error_callback(note_refusal);
    return iniparser_load(path);
}

static dictionary *parse(const GArray *lines)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        const Position line = g_array_index(lines, Position, i);
        g_string_append_c(g_string_append_len(text, line.text + line.start, line.length), '\n');
    }
    g_string_replace(text, "“", "\"", 0);
    g_string_replace(text, "”", "\"", 0);
    g_string_replace(text, "\\", BACKSLASH_STAND_IN, 0);
    return files_pipe_to(text, load_dictionary);
}

/* It gives nothing for a file with one bad line, so those are reported and taken out. */
static dictionary *parse_what_is_sound(GArray *lines, Faults *faults)
{
    g_autoptr(GArray) numbers = refused = g_array_new(FALSE, FALSE, sizeof(int));
    dictionary *values = parse(lines);
    for (guint i = 0; i < numbers->len; i++) {
        Position *line = &g_array_index(
            lines, Position, CLAMP(g_array_index(numbers, int, i), 1, (int)lines->len) - 1);
        const bool heading = line->text[line->start] == '[';
        faults_error(faults, *line,
                     heading ? "this heading does not end in ]" : "this line is not a setting");
        faults_help(faults, heading ? "write it alone on its line, as in [fire]"
                                    : "write KEY = VALUE, or begin a comment with ;");
        line->length = 0;
    }
    return values || numbers->len == 0 ? values : parse(lines);
}

/* The error message for a value that iniparser has misread; or NULL. */
static const char *value_error(const char *value, int length)
{
    if (length > 0 && value[length - 1] == '\\')
        return "a value cannot end in a backslash";
    if (length > 0 && strchr("\"'", *value) &&
        memchr(value + 1, *value, (size_t)length - 1) != value + length - 1)
        return "a value that begins with a quotation mark must end at the next one";
    return NULL;
}

static void locate_setting(Ini *ini, const dictionary *values, const char *section, Position line,
                           Faults *faults)
{
    const int sign = line.start + (int)strcspn(line.text + line.start, "=");
    const Position key_at = trimmed(line, line.start, sign);
    const Position value_at = trimmed(line, sign + 1, line.start + line.length);
    g_autofree char *name = g_ascii_strdown(line.text + key_at.start, key_at.length);
    g_autofree char *key = g_strjoin(".", section, name, NULL);
    const IniSetting *earlier = ini_find(ini, key);
    const char *trap = value_error(line.text + value_at.start, value_at.length);
    if (!section) {
        faults_error(faults, line, "this setting belongs to no section");
        faults_help(faults, "put it under its heading, such as [fire]");
    } else if (earlier) {
        faults_error(faults, key_at, "%s is given twice", key);
        faults_help(faults, "keep either this line or line %d", earlier->key_at.line);
    } else if (trap) {
        faults_error(faults, value_at, "%s", trap);
        faults_help(faults, "take it out, and keep the whole value on one line");
    } else {
        g_autofree char *its_key = g_strjoin(":", section, name, NULL);
        g_autofree char *raw = g_strdelimit(g_strdup(iniparser_getstring(values, its_key, "")),
                                            BACKSLASH_STAND_IN, '\\');
        g_autofree char *text = text_clean(raw);
        char *kept = g_string_chunk_insert(ini->strings, key);
        IniSetting *setting = g_memdup2(
            &(IniSetting){{kept, g_string_chunk_insert(ini->strings, text), value_at}, key_at},
            sizeof *setting);
        g_ptr_array_add(ini->settings, setting);
        g_hash_table_insert(ini->by_key, kept, setting);
    }
}

static void locate_settings(Ini *ini, const dictionary *values, const GArray *lines, Faults *faults)
{
    g_autofree char *section = NULL;
    for (guint i = 0; i < lines->len; i++) {
        const Position line = g_array_index(lines, Position, i);
        if (line.length > 0 && line.text[line.start] == '[' &&
            line.text[line.start + line.length - 1] == ']') {
            const Position name = trimmed(line, line.start + 1, line.start + line.length - 1);
            g_free(section);
            section = g_ascii_strdown(name.text + name.start, name.length);
        } else if (line.length > 0) {
            locate_setting(ini, values, section, line, faults);
        }
    }
}

/* The lines that are more than a comment, as an array of Position; NULL if there are too many. */
static GArray *lines_of(const Source *source, Faults *faults)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Position));
    int settings = 0;
    for (int number = 1; number <= source_lines(source); number++) {
        const Position line = without_comment(source_line(source, number));
        if (line.length > LONGEST_SETTING) {
            faults_error(faults, line, "over the limit of %d bytes a setting", LONGEST_SETTING);
            faults_help(faults, "shorten it, or begin a comment with ;");
        } else if (line.length > 0) {
            settings += line.text[line.start] != '[';
            g_array_append_val(lines, line);
        }
        if (settings > MOST_SETTINGS || lines->len > 2 * MOST_SETTINGS) {
            faults_error(faults, IN_FILE(source->path), "over the limit of %d settings",
                         MOST_SETTINGS);
            faults_help(faults, "check that it is the file you meant");
            return NULL;
        }
    }
    return g_steal_pointer(&lines);
}

Ini *ini_parse(Source *source, Faults *faults)
{
    Ini *ini = g_new(Ini, 1);
    *ini = (Ini){source, g_ptr_array_new_with_free_func(g_free),
                 g_hash_table_new(g_str_hash, g_str_equal), g_string_chunk_new(LONGEST_SETTING)};
    g_autoptr(GArray) lines = lines_of(source, faults);
    dictionary *values = lines ? parse_what_is_sound(lines, faults) : NULL;
    if (values) {
        locate_settings(ini, values, lines, faults);
        iniparser_freedict(values);
    } else if (lines) {
        faults_error(faults, IN_FILE(source->path), "cannot read it on a system without /dev/fd");
        faults_help(faults, "mount /proc on Linux, or fdescfs on BSD");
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
