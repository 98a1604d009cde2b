#include "table.h"

#include "view/pages/pages.h"
#include "view/terminal/answer.h"

static json_t *report_of(const State *state, guint battle)
{
    g_autoptr(Game) game = table_game("ford");
    return pages_report(game, state, state->battles->pdata[battle]);
}

static const char *dump(const json_t *report, const char *key)
{
    char *text = json_dumps(json_object_get(report, key), JSON_ENCODE_ANY | JSON_COMPACT);
    const char *kept = scrap(g_strdup(text));
    free(text);
    return kept;
}

/* The course as lines of "when|half|text" or "when|note". */
static const char *course_of(const char *entries)
{
    g_autoptr(State) state = ford_with(entries);
    g_autoptr(json_t) report = report_of(state, 0);
    GString *lines = g_string_new(NULL);
    FOR_EACH_JSON (chapter, json_object_get(report, "course"))
        FOR_EACH_JSON (passage, json_object_get(chapter, "passages"))
            g_string_append_printf(lines, "%s|%s|%s%s\n", tree_text(chapter, "when"),
                                   tree_text(passage, "half"), tree_text(passage, "text"),
                                   tree_text(passage, "note"));
    return scrap(g_string_free(lines, FALSE));
}

TEST(an_answer_shows_the_arithmetic)
{
    g_autoptr(State) state = ford_with("");
    g_autoptr(GString) out = g_string_new(NULL);
    const guint from = state->events->len;
    ENTER(state, "admin F3/6 60 B2 fail");
    answer_append(out, state, from, state->events->len, "");
    CHECK_TEXT(out->str, "F3 Cuirassiers  85 -60 (6 markers) = 25  rolled 60  FAIL  hits 0 > 4    "
                         "morale 85, one hit from 80\n"
                         "B2 2nd Brigade                                      FAIL  hits 10 > 14  "
                         "morale 75, one hit from 70\n"
                         "Score: losses French 5%, British 35%.\n");
}

TEST(the_report_counts_losses_by_side)
{
    g_autoptr(State) state = ford_with(
        "fire BA1 F3 p\nmelee F3 B2 p f 9 1\nadmin F3 p B2 f\n"
        "set B2 hits=17\nadmin B2 f F1 f won=B1:F1 ammo=BA1\nadmin\nend winner=French severe");
    g_autoptr(json_t) report = report_of(state, 0);
    const json_t *french = json_array_get(json_object_get(report, "camps"), 0);
    const json_t *british = json_array_get(json_object_get(report, "camps"), 1);
    CHECK_TEXT(tree_text(report, "headline"), "Major French victory after one and a half bounds");
    CHECK_HAS(tree_text(report, "summary"),
              "Each side won one melee. The day saw the end of Hubig’s 2nd Brigade.");
    CHECK_TEXT(tree_text(report, "date"), "18 June 1815");
    CHECK_INT(tree_int(french, "engaged"), 5);
    CHECK_INT(tree_int(french, "stands"), 18);
    CHECK_INT(tree_int(french, "hits"), 5);
    CHECK_INT(tree_int(british, "hits"), 10);
    CHECK_INT(tree_int(british, "destroyed"), 1);
    CHECK_INT(tree_int(british, "rounds_fired"), 2);
    CHECK_TEXT(dump(french, "shares"), "[0.0,1.25,6.25,6.25]");
    CHECK_HAS(dump(british, "units"), "\"before\":10,\"taken\":10,\"hits\":20,\"destroyed\":true");
    CHECK_HAS(dump(french, "units"), "\"blows\":[{\"half\":1,\"hits\":4,\"failed\":true}]");
    CHECK_HAS(dump(french, "units"), "\"blows\":[{\"half\":0,\"hits\":1,\"failed\":false}]");
}

