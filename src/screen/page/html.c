#include "screen/page/html.h"

#include "base/each.h"
#include "base/text.h"

#include <string.h>

/* A test's sum, and a morale that has not fallen. The dice's rows and the sheet show those. */
#define UNNEEDED "^\\d+( [-+].* = -?\\d+)?$|^morale \\d+$"

static const char *const LOOKS[] = {[BUTTON_PLAIN] = "",
                                    [BUTTON_MAIN] = " class=\"main\"",
                                    [BUTTON_CHOSEN] = " aria-current=\"true\""};

void html_add(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

void html_add_show(GString *out, Visit visit)
{
    g_autofree char *query = visit_query(visit);
    html_add(out, " data-show=\"%s\"", query);
}

void html_add_enter(GString *out, const char *line, Visit then)
{
    g_autofree char *query = visit_query(then);
    html_add(out, " data-enter=\"%s\" data-then=\"%s\"", line, query);
}

void html_add_show_button(GString *out, ButtonLook look, const char *label, Visit visit)
{
    g_string_append_printf(out, "<button type=\"button\"%s", LOOKS[look]);
    html_add_show(out, visit);
    html_add(out, ">%s</button>", label);
}

void html_add_enter_button(GString *out, ButtonLook look, const char *label, const char *line,
                           Visit then)
{
    g_string_append_printf(out, "<button type=\"button\"%s", LOOKS[look]);
    html_add_enter(out, line, then);
    html_add(out, ">%s</button>", label);
}

/* The terminal's words in capitals, such as FAIL, are the ones to catch the eye. */
static void add_cell(GString *out, const char *text)
{
    g_auto(GStrv) parts = g_regex_split_simple("\\b([A-Z]{4,}|SET UP)\\b", text, 0, 0);
    g_string_append(out, "<span>");
    for (int i = 0; parts[i]; i++)
        html_add(out, i % 2 ? "<b>%s</b>" : "%s", parts[i]);
    g_string_append(out, "</span> ");
}

void html_add_answer(GString *out, const char *text)
{
    /* An indented line goes on from the one above, unless that has ended its sentence. */
    g_autoptr(GRegex) wrap = g_regex_new("(?<![.:\\n])\\n +", 0, 0, NULL);
    g_autofree char *joined = g_regex_replace_literal(wrap, text, -1, 0, " ", 0, NULL);
    g_auto(GStrv) lines = g_strsplit(joined, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) cells = g_regex_split_simple(" {2,}", g_strstrip(lines[i]), 0, 0);
        if (!*lines[i])
            continue;
        g_string_append(out, "<p>");
        for (int cell = 0; cells[cell]; cell++)
            if (cell == 0 || !text_matches(UNNEEDED, cells[cell]))
                add_cell(out, cells[cell]);
        g_string_append(out, "</p>");
    }
}

static void add_fault(GString *out, const Fault *fault)
{
    g_autofree char *file = fault->file ? g_filename_display_basename(fault->file) : NULL;
    html_add(out, "<div class=\"%s\" role=\"alert\"><p><b>",
             fault->severity == SEVERITY_ERROR ? "refusal" : "warning");
    if (file && strchr(file, '.'))
        html_add(out, fault->line > 0 ? "%s, line %d: " : "%s: ", file, fault->line);
    html_add(out, "%s</b></p>", fault->message);
    if (fault->excerpt)
        html_add(out, "<p><code>%s</code></p>", fault->excerpt);
    if (fault->help)
        html_add(out, "<p>%s</p>", fault->help);
    g_string_append(out, "</div>");
}

void html_add_faults(GString *out, const Faults *faults, Severity severity)
{
    enum { SHOWN = 3 };
    int count = 0;
    FOR_EACH (const Fault, fault, faults->list)
        if (fault->severity == severity && count++ < SHOWN)
            add_fault(out, fault);
}
