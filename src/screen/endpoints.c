#include "screen/endpoints.h"

#include "base/each.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/shell.h"
#include "entry/common/entry.h"
#include "os/files.h"
#include "os/system.h"
#include "print/pdf/pdf.h"
#include "print/pdf/typefaces.h"
#include "screen/page/page.h"
#include "view/json/answers_json.h"

#include <string.h>

enum { PHOTO_MOST_BYTES = 32 << 20, MOST_WORDS = 40 };

#define JSON_TYPE "application/json"
#define HTML_TYPE "text/html; charset=utf-8"

struct Screen {
    const char *program, *folder;
    char *data;
    const Typeface *typeface;
    Faults *font_faults; /* nobody is told these: the browser has fonts of its own */
    Pdf *fonts;
    GMutex lock;   /* the libraries under a command are not all safe on two threads */
    gint changing; /* how many requests are changing the game, or waiting to */
};

static void begin(Invocation *invocation, const Screen *screen, const Remote *remote)
{
    invocation_init(invocation, screen->program, COMMANDS);
    invocation->folder = screen->folder;
    invocation->data = g_strdup(screen->data);
    invocation->remote = remote;
}

Screen *screen_new(const char *program, const char *folder, Faults *faults)
{
    g_autofree char *data = data_folder_find(program, faults);
    g_autoptr(Game) game = data ? game_open(folder, GAME_READ, data, faults) : NULL;
    const Typeface *typeface = game && faults->errors == 0 ? typefaces_choose(NULL, faults) : NULL;
    if (!typeface)
        return NULL;
    Screen *screen = g_new0(Screen, 1);
    *screen =
        (Screen){program, folder, g_steal_pointer(&data), typeface, .font_faults = faults_new()};
    screen->fonts = pdf_new("", (PdfOptions){0}, screen->font_faults);
    g_mutex_init(&screen->lock);
    /* A face is loaded when it is first measured, which the first tap should not wait for. */
    const FontMetrics metrics = pdf_metrics(screen->fonts);
    for (Face face = 0; face < FACE_COUNT; face++)
        metrics.advance(metrics.fonts, face, 'x');
    return screen;
}

void screen_free(Screen *screen)
{
    pdf_free(screen->fonts);
    faults_free(screen->font_faults);
    g_mutex_clear(&screen->lock);
    g_free(screen->data);
    g_free(screen);
}

/* Each takes what it is given. */
static Reply reply_with_text(HttpStatus status, const char *type, char *text)
{
    return (Reply){status, type, g_bytes_new_take(text, strlen(text)), false};
}

static Reply reply_with_tree(HttpStatus status, json_t *tree)
{
    enum { DIGITS = 6 };
    char *text = tree_dump(tree, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS));
    json_decref(tree);
    return reply_with_text(status, JSON_TYPE, text);
}

static Reply reply_with_file(const char *path, const char *type, bool lasting)
{
    g_autoptr(Faults) ignored = faults_new();
    GBytes *bytes = path ? files_read(path, ignored) : NULL;
    return (Reply){bytes ? HTTP_OK : HTTP_NOT_FOUND, type, bytes, lasting};
}

static Reply send_own_file(Screen *screen, const Request *request)
{
    const char *name = *request->path ? request->path : "page.html";
    const char *ending = strrchr(name, '.');
    g_autofree char *path = g_build_filename(screen->data, "forms", "screen", name, NULL);
    return reply_with_file(path,
                           g_str_equal(ending, ".js")    ? "text/javascript; charset=utf-8"
                           : g_str_equal(ending, ".css") ? "text/css; charset=utf-8"
                           : g_str_equal(ending, ".svg") ? "image/svg+xml"
                                                         : HTML_TYPE,
                           false);
}

static Reply send_font(Screen *screen, const Request *request)
{
    const int face = text_index(request->path,
                                NAMES("regular.ttf", "italic.ttf", "bold.ttf", "bold-italic.ttf"));
    g_autofree char *path = typefaces_file(screen->typeface, (Face)face);
    return reply_with_file(path, "font/ttf", true);
}

