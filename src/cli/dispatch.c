#include "cli/shell.h"

#include "base/suggest.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/commands.h"
#include "entry/entry_table.h"
#include "os/progress.h"
#include "os/terminal.h"

#include <string.h>

/* The words of the command line that are still to be read. */
typedef struct {
    char **next;
    bool options_ended;
    bool wants_help;
    bool wants_version;
} ArgumentReader;

static const char *const FOLDER_OPTION[] = {"-C", NULL};
static const char *const REPEATABLE[] = {"--army", "--column", "--map", "--rules", "--font", NULL};
/* Options whose value is a count, and 1 if it is left out. */
static const char *const COUNTS[] = {"--last", NULL};

/* A negative number is a slip in an entry's words, not an option. */
static bool looks_like_option(const char *word)
{
    return word[0] == '-' &&
           (g_ascii_isalpha(word[1]) || (word[1] == '-' && g_ascii_isalpha(word[2])));
}

/* Whether the words from here on are a note's text, in which a dash does not start an option. */
static bool in_free_text(const Invocation *invocation)
{
    const Command *command = invocation->word ? command_find(invocation, invocation->word) : NULL;
    const bool corrects = command && command->takes == ARGUMENTS_LINE_AND_ENTRY;
    const char *word = corrects ? invocation_argument(invocation, 1) : invocation->word;
    return word && entry_table_takes_text(word);
}

/* The entry of `known` that the word gives, as in --paper a4 or --paper=a4; or NULL. */
static const char *match_option(const char *word, const char *const *known)
{
    for (int i = 0; known && known[i]; i++)
        if (g_str_has_prefix(word, known[i]) && strchr("=", word[strlen(known[i])]))
            return known[i];
    return NULL;
}

static bool read_value(Invocation *invocation, ArgumentReader *reader, const char *word,
                       const char *name)
{
    const char *value = word[strlen(name)] == '=' ? word + strlen(name) + 1 : *reader->next;
    if (text_index(word, COUNTS) >= 0 && !(value && g_ascii_isdigit(value[*value == '-'])))
        value = "1";
    if (!value || !*value) {
        faults_error(invocation->faults, NOWHERE, "%s needs a value after it", name);
        faults_help(invocation->faults, "halfbound help %s shows how",
                    invocation->word ? invocation->word : "");
        return false;
    }
    reader->next += value == *reader->next;
    if (invocation_option(invocation, name) && text_index(name, REPEATABLE) < 0) {
        faults_error(invocation->faults, NOWHERE, "%s is given twice", name);
        faults_help(invocation->faults, "give it once");
        return false;
    }
    invocation_add_option(invocation, name, value);
    return true;
}

static void report_unknown_option(Invocation *invocation, const Command *command, const char *word)
{
    g_autoptr(GPtrArray) known = strings_new();
    for (int i = 0; command && command->options && command->options[i]; i++)
        g_ptr_array_add(known, g_strdup(command->options[i]));
    for (int i = 0; command && command->flags && command->flags[i]; i++)
        g_ptr_array_add(known, g_strdup(command->flags[i]));
    g_ptr_array_add(known, g_strdup("--json"));
    g_ptr_array_add(known, g_strdup("--reveal"));
    g_ptr_array_add(known, g_strdup("-C"));
    g_autofree char *text = encoding_decode_string(word);
    faults_error(invocation->faults, NOWHERE, "there is no option %s here", text);
    suggest_help(invocation->faults, text, strings_items(known));
}

/* Sets the flag if the word is an option with no value. Within a note only --json counts. */
static bool read_flag(Invocation *invocation, ArgumentReader *reader, const char *word)
{
    const bool in_note = in_free_text(invocation) && invocation->arguments->len > 0;
    bool *flag = NULL;
    if (strcmp(word, "--json") == 0)
        flag = &invocation->json;
    else if (!in_note && strcmp(word, "--reveal") == 0)
        flag = &invocation->reveal;
    else if (!in_note && strcmp(word, "--") == 0)
        flag = &reader->options_ended;
    else if (!in_note && (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0))
        flag = &reader->wants_help;
    else if (!invocation->word && strcmp(word, "--version") == 0)
        flag = &reader->wants_version;
    if (flag)
        *flag = true;
    return flag != NULL;
}

