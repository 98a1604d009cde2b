/* Pages as marks, before any PDF: where the ink falls. */
#include "table.h"

#include "print/document.h"
#include "text/each.h"
#include "view/pages.h"

#include <string.h>

static const Paper PAPERS[] = {{210 * MILLIMETRE, 297 * MILLIMETRE}, {8.5 * INCH, 11 * INCH}};

typedef struct {
    GPtrArray *texts; /* each page's, with a space after each piece */
    int faults;       /* marks too near the edge, and texts that overlap */
    const char *told;
} Proof;

static void proof_clear(Proof *proof)
{
    g_ptr_array_unref(proof->texts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Proof, proof_clear)

static Area ink_of(const Mark *mark)
{
    const Area at = mark->area;
    if (mark->kind == MARK_TEXT)
        return (Area){at.x, at.y - 0.65 * at.height, at.width, 0.8 * at.height};
    return (Area){MIN(at.x, at.x + at.width), MIN(at.y, at.y + at.height), ABS(at.width),
                  ABS(at.height)};
}

static bool overlap(Area a, Area b)
{
    return a.x + 0.01 < b.x + b.width && b.x + 0.01 < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void read_page(void *context, Paper paper, const Flow *page)
{
    Proof *proof = context;
    const double edge = 5 * MILLIMETRE;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < page->marks->len; i++) {
        const Mark *mark = flow_mark(page, i);
        const Area ink = ink_of(mark);
        proof->faults += ink.x < edge || ink.y < edge || ink.x + ink.width > paper.width - edge ||
                         ink.y + ink.height > paper.height - edge;
        if (mark->kind != MARK_TEXT)
            continue;
        g_string_append_printf(text, "%s%s", mark->text,
                               g_str_has_suffix(mark->text, " ") ? "" : " ");
        for (guint j = 0; j < i; j++)
            if (flow_mark(page, j)->kind == MARK_TEXT && overlap(ink, ink_of(flow_mark(page, j))))
                check_that(
                    false,
                    scrap(g_strdup_printf("%s overlaps %s", mark->text, flow_mark(page, j)->text)),
                    HERE);
    }
    g_ptr_array_add(proof->texts, g_string_free(text, FALSE));
}

/* Takes the fields. */
static Proof prove(const char *form_path, json_t *fields, Paper paper)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Form) form = form_read(form_path, faults);
    g_autoptr(Pdf) pdf = pdf_new("proof", NULL, faults);
    Proof proof = {g_ptr_array_new_null_terminated(1, g_free, TRUE), 0, NULL};
    if (form)
        document_make(&(Document){form, fields, paper, pdf, faults, read_page, &proof, 0});
    json_decref(fields);
    proof.told = faults_text(faults);
    CHECK_INT(proof.faults, 0);
    return proof;
}

static const char *whole_text(const Proof *proof)
{
    return scrap(g_strjoinv("", (char **)proof->texts->pdata));
}

/* All three documents on both papers must hold this text, and raise no fault. */
static void check_documents(const State *state, const char *text)
{
    g_autoptr(Game) game = table_game("");
    for (size_t i = 0; i < G_N_ELEMENTS(PAPERS); i++) {
        g_auto(Proof) cards = prove(in_tree("forms/cards.xml"),
                                    pages_cards(game, state, state->roster->units), PAPERS[i]);
        g_auto(Proof) sheet = prove(in_tree("forms/sheet.xml"),
                                    pages_sheet(game, state, state->roster->units), PAPERS[i]);
        g_auto(Proof) report =
            prove(in_tree("forms/report.xml"),
                  pages_report(game, state, state_latest_battle(state)), PAPERS[i]);
        const Proof *const proofs[] = {&cards, &sheet, &report};
        for (size_t j = 0; j < G_N_ELEMENTS(proofs); j++) {
            CHECK_TEXT(proofs[j]->told, "");
            CHECK_HAS(whole_text(proofs[j]), text);
        }
        CHECK_INT(cards.texts->len, (state->roster->units->len + 3) / 4);
    }
}

TEST(long_and_foreign_names_fit_every_document)
{
    g_autoptr(State) state =
        table_with("allies", "battle \"The Affair at the Crossroads before the Village of "
                             "Saint-Amand-la-Haye and its Mill\" "
                             "sides=French,Russian+\"Austria, Hungary\"\nadmin A2 f F1 p");
    check_documents(state, "Combined Grenadier Battalions of the Lower Austrian Landwehr, with "
                           "Convalescents, Bakers and Clerks of Vienna");
    check_documents(state, "Ιερός Λόχος of Łomża ★");
}

