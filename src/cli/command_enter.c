/* New entries: one from the command line, or many from a file or the keyboard. */
#include "cli/commands.h"

#include "battle/admin.h"
#include "game/entries.h"
#include "game/play.h"
#include "text/files.h"
#include "text/plain.h"
#include "view/answer.h"
#include "view/due.h"
#include "view/event_json.h"
#include "view/log.h"
#include "view/pencil.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STANDARD_INPUT "standard input"

/* NULL at the end of the input. */
static char *ask(const char *prompt)
{
    if (isatty(STDIN_FILENO))
        fputs(prompt, stderr);
    char *bytes = NULL;
    size_t size = 0;
    char *line = getline(&bytes, &size, stdin) < 0 ? NULL : encoding_decode_string(bytes);
    free(bytes);
    return line;
}

/* What was done before the entries, to tell what they changed. */
typedef struct {
    guint events;
    int lines;
    json_t *marks;
    json_t *due;
    int turn; /* of a campaign */
} Before;

static void answer_in_json(Call *call, const Game *game, const State *state, Before before)
{
    json_t *stored = json_array();
    for (int line = before.lines + 1; line <= source_lines(game->journal); line++)
        json_array_append_new(stored,
                              TREE({"line", json_integer(line)},
                                   {"text", tree_take(log_line_text(game->journal, line))}));
    call_json(call, TREE({"events", events_json(state, before.events, state->events->len)},
                         {"stored", stored}, {"pencil", pencil_changes(before.marks, state)},
                         {"due", due_json(state)}, {"next", tree_take(due_next(state))}));
}

static void answer_in_words(Call *call, const Game *game, const State *state, Before before)
{
    const int entered = source_lines(game->journal) - before.lines;
    if (entered == 1)
        answer_append(call->out, state, before.events, state->events->len, "");
    else if (entered > 1)
        log_append(call->out, state, game->journal, before.lines + 1, NULL);
    else
        g_string_append(call->out, "There were no entries to take.\n");
    if (entered == 1 && state->events->len > before.events &&
        state_event(state, state->events->len - 1)->kind == EVENT_NOTE)
        g_string_append(call->out, "Noted.\n");

    g_autoptr(json_t) changes = pencil_changes(before.marks, state);

    pencil_append(call->out, changes, false);
    /* In the thick of a half-bound or a turn, a reminder is not repeated for every entry. */
    g_autoptr(GPtrArray) marked = admin_due(state);
    const bool same_turn =
        state->campaign && state->campaign->turn == before.turn && !state_open_battle(state);
    due_append(call->out, state, marked->len > 0 || same_turn ? before.due : NULL);
}

/* The input is read first, so that nobody waits on the game while the player is typing. */
bool command_enter_lines(Call *call, const Source *input)
{
    g_autoptr(Game) game = call_open(call, GAME_WRITE);
    g_autoptr(State) state = call_replay(call, game);
    if (!state)
        return false;
    g_autoptr(json_t) marks = pencil_marks(state);
    g_autoptr(json_t) due = due_json(state);
    const Before before = {state->events->len, source_lines(game->journal), marks, due,
                           state->campaign ? state->campaign->turn : 0};
    if (!play_enter(game, state, input, call->faults))
        return false;
    if (call->json)
        answer_in_json(call, game, state, before);
    else
        answer_in_words(call, game, state, before);
    return true;
}

/* The command line as it was typed, with no quotes put back. A note's missing text is asked for. */
static Source *verbatim_line(const Call *call, bool text_missing)
{
    g_autoptr(GString) bytes = g_string_new(call->word);
    for (guint i = 0; i < call->arguments->len; i++)
        g_string_append_printf(bytes, " %s", call_argument(call, i));
    g_autofree char *typed = encoding_decode_string(bytes->str);
    g_autofree char *asked = text_missing ? ask("note> ") : NULL;
    g_autofree char *whole = g_strjoin(" ", typed, asked, NULL);
    g_autofree char *line = plain_clean(whole);
    return source_from_text("command line", line);
}

static Source *entry_line(const Call *call, const char *word, bool stands_last)
{
    return entries_take_text(word) ? verbatim_line(call, stands_last) : call_line(call);
}

Position command_inner_entry(const Call *call, guint first, Source **line)
{
    const char *word = call_argument(call, first);
    const bool stands_last = call->arguments->len == first + 1;
    const bool in_one_piece = stands_last && strchr(word, ' ');
    *line = in_one_piece ? verbatim_line(call, false) : entry_line(call, word, stands_last);

    /* Before the entry stand the command's word and any line number, neither with a space. */
    Position entry = source_line(*line, 1);
    for (guint spaces = 0; spaces <= first && entry.start < entry.length; entry.start++)
        spaces += entry.text[entry.start] == ' ';
    entry.length -= entry.start;
    return entry;
}

bool command_entry(Call *call)
{
    g_autoptr(Source) line = entry_line(call, call->word, call->arguments->len == 0);
    return command_enter_lines(call, line);
}

bool command_enter(Call *call)
{
    const char *path = call_argument(call, 0);
    const bool from_file = path && strcmp(path, "-") != 0;
    if (!from_file && isatty(STDIN_FILENO))
        return command_prompt(call);
    g_autoptr(GBytes) bytes = from_file ? files_read(path, call->faults)
                                        : files_read_stream(stdin, STANDARD_INPUT, call->faults);
    g_autoptr(Source) input =
        bytes ? source_from_bytes(from_file ? path : STANDARD_INPUT, bytes) : NULL;
    return input && command_enter_lines(call, input);
}
