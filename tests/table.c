#include "table.h"

#include "base/each.h"
#include "entry/entries.h"
#include "game/start.h"
#include "load/shipped.h"

const char *faults_text(const Faults *faults)
{
    GString *text = g_string_new(NULL);
    FOR_EACH (const Fault, fault, faults->list)
        g_string_append(text, scrap(fault_describe(fault)));
    return scrap(g_string_free(text, FALSE));
}

Game *table_game(const char *name)
{
    g_autoptr(Faults) faults = faults_new();
    const char *own = in_tree(scrap(g_strdup_printf("tests/files/%s.xml", name)));
    const char *from = g_file_test(own, G_FILE_TEST_EXISTS) ? own : name;
    if (!g_file_test("game", G_FILE_TEST_EXISTS))
        army_free(
            start_game((Start){.folder = "game", .from = from, .seed = 1}, in_tree("."), faults));
    Game *game = game_open("game", GAME_READ, in_tree("."), faults);
    CHECK_TEXT(faults_text(faults), "");
    return game;
}

State *table_with(const char *name, const char *entries)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Game) game = table_game(name);
    State *state = game_replay(game, WHOLE_JOURNAL, faults);
    shipped_read_plans(state, game->data, faults);
    ENTER(state, entries);
    return state;
}

State *ford_with(const char *entries)
{
    return table_with("ford", scrap(g_strconcat("battle Ford date=1815-06-18\n", entries, NULL)));
}

static const char *apply(State *state, const char *entries, Faults *faults)
{
    g_autoptr(Source) input = source_from_text("entries", entries);
    const char *stored = NULL;
    for (int line = 1; line <= source_lines(input) && faults->errors == 0; line++) {
        state->line++;
        stored = scrap(entries_apply(state, source_line(input, line), NULL, faults));
    }
    return stored;
}

const char *table_enter(State *state, const char *entries, const char *file, int line)
{
    g_autoptr(Faults) faults = faults_new();
    const char *stored = apply(state, entries, faults);
    check_text(faults_text(faults), "", file, line);
    return stored;
}

const char *table_refusal(State *state, const char *entry)
{
    g_autoptr(Faults) faults = faults_new();
    apply(state, entry, faults);
    FOR_EACH (const Fault, fault, faults->list) {
        CHECK(fault->line > 0);
        CHECK(fault->excerpt);
        CHECK(fault->help);
    }
    return faults_text(faults);
}

const char *ford_refusal(const char *before, const char *entry)
{
    g_autoptr(State) state = ford_with(before);
    return table_refusal(state, entry);
}

Unit *unit(const State *state, const char *id)
{
    Unit *found = roster_unit(state->roster, id);
    if (!found)
        g_error("the test names a unit %s that is not there", id);
    return found;
}

const Event *recent(const State *state, EventKind kind, int back)
{
    static const Event none = {0};
    for (guint i = state->events->len; i-- > 0;)
        if (state_event(state, i)->kind == kind && back-- == 0)
            return state_event(state, i);
    check_that(false, "there is no such event", HERE);
    return &none;
}

int level(const State *state, int back)
{
    return recent(state, EVENT_TEST, back)->test.level;
}
