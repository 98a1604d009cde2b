/* What happened on the map stands, whatever is edited later. */
#include "program.h"

#define MEETING "set M2 at=1122\nset T5 at=\"Agua Dulce\" men=600\nmove M2 \"Agua Dulce\"\n"

/* The first entry is line 3 of the journal. */
static void play(const char *entries)
{
    CHECK_INT(shell("halfbound new game --from texas-1836 && mv game/* .").status, 0);
    file_put("in.txt", entries);
    CHECK_TEXT(DO("enter in.txt").err, "");
}

TEST(a_town_stormed_has_fallen_however_many_were_in_it)
{
    play("set M2 at=Gonzales\nsiege M2 6");
    DO("insert 3 set G5 men=51");
    CHECK_TEXT(DO("check").err, "");
    CHECK_TEXT(json_at("status", "places.Gonzales.holder"), "\"Mexican\"");
}

TEST(a_siege_keeps_its_line_of_the_table_when_the_table_changes)
{
    play("set M2 at=Gonzales\nsiege M2 1");
    file_edit("rules.ini", "times = 2,", "times = 5,");
    CHECK_HAS(DO("check").err, "journal.txt:4:");
    CHECK_TEXT(json_at("status", "forces.M2.men"), "930");
    file_edit("journal.txt", " times=2", "");
    CHECK_TEXT(json_at("status", "forces.M2.men"), "885");
}

TEST(a_siege_stands_when_the_march_to_it_is_struck)
{
    play("set M2 at=Gonzales\nsiege G5 6");
    CHECK_HAS(DO("strike 3").err, "M2 is not at Gonzales");
    CHECK_TEXT(json_at("status", "places.Gonzales.holder"), "\"Mexican\"");
}

TEST(a_fight_stands_when_the_march_to_it_is_struck)
{
    play(MEETING "fight M2 T5 6");
    CHECK_HAS(DO("strike 5").err, "M2 is not at Agua Dulce");
    CHECK_TEXT(json_at("status", "forces.M2.men"), "864");
    CHECK_TEXT(json_at("status", "forces.T5.men"), "300");
}

TEST(a_refusal_stands_when_the_enemys_march_is_struck)
{
    play(MEETING "refuse T5");
    CHECK_HAS(DO("strike 5").err, "T5 has no enemy in its hex");
    CHECK_TEXT(json_at("status", "forces.T5.men"), "540");
}

TEST(each_part_of_a_fights_result_stands_until_it_is_deleted)
{
    play(MEETING "fight M2 T5 2 to=1122");
    file_edit("journal.txt", "T5 2", "T5 6");
    file_edit("journal.txt", " losses=15,20", "");
    CHECK_HAS(DO("check").err, "on a 6 it is T5 that withdraws");
    CHECK_TEXT(json_at("status", "forces.M2.at"), "\"1122\"");
    CHECK_TEXT(json_at("status", "forces.T5.men"), "300");
    file_edit("journal.txt", " withdraws=M2 to=1122", "");
    CHECK_HAS(DO("check").err, "does not say where T5 goes");
}

TEST(a_detachment_put_into_the_past_takes_no_later_forces_id)
{
    play("next 4\nset T13 at=Bastrop");
    DO("insert 3 detach T8 men=50");
    CHECK_TEXT(json_at("status", "forces.T8P1.men"), "50");
    CHECK_TEXT(json_at("status", "forces.T13.name"), "\"Volunteers\"");
}
