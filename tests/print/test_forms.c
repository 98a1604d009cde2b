/* Every shipped form, on both papers, with awkward names and with a big army. */
#include "proof.h"
#include "table.h"

#include "base/text.h"
#include "formats/words.h"
#include "view/pages/pages.h"

#include <string.h>

static const char *const AWKWARD[] = {
    "Blücher",
    "Кутузов",
    "Łódź Militia",
    "Λεωνίδας",
    "\"Old\" Guard #3; 100%",
    "Horse & Foot (KGL) \\ <2>",
    "Saint-Cyr – Reserve",
    ("Second Provisional Brigade of Dismounted Cavalry, Convalescents and Quartermaster Clerks, "
     "Defences of Washington"),
    "Hochfürstlichbraunschweigwolfenbüttelschesleibgrenadierregiment"};

/* A finished battle on the grid, with a plan, arrivals, hits and reviews. */
static State *play(int units)
{
    State *state = table_with("sectors", "");
    for (int i = 0; i < units; i++) {
        g_autoptr(GString) entry = g_string_new(i % 2 ? "add Red " : "add Blue ");
        words_append_quoted(entry, AWKWARD[(size_t)i % G_N_ELEMENTS(AWKWARD)]);
        g_string_append_printf(entry, " id=UNIT%d sector=%d division=D%d arm=%s", i, i % 2 ? 11 : 7,
                               i / 10, ARM_NAMES[i % 3]);
        ENTER(state, entry->str);
    }
    ENTER(state, "battle Pass sector=7 from=11 warning=1\nlayout 3\ncall roll\nfragility "
                 "roll\nguns UNIT7 distance=1 2 6\n"
                 "admin UNIT8 f\nadmin\nmelee UNIT7 UNIT8 roll\nadmin roll\nnote UNIT7 stood\nend "
                 "winner=Red\nreview UNIT7 up UNIT8 down accept");
    return state;
}

static const char *without_spaces(const char *text)
{
    GString *letters = g_string_new(text);
    g_string_replace(letters, " ", "", 0);
    return scrap(g_string_free(letters, FALSE));
}

/* Takes the fields. `units` is how many must be named in full, or 0 for a form that lists none. */
static void check_form(const char *name, json_t *fields, int units)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PAPERS); i++) {
        g_auto(Proof) proof = prove(in_tree(scrap(g_strdup_printf("forms/%s.xml", name))),
                                    json_incref(fields), PAPERS[i]);
        CHECK_TEXT(proof.told, "");
        const char *text = whole_text(&proof);
        const char *letters = without_spaces(text);
        for (int unit = 0; unit < units; unit++) {
            check_that(strstr(text, scrap(g_strdup_printf("UNIT%d ", unit))), name, HERE);
            check_that(
                strstr(letters, without_spaces(AWKWARD[(size_t)unit % G_N_ELEMENTS(AWKWARD)])),
                name, HERE);
        }
    }
    json_decref(fields);
}

static void check_every_form(int units)
{
    g_autoptr(State) state = play(units);
    g_autoptr(Game) game = table_game("");
    g_autoptr(Faults) faults = faults_new();
    const Battle *battle = state_latest_battle(state);
    for (const char *const *form = NAMES("cards", "playing-cards", "labels"); *form; form++)
        check_form(*form, pages_cards(game, state, state->roster->units), units);
    check_form("sheet", pages_sheet(game, state, state->roster->units), units);
    check_form("report", pages_report(game, state, battle), units);
    check_form("setup", pages_setup(game, state, NULL), units);
    check_form("setup", pages_setup(game, state, battle), 7);
    check_form("reference", pages_reference(game, state), 0);
    check_form("plans", pages_plans(game, state), 0);

    json_t *diary = pages_diary(game, state);
    FOR_EACH_JSON (chapter, json_object_get(diary, "chapters")) {
        json_object_update_new(chapter,
                               TREE({"folio", json_integer(1)}, {"chapter", json_integer(1)}));
        check_form(tree_text(chapter, "form"), json_incref(json_object_get(chapter, "fields")),
                   units);
    }
    check_form("diary", diary, 0);
}

TEST(awkward_names_fit_every_form)
{
    check_every_form(G_N_ELEMENTS(AWKWARD));
}

TEST(so_do_120_units)
{
    check_every_form(120);
}

TEST(the_reference_is_one_page_and_follows_the_rules_in_force)
{
    g_autoptr(State) state = table_with("ford", "rule test.per_marker=-7 guns.within=5\nbattle "
                                                "Ford units=F1,B1\nguns B2 bound=3 edge=left");
    g_autoptr(Game) game = table_game("");
    for (size_t i = 0; i < G_N_ELEMENTS(PAPERS); i++) {
        g_auto(Proof) proof =
            prove(in_tree("forms/reference.xml"), pages_reference(game, state), PAPERS[i]);
        CHECK_INT(proof.texts->len, 1);
        CHECK_HAS(whole_text(&proof), "by markers‡");
        CHECK_HAS(whole_text(&proof), "10–14 3 4 75 68 61 54");
        CHECK_HAS(whole_text(&proof), "within 5‡ hexes");
        CHECK_HAS(whole_text(&proof), "until f −30†");
    }
}
