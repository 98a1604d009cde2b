#include "cli/shell.h"

/* Lines that begin with spaces are a table, and are kept as they stand. */
static void append_text(GString *out, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_autoptr(GString) line = g_string_new(lines[i]);
        g_string_replace(line, "\\", "\\e", 0);
        g_string_replace(line, "-", "\\-", 0);
        g_string_replace(line, "'", "\\(aq", 0);
        g_string_append_printf(out, *line->str == ' ' ? ".nf\n\\&%s\n.fi\n" : "\\&%s\n", line->str);
    }
}

static void append_topics(GString *out, const char *heading, const json_t *topics)
{
    g_string_append_printf(out, ".SH %s\n", heading);
    FOR_EACH_JSON (topic, topics) {
        g_autofree char *words =
            g_strdup_printf("%s.\n%s", tree_text(topic, "summary"), tree_text(topic, "details"));
        g_autofree char *example =
            g_strconcat("Example: halfbound ", tree_text(topic, "example"), NULL);
        append_text(g_string_append(out, ".TP 4\n.B\n"), tree_text(topic, "usage"));
        append_text(out, words);
        append_text(g_string_append(out, ".br\n"), example);
    }
}

void manual_append_page(GString *out, const json_t *topics, const char *dice)
{
    g_string_append(
        out, ".TH HALFBOUND 1 \"\" \"Halfbound " HALFBOUND_VERSION "\"\n.ad l\n.nh\n"
             ".SH NAME\nhalfbound \\- a clerk for solo tabletop wargamers\n"
             ".SH SYNOPSIS\n.B halfbound\n[\\-C FOLDER] [\\-\\-json] COMMAND|ENTRY [WORD]...\n"
             ".SH DESCRIPTION\n");
    append_text(out, "A game is a folder. An entry says what happened at the table, and is added "
                     "to its journal.\n"
                     "A command does anything else. Both work on the current folder, or on -C "
                     "FOLDER, and with --json both answer for scripts.");
    append_topics(out, "COMMANDS", json_object_get(topics, "commands"));
    append_topics(out, "ENTRIES", json_object_get(topics, "entries"));
    append_text(g_string_append(out, ".SH DICE\n"), dice);
    append_text(g_string_append(out, ".SH EXIT STATUS\n"),
                "0 when done, even with warnings; 1 when refused or failed; 2 for an unknown "
                "command or option.");
    append_text(g_string_append(out, ".SH ENVIRONMENT\n"),
                "NO_COLOR turns colour off. LC_ALL, LC_PAPER or LANG decides the "
                "paper.\nHALFBOUND_DATA names the folder of scenarios and forms.");
    append_text(g_string_append(out, ".SH SEE ALSO\n"),
                "The manual in share/doc/halfbound, beginning with README.md.");
}

/* The program is asked each time, so that the game's own ids complete too. */
void manual_append_completion(GString *out)
{
    g_string_append(
        out,
        "# Bash completion for halfbound.\n"
        "_halfbound() {\n"
        "    local word\n"
        "    COMPREPLY=()\n"
        "    while IFS= read -r word; do COMPREPLY+=(\"$word\"); done < <(\"$1\" help --complete "
        "\"${COMP_LINE:0:COMP_POINT}\" 2>/dev/null)\n"
        "    if [[ ${COMPREPLY[0]-} == *= ]]; then compopt -o nospace 2>/dev/null; fi\n"
        "}\n"
        "complete -o default -F _halfbound halfbound\n");
}
