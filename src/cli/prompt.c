/* `enter` on a terminal. Each line opens the game afresh, so the prompt holds nothing unsaved. */
#include "cli/commands.h"

#include "cli/complete.h"
#include "game/entries.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/progress.h"
#include "view/due.h"

#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

enum { LINES_REMEMBERED = 1000, CHOICES_SHOWN = 60 };

typedef struct {
    Call *call;
    char *words;   /* of the prompt */
    char *journal; /* a checksum of it as it was last seen */
} Prompt;

static volatile sig_atomic_t interrupted;

static void on_interrupt(G_GNUC_UNUSED int signal)
{
    interrupted = 1;
}

/* While a line is edited Ctrl-C is a key, for a signal between two reads would go unnoticed. */
static unsigned char on_cancel(G_GNUC_UNUSED EditLine *editor, G_GNUC_UNUSED int key)
{
    interrupted = 1;
    return CC_EOF;
}

static Prompt *prompt_of(EditLine *editor)
{
    void *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt;
}

static char *prompt_words(EditLine *editor)
{
    return prompt_of(editor)->words;
}

static char *common_start(const GPtrArray *choices)
{
    char *common = g_strdup(choices->pdata[0]);
    FOR_EACH (const char, choice, choices)
        while (!g_str_has_prefix(choice, common))
            *g_utf8_prev_char(common + strlen(common)) = '\0';
    return common;
}

static unsigned char on_tab(EditLine *editor, G_GNUC_UNUSED int key)
{
    const LineInfo *info = el_line(editor);
    g_autofree char *bytes = g_strndup(info->buffer, (gsize)(info->cursor - info->buffer));
    g_autofree char *line = encoding_decode_string(bytes);
    const char *stem = NULL;
    g_autoptr(GPtrArray) choices = complete_line(prompt_of(editor)->call, line, &stem);
    if (choices->len == 0)
        return CC_ERROR;
    g_autofree char *common = common_start(choices);
    if (choices->len == 1 || strlen(common) > strlen(stem)) {
        el_deletestr(editor, (int)g_utf8_strlen(stem, -1));
        el_insertstr(editor, common);
        if (choices->len == 1 && !g_str_has_suffix(common, "="))
            el_insertstr(editor, " ");
        return CC_REFRESH;
    }
    const bool more = choices->len > CHOICES_SHOWN;
    g_ptr_array_set_size(choices, (int)MIN(choices->len, CHOICES_SHOWN));
    g_autofree char *list = g_strjoinv("  ", (char **)choices->pdata);
    fprintf(stderr, "\n%s%s\n", list, more ? "  ..." : "");
    return CC_REDISPLAY;
}

/* Brings the prompt up to date, and says whether the journal is as it was last seen. The game's
 * faults are left for the next line to tell. */
static bool look_at_game(Prompt *prompt)
{
    g_autoptr(Faults) unheeded = faults_new();
    g_autoptr(Game) game = game_open(prompt->call->folder, GAME_READ, prompt->call->data, unheeded);
    g_autoptr(State) state = game ? game_replay(game, WHOLE_JOURNAL, unheeded) : NULL;
    g_autofree char *moment = state ? due_moment(state) : g_strdup("halfbound");
    g_autofree char *seen = prompt->journal;
    g_free(prompt->words);
    prompt->words = g_strconcat(moment, "> ", NULL);
    prompt->journal =
        game ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, game->journal->bytes) : NULL;
    return g_strcmp0(seen, prompt->journal) == 0;
}

/* As a shell would give them, but with the entry after amend or insert in one piece. */
static GPtrArray *split_command(Position line, const Command *command, Faults *faults)
{
    const bool corrects = command->run == command_amend || command->run == command_insert;
    g_auto(Words) words;
    words_init(&words, line);
    if (!words_split(&words, corrects ? 2 : G_MAXUINT, faults))
        return NULL;
    GPtrArray *arguments = plain_strings();
    for (guint i = 0; i < words.list->len; i++)
        g_ptr_array_add(arguments, g_strdup(g_array_index(words.list, Word, i).text));
    if (corrects && words.rest.length > 0)
        g_ptr_array_add(arguments,
                        g_strndup(words.rest.text + words.rest.start, (gsize)words.rest.length));
    return arguments;
}

