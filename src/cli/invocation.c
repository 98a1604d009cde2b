#include "cli/invocation.h"

#include "base/each.h"
#include "base/text.h"
#include "cli/command.h"
#include "formats/words.h"
#include "load/rules_file.h"
#include "load/scenario.h"
#include "os/files.h"
#include "os/progress.h"
#include "os/system.h"
#include "os/terminal.h"

#include "cli/outputs.h"
#include "game/shown.h"
#include <stdio.h>
#include <string.h>

/* A warning about the journal comes back with every command, and must not bury the answer. */
enum { WARNINGS_IN_FULL = 3, WARNINGS_SHOWN = 12 };

void invocation_init(Invocation *invocation, const char *program, const Command *commands)
{
    *invocation = (Invocation){.program = program,
                               .commands = commands,
                               .folder = ".",
                               .arguments = g_ptr_array_new(),
                               .options = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
                                                                (GDestroyNotify)g_ptr_array_unref),
                               .faults = faults_new(),
                               .out = g_string_new(NULL)};
}

void invocation_clear(Invocation *invocation)
{
    g_ptr_array_unref(invocation->arguments);
    g_hash_table_unref(invocation->options);
    g_free(invocation->data);
    faults_free(invocation->faults);
    g_string_free(invocation->out, TRUE);
}

const char *invocation_argument(const Invocation *invocation, guint index)
{
    return index < invocation->arguments->len ? invocation->arguments->pdata[index] : NULL;
}

const char *const *invocation_options(const Invocation *invocation, const char *name)
{
    const GPtrArray *values = g_hash_table_lookup(invocation->options, name);
    return values ? strings_items(values) : NULL;
}

const char *invocation_option(const Invocation *invocation, const char *name)
{
    return invocation_options(invocation, name) ? invocation_options(invocation, name)[0] : NULL;
}

bool invocation_number(Invocation *invocation, const char *name, int most, int *number)
{
    g_autofree char *text = invocation_option(invocation, name)
                                ? invocation_clean(invocation_option(invocation, name))
                                : NULL;
    return !text || value_number((Value){name, text, NOWHERE}, 1, most, number, invocation->faults);
}

void invocation_add_option(Invocation *invocation, const char *name, const char *value)
{
    if (!g_hash_table_contains(invocation->options, name))
        g_hash_table_insert(invocation->options, (char *)name, strings_new());
    g_ptr_array_add(g_hash_table_lookup(invocation->options, name), g_strdup(value));
}

const char *invocation_data(Invocation *invocation)
{
    if (!invocation->data)
        invocation->data = data_folder_find(invocation->program, invocation->faults);
    return invocation->data;
}

static bool is_outdated(const Invocation *invocation)
{
    g_autofree char *stamp =
        invocation->remote && invocation->remote->stamp ? game_stamp(invocation->folder) : NULL;
    return stamp && !g_str_equal(stamp, invocation->remote->stamp);
}

Game *invocation_open(Invocation *invocation, GameAccess access)
{
    g_autoptr(Game) game =
        invocation_data(invocation)
            ? game_open(invocation->folder, access, invocation->data, invocation->faults)
            : NULL;
    if (!game)
        return NULL;
    /* Under the lock, so that of two taps on one page only the first is taken. */
    invocation->outdated = access == GAME_WRITE && is_outdated(invocation);
    if (invocation->outdated) {
        faults_error(invocation->faults, NOWHERE, "the game had changed, so nothing was entered");
        faults_help(invocation->faults,
                    "see how it stands now, and give the entry again if need be");
        return NULL;
    }
    game->progress = &invocation->progress;
    game->questions = invocation->questions;
    game->remote = invocation->remote;
    game->revealed = invocation->reveal;
    return g_steal_pointer(&game);
}

State *invocation_replay_truth(Invocation *invocation, const Game *game)
{
    g_autoptr(State) state = game ? game_replay(game, WHOLE_JOURNAL, invocation->faults) : NULL;
    return invocation->faults->errors == 0 ? g_steal_pointer(&state) : NULL;
}

State *invocation_replay(Invocation *invocation, const Game *game)
{
    return shown_state(invocation_replay_truth(invocation, game));
}

char *invocation_clean(const char *bytes)
{
    g_autofree char *text = encoding_decode_string(bytes);
    return text_clean(text);
}

static GString *spell_line(const Invocation *invocation, guint arguments)
{
    GString *line = g_string_new(invocation->word);
    for (guint i = 0; i < arguments; i++) {
        g_autofree char *argument = invocation_clean(invocation_argument(invocation, i));
        words_append_argument(g_string_append_c(line, ' '), argument);
    }
    return line;
}

Source *invocation_line(const Invocation *invocation)
{
    g_autoptr(GString) line = spell_line(invocation, invocation->arguments->len);
    return source_from_text("command line", line->str);
}

