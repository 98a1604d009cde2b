/* From the words of a command line to the command that they ask for. */
#include "cli/commands.h"

#include "cli/terminal.h"
#include "game/entries.h"
#include "text/plain.h"
#include "text/progress.h"
#include "text/suggest.h"

#include <string.h>

/* The words of the command line that are still to be read. */
typedef struct {
    char **next;
    bool options_ended;
    bool wants_help;
    bool wants_version;
} Reading;

static const char *const FOLDER_OPTION[] = {"-C", NULL};
static const char *const REPEATABLE[] = {"--army", "--column", "--font", NULL};

/* A negative number is a slip in an entry's words, not an option. */
static bool looks_like_option(const char *word)
{
    return word[0] == '-' &&
           (g_ascii_isalpha(word[1]) || (word[1] == '-' && g_ascii_isalpha(word[2])));
}

/* Whether the words from here on are a note's own, where a dash is just a dash. */
static bool in_free_text(const Call *call)
{
    const Command *command = call->word ? commands_find(call->word) : NULL;
    const bool corrects =
        command && (command->run == command_amend || command->run == command_insert);
    const char *word = corrects ? call_argument(call, 1) : call->word;
    return word && entries_take_text(word);
}

/* The entry of `known` that the word gives, as in --paper a4 or --paper=a4; or NULL. */
static const char *match_option(const char *word, const char *const *known)
{
    for (int i = 0; known && known[i]; i++)
        if (g_str_has_prefix(word, known[i]) && strchr("=", word[strlen(known[i])]))
            return known[i];
    return NULL;
}

static bool read_value(Call *call, Reading *reading, const char *word, const char *name)
{
    const char *value = word[strlen(name)] == '=' ? word + strlen(name) + 1 : *reading->next;
    if (!value || !*value) {
        faults_error(call->faults, NOWHERE, "%s needs a value after it", name);
        faults_help(call->faults, "halfbound help %s shows how", call->word ? call->word : "");
        return false;
    }
    reading->next += value == *reading->next;
    if (call_option(call, name) && plain_index(name, REPEATABLE) < 0) {
        faults_error(call->faults, NOWHERE, "%s is given twice", name);
        faults_help(call->faults, "give it once");
        return false;
    }
    call_add_option(call, name, value);
    return true;
}

static void report_unknown_option(Call *call, const Command *command, const char *word)
{
    g_autoptr(GPtrArray) known = plain_strings();
    for (int i = 0; command && command->options && command->options[i]; i++)
        g_ptr_array_add(known, g_strdup(command->options[i]));
    for (int i = 0; command && command->flags && command->flags[i]; i++)
        g_ptr_array_add(known, g_strdup(command->flags[i]));
    g_ptr_array_add(known, g_strdup("--json"));
    g_ptr_array_add(known, g_strdup("-C"));
    g_autofree char *text = encoding_decode_string(word);
    faults_error(call->faults, NOWHERE, "there is no option %s here", text);
    suggest_help(call->faults, text, plain_items(known));
}

/* Whether the word is an option that takes no value. Within a note only --json is. */
static bool read_flag(Call *call, Reading *reading, const char *word)
{
    const bool in_note = in_free_text(call) && call->arguments->len > 0;
    bool *flag = NULL;
    if (strcmp(word, "--json") == 0)
        flag = &call->json;
    else if (!in_note && strcmp(word, "--") == 0)
        flag = &reading->options_ended;
    else if (!in_note && (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0))
        flag = &reading->wants_help;
    else if (!call->word && strcmp(word, "--version") == 0)
        flag = &reading->wants_version;
    if (flag)
        *flag = true;
    return flag != NULL;
}

static bool read_word(Call *call, Reading *reading)
{
    const char *word = *reading->next++;
    const Command *command = call->word ? commands_find(call->word) : NULL;
    if (!reading->options_ended) {
        const char *name = match_option(word, FOLDER_OPTION);
        if (!name && command)
            name = match_option(word, command->options);
        if (name)
            return read_value(call, reading, word, name);
        const int flag = command ? plain_index(word, command->flags) : -1;
        if (flag >= 0) {
            call_add_option(call, command->flags[flag], word);
            return true;
        }
        if (read_flag(call, reading, word))
            return true;
        if (!in_free_text(call) && looks_like_option(word)) {
            report_unknown_option(call, command, word);
            return false;
        }
    }
    if (call->word)
        g_ptr_array_add(call->arguments, (char *)word);
    else if (commands_find(word) || entries_find(word))
        call->word = word;
    else
        commands_report_unknown(word, call->faults);
    return call->word != NULL;
}

static bool has_its_arguments(Call *call, const Command *command)
{
    const int count = (int)call->arguments->len;
    if (count >= command->least && count <= command->most)
        return true;
    g_autoptr(Source) line = call_line(call);
    Position at = source_at(line, line->text->len, 0);
    g_autofree char *spare =
        count > command->most ? call_value(call, line, (guint)command->most, &at) : NULL;
    if (spare)
        faults_error(call->faults, at, "%s has no use for \"%s\"", command->word, spare);
    else
        faults_error(call->faults, at, "%s needs more than that", command->word);
    if (command->most == 0)
        faults_help(call->faults, "give %s alone", command->word);
    else
        faults_help(call->faults, "write %s, as in: %s", command->usage, command->example);
    return false;
}

ExitStatus commands_dispatch(Call *call, char **words)
{
    Reading reading = {.next = words};
    while (*reading.next)
        if (!read_word(call, &reading))
            return EXIT_USAGE;
    if (call_option(call, "-C"))
        call->folder = call_option(call, "-C");
    if (reading.wants_version)
        return command_version(call) ? EXIT_DONE : EXIT_REFUSED;
    if (reading.wants_help || !call->word) {
        g_ptr_array_set_size(call->arguments, 0);
        if (call->word)
            g_ptr_array_add(call->arguments, (char *)call->word);
        call->word = "help";
    }
    if (terminal_is_smart(stderr))
        progress_begin(stderr, G_USEC_PER_SEC);
    const Command *command = commands_find(call->word);
    const bool done =
        command ? has_its_arguments(call, command) && command->run(call) : command_entry(call);
    return done ? EXIT_DONE : EXIT_REFUSED;
}
