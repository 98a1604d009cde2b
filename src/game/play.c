#include "game/play.h"

#include "game/entries.h"
#include "game/journal.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/progress.h"

/* What follows a refused line may fail only because of it, so just its spelling is checked. */
static void proofread(State *state, const Source *input, int from, Faults *faults)
{
    const bool errors_only = faults->errors_only;
    faults->errors_only = true;
    entries_replay(state, input, from, source_lines(input), faults);
    faults->errors_only = errors_only;
}

bool play_enter(Game *game, State *state, const Source *input, Faults *faults)
{
    if (!journal_has_room(input, 0, faults))
        return false;
    g_autoptr(GPtrArray) stored = plain_strings();
    const int first = source_lines(game->journal) + 1;
    state->unsaved = first;
    for (int line = 1; line <= source_lines(input); line++) {
        if (!journal_is_entry(input, line))
            continue;
        progress_step("Entering", (guint)line, (guint)source_lines(input));
        state->line = first + (int)stored->len;
        char *text = entries_apply(state, source_line(input, line), faults);
        if (!text) {
            proofread(state, input, line + 1, faults);
            return false;
        }
        g_ptr_array_add(stored, text);
    }
    if (stored->len == 0)
        return true;
    if (!journal_has_room(game->journal, (int)stored->len, faults))
        return false;
    source_insert_lines(game->journal, first, plain_items(stored));
    return source_save(game->journal, faults);
}

static int read_line_number(const Source *journal, DeedKind kind, Value value, Faults *faults)
{
    const int last = source_lines(journal) + (kind == DEED_INSERT);
    int line = 0;
    if (!plain_number(value.text, &line) || line < 1 || line > last) {
        faults_error(faults, value.at, "the journal has no line %s", value.text);
    } else if (kind != DEED_INSERT && !journal_is_entry(journal, line)) {
        faults_error(faults, source_line(journal, line), "this line is not an entry");
    } else if (kind == DEED_INSERT && line <= journal_head_line(journal)) {
        faults_error(faults, source_line(journal, line),
                     "nothing can go before the journal's head");
    } else {
        return line;
    }
    faults_help(faults, "halfbound log shows each entry with its line number");
    return 0;
}

/* The line to store for an entry that goes in at `line`, or NULL if it is refused. */
static char *apply_at(const Game *game, State *now, DeedKind kind, int line, Position entry,
                      Faults *faults)
{
    /* The journal's own faults are told afterwards, if the correction leaves any. */
    g_autoptr(Faults) unheeded = faults_new();
    g_autoptr(State) then = game_replay(game, line, unheeded);

    /* New dice must not repeat those of later lines, and an amended line keeps its own, as it does
     * its date. */
    Dice *earlier = then->dice;
    then->dice = now->dice;
    now->dice = earlier;
    if (kind == DEED_AMEND) {
        dice_rewind(then->dice, line);
        FOR_EACH (const Battle, battle, now->battles)
            if (battle->line == line)
                then->date = battle->date;
    }
    then->line = then->unsaved = line;
    return entries_apply(then, entry, faults);
}

bool play_correct(Game *game, State *now, DeedKind kind, Value line, Position entry, Deed *deed,
                  Faults *faults)
{
    const int number = read_line_number(game->journal, kind, line, faults);
    if (!number || (kind == DEED_INSERT && !journal_has_room(game->journal, 1, faults)))
        return false;
    g_autofree char *stored =
        kind == DEED_STRIKE ? NULL : apply_at(game, now, kind, number, entry, faults);
    if (kind != DEED_STRIKE && !stored)
        return false;
    *deed = history_correct(game->journal, kind, number, stored);
    return source_save(game->journal, faults);
}

bool play_undo(Game *game, Deed *deed, Faults *faults)
{
    return history_undo(game->journal, deed, faults) && source_save(game->journal, faults);
}

bool play_redo(Game *game, Deed *deed, Faults *faults)
{
    return history_redo(game->journal, deed, faults) && source_save(game->journal, faults);
}
