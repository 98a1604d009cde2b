#include "cli/commands.h"

#include "game/shipped.h"
#include "print/document.h"
#include "text/each.h"
#include "text/files.h"
#include "text/plain.h"
#include "text/suggest.h"
#include "view/pages.h"

typedef enum { PRINT_CARDS, PRINT_SHEET, PRINT_REPORT } Printable;

static const char *const PRINTABLES[] = {"cards", "sheet", "report", NULL};

/* The latest of that name, or the latest of all. */
static const Battle *choose_battle(Call *call, const State *state, const Source *line)
{
    if (state->battles->len == 0) {
        faults_error(call->faults, source_line(line, 1), "there is no battle to report on yet");
        faults_help(call->faults, "open one with battle NAME");
        return NULL;
    }
    if (call->arguments->len == 1)
        return state_latest_battle(state);
    Position at;
    g_autofree char *name = call_value(call, line, call->arguments->len > 2 ? 2 : 1, &at);
    if (call->arguments->len > 2) {
        faults_error(call->faults, at, "a report is of one battle");
        faults_help(call->faults, "a name with spaces goes in double quotes");
        return NULL;
    }
    const Battle *chosen = NULL;
    g_autoptr(GPtrArray) names = plain_strings();
    FOR_EACH (const Battle, battle, state->battles) {
        g_ptr_array_add(names, g_strdup(battle->name));
        chosen = plain_same(name, battle->name) ? battle : chosen;
    }
    if (!chosen) {
        faults_error(call->faults, at, "there is no battle called %s", name);
        suggest_help(call->faults, name, plain_items(names));
    }
    return chosen;
}

/* A sheet is for the table, so unless units are named it leaves out those that cannot fight. */
static GPtrArray *choose_units(Call *call, const State *state, Printable what, const Source *line)
{
    g_autoptr(GPtrArray) named = command_units(call, state, 1);
    if (!named)
        return NULL;
    const Battle *battle = state_open_battle(state);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    FOR_EACH (Unit, unit, named)
        if (what == PRINT_CARDS || call->arguments->len > 1 ||
            (battle ? battle_participant(battle, unit) != NULL
                    : !unit_is_destroyed(unit, &state->rules)))
            g_ptr_array_add(units, unit);
    if (units->len > 0)
        return g_steal_pointer(&units);
    faults_error(call->faults, source_line(line, 1), "there are no units to print");
    faults_help(call->faults, "write the armies into scenario.xml");
    return NULL;
}

/* A game with several battles keeps a report of each, and a few cards spare the full set. */
static char *default_path(Call *call, Printable what, guint battle_number)
{
    g_autofree char *folder = game_path(call->folder, OUTPUT_FOLDER);
    if (!files_make_folder(folder, call->faults))
        return NULL;
    if (battle_number > 1)
        return g_strdup_printf("%s/%s-%u.pdf", folder, PRINTABLES[what], battle_number);
    const bool some = what != PRINT_REPORT && call->arguments->len > 1;
    return g_strdup_printf("%s/%s%s.pdf", folder, PRINTABLES[what], some ? "-extra" : "");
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
            faults_help(call->faults, "give -o a name that ends in .pdf");
            return false;
        }
    }
    return true;
}

static bool write_document(Call *call, Printable what, json_t *fields, Paper paper,
                           guint battle_number)
{
    g_autofree char *shipped = shipped_form(call->data, PRINTABLES[what]);
    g_autoptr(Form) form = form_read(
        call_option(call, "--form") ? call_option(call, "--form") : shipped, call->faults);
    g_autofree char *title =
        g_strdup_printf("%s: %s", tree_text(fields, "battle"), PRINTABLES[what]);
    g_autoptr(GBytes) pdf = form ? document_print(form, fields, paper, title, call->faults) : NULL;
    if (!pdf)
        return false;
    g_autofree char *path = call_option(call, "-o") ? g_strdup(call_option(call, "-o"))
                                                    : default_path(call, what, battle_number);
    if (!path || !spares_the_game(call, path) || !files_write(path, pdf, NULL, call->faults))
        return false;
    g_autofree char *shown = call_clean(path);
    if (call->json)
        call_json(call, TREE({"path", tree_string(shown)}));
    else
        g_string_append_printf(call->out, "%s\n", shown);
    return true;
}

static bool read_request(Call *call, const Source *line, Printable *what, Paper *paper)
{
    Position at;
    g_autofree char *word = call_value(call, line, 0, &at);
    const int choice = plain_index(word, PRINTABLES);
    if (choice < 0) {
        faults_error(call->faults, at, "there is nothing called %s to print", word);
        suggest_help(call->faults, word, PRINTABLES);
    }
    *what = (Printable)MAX(choice, 0);
    g_autofree char *size =
        call_clean(call_option(call, "--paper") ? call_option(call, "--paper") : "a4");
    return paper_read((Value){"--paper", size, NOWHERE}, paper, call->faults) && choice >= 0;
}

bool command_print(Call *call)
{
    g_autoptr(Source) line = call_line(call);
    Printable what;
    Paper paper;
    if (!read_request(call, line, &what, &paper))
        return false;
    g_autoptr(Game) game = call_open(call, GAME_READ);
    g_autoptr(State) state = call_replay(call, game);
    if (!state)
        return false;

    g_autoptr(json_t) fields = NULL;
    guint index = 0;
    if (what == PRINT_REPORT) {
        const Battle *battle = choose_battle(call, state, line);
        if (g_ptr_array_find(state->battles, battle, &index))
            fields = pages_report(game, state, battle);
    } else {
        g_autoptr(GPtrArray) units = choose_units(call, state, what, line);
        if (units)
            fields = (what == PRINT_CARDS ? pages_cards : pages_sheet)(game, state, units);
    }
    return fields && write_document(call, what, fields, paper, index + 1);
}
