#include "cli/command.h"

#include "base/suggest.h"
#include "base/text.h"
#include "entry/entry_table.h"

const Command *command_find(const Invocation *invocation, const char *word)
{
    for (const Command *command = invocation->commands; command->word; command++)
        if (g_ascii_strcasecmp(word, command->word) == 0)
            return command;
    return NULL;
}

void command_report_unknown(const Invocation *invocation, const char *word)
{
    g_autoptr(GPtrArray) words = entry_table_words();
    for (const Command *command = invocation->commands; command->word; command++)
        g_ptr_array_add(words, g_strdup(command->word));
    g_autofree char *text = encoding_decode_string(word);
    faults_error(invocation->faults, NOWHERE, "there is no command called %s", text);
    suggest_or_help(invocation->faults, text, strings_items(words),
                    "halfbound help lists them all");
}

ArmyFiles command_army_files(const Invocation *invocation, const char *as_typed)
{
    return (ArmyFiles){invocation_options(invocation, "--army"),
                       invocation_options(invocation, "--column"),
                       invocation_option(invocation, "--encoding"), as_typed, NULL};
}