static void take_line(const Call *session, const char *text)
{
    Call call;
    call_init(&call, session->program);
    call.folder = session->folder;
    call.json = session->json;
    g_autoptr(Source) line = source_from_text("the prompt", text);
    g_autofree char *first = g_strndup(text, strcspn(text, " "));
    const Command *command = commands_find(first);
    const bool is_entry =
        !command || (entries_find(first) && text[strlen(first)] && !strstr(text, " --"));
    g_autoptr(GPtrArray) words =
        is_entry ? NULL : split_command(source_line(line, 1), command, call.faults);
    if (words && words->len == 1 && command->run == command_enter)
        g_string_append(call.out, "You are at the prompt already.\n");
    else if (words)
        commands_dispatch(&call, (char **)words->pdata);
    else if (is_entry && !words_none(source_line(line, 1)))
        command_enter_lines(&call, line);
    call_flush(&call);
    call_clear(&call);
}

/* False for the end. */
static bool take_typed(Prompt *prompt, const char *bytes)
{
    g_autofree char *typed = call_clean(bytes);
    const char *text = g_str_has_prefix(typed, "halfbound ") ? typed + strlen("halfbound ") : typed;
    if (plain_index(text, NAMES("quit", "exit")) >= 0)
        return false;
    if (!look_at_game(prompt))
        fprintf(stderr,
                "The journal was changed from outside meanwhile. This line is taken at %s\n",
                prompt->words);
    take_line(prompt->call, text);
    look_at_game(prompt);
    return true;
}

/* libedit drops every letter that the locale lacks. */
static void choose_locale(void)
{
    if (!setlocale(LC_CTYPE, "") || strstr(nl_langinfo(CODESET), "ASCII") ||
        strstr(nl_langinfo(CODESET), "X3.4"))
        setlocale(LC_CTYPE, "C.UTF-8");
}

static EditLine *open_editor(Prompt *prompt, History *past)
{
    choose_locale();
    EditLine *editor = el_init("halfbound", stdin, stderr, stderr);
    el_set(editor, EL_CLIENTDATA, prompt);
    el_set(editor, EL_PROMPT, prompt_words);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_HIST, history, past);
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", on_tab); /* el_set leaks these */
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_wset(editor, EL_ADDFN, L"cancel", L"Drop the line", on_cancel);
    el_set(editor, EL_SETTY, "-d", "-intr", NULL);
    el_set(editor, EL_BIND, "^C", "cancel", NULL);
    el_source(editor, NULL);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    return editor;
}

static void converse(Prompt *prompt, History *past, const char *memory)
{
    HistEvent event;
    EditLine *editor = open_editor(prompt, past);
    for (bool more = true; more;) {
        int length = 0;
        interrupted = 0;
        const char *bytes = el_gets(editor, &length);
        if (!bytes) {
            more = interrupted;
            fputs(more ? "\nThat line is dropped; quit ends.\n" : "\n", stderr);
        } else if (length > 1) {
            history(past, &event, H_ENTER, bytes);
            history(past, &event, H_SAVE, memory);
            more = take_typed(prompt, bytes);
        }
    }
    el_end(editor);
}

bool command_prompt(Call *call)
{
    g_autoptr(Game) game = call_open(call, GAME_READ);
    if (!game)
        return false;
    progress_end();
    fputs("Give one entry or command a line. Each is saved at once. Tab completes; quit ends.\n",
          stderr);
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "halfbound", NULL);
    g_autofree char *memory = g_build_filename(folder, "history", NULL);
    g_mkdir_with_parents(folder, S_IRWXU);
    History *past = history_init();
    HistEvent event;
    history(past, &event, H_SETSIZE, LINES_REMEMBERED);
    history(past, &event, H_SETUNIQUE, 1);
    history(past, &event, H_LOAD, memory);

    Prompt prompt = {call, NULL, NULL};
    look_at_game(&prompt);
    converse(&prompt, past, memory);
    history_end(past);
    g_free(prompt.words);
    g_free(prompt.journal);
    return true;
}
