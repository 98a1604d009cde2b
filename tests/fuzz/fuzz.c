/* libFuzzer's way into each of the readers. HALFBOUND_FUZZ names one, and the working folder is
 * scratch. Whatever is read without an error is also shown in every way that the program can. */
#include "base/each.h"
#include "entry/entries.h"
#include "game/game.h"
#include "game/journal.h"
#include "game/journal_edit.h"
#include "game/start.h"
#include "load/rules_file.h"
#include "load/scenario.h"
#include "print/document.h"
#include "print/pages.h"
#include "print/pdf/pdf.h"
#include "view/json/answers_json.h"
#include "view/json/export.h"
#include "view/json/status_json.h"
#include "view/pages/pages.h"
#include "view/prose/reminders.h"
#include "view/terminal/listings.h"
#include "view/terminal/log.h"
#include "view/terminal/status.h"

#include "base/scramble.h"
#include "base/text.h"
#include "game/shown.h"
#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>
#include <zip.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef enum { GROUND_GRID, GROUND_MAP, GROUNDS } Ground;

enum { PAGES_ONE_IN = 7 }; /* they take far longer than the reading does */

static Game *games[GROUNDS];
static Source *journals[GROUNDS]; /* the seeds, which use every entry between them */

static char *seed_path(const char *folder, Ground ground, const char *ending)
{
    return g_strdup_printf("%s/tests/fuzz/%s/%s.%s", g_getenv("HALFBOUND_DATA"), folder,
                           ground == GROUND_MAP ? "map" : "grid", ending);
}

static void set_up(void)
{
    g_autoptr(Faults) faults = faults_new();
    const char *data = g_getenv("HALFBOUND_DATA");
    for (Ground ground = 0; ground < GROUNDS; ground++) {
        g_autofree char *folder = g_mkdtemp(g_strdup("game-XXXXXX"));
        g_autofree char *scenario = seed_path("scenario", ground, "xml");
        g_autofree char *rules = seed_path("ini", ground, "ini");
        g_autofree char *journal = seed_path("entries", ground, "txt");
        g_autoptr(Army) army = start_game(
            (Start){.folder = folder, .from = scenario, .rules = NAMES(rules)}, data, faults);
        games[ground] = game_open(folder, GAME_READ, data, faults);
        journals[ground] = source_read(journal, faults);
    }
    if (faults->errors > 0)
        g_error("%s", fault_describe(faults->list->pdata[0]));
}

/* An input that mentions the map is played on it. */
static Ground ground_of(const Source *input)
{
    return strstr(input->text->str, "map") ? GROUND_MAP : GROUND_GRID;
}

static void add_pages(json_t *trees, const Game *game, const State *state)
{
    json_array_append_new(trees, export_events(state, 0, G_MAXUINT));
    json_array_append_new(trees, export_units(state));
    json_array_append_new(trees, pages_cards(game, state, state->roster->units));
    json_array_append_new(trees, pages_setup(game, state, state_latest_battle(state)));
    json_array_append_new(trees, pages_reference(game, state));
    json_array_append_new(trees, pages_diary(game, state));
    if (state->campaign)
        json_array_append_new(trees, pages_map(game, state));
}

static void show(const Game *game, State *truth)
{
    const State *state = shown_state(truth);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(json_t) trees = json_array();
    const GPtrArray *units = state->roster->units;
    status_append(out, state, game->journal, units, false);
    reminders_append(out, state);
    proposal_rows_append(out, state);
    log_append(out, state, game->journal, WHOLE_LOG, NULL);
    json_array_append_new(trees, status_json(state, units));
    if (g_str_hash(out->str) % PAGES_ONE_IN == 0)
        add_pages(trees, game, state);
    g_assert(g_utf8_validate(out->str, -1, NULL));
}

static void replay(const Game *game, Faults *faults)
{
    g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, faults);
    if (faults->errors == 0)
        show(game, state);
}

static void add_to_query(State *state, Position line, Faults *faults)
{
    g_auto(OddsQuery) question = odds_query_begin(line.length % 3);
    g_autoptr(json_t) odds =
        entries_read_query(state, line, &question, faults) ? odds_json(state, &question) : NULL;
    g_autoptr(GString) out = g_string_new(NULL);
    if (odds)
        odds_charts_append(out, odds);
}

/* As `enter` does, but a line that begins with a question mark is for `odds`. What is stored must
 * open without an error. */
static void read_entries(Source *input, Faults *faults)
{
    Game game = *games[ground_of(input)];
    g_autoptr(State) state = game_replay(&game, WHOLE_JOURNAL, faults);
    g_autoptr(GString) stored = g_string_new(NULL);
    for (int line = 1; line <= source_lines(input) && faults->errors == 0; line++) {
        Position at = source_line(input, line);
        if (*at.text == '?') {
            add_to_query(
                state,
                source_at(input, (gsize)(at.text - input->text->str) + 1, (gsize)at.length - 1),
                faults);
            break;
        }
        /* A line that begins with @ is given as a sealed word, whose checksum no fuzzer would
         * guess. */
        g_autofree char *plain =
            *at.text == '@' ? g_strndup(at.text + 1, (gsize)at.length - 1) : NULL;
        g_autofree char *word = plain ? scramble(plain, line, SCRAMBLE_ENTRIES) : NULL;
        g_autofree char *sealed = word ? g_strconcat("sealed ", word, " anyway", NULL) : NULL;
        at = sealed ? (Position){at.file, at.line, sealed, 0, (int)strlen(sealed)} : at;
        state->line++;
        g_autofree char *text =
            journal_is_entry(input, line) ? entries_apply(state, at, NULL, faults) : NULL;
        if (text)
            g_string_append_printf(stored, "%s\n", text);
    }
    g_autoptr(Source) journal = game.journal = source_from_text("journal", stored->str);
    g_autoptr(Faults) on_opening = faults_new();
    replay(&game, on_opening);
    if (on_opening->errors > 0)
        g_error("%s%s", stored->str,
                fault_describe(on_opening->list->pdata[on_opening->list->len - 1]));
}