static bool read_word(Invocation *invocation, ArgumentReader *reader)
{
    const char *word = *reader->next++;
    const Command *command = invocation->word ? command_find(invocation, invocation->word) : NULL;
    if (!reader->options_ended) {
        const char *name = match_option(word, FOLDER_OPTION);
        if (!name && command)
            name = match_option(word, command->options);
        if (name)
            return read_value(invocation, reader, word, name);
        const int flag = command ? text_index(word, command->flags) : -1;
        if (flag >= 0) {
            invocation_add_option(invocation, command->flags[flag], word);
            return true;
        }
        if (read_flag(invocation, reader, word))
            return true;
        if (!in_free_text(invocation) && looks_like_option(word)) {
            report_unknown_option(invocation, command, word);
            return false;
        }
    }
    if (invocation->word)
        g_ptr_array_add(invocation->arguments, (char *)word);
    else if (command_find(invocation, word) || entry_table_find(word))
        invocation->word = word;
    else
        command_report_unknown(invocation, word);
    return invocation->word != NULL;
}

static bool is_allowed(Invocation *invocation)
{
    const Command *command = invocation->word ? command_find(invocation, invocation->word) : NULL;
    const char *barred = invocation_option(invocation, "-C") ? "-C"
                         : invocation->reveal                ? "--reveal"
                         : command && !command->on_screen    ? command->word
                                                             : NULL;
    if (!invocation->remote || !barred)
        return true;
    faults_error(invocation->faults, NOWHERE, "%s is not for the screen", barred);
    faults_help(invocation->faults, "give it on the command line");
    return false;
}

static bool has_its_arguments(Invocation *invocation, const Command *command)
{
    const int count = (int)invocation->arguments->len;
    if (count >= command->least && count <= command->most)
        return true;
    g_autoptr(Source) line = invocation_line(invocation);
    Position at = source_at(line, line->text->len, 0);
    g_autofree char *spare = count > command->most
                                 ? invocation_value(invocation, line, (guint)command->most, &at)
                                 : NULL;
    if (spare)
        faults_error(invocation->faults, at, "%s has no use for \"%s\"", command->word, spare);
    else
        faults_error(invocation->faults, at, "%s needs more than that", command->word);
    if (command->most == 0)
        faults_help(invocation->faults, "give %s alone", command->word);
    else
        faults_help(invocation->faults, "write %s, as in: %s", command->usage, command->example);
    return false;
}

ExitStatus dispatch_command(Invocation *invocation, char **words)
{
    ArgumentReader reader = {.next = words};
    while (*reader.next)
        if (!read_word(invocation, &reader))
            return EXIT_USAGE;
    if (!is_allowed(invocation))
        return EXIT_REFUSED;
    if (invocation_option(invocation, "-C"))
        invocation->folder = invocation_option(invocation, "-C");
    if (reader.wants_version)
        return command_version(invocation) ? EXIT_DONE : EXIT_REFUSED;
    if (reader.wants_help || !invocation->word) {
        g_ptr_array_set_size(invocation->arguments, 0);
        if (invocation->word)
            g_ptr_array_add(invocation->arguments, (char *)invocation->word);
        invocation->word = "help";
    }
    if (terminal_is_smart(stderr))
        invocation->progress = progress_begin(stderr, G_USEC_PER_SEC);
    const Command *command = command_find(invocation, invocation->word);
    const bool done = command ? has_its_arguments(invocation, command) && command->run(invocation)
                              : command_entry(invocation);
    return done ? EXIT_DONE : EXIT_REFUSED;
}
