#include "cli/commands.h"

#include "cli/printables.h"
#include "game/shipped.h"
#include "print/binder.h"
#include "text/files.h"
#include "text/plain.h"
#include "text/suggest.h"

#include <string.h>

/* The forms that a document has asked for so far. */
typedef struct {
    Call *call;
    const char *word;  /* of the one that --form replaces */
    GHashTable *forms; /* name -> Form, or NULL if it is at fault */
} Shelf;

static void shelf_drop(gpointer form)
{
    if (form)
        form_free(form);
}

/* A form in the game's own folder stands in for the shipped one of that name. */
static char *find_form(const Call *call, const char *name)
{
    g_autofree char *own = shipped_form(call->folder, name);
    return g_file_test(own, G_FILE_TEST_EXISTS) ? g_steal_pointer(&own)
                                                : shipped_form(call->data, name);
}

/* What --form gives, if that is the name of a form rather than a file. */
static const char *named_form(const Call *call)
{
    const char *given = call_option(call, "--form");
    g_autofree char *path =
        given && !g_file_test(given, G_FILE_TEST_IS_REGULAR) && !strchr(given, '/')
            ? find_form(call, given)
            : NULL;
    return path && g_file_test(path, G_FILE_TEST_EXISTS) ? given : NULL;
}

static char *form_path(const Shelf *shelf, const char *name)
{
    const char *given = g_str_equal(name, shelf->word) ? call_option(shelf->call, "--form") : NULL;
    return given && !named_form(shelf->call) ? g_strdup(given)
                                             : find_form(shelf->call, given ? given : name);
}

static const Form *take_form(void *context, const char *name)
{
    const Shelf *shelf = context;
    if (!g_hash_table_contains(shelf->forms, name)) {
        g_autofree char *path = form_path(shelf, name);
        g_hash_table_insert(shelf->forms, g_strdup(name), form_read(path, shelf->call->faults));
    }
    return g_hash_table_lookup(shelf->forms, name);
}

static char *choose_path(Call *call, const char *word, const char *suffix)
{
    if (call_option(call, "-o"))
        return g_strdup(call_option(call, "-o"));
    g_autofree char *folder = game_path(call->folder, OUTPUT_FOLDER);
    return files_make_folder(folder, call->faults)
               ? g_strdup_printf("%s/%s%s.pdf", folder, word, suffix ? suffix : "")
               : NULL;
}

static bool write_document(Call *call, const char *word, const char *suffix, json_t *fields,
                           Paper paper)
{
    g_autoptr(GHashTable) forms =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, shelf_drop);
    Shelf shelf = {call, word, forms};
    const Binder binder = {paper,
                           call_options(call, "--font"),
                           call_option(call, "--duplex") != NULL,
                           take_form,
                           &shelf,
                           call->faults};
    g_autofree char *title = g_strdup_printf("%s: %s", tree_text(fields, "battle"), word);
    g_autoptr(GBytes) pdf = binder_print(&binder, word, fields, title);
    g_autofree char *path =
        pdf ? choose_path(call, named_form(call) ? named_form(call) : word, suffix) : NULL;
    return path && call_write(call, path, pdf);
}

static const Printable *read_printable(Call *call, const Source *line)
{
    Position at;
    g_autofree char *word = call_value(call, line, 0, &at);
    g_autoptr(GPtrArray) words = plain_strings();
    for (const Printable *printable = PRINTABLES; printable->word; printable++) {
        if (plain_same(word, printable->word))
            return printable;
        g_ptr_array_add(words, g_strdup(printable->word));
    }
    faults_error(call->faults, at, "there is nothing called %s to print", word);
    suggest_help(call->faults, word, plain_items(words));
    return NULL;
}

bool command_print(Call *call)
{
    g_autoptr(Source) line = call_line(call);
    const Printable *printable = read_printable(call, line);
    g_autofree char *size =
        call_option(call, "--paper") ? call_clean(call_option(call, "--paper")) : NULL;
    int paper = PAPER_AUTO;
    if ((size &&
         !value_choice((Value){"--paper", size, NOWHERE}, PAPER_NAMES, &paper, call->faults)) ||
        !printable)
        return false;
    g_autoptr(Game) game = call_open(call, GAME_READ);
    g_autoptr(State) state = call_replay(call, game);
    if (!state)
        return false;

    Request request = {call, line, game, state, NULL};
    g_autoptr(json_t) fields = printable->fields(&request);
    g_autofree char *suffix = request.suffix;
    return fields && call->faults->errors == 0 &&
           write_document(call, printable->word, suffix, fields,
                          paper_of((PaperSize)(size ? paper : state->rules.print.paper)));
}