static void read_journal(Source *input, Faults *faults)
{
    Game game = *games[ground_of(input)];
    game.journal = input;
    if (!journal_read_head(input, &game.seed, faults))
        return;
    replay(&game, faults);
    for (int i = 0; i < 4; i++) {
        g_auto(JournalEdit) edit = {0};
        (i < 2 ? journal_edit_undo : journal_edit_redo)(input, &edit, faults);
    }
}

static void read_ini(Source *input, Faults *faults)
{
    Game game = *games[ground_of(input)];
    game.journal = journals[ground_of(input)];
    g_autoptr(Ini) ini = ini_read(input->path, faults);
    g_autoptr(Pool) pool = game.pool = pool_new(game.pool);
    rules_file_load(&game.rules, ini, pool, faults);
    replay(&game, faults);
}

static void read_scenario(Source *input, Faults *faults)
{
    Game game = *games[ground_of(input)];
    game.journal = journals[ground_of(input)];
    g_autoptr(Xml) scenario = game.scenario = scenario_read(input->path, faults);
    replay(&game, faults);
}

static void read_csv(Source *input, Faults *faults)
{
    const Game *game = games[GROUND_GRID];
    g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, faults);
    g_autoptr(Army) army = army_read((ArmyFiles){.files = NAMES(input->path)}, state, faults);
    if (army)
        show(game, state);
}

/* No fuzzer would guess a zip's checksums, so the input is its parts, each after a line @NAME. */
static void read_workbook(Source *input, Faults *faults)
{
    g_auto(GStrv) parts = g_strsplit(input->text->str, "\n@", -1);
    zip_t *zip = zip_open("input.xlsx", ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (int i = 0; parts[i]; i++) {
        char *text = strchr(parts[i], '\n');
        if (!text)
            continue;
        *text++ = '\0';
        zip_source_t *source = zip_source_buffer(zip, text, strlen(text), 0);
        if (zip_file_add(zip, parts[i], source, 0) < 0)
            zip_source_free(source);
    }
    zip_close(zip);
    g_autoptr(Army) army =
        start_game((Start){.from = "input.xlsx"}, g_getenv("HALFBOUND_DATA"), faults);
}

/* KML, or sheets with a line --- between them. */
static void read_map(Source *input, Faults *faults)
{
    enum { MOST_SHEETS = 8 };
    g_auto(GStrv) sheets = g_strsplit(input->text->str, "\n---\n", MOST_SHEETS);
    g_autoptr(GPtrArray) names = strings_new();
    for (int i = 0; sheets[i]; i++) {
        g_ptr_array_add(names, g_strdup_printf("%d.%s", i, *sheets[i] == '<' ? "kml" : "csv"));
        g_file_set_contents_full(names->pdata[i], sheets[i], -1, G_FILE_SET_CONTENTS_NONE, 0600,
                                 NULL);
    }
    const char *const *maps = strings_items(names);
    g_file_set_contents_full("forces.csv", "Side,Unit,Location\nRed,a,Aton\nBlue,b,Bury\n", -1,
                             G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    g_autoptr(Army) army = start_game((Start){.maps = maps, .armies.files = NAMES("forces.csv")},
                                      g_getenv("HALFBOUND_DATA"), faults);
}

/* The fields of every kind of page at once. */
static json_t *all_fields(void)
{
    g_autoptr(Faults) faults = faults_new();
    json_t *fields = json_object();
    for (Ground ground = GROUNDS; ground-- > 0;) {
        Game game = *games[ground];
        game.journal = journals[ground];
        g_autoptr(State) state = game_replay(&game, WHOLE_JOURNAL, faults);
        const Battle *battle = state->battles->pdata[0];
        json_object_update_new(fields, ground == GROUND_MAP ? pages_map(&game, state)
                                                            : pages_setup(&game, state, battle));
        json_object_update_new(fields, pages_report(&game, state, battle));
        json_object_update_new(fields, pages_cards(&game, state, state->roster->units));
    }
    return fields;
}

static void drop_page(void *context, Paper paper, const Flow *page)
{
    g_assert(!context && paper.width > 0 && page);
}

static void read_form(Source *input, Faults *faults)
{
    static json_t *fields;
    static Pdf *pdf;
    fields = fields ? fields : all_fields();
    pdf = pdf ? pdf : pdf_new("fuzz", (PdfOptions){0}, faults_new());
    g_autoptr(Form) form = form_read(input->path, faults);
    if (form)
        make_pages(&(Document){form, fields, paper_of(PAPER_A4), pdf_metrics(pdf), faults,
                               .sink = drop_page});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        void (*read)(Source *input, Faults *faults);
    } readers[] = {{"entries", read_entries},   {"journal", read_journal}, {"ini", read_ini},
                   {"scenario", read_scenario}, {"csv", read_csv},         {"form", read_form},
                   {"workbook", read_workbook}, {"map", read_map}};
    if (!games[0])
        set_up();
    g_unlink("input");
    g_file_set_contents_full("input", size ? (const char *)data : "", (gssize)size,
                             G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Source) input = source_read("input", faults);
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++)
        if (g_strcmp0(g_getenv("HALFBOUND_FUZZ"), readers[i].name) == 0)
            readers[i].read(input, faults);
    FOR_EACH (const Fault, fault, faults->list)
        g_free(fault_describe(fault));
    return 0;
}
