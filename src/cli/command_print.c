#include "cli/commands.h"

#include "base/suggest.h"
#include "base/text.h"
#include "cli/printables.h"
#include "load/shipped.h"
#include "os/files.h"
#include "print/binder.h"

#include "cli/outputs.h"
#include "print/web/web.h"
#include <string.h>

/* The longer side of a photograph. */
enum { WEB_PIXELS = 1280, PAPER_PIXELS = 1600 };

/* The forms that a document has asked for so far. */
typedef struct {
    Invocation *invocation;
    const char *word; /* the name of the form that --form replaces */
    bool own_rules;
    GHashTable *forms; /* name -> Form, or NULL if it is at fault */
} FormCache;

static void free_form(gpointer form)
{
    if (form)
        form_free(form);
}

/* A form in the game's own folder stands in for the shipped one of that name. */
static char *find_form(const Invocation *invocation, const char *name)
{
    g_autofree char *own = shipped_form(invocation->folder, name);
    return g_file_test(own, G_FILE_TEST_EXISTS) ? g_steal_pointer(&own)
                                                : shipped_form(invocation->data, name);
}

/* What --form gives, if that is the name of a form rather than a file. */
static const char *named_form(const Invocation *invocation)
{
    const char *given = invocation_option(invocation, "--form");
    g_autofree char *path =
        given && !g_file_test(given, G_FILE_TEST_IS_REGULAR) && !strchr(given, '/')
            ? find_form(invocation, given)
            : NULL;
    return path && g_file_test(path, G_FILE_TEST_EXISTS) ? given : NULL;
}

static char *form_path(const FormCache *cache, const char *name)
{
    const char *given =
        g_str_equal(name, cache->word) ? invocation_option(cache->invocation, "--form") : NULL;
    if (given)
        return named_form(cache->invocation) ? find_form(cache->invocation, given)
                                             : g_strdup(given);
    const bool has_variant = cache->own_rules && text_index(name, NAMES("cards", "sheet")) >= 0;
    g_autofree char *variant = g_strconcat(has_variant ? "own-" : "", name, NULL);
    return find_form(cache->invocation, variant);
}

static const Form *take_form(void *context, const char *name)
{
    const FormCache *cache = context;
    if (!g_hash_table_contains(cache->forms, name)) {
        g_autofree char *path = form_path(cache, name);
        g_hash_table_insert(cache->forms, g_strdup(name),
                            form_read(path, cache->invocation->faults));
    }
    return g_hash_table_lookup(cache->forms, name);
}

static char *choose_path(Invocation *invocation, const char *name)
{
    if (invocation_option(invocation, "-o"))
        return g_strdup(invocation_option(invocation, "-o"));
    g_autofree char *folder = game_path(invocation->folder, OUTPUT_FOLDER);
    return files_make_folder(folder, invocation->faults)
               ? g_strdup_printf("%s/%s.pdf", folder, name)
               : NULL;
}

static GBytes *make_document(Invocation *invocation, const char *word, json_t *fields, Paper paper,
                             bool for_the_web)
{
    g_autoptr(GHashTable) forms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_form);
    FormCache cache = {invocation, word, json_is_false(json_object_get(fields, "simon")), forms};

    if (text_index(word, NAMES("report", "diary")) >= 0) {
        tree_curl_apostrophes(fields);
        attachments_add(fields, invocation->folder, for_the_web ? WEB_PIXELS : PAPER_PIXELS,
                        invocation->faults);
    }
    const Binder binder = {
        paper,
        {invocation_options(invocation, "--font"),
         invocation_option(invocation, "--colour") || invocation_option(invocation, "--color"),
         invocation_option(invocation, "--duplex") != NULL},
        take_form,
        &cache,
        invocation->faults,
        &invocation->progress};
    g_autofree char *title = g_strdup_printf("%s: %s", tree_text(fields, "battle"), word);
    return (for_the_web ? web_page_print : binder_print)(&binder, word, fields, title);
}

static const Printable *read_printable(Invocation *invocation, const Source *line)
{
    Position at;
    g_autofree char *word = invocation_value(invocation, line, 0, &at);
    g_autoptr(GPtrArray) words = strings_new();
    for (const Printable *printable = PRINTABLES; printable->word; printable++) {
        if (text_same(word, printable->word))
            return printable;
        g_ptr_array_add(words, g_strdup(printable->word));
    }
    faults_error(invocation->faults, at, "there is nothing called %s to print", word);
    suggest_help(invocation->faults, word, strings_items(words));
    return NULL;
}

/* Whether its hexes come out much bigger with the paper turned sideways. */
static bool is_wide(const HexMap *map)
{
    return map->columns * COLUMN_PITCH > 1.4 * map->rows;
}

GBytes *command_print_bytes(Invocation *invocation, bool for_the_web, char **name)
{
    g_autoptr(Source) line = invocation_line(invocation);
    const Printable *printable = read_printable(invocation, line);
    g_autofree char *size = invocation_option(invocation, "--paper")
                                ? invocation_clean(invocation_option(invocation, "--paper"))
                                : NULL;
    int paper = PAPER_AUTO;
    if ((size && !value_choice((Value){"--paper", size, NOWHERE}, PAPER_NAMES, &paper,
                               invocation->faults)) ||
        !printable)
        return NULL;
    g_autoptr(Game) game = invocation_open(invocation, GAME_LOOK_AHEAD);
    g_autoptr(State) state = invocation_replay(invocation, game);
    if (!state)
        return NULL;

    PrintRequest request = {invocation, line, game, state, NULL};
    g_autoptr(json_t) fields = printable->fields(&request);
    g_autofree char *suffix = request.suffix;
    Paper sheet = paper_of((PaperSize)(size ? paper : state->rules.print.paper));
    if (g_str_equal(printable->word, "map") && state->campaign &&
        !invocation_option(invocation, "--form") && is_wide(state->campaign->map))
        sheet = (Paper){sheet.height, sheet.width};
    *name = g_strconcat(named_form(invocation) ? named_form(invocation) : printable->word, suffix,
                        NULL);
    return fields && invocation->faults->errors == 0
               ? make_document(invocation, printable->word, fields, sheet, for_the_web)
               : NULL;
}

bool command_print(Invocation *invocation)
{
    const char *given = invocation_option(invocation, "-o");
    g_autofree char *name = NULL;
    g_autoptr(GBytes) bytes =
        command_print_bytes(invocation, given && path_matches("\\.html?$", given), &name);
    g_autofree char *path = bytes ? choose_path(invocation, name) : NULL;
    return path && invocation_write(invocation, path, bytes);
}