static Reply send_stamp(Screen *screen, G_GNUC_UNUSED const Request *request)
{
    return reply_with_tree(HTTP_OK,
                           TREE({"stamp", tree_take(game_stamp(screen->folder))},
                                {"busy", json_boolean(g_atomic_int_get(&screen->changing) > 0)}));
}

static char *body_as_line(const Request *request)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(request->body, &size);
    g_autofree char *text = g_strndup(size > 0 ? bytes : "", size);
    return invocation_clean(text);
}

/* A body of several lines would otherwise run together, as the words of one entry. */
static bool run_line(Invocation *invocation, const Request *request, const char *line)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(request->body, &size);
    while (size > 0 && g_ascii_isspace(bytes[size - 1]))
        size--;
    const bool has_more = !invocation->remote->photo && size > 0 &&
                          (memchr(bytes, '\n', size) || memchr(bytes, '\0', size));
    if (*line && *line != '#' && !has_more)
        return typed_line_run(invocation, "the screen", line);
    faults_error(invocation->faults, NOWHERE, "the screen takes one line of text at a time");
    faults_help(invocation->faults, "give an entry, or several joined by then");
    return false;
}

static Reply answer_in_json(Screen *screen, const Request *request, const char *line)
{
    g_auto(Invocation) invocation;
    begin(&invocation, screen, &(Remote){.stamp = request->stamp});
    invocation.json = true;
    if (run_line(&invocation, request, line))
        return reply_with_text(HTTP_OK, JSON_TYPE, g_strdup(invocation.out->str));
    return reply_with_tree(invocation.outdated ? HTTP_OUTDATED : HTTP_REFUSED,
                           faults_json(invocation.faults));
}

static Reply send_status(Screen *screen, const Request *request)
{
    return answer_in_json(screen, request, "status");
}

static Reply take_entry(Screen *screen, const Request *request)
{
    g_autofree char *line = body_as_line(request);
    return answer_in_json(screen, request, line);
}

static const char *find_in_query(const void *query, const char *key)
{
    return g_hash_table_lookup((GHashTable *)query, key);
}

static Reply reply_with_view(Screen *screen, HttpStatus status, Visit visit, const Outcome *outcome)
{
    g_auto(Invocation) invocation;
    begin(&invocation, screen, &(Remote){0});
    return reply_with_tree(status,
                           page_view(&invocation, visit, pdf_metrics(screen->fonts), outcome));
}

static Reply send_view(Screen *screen, const Request *request)
{
    return reply_with_view(screen, HTTP_OK, visit_read(find_in_query, request->query), NULL);
}

/* The query is the visit to show if the line is taken, with the dice for it. If it is not, the
 * player is left where he was, which is the query's "from". */
static Reply take_line(Screen *screen, const Request *request, const char *line, GBytes *photo)
{
    Visit visit = visit_read(find_in_query, request->query);
    g_auto(DieQuestions) questions = die_questions_new();
    visit_add_dice(visit, questions.answers);
    g_auto(Invocation) invocation;
    begin(&invocation, screen, &(Remote){request->stamp, photo});
    invocation.questions = &questions;
    invocation.terse = true;
    const bool taken = run_line(&invocation, request, line);
    g_autofree char *stamp = game_stamp(screen->folder);
    const bool refused = !taken && !questions.pending && !invocation.outdated;
    const Outcome outcome = {line, taken ? invocation.out->str : NULL,
                             g_strcmp0(stamp, request->stamp) != 0, refused,
                             questions.pending ? NULL : invocation.faults};
    const char *from = find_in_query(request->query, "from");
    g_autoptr(GHashTable) before =
        taken || !from ? NULL : g_uri_parse_params(from, -1, "&", G_URI_PARAMS_WWW_FORM, NULL);
    const char *dice = visit.dice;
    visit = before ? visit_read(find_in_query, before) : visit;
    visit.line = refused || questions.pending ? line : NULL;
    visit.dice = visit.line ? dice : NULL;
    return reply_with_view(screen,
                           invocation.outdated ? HTTP_OUTDATED
                           : taken             ? HTTP_OK
                                               : HTTP_REFUSED,
                           visit, &outcome);
}