char *invocation_value(const Invocation *invocation, const Source *line, guint index, Position *at)
{
    g_autoptr(GString) before = spell_line(invocation, index);
    g_autoptr(GString) through = spell_line(invocation, index + 1);
    *at = source_at(line, before->len + 1, through->len - before->len - 1);
    return invocation_clean(invocation_argument(invocation, index));
}

char *invocation_for_shell(const char *bytes)
{
    g_autofree char *word = invocation_clean(bytes);
    return !*word || strpbrk(word, " '\"\\$&;()#*?<>|`!") ? g_shell_quote(word)
                                                          : g_steal_pointer(&word);
}

static void append_for_shell(GString *line, const char *bytes)
{
    g_autofree char *word = invocation_for_shell(bytes);
    g_string_append_printf(line, " %s", word);
}

char *invocation_as_typed(const Invocation *invocation)
{
    GString *line = g_string_new("halfbound");
    append_for_shell(line, invocation->word);
    FOR_EACH (const char, argument, invocation->arguments)
        append_for_shell(line, argument);
    g_autoptr(GList) names =
        g_list_sort(g_hash_table_get_keys(invocation->options), (GCompareFunc)g_strcmp0);
    for (const GList *name = names; name; name = name->next)
        for (const char *const *value = invocation_options(invocation, name->data); *value;
             value++) {
            append_for_shell(line, name->data);
            append_for_shell(line, *value);
        }
    return g_string_free(line, FALSE);
}

static char *json_text(json_t *tree)
{
    enum { DIGITS = 15 }; /* more would print 0.1 as 0.10000000000000001 */
    char *text = tree_dump(tree, JSON_INDENT(2) | JSON_REAL_PRECISION(DIGITS));
    json_decref(tree);
    return text;
}

void invocation_json(Invocation *invocation, json_t *tree)
{
    g_autofree char *text = json_text(tree);
    g_string_append_c(g_string_append(invocation->out, text), '\n');
}

void invocation_spill(Invocation *invocation)
{
    enum { BUFFER = 1 << 16 };
    /* After a failure the text is kept, and invocation_flush fails on it too. */
    if (!invocation->remote && invocation->out->len > BUFFER &&
        fputs(invocation->out->str, stdout) != EOF)
        g_string_truncate(invocation->out, 0);
}

void invocation_begin_list(Invocation *invocation, json_t *head)
{
    g_autofree char *text = json_text(head);
    g_assert(g_str_has_suffix(text, "[]\n}"));
    g_string_append_len(invocation->out, text, (gssize)(strlen(text) - strlen("]\n}")));
    invocation->listed = 0;
}

void invocation_add_to_list(Invocation *invocation, json_t *item)
{
    g_autofree char *text = json_text(item);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_string_append(invocation->out, invocation->listed++ > 0 ? "," : "");
    for (int line = 0; lines[line]; line++)
        g_string_append(g_string_append(invocation->out, "\n    "), lines[line]);
    invocation_spill(invocation);
}

void invocation_end_list(Invocation *invocation)
{
    g_string_append(invocation->out, invocation->listed > 0 ? "\n  ]\n}\n" : "]\n}\n");
}

static void show_faults(const Invocation *invocation)
{
    int errors = 0;
    int warnings = 0;
    FOR_EACH (const Fault, fault, invocation->faults->list) {
        Fault shown = *fault;
        const bool abridged = fault->severity == SEVERITY_WARNING && !invocation->all_warnings;
        if (abridged && warnings == WARNINGS_SHOWN)
            continue;
        if (abridged && warnings >= WARNINGS_IN_FULL)
            shown.excerpt = shown.help = NULL;
        *(fault->severity == SEVERITY_WARNING ? &warnings : &errors) += 1;
        g_autofree char *text = fault_describe(&shown);
        terminal_put(text, stderr);
    }
    const int unshown =
        invocation->faults->errors - errors + invocation->faults->warnings - warnings;
    if (unshown > 0)
        fprintf(stderr, "halfbound: and %d more%s\n", unshown,
                invocation->all_warnings ? "" : "; halfbound check lists the game's faults");
}

bool invocation_flush(Invocation *invocation)
{
    progress_end(&invocation->progress);
    show_faults(invocation);
    faults_free(invocation->faults);
    invocation->faults = faults_new();
    const bool written =
        (invocation->json || invocation->verbatim ? fputs(invocation->out->str, stdout) != EOF
                                                  : terminal_put(invocation->out->str, stdout)) &&
        fflush(stdout) == 0;
    g_string_truncate(invocation->out, 0);
    return written;
}

bool invocation_write(Invocation *invocation, const char *path, GBytes *bytes)
{
    if (!overwrite_check(path, bytes, invocation->faults) ||
        !files_write(path, bytes, NULL, invocation->faults))
        return false;
    g_autofree char *shown = invocation_clean(path);
    if (invocation->json)
        invocation_json(invocation, TREE({"path", tree_string(shown)}));
    else
        g_string_append_printf(invocation->out, "%s\n", shown);
    return true;
}
