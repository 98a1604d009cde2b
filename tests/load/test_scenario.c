#include "table.h"

#include "base/each.h"
#include "game/start.h"

/* The faults in starting a game from this text. */
static const char *start_from(const char *text)
{
    g_autoptr(Faults) faults = faults_new();
    file_put("in.xml", text);
    g_autoptr(Army) started =
        start_game((Start){.folder = "game", .from = "in.xml"}, in_tree("."), faults);
    CHECK((started != NULL) == g_file_test("game", G_FILE_TEST_EXISTS));
    FOR_EACH (const Fault, fault, faults->list) {
        CHECK(fault->line > 0);
        CHECK(fault->excerpt);
        CHECK(fault->help);
    }
    return faults_text(faults);
}

static const char *with_units(const char *units)
{
    return start_from(scrap(g_strdup_printf(
        "<scenario format=\"1\">\n<side name=\"French\">\n%s\n</side></scenario>", units)));
}

TEST(a_unit_needs_only_a_name)
{
    CHECK_TEXT(
        with_units(
            "<unit name='A'/><unit name='B' id='f1' arm='artillery'/><unit name='C' men='250'/>"),
        "");
    g_autoptr(State) state = table_with("", "");
    CHECK_INT(unit_stands(unit(state, "F2"), &state->rules), 4);
    CHECK_TEXT(unit_class(unit(state, "F2"), &state->rules), "seasoned");
    CHECK_INT(unit_stands(unit(state, "F1"), &state->rules), 1);
    CHECK_INT(unit_ammo(unit(state, "F1"), &state->rules), 6);
    CHECK_INT(unit_stands(unit(state, "F3"), &state->rules), 2);
}

TEST(a_scenario_is_copied_as_written_but_for_encoding_and_ids)
{
    CHECK_TEXT(start_from("\n<?xml version='1.0' encoding='windows-1252'?>\r\n<!-- mine -->\r\n"
                          "<Scenario><SIDE name=' Pr\xFCssia'>\r\n <unit\r\n  NAME='Y' id=''/> "
                          "<unit name='Z'/></SIDE></Scenario>"),
               "");
    CHECK_TEXT(file_text("game/scenario.xml"),
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<!-- mine -->\r\n"
               "<Scenario format=\"3\"><SIDE name=' Prüssia'>\r\n <unit\r\n  NAME='Y' id=\"P1\"/> "
               "<unit id=\"P2\" name='Z'/></SIDE></Scenario>");
}

TEST(every_fault_in_a_scenario_is_told_at_once)
{
    const char *faults =
        with_units("<unit name='A'\n stnads='4'/>\n<unit name='B' stands='lots' class='gren'/>\n"
                   "<unti/>\n<unit id='F9'/>\nunit name='C'/>");
    CHECK_HAS(faults, "in.xml:4:2: error: <unit> has no attribute called stnads");
    CHECK_HAS(faults, "did you mean stands?");
    CHECK_HAS(faults, "in.xml:5:16: error: stands cannot be \"lots\"");
    CHECK_HAS(faults, "did you mean green?");
    CHECK_HAS(faults, "in.xml:6:2: error: <unti> cannot stand inside <side>");
    CHECK_HAS(faults, "in.xml:7:2: error: this unit has no name");
    CHECK_HAS(faults, "in.xml:8:1: error: stray text");
}

TEST(ids_are_checked)
{
    const char *const wrong[] = {"12", "40r", "Pass", "changed", "F-1", "ABCDEFGH9", "a b"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        CHECK_HAS(with_units(scrap(g_strdup_printf("<unit id='%s' name='A'/>", wrong[i]))),
                  "cannot be an id");
    CHECK_HAS(with_units("<unit id='F1' name='A'/>\n<unit id='f1' name='B'/>"),
              "the unit on line 3 has it");
    CHECK_TEXT(with_units("<unit id='7VA' name='A'/><unit id='fire' name='B'/>"), "");
}

TEST(values_must_fit_the_rules)
{
    CHECK_HAS(with_units("<unit name='A' hits='21'/>"), "from 0 to 20");
    CHECK_HAS(with_units("<unit name='A' fragility='28'/>"), "from 0 to 27");
    CHECK_HAS(with_units("<unit name='A' fragility='7' class='green'/>"),
              "7 is seasoned, not green");
    CHECK_HAS(with_units("<unit name='A' markers='1'/>"), "no attribute called markers");
}

TEST(broken_xml_gets_a_place_and_a_remedy)
{
    CHECK_HAS(with_units("<unit name='Horse & Foot'/>"), "write &amp; for &");
    CHECK_HAS(with_units("<unit name='A'>"), "in.xml:4:");
    CHECK_HAS(start_from("name,stands\n"), "not an XML file");
    CHECK_HAS(start_from(""), "in.xml:1:1");
    CHECK_HAS(start_from("<form/>"), "not a scenario");
    CHECK_HAS(start_from("<scenario format='99'><hexes/></scenario>"),
              "format 99 comes from a later release");
}

TEST(the_limits_on_a_scenario_are_named)
{
    CHECK_HAS(start_from("<!DOCTYPE s [<!ENTITY a 'b'>]>\n<scenario/>"), "DOCTYPE");
    g_autoptr(GString) deep = g_string_new(NULL);
    g_autoptr(GString) many = g_string_new(NULL);
    for (int i = 0; i < 40; i++)
        g_string_append(deep, "<formation name='A'>");
    for (int i = 0; i <= 20000; i++)
        g_string_append(many, "<unit name='A'/>");
    CHECK_HAS(with_units(deep->str), "nesting 32 deep");
    CHECK_HAS(with_units(many->str), "20,000 units");
}