TEST(pages_follow_the_rules_in_force)
{
    g_autoptr(State) state = ford_with(
        "rule sheet.boxes=4,4,4,4,4,4 sheet.morale=95,90,85,80,75,61 sheet.strength=6,5,4,3,2,1 "
        "sheet.losses=1,2,3,4,5,6 fire.rounds=40 opportunity.units=1,2,3,4,5,6\nset B2 "
        "hits=23\nset F1 hits=24");
    check_documents(state, "Hubig");
    g_autoptr(Game) game = table_game("");
    g_auto(Proof) cards = prove(in_tree("forms/cards.xml"),
                                pages_cards(game, state, state->roster->units), PAPERS[0]);
    CHECK_HAS(whole_text(&cards), "61%");
    CHECK_HAS(whole_text(&cards), "destroyed at 24");
    CHECK_HAS(whole_text(&cards), "40 of 40 left");
}

TEST(a_long_battle_and_a_huge_note_break_across_pages)
{
    g_autoptr(State) state = ford_with("");
    for (int half = 0; half < 90; half++)
        ENTER(state, half % 6 ? "admin" : "admin F1 p");
    g_autoptr(GString) note = g_string_new("note");
    for (int word = 0; word < 3000; word++)
        g_string_append_printf(note, " w%d", word);
    ENTER(state, scrap(g_strconcat(note->str, " ", scrap(g_strnfill(300, 'x')), NULL)));

    g_autoptr(Game) game = table_game("");
    g_auto(Proof) report = prove(in_tree("forms/report.xml"),
                                 pages_report(game, state, state_latest_battle(state)), PAPERS[1]);
    const char *text = whole_text(&report);
    for (int word = 1; word < 3000 && text; word++)
        text = strstr(text, scrap(g_strdup_printf(" w%d ", word)));
    CHECK(text != NULL);
    CHECK(report.texts->len > 3);
    FOR_EACH (const char, page, report.texts) {
        CHECK_HAS(page, "Ford After-action report · 18 June 1815");
        CHECK_HAS(page, scrap(g_strdup_printf("page %u of %u", page_at + 1, report.texts->len)));
    }
}

static Proof prove_form(const char *sections, json_t *fields)
{
    file_put("form.xml", scrap(g_strdup_printf("<form format=\"1\">\n%s</form>", sections)));
    return prove("form.xml", fields, PAPERS[0]);
}

TEST(a_table_repeats_its_head_and_splits_no_row)
{
    json_t *rows = json_array();
    for (int i = 0; i < 100; i++)
        json_array_append_new(rows, json_pack("{si}", "n", i));
    g_auto(Proof) proof = prove_form(
        "<body><table><head><text>HEAD</text></head><repeat each='rows'>"
        "<column keep='together'><text>a{n}</text><text>b</text><text>c{n}</text></column>"
        "</repeat></table></body>",
        json_pack("{so}", "rows", rows));
    CHECK_INT(proof.texts->len, 5);
    FOR_EACH (const char, page, proof.texts)
        CHECK(g_regex_match_simple("^HEAD (a(\\d+) b c\\2 )+$", page, 0, 0));
}

TEST(a_heading_stays_with_what_follows_it)
{
    g_auto(Proof) proof = prove_form("<body><column height='745'/><text "
                                     "keep='next'>Title</text><text above='5'>under</text></body>",
                                     json_object());
    CHECK_INT(proof.texts->len, 2);
    CHECK_TEXT(proof.texts->pdata[1], "Title under ");
}

TEST(empty_fields_are_omitted_and_cut_text_is_warned_of)
{
    g_auto(Proof) proof =
        prove_form("<body><text if='none'>no</text><text unless='none'>{{{a.b}}</text>"
                   "<text width='40' height='13'>far too long for this</text></body>",
                   json_pack("{sn s{si}}", "none", "a", "b", -3));
    CHECK_TEXT(whole_text(&proof), "{−3} far too… ");
    CHECK_HAS(proof.told, "is cut short: far too long for this");
}

TEST(faults_in_a_form_are_located)
{
    const char *const cases[][2] = {
        {"<body><text>{titel}</text></body>", "did you mean title?"},
        {"<body><text siez='9'/></body>",
         "form.xml:2:13: error: <text> has no attribute called siez"},
        {"<body><text size='nan'/></body>", "size cannot be \"nan\""},
        {"<body><text pad='1 2 3'/></body>", "one, two or four lengths"},
        {"<body><part name='ladder'/></body>", "no field called \"arm\""},
        {"<body><part name='chrat'/></body>", "did you mean chart?"},
        {"<body><repeat/></body>", "this repeat has no each"},
        {"<header/>", "one <body> or one <card>"},
        {"<card each='title' width='20in' height='3in'/>", "too big for the paper"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Proof) proof = prove_form(cases[i][0], json_pack("{ss}", "title", "T"));
        CHECK_HAS(proof.told, cases[i][1]);
    }
}
