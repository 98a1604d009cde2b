/* New entries: one from the command line, or many from a file or the keyboard. */
#include "base/text.h"
#include "cli/commands.h"
#include "entry/entry_table.h"
#include "game/play.h"
#include "os/files.h"
#include "os/terminal.h"
#include "rules/battle/admin.h"
#include "view/common/journal_walk.h"
#include "view/json/answers_json.h"
#include "view/json/event_json.h"
#include "view/prose/reminders.h"
#include "view/terminal/answer.h"
#include "view/terminal/listings.h"
#include "view/terminal/log.h"

#include "game/shown.h"
#include "model/state_copy.h"
#include "rules/common/knowledge.h"
#include "rules/game_due.h"
#include "view/terminal/table_answer.h"
#include <string.h>

#define STANDARD_INPUT "standard input"

/* How the game stood before the entries, to tell what they changed. */
typedef struct {
    guint events;
    int lines;
    json_t *marks;
    json_t *due;
    GArray *waiting; /* the same, as Due */
    int turn;        /* of a campaign */
} Before;

static void answer_in_json(Invocation *invocation, const Game *game, const State *state,
                           Before before)
{
    json_t *stored = json_array();
    for (int line = before.lines + 1; line <= source_lines(game->journal); line++)
        json_array_append_new(stored,
                              TREE({"line", json_integer(line)},
                                   {"text", tree_take(journal_shown_line(game->journal, line))}));
    invocation_json(invocation,
                    TREE({"events", events_json(state, before.events, state->events->len)},
                         {"stored", stored}, {"pencil", card_changes(before.marks, state)},
                         {"due", reminders_json(state)},
                         {"next", tree_take(reminders_next(state))}));
}

static bool has_resolved(const State *state, guint from)
{
    for (guint i = from; i < state->events->len; i++)
        if (state_event(state, i)->kind == EVENT_RESOLVED)
            return true;
    return false;
}

/* False if the answer is only in brief. */
static bool tell_what_happened(GString *out, const Game *game, const State *state, Before before,
                               bool one_line)
{
    const int entered = source_lines(game->journal) - before.lines;
    if (has_resolved(state, before.events)) {
        answer_append_in_brief(out, state, before.events, state->events->len);
        g_string_append(out, "log has every shot, and print sheet the hits as they now stand.\n");
        return false;
    }
    if (one_line && entered > 1 && state->campaign && campaign_generals(state->campaign) == CAMPS) {
        answer_append_war_in_brief(out, state, before.events, state->events->len);
        g_string_append(out, general_answer_has_novices(state)
                                 ? "log has every march and every shot. With no skill= "
                                   "given, they fight as novices.\n"
                                 : "log has every march and every shot.\n");
        return false;
    }
    if (entered == 1 || (one_line && entered > 1))
        answer_append(out, state, before.events, state->events->len, "");
    else if (entered > 1)
        log_append(out, state, game->journal, (LogStart){before.lines + 1, before.events}, NULL);
    else
        g_string_append(out, "There were no entries to take.\n");
    if (entered == 1 && state->events->len > before.events &&
        state_event(state, state->events->len - 1)->kind == EVENT_NOTE)
        g_string_append(out, "Noted.\n");
    return true;
}

static void answer_in_words(Invocation *invocation, const Game *game, const State *state,
                            Before before, bool one_line)
{
    const bool in_full = tell_what_happened(invocation->out, game, state, before, one_line);
    if (invocation->terse)
        return;
    if (!in_full) {
        reminders_append(invocation->out, state);
        return;
    }
    if (table_answer_is_news(state, before.events))
        table_answer_intentions(invocation->out, state);
    g_autoptr(json_t) changes = card_changes(before.marks, state);
    pencil_lines_append(invocation->out, &state->rules, changes);
    /* While markers await admin, or within one turn, reminders already given are not repeated. */
    g_autoptr(GPtrArray) marked = admin_due(state);
    const bool same_turn =
        state->campaign && state->campaign->turn == before.turn && !state_open_battle(state);
    reminders_append_new(invocation->out, state, marked->len > 0 || same_turn ? before.due : NULL,
                         before.waiting);
}

