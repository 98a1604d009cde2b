#include "table.h"

#include "entry/entry_table.h"

TEST(nonsense_is_refused_even_anyway)
{
    const char *const cases[][2] = {
        {"fire B2 F3 101", "101 is not a face of a d100"},
        {"fire B2 F3 0", "0 is not a face of a d100"},
        {"fire B2 F3 -5", "-5 is not a face of a d100"},
        {"fire B2 F3 40:maybe", "is not a face of a d100"},
        {"opportunity 7", "7 is not a face of a d6"},
        {"opportunity", "needs a d6"},
        {"fire B2 F3", "F3 tests at 75: give a d100, pass, fail or roll"},
        {"fire B2 FAA1 40", "did you mean FA1?"},
        {"fire B2 French 40", "name one of its units"},
        {"fire B2", "fire needs a target"},
        {"fire B2 F3 40 50", "fire has no use for \"50\""},
        {"fire B2+10 F3 40", "put +10 on the unit that tests"},
        {"fire B2 F3/2 40", "only admin takes a count of markers"},
        {"fire B2 F3 40 cover=yes", "fire has no cover="},
        {"melee F3 B2 p p 1 9 suport=F4", "did you mean support?"},
        {"melee F3 B2 p p winner=F3 winner=B2", "winner= is given twice"},
        {"fyre B2 F3 40", "did you mean fire?"},
        {"set F1 id=F9", "an id cannot be changed"},
        {"set F1 hit=3", "did you mean hits?"},
        {"set F1 hits=+2", "does not add"},
        {"set F1 morale=70", "set hits= instead"},
        {"rule held=-20", "did you mean fire.held?"},
        {"fire B2 F3 +10 40", "as in F3+10"},
        {"set F1 hits=21", "from 0 to 20"},
        {"set F1 hits=1 HITS=2", "given twice"},
        {"set F1 ammo=3", "only a battery has rounds"},
        {"set F1 class=elite fragility=3", "not both"},
        {"set F1 name=\"\"", "cannot be empty"},
        {"set F1", "needs something to change"},
        {"rule fire.hled=1", "did you mean fire.held?"},
        {"rule sheet.morale=90,80", "needs one entry for each block"},
        {"battle first=French", "needs a name"},
        {"battle Two Words", "goes in double quotes"},
        {"battle X date=1815-02-30", "the calendar has no day"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        CHECK_HAS(ford_refusal("", scrap(g_strconcat(cases[i][0], " anyway", NULL))), cases[i][1]);
}

TEST(a_needless_anyway_is_harmless)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "fire B2 F3 40 anyway   # long range"),
               "fire B2 F3 40:pass  # long range");
}

TEST(a_result_at_odds_with_its_die_is_a_ruling)
{
    CHECK_HAS(ford_refusal("", "fire B2 F3 90:pass"), "rolled 90 against 75");
    g_autoptr(State) state = ford_with("fire B2 F3 90:pass anyway");
    CHECK_INT(unit(state, "F3")->markers, 1);
}

TEST(names_are_stored_as_ids)
{
    g_autoptr(State) state =
        table_with("allies", "battle L sides=French,Russian+\"Austria, Hungary\"");
    CHECK_TEXT(ENTER(state, "fire \"lützow, freikorps\" 1/95-10 p"), "fire A1 F4-10 pass");
    CHECK_TEXT(
        ENTER(state, "melee к2 1/95 p p winner=к2 support=\"Lützow, Freikorps\",schwarzenberg"),
        "melee К2 F4 pass pass winner=К2 support=A1,A2");
    CHECK_TEXT(ENTER(state, "set \"French Reserve\",R1 NAME=\"a \\\"b\\\"\" class=ELITE"),
               "set F1,F2,F3,F4,R1 name=\"a \\\"b\\\"\" class=elite");
}

TEST(a_name_that_could_mean_two_things_is_refused)
{
    g_autoptr(State) state = table_with("allies", "");
    CHECK_HAS(table_refusal(state, "set line hits=1"), "line could mean F2 or F3");
    CHECK_HAS(table_refusal(state, "set Reserve hits=1"),
              "\"French Reserve\" or \"Austria, Hungary Reserve\"");
    CHECK_TEXT(ENTER(state, "set F3 name=Other\nset line hits=1"), "set F2 hits=1");
}

TEST(a_note_is_the_rest_of_the_line)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "NOTE = \"open #quote anyway roll"),
               "note = \"open #quote anyway roll");
    CHECK_TEXT(ENTER(state, "note #3\033 fell"), "note #3  fell");
    CHECK_HAS(table_refusal(state, "note  "), "the note is empty");
}

TEST(a_rule_holds_from_its_line_on)
{
    g_autoptr(State) state =
        ford_with("fire B2 F1 p\nrule fire.per_stand=-3 FIRE.pass=2\nfire B2 F3 p");
    CHECK_INT(level(state, 1), 75);
    CHECK_INT(level(state, 0), 70);
    CHECK_INT(unit(state, "F3")->markers, 2);
    CHECK_TEXT(ENTER(state, "rule classes.names=raw, \"old hand\" classes.from=0,9 "
                            "classes.start=1,12 classes.modifier=-9,9"),
               "rule classes.names=\"raw,old hand\" classes.from=0,9 classes.start=1,12 "
               "classes.modifier=-9,+9");
    CHECK_TEXT(unit_class(unit(state, "F1"), &state->rules), "old hand");
}

TEST(the_programs_dice_depend_on_purpose_alone)
{
    g_autoptr(State) direct = ford_with("");
    g_autoptr(State) roundabout = ford_with("fire B2 F1 r\nopportunity r\nmelee F4 B1 roll");
    const char *first = ENTER(direct, "fire B2 F3 r");
    CHECK_TEXT(ENTER(roundabout, "fire B2 F3 roll"), first);
    CHECK(g_regex_match_simple("^fire B2 F3 \\d+r:(pass|fail)$", first, 0, 0));
}

TEST(a_line_over_the_limit_is_refused)
{
    CHECK_HAS(ford_refusal("", scrap(g_strconcat("note ", scrap(g_strnfill(70000, 'x')), NULL))),
              "64 KB a line");
}

TEST(every_entry_has_its_help)
{
    FOR_EACH_ENTRY (kind) {
        CHECK(g_str_has_prefix(kind->usage, kind->word));
        CHECK(g_str_has_prefix(kind->example, kind->word));
        CHECK(*kind->summary);
        CHECK(*kind->details);
    }
}

TEST(text_may_begin_with_a_plus)
{
    g_autoptr(State) state = ford_with("set F1 name=+1st commander=+2");
    CHECK_TEXT(unit(state, "F1")->name, "+1st");
    CHECK_TEXT(unit(state, "F1")->commander, "+2");
}

TEST(commas_between_units_are_forgiven)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "admin F1/3 40, B1 fail, F2 p"), "admin F1/3 40:pass B1 fail F2 pass");
}

TEST(a_shorter_sheet_destroys_and_a_longer_one_revives_nobody)
{
    g_autoptr(State) state = ford_with("rule sheet.boxes=2,2,2,2");
    CHECK(recent(state, EVENT_HITS, 0)->hits.destroyed);
    ENTER(state, "rule sheet.boxes=6,6,6,6");
    CHECK_INT(state_where(state, unit(state, "B2")), WHERE_GONE);
    CHECK_INT(state_where(state, unit(state, "B1")), WHERE_TABLE);
}
