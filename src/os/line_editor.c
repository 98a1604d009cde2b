#include "os/line_editor.h"

#include "base/each.h"
#include "os/library.h"

#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

// clang-format off
#define FUNCTIONS(X) \
    X(el_deletestr) X(el_end) X(el_get) X(el_gets) X(el_init) X(el_insertstr) X(el_line) \
    X(el_set) X(el_source) X(el_wset) X(history) X(history_end) X(history_init)
// clang-format on

static struct {
    FUNCTIONS(LIBRARY_MEMBER)
} library;

static const LibraryFunction ROWS[] = {FUNCTIONS(LIBRARY_ROW){0}};

bool line_editor_load(Faults *faults)
{
    return library_load((Library){LIBEDIT, "the prompt", ROWS}, NULL, faults);
}

enum { LINES_REMEMBERED = 1000, CHOICES_SHOWN = 60 };

static volatile sig_atomic_t interrupted;

static void on_interrupt(G_GNUC_UNUSED int signal)
{
    interrupted = 1;
}

/* In editing, Ctrl-C is read as a key, since a signal between two reads would go unnoticed. */
static unsigned char on_cancel(G_GNUC_UNUSED EditLine *editor, G_GNUC_UNUSED int key)
{
    interrupted = 1;
    return CC_EOF;
}

struct LineEditor {
    EditLine *editline;
    LineHandler *handler;
    char *question; /* that is being asked; or NULL */
};

static LineEditor *owner_of(EditLine *editline)
{
    void *editor = NULL;
    library.el_get(editline, EL_CLIENTDATA, &editor);
    return editor;
}

static char *prompt_words(EditLine *editline)
{
    const LineEditor *editor = owner_of(editline);
    return editor->question ? editor->question : editor->handler->prompt(editor->handler->context);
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
    if (owner_of(editor)->question)
        return CC_ERROR;
    const LineInfo *info = library.el_line(editor);
    g_autofree char *bytes = g_strndup(info->buffer, (gsize)(info->cursor - info->buffer));
    const LineHandler *handler = owner_of(editor)->handler;
    g_autofree char *stem = NULL;
    g_autoptr(GPtrArray) choices = handler->complete(handler->context, bytes, &stem);
    if (choices->len == 0)
        return CC_ERROR;
    g_autofree char *common = common_start(choices);
    if (choices->len == 1 || strlen(common) > strlen(stem)) {
        library.el_deletestr(editor, (int)g_utf8_strlen(stem, -1));
        library.el_insertstr(editor, common);
        if (choices->len == 1 && !g_str_has_suffix(common, "="))
            library.el_insertstr(editor, " ");
        return CC_REFRESH;
    }
    const bool more = choices->len > CHOICES_SHOWN;
    g_ptr_array_set_size(choices, (int)MIN(choices->len, CHOICES_SHOWN));
    g_autofree char *list = g_strjoinv("  ", (char **)choices->pdata);
    fprintf(stderr, "\n%s%s\n", list, more ? "  ..." : "");
    return CC_REDISPLAY;
}

/* libedit drops every letter that the locale lacks. */
static void choose_locale(void)
{
    if (!setlocale(LC_CTYPE, "") || strstr(nl_langinfo(CODESET), "ASCII") ||
        strstr(nl_langinfo(CODESET), "X3.4"))
        setlocale(LC_CTYPE, "C.UTF-8");
}

static EditLine *open_editor(LineEditor *owner, History *earlier_lines)
{
    choose_locale();
    EditLine *editor = library.el_init("halfbound", stdin, stderr, stderr);
    library.el_set(editor, EL_CLIENTDATA, owner);
    library.el_set(editor, EL_PROMPT, prompt_words);
    library.el_set(editor, EL_EDITOR, "emacs");
    library.el_set(editor, EL_SIGNAL, 1);
    library.el_set(editor, EL_HIST, library.history, earlier_lines);
    library.el_wset(editor, EL_ADDFN, L"complete", L"Complete a word",
                    on_tab); /* el_set leaks these */
    library.el_set(editor, EL_BIND, "^I", "complete", NULL);
    library.el_wset(editor, EL_ADDFN, L"cancel", L"Drop the line", on_cancel);
    library.el_set(editor, EL_SETTY, "-d", "-intr", NULL);
    library.el_set(editor, EL_BIND, "^C", "cancel", NULL);
    library.el_source(editor, NULL);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    return editor;
}

static void read_lines(LineHandler *handler, History *earlier_lines, const char *history_path)
{
    HistEvent event;
    LineEditor owner = {.handler = handler};
    EditLine *editor = owner.editline = open_editor(&owner, earlier_lines);
    for (bool more = true; more;) {
        int length = 0;
        interrupted = 0;
        const char *bytes = library.el_gets(editor, &length);
        if (!bytes) {
            more = interrupted;
            fputs(more ? "\nThat line is dropped; quit ends.\n" : "\n", stderr);
        } else if (length > 1) {
            library.history(earlier_lines, &event, H_ENTER, bytes);
            library.history(earlier_lines, &event, H_SAVE, history_path);
            more = handler->take(handler->context, &owner, bytes);
        }
    }
    library.el_end(editor);
}

void line_editor_run(LineHandler *handler)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "halfbound", NULL);
    g_autofree char *history_path = g_build_filename(folder, "history", NULL);
    g_mkdir_with_parents(folder, S_IRWXU);
    History *earlier_lines = library.history_init();
    HistEvent event;
    library.history(earlier_lines, &event, H_SETSIZE, LINES_REMEMBERED);
    library.history(earlier_lines, &event, H_SETUNIQUE, 1);
    library.history(earlier_lines, &event, H_LOAD, history_path);
    read_lines(handler, earlier_lines, history_path);
    library.history_end(earlier_lines);
}

char *line_editor_ask(LineEditor *editor, const char *question)
{
    editor->question = g_strdup(question);
    int length = 0;
    const char *bytes = library.el_gets(editor->editline, &length);
    g_clear_pointer(&editor->question, g_free);
    return g_strdup(bytes);
}
