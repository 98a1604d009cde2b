#include "cli/shell.h"

#include "base/text.h"
#include "cli/commands.h"
#include "entry/entry_table.h"
#include "formats/words.h"

#include <string.h>

/* Gives the entry after odds, amend or insert its full word, if it has only its letter. A capital
 * is left alone, since after amend it may be an id. */
static void spell_out_entry(GPtrArray *arguments, const Command *command)
{
    const guint place = command->takes == ARGUMENTS_LINE_AND_ENTRY ? 2 : 1;
    if ((command->takes != ARGUMENTS_LINE_AND_ENTRY && command->takes != ARGUMENTS_ENTRY) ||
        arguments->len <= place)
        return;
    char *text = arguments->pdata[place];
    const EntryKind *kind = g_ascii_islower(text[0]) && (!text[1] || text[1] == ' ')
                                ? entry_table_find_short((char[]){text[0], '\0'})
                                : NULL;
    if (kind) {
        arguments->pdata[place] = g_strconcat(kind->word, text + 1, NULL);
        g_free(text);
    }
}

/* Splits a line into arguments as a shell would, but keeps the entry of amend or insert whole. */
static GPtrArray *split_command(Position line, const Command *command, Faults *faults)
{
    const bool corrects = command->takes == ARGUMENTS_LINE_AND_ENTRY;
    g_auto(Words) words;
    words_init(&words, line);
    if (!words_split(&words, corrects ? 2 : G_MAXUINT, faults))
        return NULL;
    GPtrArray *arguments = strings_new();
    for (guint i = 0; i < words.list->len; i++)
        g_ptr_array_add(arguments, g_strdup(g_array_index(words.list, Word, i).text));
    if (corrects && words.rest.length > 0)
        g_ptr_array_add(arguments,
                        g_strndup(words.rest.text + words.rest.start, (gsize)words.rest.length));
    spell_out_entry(arguments, command);
    return arguments;
}

bool typed_line_run(Invocation *invocation, const char *from, const char *text)
{
    g_autoptr(Source) line = source_from_text(from, text);
    g_autofree char *first = g_strndup(text, strcspn(text, " "));
    const Command *command = command_find(invocation, first);
    if (!command || (entry_table_find(first) && text[strlen(first)] && !strstr(text, " --")))
        return words_none(source_line(line, 1)) || command_enter_lines(invocation, line);
    g_autoptr(GPtrArray) words = split_command(source_line(line, 1), command, invocation->faults);
    const bool done = words && dispatch_command(invocation, (char **)words->pdata) == EXIT_DONE;
    /* These point into the words. */
    invocation->word = NULL;
    g_ptr_array_set_size(invocation->arguments, 0);
    return done;
}
