#include "os/terminal.h"

#include <glib.h>
#include <unistd.h>

/* Colour is only emphasis: no meaning is lost without it. */
static const struct {
    const char *pattern;
    const char *code;
} COLOURS[] = {
    {"\\b(FAIL|LOSES|DESTROYED|BROKEN|STRAINED|DISBANDED)\\b|(?<=: )error(?=:)", "1;31"},
    {"\\b(ARRIVING|SHAKEN|NOW|CONTACT)\\b|^Due:|(?<=: )warning(?=:)", "1;33"},
    {"(?<=  )(pass|wins)\\b", "32"},
    {"^(Score|Pencil|Markers|Next|help):", "1"},
};

bool terminal_is_smart(FILE *stream)
{
    return isatty(fileno(stream)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool terminal_put(const char *text, FILE *stream)
{
    const char *refused = g_getenv("NO_COLOR");
    if (!terminal_is_smart(stream) || (refused && *refused))
        return fputs(text, stream) != EOF;
    g_autofree char *coloured = g_strdup(text);
    for (size_t i = 0; i < G_N_ELEMENTS(COLOURS); i++) {
        g_autoptr(GRegex) words = g_regex_new(COLOURS[i].pattern, G_REGEX_MULTILINE, 0, NULL);
        g_autofree char *replacement = g_strdup_printf("\033[%sm\\0\033[0m", COLOURS[i].code);
        g_autofree char *before = g_steal_pointer(&coloured);
        coloured = g_regex_replace(words, before, -1, 0, replacement, 0, NULL);
        coloured = coloured ? coloured : g_steal_pointer(&before);
    }
    return fputs(coloured, stream) != EOF;
}

bool terminal_is_input(void)
{
    return isatty(STDIN_FILENO);
}

char *terminal_ask(const char *prompt)
{
    if (terminal_is_input())
        fputs(prompt, stderr);
    char *bytes = NULL;
    size_t size = 0;
    char *line = getline(&bytes, &size, stdin) < 0 ? NULL : g_strdup(bytes);
    free(bytes);
    return line;
}
