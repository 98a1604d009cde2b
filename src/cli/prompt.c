#include "cli/shell.h"

#include "base/text.h"
#include "entry/general/general_entries.h"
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

/* False if the player drops the entry. */
static bool ask_for_pending_die(LineEditor *editor, DieQuestions *questions)
{
    const DieQuestion *pending = die_questions_at(questions, questions->used);
    g_autofree char *question = g_strconcat(pending->text, ": ", NULL);
    for (;;) {
        g_autofree char *bytes = line_editor_ask(editor, question);
        g_autofree char *answer = bytes ? invocation_clean(bytes) : NULL;
        if (!answer) {
            fputs("\nThat entry is dropped; quit ends.\n", stderr);
            return false;
        }
        if (!*answer || die_question_accepts(pending, answer)) {
            die_questions_answer(questions, *answer ? answer : "r");
            return true;
        }
        fprintf(stderr, "Give 1 to %d%s. Enter alone has it rolled, and Ctrl-C drops the entry.\n",
                pending->faces, pending->faces == D100 ? ", p or f" : "");
    }
}

static void take_line(const Invocation *outer, LineEditor *editor, const char *text)
{
    g_auto(DieQuestions) questions = die_questions_new();
    do {
        Invocation invocation;
        invocation_init(&invocation, outer->program, outer->commands);
        invocation.folder = outer->folder;
        invocation.json = outer->json;
        invocation.reveal = outer->reveal;
        invocation.questions = &questions;
        typed_line_run(&invocation, "the prompt", text);
        if (invocation.wants_prompt)
            g_string_append(invocation.out, "You are at the prompt already.\n");
        if (!questions.pending)
            invocation_flush(&invocation);
        invocation_clear(&invocation);
    } while (questions.pending && ask_for_pending_die(editor, &questions));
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
