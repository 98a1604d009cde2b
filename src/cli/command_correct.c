/* undo, redo, amend, insert and strike. They work even on a journal that cannot be parsed. */
#include "cli/commands.h"

#include "game/play.h"
#include "text/plain.h"
#include "view/answer.h"
#include "view/due.h"
#include "view/event_json.h"
#include "view/log.h"
#include "view/pencil.h"

typedef enum { TURN_NONE, TURN_UNDO, TURN_REDO } Turn;

static const char *const DEED_NAMES[] = {[DEED_ENTER] = "entry",
                                         [DEED_AMEND] = "amend",
                                         [DEED_INSERT] = "insert",
                                         [DEED_STRIKE] = "strike"};

/* The journal's faults are told afterwards, if the change leaves any. */
static State *replay_quietly(const Game *game)
{
    g_autoptr(Faults) unheeded = faults_new();
    return game_replay(game, WHOLE_JOURNAL, unheeded);
}

static void append_entry(GString *out, const char *label, const char *entry)
{
    if (!entry)
        return;
    g_autofree char *clean = log_shown(entry);
    g_string_append_printf(out, "%s%s\n", label, clean);
}

static void append_deed(GString *out, const Deed *deed, Turn turn)
{
    static const char *const done[] = {
        [DEED_AMEND] = "Amended", [DEED_INSERT] = "Inserted", [DEED_STRIKE] = "Struck"};
    const char *verb = turn == TURN_UNDO ? "Undid" : "Redid";
    if (turn == TURN_NONE)
        g_string_append_printf(out, "%s line %d", done[deed->kind], deed->line);
    else if (deed->kind == DEED_ENTER)
        g_string_append_printf(out, "%s line %d", verb, deed->line);
    else
        g_string_append_printf(out, "%s the %s of line %d", verb, DEED_NAMES[deed->kind],
                               deed->line);
    const bool both = deed->was && deed->now;
    g_string_append(out, both || (!deed->was && !deed->now) ? ".\n" : ": ");
    append_entry(out, both ? "  was  " : "", deed->was);
    append_entry(out, both ? "  now  " : "", deed->now);
    if (deed->more > 0)
        g_string_append_printf(out, "With it, the other %d unit%s of that spreadsheet.\n",
                               deed->more, plain_s(deed->more));
    if (deed->kind == DEED_INSERT && turn == TURN_NONE)
        g_string_append(out, "The lines after it have moved down by one.\n");
    else if (deed->kind == DEED_INSERT && turn == TURN_UNDO)
        g_string_append(out, "It stays as a comment, so the lines after it do not move back.\n");
}

static void answer(Call *call, const Game *game, const Deed *deed, Turn turn, const json_t *before)
{
    g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, call->faults);
    guint from = 0;
    while (from < state->events->len && state_event(state, from)->line < deed->line)
        from++;
    guint to = from;
    while (deed->now && to < state->events->len &&
           state_event(state, to)->line <= deed->line + deed->more)
        to++;

    g_autoptr(json_t) changes = pencil_changes(before, state);

    if (call->json) {
        call_json(call,
                  TREE({"deed", tree_string(DEED_NAMES[deed->kind])},
                       {"line", json_integer(deed->line)}, {"more", json_integer(deed->more)},
                       {"was", tree_take(log_shown(deed->was))},
                       {"now", tree_take(log_shown(deed->now))},
                       {"events", events_json(state, from, to)}, {"pencil", json_incref(changes)},
                       {"due", due_json(state)}, {"next", tree_take(due_next(state))}));
        return;
    }
    append_deed(call->out, deed, turn);
    answer_append(call->out, state, from, to, "");
    pencil_append(call->out, changes, true);
    if (json_array_size(changes) == 0)
        g_string_append(call->out, "No card needs a different mark.\n");
    due_append(call->out, state, NULL);
}

static bool turn_history(Call *call, Turn turn)
{
    g_autoptr(Game) game = call_open(call, GAME_WRITE);
    if (!game)
        return false;
    g_autoptr(State) now = replay_quietly(game);
    g_autoptr(json_t) before = pencil_marks(now);
    g_auto(Deed) deed = {0};
    g_clear_pointer(&now, state_free); /* before the answer makes another */
    if (!(turn == TURN_UNDO ? play_undo : play_redo)(game, &deed, call->faults))
        return false;
    answer(call, game, &deed, turn, before);
    return true;
}

static bool correct(Call *call, DeedKind kind)
{
    g_autoptr(Source) line = kind == DEED_STRIKE ? call_line(call) : NULL;
    const Position entry = line ? NOWHERE : command_inner_entry(call, 1, &line);
    Value number = {.key = "LINE"};
    g_autofree char *typed = call_value(call, line, 0, &number.at);
    number.text = typed;

    /* A new entry cannot be judged without sound armies and rules. */
    g_autoptr(Game) game = call_open(call, GAME_WRITE);
    if (!game || (kind != DEED_STRIKE && call->faults->errors > 0))
        return false;
    g_autoptr(State) now = replay_quietly(game);
    g_autoptr(json_t) before = pencil_marks(now);
    g_auto(Deed) deed = {0};
    if (!play_correct(game, now, kind, number, entry, &deed, call->faults))
        return false;
    g_clear_pointer(&now, state_free);
    answer(call, game, &deed, TURN_NONE, before);
    return true;
}

bool command_undo(Call *call)
{
    return turn_history(call, TURN_UNDO);
}

bool command_redo(Call *call)
{
    return turn_history(call, TURN_REDO);
}

bool command_amend(Call *call)
{
    return correct(call, DEED_AMEND);
}

bool command_insert(Call *call)
{
    return correct(call, DEED_INSERT);
}

bool command_strike(Call *call)
{
    return correct(call, DEED_STRIKE);
}
