#include "cli/shell.h"

#include "base/text.h"
#include "cli/command.h"
#include "cli/commands.h"
#include "entry/entry_table.h"
#include "entry/general/general_entries.h"
#include "formats/words.h"
#include "os/line_editor.h"
#include "os/progress.h"
#include "view/prose/reminders.h"

#include <string.h>

typedef struct {
    Invocation *invocation;
    char *words;              /* the prompt's text */
    char *journal;            /* a checksum of the journal as it was last seen */
    const EntryKind *awaited; /* that dice alone are for; or NULL */
} Prompt;

/* Brings the prompt up to date, and says whether the journal is as it was last seen. The game's
 * faults are left for the next line to tell. */
static bool refresh_prompt(Prompt *prompt)
{
    g_autoptr(Faults) ignored = faults_new();
    g_autoptr(Game) game =
        game_open(prompt->invocation->folder, GAME_READ, prompt->invocation->data, ignored);
    g_autoptr(State) state = game ? game_replay(game, WHOLE_JOURNAL, ignored) : NULL;
    g_autofree char *moment = state ? reminders_moment(state) : g_strdup("halfbound");
    g_autofree char *seen = prompt->journal;
    g_free(prompt->words);
    prompt->awaited = state ? general_entries_awaited(state) : NULL;
    prompt->words = prompt->awaited ? g_strdup_printf("%s, %s> ", moment, prompt->awaited->word)
                                    : g_strconcat(moment, "> ", NULL);
    prompt->journal =
        game ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, game->journal->bytes) : NULL;
    return g_strcmp0(seen, prompt->journal) == 0;
}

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

static void begin_line(Invocation *invocation, const Invocation *outer)
{
    invocation_init(invocation, outer->program, outer->commands);
    invocation->folder = outer->folder;
    invocation->json = outer->json;
    invocation->reveal = outer->reveal;
}

/* False if the player drops the entry. */
static bool ask_for_pending_die(LineEditor *editor, DieQuestions *questions)
{
    g_autofree char *question = g_strconcat(questions->pending, ": ", NULL);
    for (;;) {
        g_autofree char *bytes = line_editor_ask(editor, question);
        g_autofree char *answer = bytes ? invocation_clean(bytes) : NULL;
        if (!answer) {
            fputs("\nThat entry is dropped; quit ends.\n", stderr);
            return false;
        }
        if (die_questions_accept(questions, answer)) {
            die_questions_answer(questions, answer);
            return true;
        }
        fprintf(stderr, "Give 1 to %d%s. Enter alone has it rolled, and Ctrl-C drops the entry.\n",
                questions->faces, questions->faces == D100 ? ", p or f" : "");
    }
}

static void take_entry(const Invocation *outer, LineEditor *editor, const Source *line)
{
    g_auto(DieQuestions) questions = die_questions_new();
    do {
        Invocation invocation;
        begin_line(&invocation, outer);
        invocation.questions = &questions;
        command_enter_lines(&invocation, line);
        if (!questions.pending)
            invocation_flush(&invocation);
        invocation_clear(&invocation);
    } while (questions.pending && ask_for_pending_die(editor, &questions));
}

static void take_command(const Invocation *outer, const Command *command, const Source *line)
{
    Invocation invocation;
    begin_line(&invocation, outer);
    g_autoptr(GPtrArray) words = split_command(source_line(line, 1), command, invocation.faults);
    if (words)
        dispatch_command(&invocation, (char **)words->pdata);
    if (invocation.wants_prompt)
        g_string_append(invocation.out, "You are at the prompt already.\n");
    invocation_flush(&invocation);
    invocation_clear(&invocation);
}

static void take_line(const Invocation *outer, LineEditor *editor, const char *text)
{
    g_autoptr(Source) line = source_from_text("the prompt", text);
    g_autofree char *first = g_strndup(text, strcspn(text, " "));
    const Command *command = command_find(outer, first);
    const bool is_entry =
        !command || (entry_table_find(first) && text[strlen(first)] && !strstr(text, " --"));
    if (!is_entry)
        take_command(outer, command, line);
    else if (!words_none(source_line(line, 1)))
        take_entry(outer, editor, line);
}

/* Runs one typed line. False if the player quits. */
static bool take_typed(void *context, LineEditor *editor, const char *bytes)
{
    Prompt *prompt = context;
    g_autofree char *typed = invocation_clean(bytes);
    const char *text = g_str_has_prefix(typed, "halfbound ") ? typed + strlen("halfbound ") : typed;
    if (text_index(text, NAMES("quit", "exit")) >= 0)
        return false;
    if (!refresh_prompt(prompt))
        fprintf(stderr,
                "The journal was changed from outside meanwhile. This line is taken at %s\n",
                prompt->words);
    g_autofree char *line = prompt->awaited && g_ascii_isdigit(*text)
                                ? g_strjoin(" ", prompt->awaited->word, text, NULL)
                                : g_strdup(text);
    take_line(prompt->invocation, editor, line);
    refresh_prompt(prompt);
    return true;
}

static char *prompt_words(void *prompt)
{
    return ((Prompt *)prompt)->words;
}

static GPtrArray *complete(void *prompt, const char *bytes, char **stem)
{
    g_autofree char *line = encoding_decode_string(bytes);
    const char *start = NULL;
    GPtrArray *choices = complete_line(((Prompt *)prompt)->invocation, line, &start);
    *stem = g_strdup(start);
    return choices;
}

bool prompt_run(Invocation *invocation)
{
    g_autoptr(Game) game = invocation_open(invocation, GAME_READ);
    if (!game || !line_editor_load(invocation->faults))
        return false;
    progress_end(&invocation->progress);
    fputs("Give one entry or command a line. Each is saved at once. Tab completes; quit ends.\n"
          "A first letter is enough for opportunity, fire, barrage, melee and admin, and for\n"
          "deploy, volley, shoot and charge. If the prompt names an entry, its dice are enough.\n"
          "A die that you leave out is asked for, and Enter alone has it rolled.\n",
          stderr);

    Prompt prompt = {.invocation = invocation};
    refresh_prompt(&prompt);
    line_editor_run(&(LineHandler){prompt_words, complete, take_typed, &prompt});
    g_free(prompt.words);
    g_free(prompt.journal);
    return true;
}