/* Takes input already read, so that the game is not locked while the player is typing. */
bool command_enter_lines(Invocation *invocation, const Source *input)
{
    g_autoptr(Game) game = invocation_open(invocation, GAME_WRITE);
    g_autoptr(State) state = invocation_replay_truth(invocation, game);
    if (!state)
        return false;
    g_autoptr(State) known = knowledge_veiled_side(state) ? shown_state(state_copy(state)) : NULL;
    g_autoptr(json_t) marks = card_marks(known ? known : state);
    g_autoptr(json_t) due = reminders_json(known ? known : state);
    g_autoptr(GArray) waiting = game_due(known ? known : state);
    Before before = {0,       source_lines(game->journal),
                     marks,   due,
                     waiting, state->campaign ? state->campaign->turn : 0};
    if (!play_enter(game, state, input, invocation->faults))
        return false;
    before.events = shown_state(state)->events->len;
    while (before.events > 0 && state_event(state, before.events - 1)->line > before.lines)
        before.events--;
    if (invocation->json)
        answer_in_json(invocation, game, state, before);
    else
        answer_in_words(invocation, game, state, before, source_lines(input) == 1);
    return true;
}

/* The command line as it was typed, with no quotes put back. A note's missing text is asked for. */
static Source *verbatim_line(const Invocation *invocation, bool text_missing)
{
    g_autoptr(GString) bytes = g_string_new(invocation->word);
    for (guint i = 0; i < invocation->arguments->len; i++)
        g_string_append_printf(bytes, " %s", invocation_argument(invocation, i));
    g_autofree char *typed = encoding_decode_string(bytes->str);
    g_autofree char *answer = text_missing ? terminal_ask("note> ") : NULL;
    g_autofree char *asked = answer ? encoding_decode_string(answer) : NULL;
    g_autofree char *whole = g_strjoin(" ", typed, asked, NULL);
    g_autofree char *line = text_clean(whole);
    return source_from_text("command line", line);
}

static Source *entry_line(const Invocation *invocation, const char *word, bool stands_last)
{
    return entry_table_takes_text(word) ? verbatim_line(invocation, stands_last)
                                        : invocation_line(invocation);
}

Position command_inner_entry(const Invocation *invocation, guint first, Source **line)
{
    const char *word = invocation_argument(invocation, first);
    const bool stands_last = invocation->arguments->len == first + 1;
    const bool in_one_piece = stands_last && strchr(word, ' ');
    *line =
        in_one_piece ? verbatim_line(invocation, false) : entry_line(invocation, word, stands_last);

    /* Skip the command's word and any line number; neither contains a space. */
    Position entry = source_line(*line, 1);
    for (guint spaces = 0; spaces <= first && entry.start < entry.length; entry.start++)
        spaces += entry.text[entry.start] == ' ';
    entry.length -= entry.start;
    return entry;
}

bool command_entry(Invocation *invocation)
{
    g_autoptr(Source) line =
        entry_line(invocation, invocation->word, invocation->arguments->len == 0);
    return command_enter_lines(invocation, line);
}

bool command_enter(Invocation *invocation)
{
    const char *path = invocation_argument(invocation, 0);
    const bool from_file = path && strcmp(path, "-") != 0;
    invocation->wants_prompt = !from_file && terminal_is_input();
    if (invocation->wants_prompt)
        return true;
    g_autoptr(GBytes) bytes = from_file
                                  ? files_read(path, invocation->faults)
                                  : files_read_stream(stdin, STANDARD_INPUT, invocation->faults);
    g_autoptr(Source) input =
        bytes ? source_from_bytes(from_file ? path : STANDARD_INPUT, bytes) : NULL;
    if (input)
        upgrade_input(input);
    return input && command_enter_lines(invocation, input);
}
