#include "cli/call.h"

#include "cli/terminal.h"
#include "game/shipped.h"
#include "text/each.h"
#include "text/files.h"
#include "text/plain.h"
#include "text/progress.h"
#include "text/words.h"

#include <stdio.h>

/* A warning about the journal comes back with every command, and must not bury the answer. */
enum { WARNINGS_IN_FULL = 3, WARNINGS_SHOWN = 12 };

void call_init(Call *call, const char *program)
{
    *call = (Call){.program = program,
                   .folder = ".",
                   .arguments = g_ptr_array_new(),
                   .options = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
                                                    (GDestroyNotify)g_ptr_array_unref),
                   .faults = faults_new(),
                   .out = g_string_new(NULL)};
}

void call_clear(Call *call)
{
    g_ptr_array_unref(call->arguments);
    g_hash_table_unref(call->options);
    g_free(call->data);
    faults_free(call->faults);
    g_string_free(call->out, TRUE);
}

const char *call_argument(const Call *call, guint index)
{
    return index < call->arguments->len ? call->arguments->pdata[index] : NULL;
}

const char *const *call_options(const Call *call, const char *name)
{
    const GPtrArray *values = g_hash_table_lookup(call->options, name);
    return values ? plain_items(values) : NULL;
}

const char *call_option(const Call *call, const char *name)
{
    return call_options(call, name) ? call_options(call, name)[0] : NULL;
}

void call_add_option(Call *call, const char *name, const char *value)
{
    if (!g_hash_table_contains(call->options, name))
        g_hash_table_insert(call->options, (char *)name, plain_strings());
    g_ptr_array_add(g_hash_table_lookup(call->options, name), g_strdup(value));
}

const char *call_data(Call *call)
{
    if (!call->data)
        call->data = shipped_find(call->program, call->faults);
    return call->data;
}

Game *call_open(Call *call, GameAccess access)
{
    return call_data(call) ? game_open(call->folder, access, call->data, call->faults) : NULL;
}

State *call_replay(Call *call, const Game *game)
{
    g_autoptr(State) state = game ? game_replay(game, WHOLE_JOURNAL, call->faults) : NULL;
    return call->faults->errors == 0 ? g_steal_pointer(&state) : NULL;
}

char *call_clean(const char *bytes)
{
    g_autofree char *text = encoding_decode_string(bytes);
    return plain_clean(text);
}

static GString *spell_line(const Call *call, guint arguments)
{
    GString *line = g_string_new(call->word);
    for (guint i = 0; i < arguments; i++) {
        g_autofree char *argument = call_clean(call_argument(call, i));
        words_append_argument(g_string_append_c(line, ' '), argument);
    }
    return line;
}

Source *call_line(const Call *call)
{
    g_autoptr(GString) line = spell_line(call, call->arguments->len);
    return source_from_text("command line", line->str);
}

char *call_value(const Call *call, const Source *line, guint index, Position *at)
{
    g_autoptr(GString) before = spell_line(call, index);
    g_autoptr(GString) through = spell_line(call, index + 1);
    *at = source_at(line, before->len + 1, through->len - before->len - 1);
    return call_clean(call_argument(call, index));
}

void call_json(Call *call, json_t *tree)
{
    enum { DIGITS = 15 }; /* more would print 0.1 as 0.10000000000000001 */
    g_autofree char *text = tree_dump(tree, JSON_INDENT(2) | JSON_REAL_PRECISION(DIGITS));
    g_string_append_c(g_string_append(call->out, text), '\n');
    json_decref(tree);
}

static void show_faults(const Call *call)
{
    int errors = 0;
    int warnings = 0;
    FOR_EACH (const Fault, fault, call->faults->list) {
        Fault shown = *fault;
        const bool abridged = fault->severity == SEVERITY_WARNING && !call->all_warnings;
        if (abridged && warnings == WARNINGS_SHOWN)
            continue;
        if (abridged && warnings >= WARNINGS_IN_FULL)
            shown.excerpt = shown.help = NULL;
        *(fault->severity == SEVERITY_WARNING ? &warnings : &errors) += 1;
        g_autofree char *text = fault_describe(&shown);
        terminal_put(text, stderr);
    }
    const int unshown = call->faults->errors - errors + call->faults->warnings - warnings;
    if (unshown > 0)
        fprintf(stderr, "halfbound: and %d more%s\n", unshown,
                call->all_warnings ? "" : "; halfbound check lists the game's faults");
}

bool call_flush(Call *call)
{
    progress_end();
    show_faults(call);
    faults_free(call->faults);
    call->faults = faults_new();
    const bool written = (call->json || call->verbatim ? fputs(call->out->str, stdout) != EOF
                                                       : terminal_put(call->out->str, stdout)) &&
                         fflush(stdout) == 0;
    g_string_truncate(call->out, 0);
    return written;
}

/* A slip after -o must not put a PDF in place of the game itself. */
static bool spares_the_game(Call *call, const char *path)
{
    static const char *const precious[] = {JOURNAL_FILE, SCENARIO_FILE, RULES_FILE};
    g_autofree char *target = files_resolve(path);
    for (size_t i = 0; i < G_N_ELEMENTS(precious); i++) {
        g_autofree char *own = game_path(call->folder, precious[i]);
        g_autofree char *resolved = files_resolve(own);
        if (g_str_equal(target, resolved)) {
            faults_error(call->faults, IN_FILE(path), "that is one of the game's own files");
            faults_help(call->faults, "give -o another name");
            return false;
        }
    }
    return true;
}

bool call_write(Call *call, const char *path, GBytes *bytes)
{
    if (!spares_the_game(call, path) || !files_write(path, bytes, NULL, call->faults))
        return false;
    g_autofree char *shown = call_clean(path);
    if (call->json)
        call_json(call, TREE({"path", tree_string(shown)}));
    else
        g_string_append_printf(call->out, "%s\n", shown);
    return true;
}