static Reply take_tap(Screen *screen, const Request *request)
{
    g_autofree char *line = body_as_line(request);
    return take_line(screen, request, line, NULL);
}

static Reply take_photo(Screen *screen, const Request *request)
{
    const char *caption = find_in_query(request->query, "caption");
    g_autoptr(GString) line = g_string_new("photo camera.jpg");
    if (caption && *caption)
        words_append_quoted(g_string_append_c(line, ' '), caption);
    return take_line(screen, request, line->str, request->body);
}

static Reply send_words(Screen *screen, const Request *request)
{
    const char *line = find_in_query(request->query, "line");
    const char *stem = NULL;
    g_auto(Invocation) invocation;
    begin(&invocation, screen, &(Remote){0});
    g_autoptr(GPtrArray) words = complete_line(&invocation, line ? line : "", &stem);
    g_ptr_array_set_size(words, (int)MIN(words->len, MOST_WORDS));
    return reply_with_tree(
        HTTP_OK, TREE({"stem", tree_string(stem)}, {"words", tree_strings(strings_items(words))}));
}

static Reply send_document(Screen *screen, const Request *request)
{
    const bool for_the_web = g_str_has_suffix(request->path, ".html");
    g_autofree char *word = g_strndup(request->path, strcspn(request->path, "."));
    g_autofree char *name = NULL;
    g_auto(Invocation) invocation;
    begin(&invocation, screen, &(Remote){0});
    invocation.word = "print";
    g_ptr_array_add(invocation.arguments, word);
    GBytes *bytes = command_print_bytes(&invocation, for_the_web, &name);
    if (bytes)
        return (Reply){HTTP_OK, for_the_web ? HTML_TYPE : "application/pdf", bytes, false};
    GString *why = g_string_new(NULL);
    FOR_EACH (const Fault, fault, invocation.faults->list)
        if (fault->severity == SEVERITY_ERROR)
            g_string_append_printf(why, "%s\n", fault->message);
    return reply_with_text(HTTP_REFUSED, "text/plain; charset=utf-8", g_string_free(why, FALSE));
}

static const Endpoint ENDPOINTS[] = {
    {"|screen\\.css|icon\\.svg|(screen|drawing|update)\\.js", 0, send_own_file, false},
    {"(regular|italic|bold|bold-italic)\\.ttf", 0, send_font, false},
    {"stamp", 0, send_stamp, false},
    {"status\\.json", 0, send_status, true},
    {"view", 0, send_view, true},
    {"words", 0, send_words, true},
    {"[a-z]+\\.pdf|(report|diary)\\.html", 0, send_document, true},
    {"enter", ENTRY_MOST_BYTES, take_entry, true},
    {"tap", ENTRY_MOST_BYTES, take_tap, true},
    {"photo", PHOTO_MOST_BYTES, take_photo, true},
};

const Endpoint *endpoints_find(const char *path)
{
    for (size_t i = 0; g_str_is_ascii(path) && i < G_N_ELEMENTS(ENDPOINTS); i++) {
        g_autofree char *whole = g_strdup_printf("\\A(?:%s)\\z", ENDPOINTS[i].pattern);
        if (g_regex_match_simple(whole, path, 0, 0))
            return &ENDPOINTS[i];
    }
    return NULL;
}

Reply endpoints_answer(Screen *screen, const Endpoint *endpoint, const Request *request)
{
    if (!endpoint->reads_game)
        return endpoint->reply(screen, request);
    const int changes = endpoint->most_bytes > 0;
    g_atomic_int_add(&screen->changing, changes);
    g_mutex_lock(&screen->lock);
    const Reply reply = endpoint->reply(screen, request);
    g_mutex_unlock(&screen->lock);
    g_atomic_int_add(&screen->changing, -changes);
    return reply;
}