TEST(the_course_is_told_in_order_with_the_players_notes)
{
    CHECK_TEXT(
        course_of("note Dawn\nfire B2 F3 p\nmelee F3 B2 p f 6 5 caught support=F4\nnote Hurrah\n"
                  "barrage FA1 B1 p\nadmin F3 p B2 f B1 p\nadmin\nnote A "
                  "pause\nadmin\nadmin\nadmin\nadmin\n"
                  "admin B2 p ammo=FA1 won=B1:F1\nend draw\nnote Supper"),
        "Bound 1||Dawn\n"
        "Bound 1|French|Hubig’s 2nd Brigade fired on d’Hautpoul’s Cuirassiers. D’Hautpoul charged "
        "Hubig, "
        "caught them out of square and won the melee, 78 to 40, with Dragoons in support.\n"
        "Bound 1||Hurrah\n"
        "Bound 1||Foot Guns waited, then opened on Guards. Hubig’s 2nd Brigade faltered first.\n"
        "Bound 1||A pause\n"
        "Bounds 2–3||No fighting.\n"
        "Bound 4|French|Guards threw back Line in a melee. Foot Guns ran out of ammunition. "
        "Hubig’s 2nd Brigade held firm, but sank to morale 70.\n"
        "After||Supper\n");
}

TEST(each_melee_of_a_line_is_told_with_its_own_result)
{
    const char *told = course_of("melee F1 B1 p p 9 1 then melee F3 B2 p p 1 9");
    CHECK_HAS(told, "Guards and won the melee");
    CHECK_HAS(told, "2nd Brigade but lost the melee");
}

TEST(a_report_in_mid_battle_tells_the_half_bound_so_far)
{
    CHECK_TEXT(
        course_of("admin\nmelee F1 B1 p p 5 5 1 2"),
        "Bound 1|British|Line closed with Guards but lost the melee after a tie, 9 to 18.\n");
}

TEST(rulings_and_changed_rules_belong_to_their_battle)
{
    g_autoptr(State) state = ford_with(
        "fire F1 F2 p anyway\nfire F1 B1 p anyway\nadmin roll\nadmin\nrule fire.held=-20\n"
        "end draw\nset French size=small\nbattle Second");
    g_autoptr(json_t) first = report_of(state, 0);
    g_autoptr(json_t) second = report_of(state, 1);
    CHECK_TEXT(
        dump(first, "rulings"),
        "[{\"when\":\"Bound 1\",\"text\":\"Allowed, though F1 and F2 are on the same side.\"}]");
    CHECK_TEXT(
        dump(first, "changed_rules"),
        "[{\"when\":\"Bound 2\",\"text\":\"Held fire (fire.held): −20, in place of −30.\"}]");
    CHECK_TEXT(dump(second, "rulings"), "[]");
    CHECK_HAS(dump(second, "changed_rules"), "\"when\":\"Before\"");
    CHECK_TEXT(tree_text(second, "headline"), "Still being fought: bound 1, French half");
    CHECK_TEXT(tree_text(second, "summary"), "No unit has yet taken a hit.");
}

TEST(setting_up_is_no_ruling_and_a_ruling_names_its_units)
{
    g_autoptr(State) state = ford_with("set F1,F2 size=small\nfire B1 F1 p\nset F3,B2 size=small");
    g_autoptr(json_t) report = report_of(state, 0);
    CHECK_TEXT(dump(report, "rulings"),
               "[{\"when\":\"Bound 1\",\"text\":\"d’Hautpoul and Hubig: size set to small.\"}]");
}

TEST(the_chart_shows_the_losses_of_the_score)
{
    g_autoptr(State) state = ford_with("admin F3 f FA1 f\nadd French Fresh\nadmin");
    g_autoptr(json_t) report = report_of(state, 0);
    const json_t *french = json_array_get(json_object_get(report, "camps"), 0);
    CHECK_TEXT(dump(french, "shares"), "[0.0,4.0,4.0]");
    CHECK_INT(tree_int(french, "losses"), 4);
}

TEST(a_side_named_by_a_noun_gets_its_own_headline)
{
    g_autoptr(State) state = table_with(
        "allies", "battle L sides=French,\"Austria, Hungary\"\nend winner=\"Austria, Hungary\"");
    g_autoptr(json_t) report = report_of(state, 0);
    CHECK_TEXT(tree_text(report, "headline"), "Victory for Austria, Hungary");
}
