#include "game/play.h"

#include "base/each.h"
#include "base/text.h"
#include "entry/amendment.h"
#include "entry/entries.h"
#include "game/journal.h"
#include "load/shipped.h"
#include "os/progress.h"

#include "os/files.h"
#include "rules/common/knowledge.h"
#include <string.h>

/* Lines after a refused one may fail only because of it, so they are checked for syntax alone. */
static void check_spelling(State *state, const Source *input, int from, Faults *faults)
{
    const bool errors_only = faults->errors_only;
    faults->errors_only = true;
    entries_replay(state, input, from, source_lines(input), NULL, faults);
    faults->errors_only = errors_only;
}

/* Before the journal, so that it never names a photograph that is not there. */
static bool save_new_photos(const Game *game, const State *state, int from_line, Faults *faults)
{
    for (guint i = state->events->len; i-- > 0 && state_event(state, i)->line >= from_line;) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_PHOTO || !event->photo.jpeg)
            continue;
        g_autofree char *path = game_path(game->folder, event->photo.file);
        g_autofree char *folder = g_path_get_dirname(path);
        g_autoptr(GBytes) jpeg = g_bytes_new_static(event->photo.jpeg, event->photo.size);
        if (!files_make_folder(folder, faults) || !files_write(path, jpeg, NULL, faults))
            return false;
    }
    return true;
}

/* The lines to store; NULL if any entry is refused. */
static GPtrArray *apply_input(const Game *game, State *state, const Source *input, Faults *faults)
{
    if (!journal_has_room(input, 0, faults))
        return NULL;
    g_autoptr(GPtrArray) stored = strings_new();
    const int first = source_lines(game->journal) + 1;
    shipped_read_plans_for(state, game->data, input->text->str, faults);
    state->unsaved = first;
    for (int line = 1; line <= source_lines(input); line++) {
        if (!journal_is_entry(input, line))
            continue;
        progress_step(game->progress, "Entering", (guint)line, (guint)source_lines(input));
        state->line = first + (int)stored->len;
        g_autofree char *text =
            entries_apply_line(state, input, line, game->questions, game->progress, faults);
        if (!text) {
            check_spelling(state, input, line + 1, faults);
            return NULL;
        }
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        for (int i = 0; lines[i]; i++)
            g_ptr_array_add(stored, g_strdup(lines[i]));
    }
    return g_steal_pointer(&stored);
}

bool play_try(const Game *game, State *state, const Source *input, Faults *faults)
{
    g_autoptr(GPtrArray) stored = apply_input(game, state, input, faults);
    return stored != NULL;
}

bool play_enter(Game *game, State *state, const Source *input, Faults *faults)
{
    const int first = source_lines(game->journal) + 1;
    g_autoptr(GPtrArray) stored = apply_input(game, state, input, faults);
    if (!stored || stored->len == 0)
        return stored != NULL;
    if (!journal_has_room(game->journal, (int)stored->len, faults) ||
        !save_new_photos(game, state, first, faults))
        return false;
    source_insert_lines(game->journal, first, strings_items(stored));
    return source_save(game->journal, faults);
}

static int read_line_number(const Source *journal, JournalEditKind kind, Value value,
                            Faults *faults)
{
    const int last = source_lines(journal) + (kind == EDIT_INSERT);
    int line = 0;
    if (!text_to_number(value.text, &line) || line < 1 || line > last) {
        faults_error(faults, value.at, "the journal has no line %s", value.text);
    } else if (kind != EDIT_INSERT && !journal_is_entry(journal, line)) {
        faults_error(faults, source_line(journal, line), "this line is not an entry");
    } else if (kind == EDIT_INSERT && line <= journal_head_line(journal)) {
        faults_error(faults, source_line(journal, line),
                     "nothing can go before the journal's head");
    } else {
        return line;
    }
    faults_help(faults, "halfbound log shows each entry with its line number");
    return 0;
}

/* The line to store for an entry that goes in at `line`, or NULL if it is refused. */
static char *apply_at(const Game *game, State *now, JournalEditKind kind, int line, Position entry,
                      Faults *faults)
{
    /* The journal's own faults are told afterwards, if the correction leaves any. */
    g_autoptr(Faults) ignored = faults_new();
    g_autoptr(State) then = game_replay(game, line, ignored);

    /* Use the whole journal's count of dice, so that new rolls do not repeat those of later lines.
     * An amended line keeps its own dice and, if it opens a battle, its date. */
    Dice *earlier = then->dice;
    then->dice = now->dice;
    now->dice = earlier;
    if (kind == EDIT_AMEND) {
        dice_rewind(then->dice, line);
        FOR_EACH (const Battle, battle, now->battles)
            if (battle->line == line)
                then->date = battle->date;
    }
    const bool partial = kind == EDIT_AMEND && amendment_is_partial(then, entry);
    g_autofree char *old = partial ? source_copy_line(game->journal, line) : NULL;
    shipped_read_plans_for(then, game->data, partial ? old : entry.text, faults);
    then->line = then->unsaved = line;
    char *stored =
        partial
            ? amendment_apply(then, source_line(game->journal, line), entry, faults)
            : entries_correct(then, kind == EDIT_AMEND ? source_line(game->journal, line) : NOWHERE,
                              entry, faults);
    if (stored && strchr(stored, '\n')) {
        faults_error(faults, entry, "a correction is one line, and this would take several");
        faults_help(faults, "undo back to that point, and give it there");
        g_clear_pointer(&stored, g_free);
    }
    if (stored && !save_new_photos(game, then, line, faults))
        g_clear_pointer(&stored, g_free);
    return stored;
}

/* The name of the side that is in the fog, by the journal as it now reads; or NULL. */
static char *hidden_side(const Game *game)
{
    g_autoptr(Faults) ignored = faults_new();
    g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, ignored);
    const Side *veiled = knowledge_veiled_side(state);
    return veiled ? g_strdup(veiled->name) : NULL;
}

bool play_correct(Game *game, State *now, JournalEditKind kind, Value line, Position entry,
                  JournalEdit *edit, Faults *faults)
{
    const int number = read_line_number(game->journal, kind, line, faults);
    if (!number || (kind == EDIT_INSERT && !journal_has_room(game->journal, 1, faults)))
        return false;
    g_autofree char *stored =
        kind == EDIT_STRIKE ? NULL : apply_at(game, now, kind, number, entry, faults);
    if (kind != EDIT_STRIKE && !stored)
        return false;
    g_autofree char *hidden = game->remote && knowledge_veiled_side(now)
                                  ? g_strdup(knowledge_veiled_side(now)->name)
                                  : NULL;
    *edit = journal_edit_correct(game->journal, kind, number, stored);
    g_autofree char *still = hidden ? hidden_side(game) : NULL;
    if (g_strcmp0(hidden, still) != 0) {
        entries_report_fog_lifted(line.at, faults);
        return false;
    }
    return source_save(game->journal, faults);
}

bool play_undo(Game *game, JournalEdit *edit, Faults *faults)
{
    return journal_edit_undo(game->journal, edit, faults) && source_save(game->journal, faults);
}

bool play_redo(Game *game, JournalEdit *edit, Faults *faults)
{
    return journal_edit_redo(game->journal, edit, faults) && source_save(game->journal, faults);
}
