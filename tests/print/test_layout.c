/* The layout engine: wrapping, page breaks, and faults in a form. */
#include "table.h"

#include "base/each.h"
#include "base/text.h"
#include "proof.h"
#include "view/pages/pages.h"

#include <string.h>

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

TEST(a_table_inside_a_table_repeats_both_heads)
{
    g_auto(Proof) proof = prove_form(
        "<body><table><head><text>OUTER</text></head><table><head><text>INNER</text></head>"
        "<text height='350'>a</text><text height='350'>a</text><text height='380'>b</text></table>"
        "<text height='380'>c</text></table></body>",
        json_object());
    CHECK_INT(proof.texts->len, 3);
    CHECK_TEXT(proof.texts->pdata[1], "OUTER INNER b ");
    CHECK_TEXT(proof.texts->pdata[2], "OUTER c ");
}

static Proof prove_two_armies(int first, int second)
{
    return prove_form(
        TEXT("<body><text height='%1$d'>a</text><column keep='page'><text height='%2$d'>b</text>"
             "<text height='%2$d'>c</text><text height='%2$d'>d</text></column></body>",
             first, second),
        json_object());
}

TEST(a_new_page_is_begun_only_if_it_adds_none)
{
    g_auto(Proof) granted = prove_two_armies(300, 200);
    CHECK_TEXT(granted.texts->pdata[0], "a ");
    g_auto(Proof) all_on_one = prove_two_armies(100, 200);
    CHECK_INT(all_on_one.texts->len, 1);
    g_auto(Proof) too_long = prove_two_armies(300, 300);
    CHECK_TEXT(too_long.texts->pdata[0], "a b ");
}

TEST(a_body_is_squeezed_only_to_save_a_nearly_empty_page)
{
    const int cases[][3] = {{10, 30, 1}, {0, 30, 2}, {2, 60, 2}, {25, 250, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        file_put("form.xml",
                 TEXT("<form format='2' squeeze='%d'><body><text height='760'>a</text><text "
                      "height='%d' align='right'>b</text></body></form>",
                      cases[i][0], cases[i][1]));
        g_auto(Proof) proof = prove("form.xml", json_object(), PAPERS[0]);
        CHECK_INT(proof.texts->len, cases[i][2]);
    }
}

TEST(the_sheet_gives_each_break_point_in_hits)
{
    g_autoptr(State) state = ford_with("admin F3 f FA1 f");
    g_autoptr(Game) game = table_game("");
    g_auto(Proof) sheet = prove(in_tree("forms/sheet.xml"),
                                pages_sheet(game, state, state->roster->units), PAPERS[0]);
    const char *text = scrap(text_squeeze(whole_text(&sheet)));
    CHECK_HAS(text, "French 4 hits so far · beaten at 32 hits");
    CHECK_HAS(text, "Foot Division shaken at 14 · broken at 20");
    CHECK_HAS(text, "Horse Division 4 so far · shaken at 14 · broken at 20");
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
