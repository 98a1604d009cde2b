#include "program.h"
#include "table.h"

#include "base/text.h"
#include "rules/setup/review.h"

static void begin_own_game(void)
{
    file_put("army.csv",
             "Side,Division,Unit,Type,Stamina,Shooting,Special\nRed,First,Buffs,Foot,4,3+,Steady; "
             "stubborn\nRed,First,Greys,Horse,6,,\nBlue,Horde,Ligne,Foot,10,4+,Column\nBlue,Horde,"
             "Guns,Guns,2,,\n");
    DO("new g --army army.csv --rules own --seed 1");
    shell("mv g/* .");
    DO("battle Ridge defender=Blue");
}

TEST(hits_count_against_a_units_own_boxes)
{
    begin_own_game();
    CHECK_HAS(DO("hit R1 3 B1 1").out, "1 of 4 left");
    DO("hit R1 -1");
    CHECK_TEXT(status_of("battle.losses"), "{\"Red\":20,\"Blue\":10}");
    CHECK_TEXT(status_of("R1.stats"), "{\"Shooting\":\"3+\",\"Special\":\"Steady; stubborn\"}");
    CHECK_TEXT(status_of("R1.morale"), "null");
    REFUSED("hit B1 -2", "B1 has 1 hit");
    REFUSED("hit B1", "a number of hits");
    CHECK_HAS(DO("hit R1 5").out, "DESTROYED");
    CHECK_TEXT(status_of("R1.hits"), "4");
    CHECK_HAS(DO("admin").out, "First is SHAKEN, with losses of 40%");
}

TEST(boxes_that_are_set_later_do_not_change_a_past_battle)
{
    begin_own_game();
    DO("hit B1 5 then end draw");
    DO("set B1 boxes=20");
    CHECK_TEXT(status_of("battle.losses.Blue"), "50");
}

TEST(a_unit_is_mauled_by_the_share_of_its_boxes)
{
    g_autoptr(State) state = table_with(
        "river-drou", "rule tabletop.rules=own\nset B1 boxes=4\nset B2 boxes=40\nbattle Drou\n"
                      "hit B1 3 B2 20\nend draw");
    const Battle *battle = state_latest_battle(state);
    CHECK_INT(review_proposal(&state->rules, battle_participant(battle, unit(state, "B1"))),
              REVIEW_DOWN);
    CHECK_INT(review_proposal(&state->rules, battle_participant(battle, unit(state, "B2"))),
              REVIEW_KEEP);
}

TEST(states_last_until_the_next_battle)
{
    begin_own_game();
    DO("state First shaken, disordered");
    CHECK_TEXT(status_of("R2.states"), "[\"shaken\",\"disordered\"]");
    DO("state R2 none");
    CHECK_TEXT(status_of("R2.states"), "[]");
    DO("end draw");
    CHECK_HAS(DO("status").out, "shaken and disordered");
    DO("battle Again");
    CHECK_TEXT(status_of("R1.states"), "[]");
}

TEST(no_page_has_simons_figures_and_a_hit_is_no_ruling)
{
    begin_own_game();
    DO("admin then hit R1 2 B1 1 then state B1 shaken then admin");
    for (const char *const *page =
             NAMES("cards", "cards --form playing-cards", "cards --form labels", "sheet",
                   "reference", "setup", "report", "diary");
         *page; page++) {
        DO(TEXT("print %s -o page.pdf", *page));
        for (const char *const *word = NAMES("Simon", "85", "orale", "marker", "Fires", "elee",
                                             "Rulings", "4 stands", "Stands");
             *word; word++)
            CHECK_LACKS(pdf_text("page.pdf"), *word);
    }
    CHECK_HAS(pdf_text("page.pdf"),
              "Buffs took two hits and Ligne one. The fighting left Ligne shaken.");
    DO("print cards");
    CHECK_HAS(pdf_text("output/cards.pdf"), "Special: Steady; stubborn");
    REFUSED("odds fire R1 B1", "odds of Simon's rules");
}

TEST(a_short_word_is_a_remark_on_the_card_and_not_a_figure)
{
    begin_own_game();
    DO("set R2 stats=\"Melee: 2d6+1; Special: Tough\"");
    DO("print cards");
    CHECK_HAS(pdf_text("output/cards.pdf"), "Special: Tough");
    CHECK_LACKS(pdf_text("output/cards.pdf"), "Melee: 2d6+1");
}

TEST(the_program_fights_on_the_share_of_the_boxes)
{
    begin_own_game();
    DO("hit R1 2");
    CHECK_TEXT(json_at("fire B1 R1 pass", "events.1.morale"), "75");
    for (int i = 0; i < 4; i++)
        DO("admin R1/1 pass");
    CHECK_TEXT(status_of("R1.hits"), "2");
    DO("admin R1/1 pass");
    CHECK_TEXT(status_of("R1.hits"), "3");
    CHECK_HAS(DO("resolve").out, "fights by Simon's rules");
    CHECK_HAS(DO("check").out, "are sound");
}

TEST(the_export_carries_boxes_and_columns_to_a_new_game)
{
    begin_own_game();
    DO("hit B1 7");
    DO("export units -o veterans.csv");
    DO("new again --army veterans.csv --rules own");
    for (const char *const *key = NAMES("boxes", "hits", "stats"); *key; key++)
        CHECK_TEXT(json_at("-C again status", TEXT("units.B1.%s", *key)),
                   status_of(TEXT("B1.%s", *key)));
}

TEST(hit_works_under_simons_rules_too)
{
    begin_game("ford");
    DO("battle Ford then hit F3 6");
    CHECK_TEXT(status_of("F3.morale"), "80");
}

TEST(the_player_draws_his_table_and_the_general_reads_it)
{
    begin_own_game();
    REFUSED("ground ford at=c", "no river or stream runs there");
    REFUSED("ground hill at=north", "an area cannot be");
    REFUSED("ground hill Knoll", "ground needs at=");
    DO("ground river Brook at=w,e then ground road at=ne,se");
    DO("ground bridge Old Bridge at=e then ground village Albuera at=ne objective=yes");
    REFUSED("ground wood Albuera at=c", "Albuera is on the table already");
    DO("ground Albuera name=Talavera");
    CHECK_TEXT(status_of("battle.objectives.0.name"), "\"Talavera\"");
    const char *orders = DO("general Red temper=rash then deploy Horde centre").out;
    CHECK_HAS(orders, "Talavera");
    CHECK_HAS(orders, "Old Bridge");
    DO("print setup");
    CHECK_HAS(pdf_text("output/setup.pdf"), "Brook");
    DO("ground none");
    CHECK_TEXT(status_of("battle.objectives"), "[]");
}

TEST(a_rolled_plan_is_renamed_for_one_battle_only)
{
    begin_own_game();
    DO("layout plan=position-3 then ground Sallowby name=Albuera then end draw");
    DO("battle Next then layout plan=position-3");
    DO("print setup Ridge -o first.pdf");
    DO("print setup -o second.pdf");
    CHECK_LACKS(pdf_text("first.pdf"), "Sallowby");
    CHECK_HAS(pdf_text("second.pdf"), "Sallowby");
}

TEST(a_last_box_may_be_rallied_off_and_a_feature_made_an_objective)
{
    begin_own_game();
    DO("hit R1 4 then hit R1 -1");
    CHECK_TEXT(status_of("R1.where"), "\"table\"");
    CHECK_HAS(DO("ground hill Knoll at=n then ground Knoll objective=yes").out,
              "Knoll is now an objective");
    CHECK_TEXT(status_of("battle.objectives.0.name"), "\"Knoll\"");
}
