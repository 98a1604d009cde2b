#include "formats/source.h"

#include "base/text.h"
#include "os/files.h"

#include <string.h>

static gsize ending_length(const char *at)
{
    if (at[0] == '\r')
        return at[1] == '\n' ? 2 : 1;
    return at[0] == '\n';
}

static void index_lines(Source *source)
{
    g_array_set_size(source->starts, 0);
    for (const char *at = source->text->str; *at; at += ending_length(at)) {
        const guint start = (guint)(at - source->text->str);
        g_array_append_val(source->starts, start);
        at += strcspn(at, "\r\n");
    }
}

static gsize start_of(const Source *source, int line)
{
    return line > source_lines(source) ? source->text->len
                                       : g_array_index(source->starts, guint, line - 1);
}

Source *source_from_bytes(const char *path, GBytes *bytes)
{
    Source *source = g_new0(Source, 1);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    source->path = g_strdup(path);
    source->text = encoding_decode(data ? data : "", size, &source->encoding);
    source->bytes = g_bytes_ref(bytes);
    source->starts = g_array_new(FALSE, FALSE, sizeof(guint));
    index_lines(source);
    return source;
}

Source *source_from_text(const char *path, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return source_from_bytes(path, bytes);
}

Source *source_read(const char *path, Faults *faults)
{
    g_autoptr(GBytes) bytes = files_read(path, faults);
    return bytes ? source_from_bytes(path, bytes) : NULL;
}

void source_free(Source *source)
{
    g_free(source->path);
    g_string_free(source->text, TRUE);
    g_bytes_unref(source->bytes);
    g_array_unref(source->starts);
    g_free(source);
}

int source_lines(const Source *source)
{
    return (int)source->starts->len;
}

Position source_line(const Source *source, int line)
{
    const char *text = source->text->str + start_of(source, line);
    const char *end = source->text->str + start_of(source, line + 1);
    while (end > text && strchr("\r\n", end[-1]))
        end--;
    return (Position){source->path, line, text, 0, (int)(end - text)};
}

char *source_copy_line(const Source *source, int line)
{
    const Position at = source_line(source, line);
    return g_strndup(at.text, (gsize)at.length);
}

Position source_at(const Source *source, gsize offset, gsize length)
{
    int first = 1;
    for (int last = source_lines(source); first < last;) {
        const int middle = first + (last - first + 1) / 2;
        if (start_of(source, middle) <= offset)
            first = middle;
        else
            last = middle - 1;
    }
    Position at = source_line(source, first);
    at.start = MIN((int)(offset - start_of(source, first)), at.length);
    at.length = MIN((int)length, at.length - at.start);
    return at;
}

void source_replace_lines(Source *source, int line, const char *const *lines)
{
    const gsize start = start_of(source, line);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; lines[i]; i++, line++) {
        const Position old = source_line(source, line);
        const char *end = old.text + old.length;
        g_string_append_len(g_string_append(text, lines[i]), end, (gssize)ending_length(end));
    }
    g_string_erase(source->text, (gssize)start, (gssize)(start_of(source, line) - start));
    g_string_insert(source->text, (gssize)start, text->str);
    index_lines(source);
}

void source_replace_line(Source *source, int line, const char *text)
{
    source_replace_lines(source, line, NAMES(text));
}

void source_insert_lines(Source *source, int line, const char *const *lines)
{
    const char *first_end = source->text->str + source_line(source, 1).length;
    g_autofree char *ending =
        g_strndup(*first_end ? first_end : "\n", MAX(ending_length(first_end), 1));
    const gsize start = start_of(source, line);
    const bool unended = start > 0 && !strchr("\r\n", source->text->str[start - 1]);

    g_autoptr(GString) added = g_string_new(unended ? ending : "");
    for (int i = 0; lines[i]; i++)
        g_string_append(g_string_append(added, lines[i]), ending);
    g_string_insert(source->text, (gssize)start, added->str);
    index_lines(source);
}

bool source_save(Source *source, Faults *faults)
{
    g_autoptr(GBytes) bytes = encoding_encode(source->text, source->encoding);
    const bool widened = !bytes;
    if (widened) {
        source->encoding = (Encoding){.charset = CHARSET_UTF8, .marked = true};
        bytes = encoding_encode(source->text, source->encoding);
    }
    if (g_bytes_get_size(bytes) > FILE_MOST_BYTES) {
        faults_error(faults, IN_FILE(source->path), "it would pass the limit of %d MB a file",
                     FILE_MOST_MEGABYTES);
        faults_help(faults, "nothing was changed: carry on in a new game");
        return false;
    }
    if (!files_write(source->path, bytes, source->bytes, faults))
        return false;
    if (widened)
        faults_warn(faults, IN_FILE(source->path),
                    "now saved as UTF-8, because Windows-1252 lacks some of these letters");
    g_bytes_unref(source->bytes);
    source->bytes = g_steal_pointer(&bytes);
    return true;
}
