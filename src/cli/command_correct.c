/* undo, redo, amend, insert and strike. They work even on a journal that cannot be parsed. */
#include "cli/commands.h"

#include "base/text.h"
#include "game/play.h"
#include "game/shown.h"
#include "model/state_copy.h"
#include "rules/common/knowledge.h"
#include "view/common/journal_walk.h"
#include "view/json/answers_json.h"
#include "view/json/event_json.h"
#include "view/prose/reminders.h"
#include "view/terminal/answer.h"
#include "view/terminal/listings.h"
#include "view/terminal/log.h"

typedef enum { DIRECTION_NONE, DIRECTION_UNDO, DIRECTION_REDO } Direction;

static const char *const EDIT_NAMES[] = {[EDIT_ENTER] = "entry",
                                         [EDIT_AMEND] = "amend",
                                         [EDIT_INSERT] = "insert",
                                         [EDIT_STRIKE] = "strike"};

/* The marks on the cards that the player can see. */
static json_t *card_marks_known(const State *state)
{
    g_autoptr(State) known = knowledge_veiled_side(state) ? shown_state(state_copy(state)) : NULL;
    return card_marks(known ? known : state);
}

/* The journal's faults are told afterwards, if the change leaves any. */
static State *replay_quietly(const Game *game)
{
    g_autoptr(Faults) ignored = faults_new();
    return game_replay(game, WHOLE_JOURNAL, ignored);
}

static void append_entry(GString *out, const char *label, const char *entry)
{
    g_autofree char *clean = journal_shown_text(entry);
    stored_line_append(out, label, clean);
}

static void append_edit(GString *out, const JournalEdit *edit, Direction direction)
{
    static const char *const done[] = {
        [EDIT_AMEND] = "Amended", [EDIT_INSERT] = "Inserted", [EDIT_STRIKE] = "Struck"};
    const char *verb = direction == DIRECTION_UNDO ? "Undid" : "Redid";
    g_autoptr(GString) heading = g_string_new(NULL);
    if (direction == DIRECTION_NONE)
        g_string_printf(heading, "%s line %d", done[edit->kind], edit->line);
    else if (edit->kind == EDIT_ENTER)
        g_string_printf(heading, "%s line %d", verb, edit->line);
    else
        g_string_printf(heading, "%s the %s of line %d", verb, EDIT_NAMES[edit->kind], edit->line);
    const char *first = edit->was ? edit->was : edit->now;
    const bool imported = first && g_str_has_prefix(first, "add ");
    if (edit->more > 0 && !imported) {
        g_string_append_printf(out, "%s lines %d to %d, which the program played.\n", verb,
                               edit->line, edit->line + edit->more);
    } else if (edit->was && edit->now) {
        g_string_append_printf(out, "%s.\n", heading->str);
        append_entry(out, "  was  ", edit->was);
        append_entry(out, "  now  ", edit->now);
    } else if (first) {
        append_entry(out, g_string_append(heading, ": ")->str, first);
    } else {
        g_string_append_printf(out, "%s.\n", heading->str);
    }
    if (edit->more > 0 && imported)
        g_string_append_printf(out, "With it, the other %d unit%s of that spreadsheet.\n",
                               edit->more, plural_s(edit->more));
    if (edit->kind == EDIT_INSERT && direction == DIRECTION_NONE)
        g_string_append(out, "The lines after it have moved down by one.\n");
    else if (edit->kind == EDIT_INSERT && direction == DIRECTION_UNDO)
        g_string_append(out, "It stays as a comment, so the lines after it do not move back.\n");
}

static void answer(Invocation *invocation, const Game *game, const JournalEdit *edit,
                   Direction direction, const json_t *before)
{
    g_autoptr(State) state = shown_state(game_replay(game, WHOLE_JOURNAL, invocation->faults));
    guint from = 0;
    while (from < state->events->len && state_event(state, from)->line < edit->line)
        from++;
    guint to = from;
    while (edit->now && to < state->events->len &&
           state_event(state, to)->line <= edit->line + edit->more)
        to++;

    g_autoptr(json_t) changes = card_changes(before, state);

    if (invocation->json) {
        invocation_json(invocation,
                        TREE({"deed", tree_string(EDIT_NAMES[edit->kind])},
                             {"line", json_integer(edit->line)}, {"more", json_integer(edit->more)},
                             {"was", tree_take(journal_shown_text(edit->was))},
                             {"now", tree_take(journal_shown_text(edit->now))},
                             {"events", events_json(state, from, to)},
                             {"pencil", json_incref(changes)}, {"due", reminders_json(state)},
                             {"next", tree_take(reminders_next(state))}));
        return;
    }
    append_edit(invocation->out, edit, direction);
    answer_append(invocation->out, state, from, to, "");
    pencil_lines_after_correction(invocation->out, &state->rules, changes);
    if (!invocation->terse)
        reminders_append(invocation->out, state);
}

static bool undo_or_redo(Invocation *invocation, Direction direction)
{
    g_autoptr(Game) game = invocation_open(invocation, GAME_WRITE);
    if (!game)
        return false;
    g_autoptr(State) now = replay_quietly(game);
    g_autoptr(json_t) before = card_marks_known(now);
    g_auto(JournalEdit) edit = {0};
    g_clear_pointer(&now, state_free); /* so as not to hold two: `answer` replays again */
    if (!(direction == DIRECTION_UNDO ? play_undo : play_redo)(game, &edit, invocation->faults))
        return false;
    answer(invocation, game, &edit, direction, before);
    return true;
}

static bool correct(Invocation *invocation, JournalEditKind kind)
{
    g_autoptr(Source) line = kind == EDIT_STRIKE ? invocation_line(invocation) : NULL;
    const Position entry = line ? NOWHERE : command_inner_entry(invocation, 1, &line);
    Value number = {.key = "LINE"};
    g_autofree char *typed = invocation_value(invocation, line, 0, &number.at);
    number.text = typed;

    /* A new entry cannot be judged without sound armies and rules. */
    g_autoptr(Game) game = invocation_open(invocation, GAME_WRITE);
    if (!game || (kind != EDIT_STRIKE && invocation->faults->errors > 0))
        return false;
    g_autoptr(State) now = replay_quietly(game);
    g_autoptr(json_t) before = card_marks_known(now);
    g_auto(JournalEdit) edit = {0};
    if (!play_correct(game, now, kind, number, entry, &edit, invocation->faults))
        return false;
    g_clear_pointer(&now, state_free);
    answer(invocation, game, &edit, DIRECTION_NONE, before);
    return true;
}

bool command_undo(Invocation *invocation)
{
    return undo_or_redo(invocation, DIRECTION_UNDO);
}

bool command_redo(Invocation *invocation)
{
    return undo_or_redo(invocation, DIRECTION_REDO);
}

bool command_amend(Invocation *invocation)
{
    return correct(invocation, EDIT_AMEND);
}

bool command_insert(Invocation *invocation)
{
    return correct(invocation, EDIT_INSERT);
}

bool command_strike(Invocation *invocation)
{
    return correct(invocation, EDIT_STRIKE);
}
