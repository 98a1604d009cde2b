#include "base/faults.h"

#include "base/scramble.h"
#include "base/text.h"

#include <string.h>

enum {
    MOST_KEPT = 10000,
    EXCERPT_LEAD = 70, /* characters shown before the fault, on a long line */
    EXCERPT_TAIL = 90,
    MESSAGE_MOST = 1000, /* a message quotes the player's word, which may be huge */
};

static void fault_free(gpointer data)
{
    Fault *fault = data;
    g_free(fault->file);
    g_free(fault->excerpt);
    g_free(fault->message);
    g_free(fault->help);
    g_free(fault);
}

Faults *faults_new(void)
{
    Faults *faults = g_new0(Faults, 1);
    faults->list = g_ptr_array_new_with_free_func(fault_free);
    return faults;
}

void faults_free(Faults *faults)
{
    g_ptr_array_unref(faults->list);
    g_free(faults);
}

static void quote_line(Fault *fault, Position at)
{
    fault->column = (int)g_utf8_strlen(at.text, at.start) + 1;
    const int hidden = MAX(fault->column - 1 - EXCERPT_LEAD, 0);
    const char *from = at.text + at.start;
    const char *to = from + at.length;
    const char *next = g_utf8_offset_to_pointer(at.text, hidden);
    GString *excerpt = g_string_new(hidden > 0 ? "..." : "");
    fault->indent = (int)excerpt->len;
    for (int tail = 0; !strchr("\r\n", *next); next = g_utf8_next_char(next)) {
        if (next >= from && ++tail > EXCERPT_TAIL) {
            g_string_append(excerpt, "...");
            break;
        }
        const gunichar c = g_utf8_get_char(next);
        const gsize before = excerpt->len;
        g_string_append_unichar(excerpt, g_unichar_iscntrl(c) ? ' ' : c);
        if (next < to)
            *(next < from ? &fault->indent : &fault->underline) +=
                text_width(excerpt->str + before);
    }
    fault->underline = MAX(fault->underline, 1);
    fault->excerpt = g_string_free(excerpt, FALSE);
}

/* Paths come from outside and need not be UTF-8. */
static char *printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *shown = scramble_abridge(valid);
    g_autofree char *clean = text_clean(shown);
    if (g_utf8_strlen(clean, -1) <= MESSAGE_MOST)
        return g_steal_pointer(&clean);
    g_autofree char *head = g_utf8_substring(clean, 0, MESSAGE_MOST / 2);
    const char *tail = g_utf8_offset_to_pointer(clean + strlen(clean), -MESSAGE_MOST / 2);
    return g_strconcat(head, "...", tail, NULL);
}

void faults_add(Faults *faults, Severity severity, Position at, const char *format, ...)
{
    faults->latest = NULL;
    if (severity == SEVERITY_WARNING && faults->errors_only)
        return;
    const int count = severity == SEVERITY_ERROR ? ++faults->errors : ++faults->warnings;
    if (count > MOST_KEPT)
        return;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    Fault *fault = g_new0(Fault, 1);
    fault->severity = severity;
    fault->file = at.file ? printable(at.file) : NULL;
    fault->line = at.line;
    fault->message = printable(message);
    if (at.text) {
        g_autofree char *line =
            g_strndup(at.text, (gsize)at.start + strcspn(at.text + at.start, "\r\n"));
        scramble_mask(line);
        at.text = line;
        quote_line(fault, at);
    }
    g_ptr_array_add(faults->list, fault);
    faults->latest = fault;
}

void faults_help(Faults *faults, const char *format, ...)
{
    if (!faults->latest)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *help = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(faults->latest->help);
    faults->latest->help = printable(help);
}

char *fault_describe(const Fault *fault)
{
    GString *text = g_string_new(fault->file ? fault->file : "halfbound");
    if (fault->line > 0)
        g_string_append_printf(text, ":%d", fault->line);
    if (fault->excerpt)
        g_string_append_printf(text, ":%d", fault->column);
    g_string_append_printf(text, ": %s: %s\n",
                           fault->severity == SEVERITY_ERROR ? "error" : "warning", fault->message);
    if (fault->excerpt) {
        g_autofree char *number = g_strdup_printf("%5d", fault->line);
        g_autofree char *carets = g_strnfill((gsize)fault->underline, '^');
        g_string_append_printf(text, "%s | %s\n%*s | %*s%s\n", number, fault->excerpt,
                               (int)strlen(number), "", fault->indent, "", carets);
    }
    if (fault->help)
        g_string_append_printf(text, "help: %s\n", fault->help);
    return g_string_free(text, FALSE);
}
