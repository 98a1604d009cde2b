#include "program.h"
#include "table.h"

TEST(a_new_unit_stands_with_its_fellows_and_joins_an_open_battle)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "add french Chasseurs formation=\"left wing\" class=green stands=2"),
               "add French \"Chasseurs\" formation=\"left wing\" id=F5 stands=2 class=green");
    CHECK(state->roster->units->pdata[1] == unit(state, "F5"));
    CHECK_INT(state_where(state, unit(state, "F5")), WHERE_TABLE);
    CHECK_INT(unit(state, "F5")->fragility, 3);
}

TEST(a_third_side_must_be_asked_for)
{
    CHECK_HAS(ford_refusal("", "add Frnch Guard"), "did you mean French?");
    CHECK_HAS(ford_refusal("add French Late markers=2", "admin"), "(2 markers) must test");
    CHECK_HAS(ford_refusal("", "add French Guard id=b1"), "Guards has the id b1");
    CHECK_HAS(ford_refusal("", "add French \"\""), "cannot be empty");
    g_autoptr(State) state = ford_with("add Prussian Guard side=new");
    CHECK_INT(state_where(state, unit(state, "P1")), WHERE_AWAY);
}

TEST(choices_share_the_faces_evenly)
{
    static const struct {
        const char *choices;
        const char *picks; /* by face; - is rolled again */
    } rows[] = {{"a b", "111222"},
                {"a b c", "112233"},
                {"a b c d", "1234--"},
                {"a b c d e", "12345-"},
                {"a b c d e 7", "123456"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        for (int face = 1; face <= D6; face++) {
            g_autoptr(State) state = table_with("ford", "");
            const char *told = table_refusal(
                state, scrap(g_strdup_printf("choose Q %s %d", rows[i].choices, face)));
            CHECK_INT(*told ? '-' : '0' + recent(state, EVENT_CHOICE, 0)->choice.number,
                      rows[i].picks[face - 1]);
        }
}

TEST(the_program_never_rolls_a_face_that_picks_nothing)
{
    g_autoptr(State) state = table_with("ford", "");
    int seen = 0;
    for (int i = 0; i < 60; i++) {
        ENTER(state, "choose Q 10 20 30 40 roll");
        seen |= 1 << recent(state, EVENT_CHOICE, 0)->choice.number;
    }
    CHECK_INT(seen, 0x1E);
    CHECK_HAS(table_refusal(state, "choose Q only 3"), "two to six choices");
}

TEST(an_added_unit_follows_its_side_through_a_change_of_name)
{
    begin_game("ford");
    DO("battle Ford then add French =1+1 id=F9");
    file_edit("scenario.xml", "\"French\"", "\"France\"");
    CHECK_TEXT(status_of("F9.side"), "\"France\"");
    CHECK_TEXT(status_of("F9.name"), "\"=1+1\"");
}
