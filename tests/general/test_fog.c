/* The fog of war: what is seen, and that nothing else gets out. */
#include "map.h"
#include "program.h"
#include "table.h"

#include "base/scramble.h"
#include "base/text.h"

/* An idle general stands still, so that a test can put his forces where it likes. */
static State *texas_with(const char *entries)
{
    State *state = table_with("texas-1836", "general Mexican temper=idle");
    state->revealed = true;
    ENTER(state, entries);
    state->revealed = false;
    return state;
}

TEST(each_side_knows_where_the_other_began)
{
    DO("new . --from texas-1836");
    DO("general Mexican temper=idle");
    CHECK_HAS(json_at("status", "sightings.1"), "\"force\":\"M2\",\"name\":\"2nd Infantry "
                                                "Brigade\",\"side\":\"Mexican\",\"at\":\"Laredo\","
                                                "\"hex\":\"0421\",\"turn\":1,\"men\":1000,");
    CHECK_LACKS(json_at("status", "forces"), "Mexican");
    CHECK_LACKS(json_at("status", "units"), "Mexican");
    CHECK_TEXT(json_at("status --reveal", "forces.1.men"), "960");
    CHECK_TEXT(json_at("status --reveal", "sightings"), "[]");
}

TEST(foot_see_two_hexes_and_horse_three)
{
    g_autoptr(State) state = texas_with("set M1 at=1222\nset M6 at=1223");
    CHECK_INT(force(state, "M1")->seen, SEEN_EARLIER);
    CHECK_INT(force(state, "T1")->seen, SEEN_EARLIER);
    state->revealed = true;
    ENTER(state, "set M6 at=1222");
    CHECK_INT(force(state, "T1")->seen, SEEN_NOW);
    CHECK_INT(force(state, "M6")->seen, SEEN_EARLIER);
    ENTER(state, "set M6 at=1221");
    CHECK_INT(force(state, "M6")->seen, SEEN_NOW);
    CHECK_INT(force(state, "M6")->sighting.men, 400);
    ENTER(state, "set M6 at=1219");
    CHECK_INT(force(state, "M6")->sighting.men, 350);
}

TEST(a_force_is_seen_as_it_passes_and_the_sighting_stays)
{
    g_autoptr(State) state =
        texas_with("set M6 at=1023\nmove M6 1023 via=1022,1121,1122 anyway\nnext 3");
    const Force *horse = force(state, "M6");
    CHECK_TEXT(hexmap_name(state->campaign->map, horse->sighting.hex), "Agua Dulce");
    CHECK_INT(horse->sighting.turn, 1);
    CHECK(horse->sighting.left);
}

TEST(a_march_stops_at_an_enemy_that_it_could_not_see)
{
    g_autoptr(State) state = texas_with("set M1 at=1222");
    CHECK_HAS(ENTER(state, "move T1 1223"), "via=1220,1221,1222");
    CHECK_TEXT(hex_of(state, "T1"), "1222");
    CHECK_INT(force(state, "M1")->seen, SEEN_IN_CONTACT);
}

TEST(a_march_goes_round_an_enemy_that_it_can_see)
{
    g_autoptr(State) state = texas_with("set M1 at=1220");
    ENTER(state, "move T1 1221");
    CHECK_TEXT(hex_of(state, "T1"), "1221");
}

TEST(a_town_that_is_passed_or_lost_sends_a_rider)
{
    DO("new . --from texas-1836");
    DO("set G3 at=none then set T3 at=Nacogdoches then general Mexican temper=idle");
    DO("set M6 at=0916 then move M6 0913 --reveal");
    CHECK_HAS(json_at("status", "places.2"), "\"holder\":\"Texan\"");
    const char *news = DO("next").out;
    CHECK_HAS(news, "A rider from");
    CHECK_HAS(news, "San Antonio passes to the Mexican side.");
    CHECK_TEXT(json_at("status", "places.2.holder"), "\"Mexican\"");
    CHECK_TEXT(json_at("status", "places.2.food"), "null");
}

TEST(an_order_follows_an_enemy_to_where_he_was_last_seen)
{
    g_autoptr(State) state = texas_with("set M1 at=Matamoros");
    ENTER(state, "order T1 follow=M1");
    CHECK_TEXT(hexmap_name(state->campaign->map, hexes_at(force(state, "T1")->order.waypoints, 0)),
               "Laredo");
}

/* A game in which the general has done these things out of sight. */
static void begin_with_secret(const char *folder, const char *scenario, const char *side,
                              const char *secret)
{
    shell("mkdir %1$s && halfbound new %1$s/g --from %2$s --seed 4 && cd %1$s/g && halfbound "
          "general %3$s temper=idle && echo 'sealed %4$s' >>journal.txt",
          folder, scenario, side, scrap(scramble(secret, 1, SCRAMBLE_ENTRIES)));
    CHECK_TEXT(DO(TEXT("-C %s/g check", folder)).err, "");
}

static void check_alike(const char *const *commands)
{
    for (; *commands; commands++) {
        const Run one = shell("cd one/g; %s", *commands);
        const Run other = shell("cd other/g; %s", *commands);
        check_that(*one.out || *one.err, *commands, HERE);
        CHECK_TEXT(one.out, other.out);
        CHECK_TEXT(one.err, other.err);
    }
    CHECK(strcmp(DO("-C one/g status --reveal").out, DO("-C other/g status --reveal").out) != 0);
}

static const char *const VIEWS[] = {
    "halfbound status",
    "halfbound status --json",
    "halfbound log",
    "halfbound log --json",
    "halfbound check",
    "halfbound export units",
    "halfbound export events",
    "halfbound export hits",
    "halfbound simulate",
    ("for page in map forces cards sheet diary reference; do halfbound print $page -o page.pdf && "
     "pdftotext -bbox page.pdf - | grep -v Date; done"),
    "halfbound review",
    "halfbound print diary -o page.html && cat page.html",
    "halfbound print map -o page.pdf && pdftoppm -r 40 page.pdf | cksum",
    "sed 's/@[0-9a-f]*/@/g' journal.txt",
    NULL};

TEST(nothing_of_texas_leaks)
{
    begin_with_secret("one", "texas-1836", "Mexican", "task M1 guard Laredo");
    begin_with_secret(
        "other", "texas-1836", "Mexican",
        "set M1 at=0625 men=700 food=2 then detach M2 men=300 as=M77 name=Lancers then move M77 "
        "0822 then join M4 M5 then set M3 at=1226 then task M3 take Goliad");
    check_alike(VIEWS);
    check_alike(NAMES(
        "halfbound status M1", "halfbound status M77", "halfbound status M78",
        "halfbound log Lancers", "halfbound status Lancer", "halfbound status Mexican --json",
        "halfbound status Laredo", "halfbound print cards M77A", "halfbound move M77 Goliad",
        "halfbound move M4 Goliad", "halfbound move T1 M77", "halfbound move T1 M3",
        "halfbound move T1 1228", "halfbound set M77A hits=1", "halfbound set Mexican hits=1",
        "halfbound battle Probe at=1226", "halfbound resolve at=1226", "halfbound odds fight T1 M3",
        "halfbound odds siege M77", "halfbound order T2 follow=M77",
        "halfbound order T2 follow=M3 --json", "halfbound order T3 Matamoros", "halfbound undo",
        "halfbound undo", "halfbound order T5 Gonzales then next --json", "halfbound wait 2",
        "halfbound amend 7 next", "halfbound insert 5 move T9 Bastrop anyway", "halfbound redo",
        "halfbound help --complete 'halfbound status M'; echo", "halfbound next 9"));
    check_alike(VIEWS);
}

TEST(nothing_of_a_march_through_germany_leaks)
{
    begin_with_secret("one", "germany-1813", "French", "task FR2 guard Erfurt");
    begin_with_secret("other", "germany-1813", "French",
                      "set FR3 at=Kassel then set F301 hits=9 then detach FR4 F401 as=FR9 then set "
                      "Fulda holder=French");
    check_alike(NAMES("halfbound initiative Coalition=r", "halfbound activate roll --json",
                      "halfbound activate FR3 4", "halfbound order PR2 Kassel", "halfbound undo",
                      "halfbound next"));
    check_alike(VIEWS);
    CHECK_LACKS(DO("-C one/g log").out, "FR3");
}

TEST(nothing_of_a_mobilization_leaks)
{
    begin_with_secret("one", "etrusia", "Etruscan", "plan Etruscan 1 then reaction 1");
    begin_with_secret("other", "etrusia", "Etruscan", "plan Etruscan 3 then reaction 2");
    check_alike(NAMES("halfbound plan Victorian 1", "halfbound next 4 roll",
                      "halfbound wait 2 roll --json"));
    check_alike(VIEWS);
}

TEST(the_general_does_not_peek)
{
    for (const char *const *temper = NAMES("cautious", "steady", "rash", "headlong"); *temper;
         temper++) {
        const char *appointed = TEXT("general Texan temper=%s", *temper);
        g_autoptr(State) one = table_with("texas-1836", appointed);
        g_autoptr(State) other = table_with("texas-1836", appointed);
        ENTER(other, "set M1 at=0625 men=90 food=0\nmove M6 0224\ndetach M3 men=500\nset M8 "
                     "at=none\norder M4 Laredo");
        for (int turn = 1; turn <= 2; turn++) {
            const char *tokens[] = {strchr(ENTER(one, "next"), '@'),
                                    strchr(ENTER(other, "next"), '@')};
            const char *done =
                scrap(unscramble(scrap(g_strndup(tokens[0], strcspn(tokens[0], " ")))));
            CHECK_HAS(done, "move T");
            CHECK_TEXT(scrap(unscramble(scrap(g_strndup(tokens[1], strcspn(tokens[1], " "))))),
                       done);
        }
    }
}

TEST(amend_keeps_the_sealed_word_and_a_warning_gives_only_its_line)
{
    DO("new . --from texas-1836 --seed 2");
    DO("general Texan temper=steady");
    DO("order M6 0820 then next");
    const char *before = json_at("status Texan --reveal", "units");
    const char *word = shell("grep -v '^#' journal.txt | grep -o 'sealed @[0-9a-f]*'").out;
    DO("amend 4 order M7 0924 then next");
    CHECK_TEXT(shell("grep -v '^#' journal.txt | grep -o 'sealed @[0-9a-f]*'").out, word);
    CHECK_TEXT(json_at("status Texan --reveal", "units"), before);
    CHECK_TEXT(DO("check").err, "");

    const Run run = DO("insert 3 set T1 at=none then set T2 at=none then set T6 at=none");
    CHECK_HAS(run.err, "journal.txt:5:");
    CHECK_HAS(run.err, "what the general did here no longer fits the game");
    CHECK_LACKS(run.err, "T6");
    DO("amend 5 anyway");
    CHECK_TEXT(DO("check").err, "");
    CHECK_LACKS(DO("log").out, "is not on the map");
}

TEST(a_damaged_sealed_word_is_a_warning)
{
    DO("new . --from texas-1836");
    DO("general Mexican");
    shell("sed -i 's/sealed @......../sealed @00000000/' journal.txt");
    CHECK_HAS(DO("status").err, "a sealed word here is damaged");
}

TEST(an_id_that_the_enemy_might_have_is_refused_whether_he_has_it_or_not)
{
    DO("new . --from texas-1836 --seed 11");
    DO("general Mexican");
    for (const char *const *id = NAMES("M4P1", "M4P9", "M99"); *id; id++) {
        REFUSED(TEXT("detach T3 men=50 as=%s", *id), "are kept for the enemy in the fog");
        REFUSED(TEXT("add Texan Scouts id=%s", *id), "are kept for the enemy in the fog");
    }
    DO("detach T3 men=50 as=Milam");
}

TEST(the_end_of_the_campaign_or_of_the_general_lifts_the_fog)
{
    DO("new . --from texas-1836");
    DO("general Mexican temper=steady");
    CHECK_LACKS(DO("log").out, "M4 is to");
    REFUSED("simulate", "the enemy's army is in the fog");
    DO("end campaign draw");
    CHECK_HAS(DO("log").out, "M4 is to");
    CHECK_LACKS(DO("log").out, "Seen at");
    DO("undo");
    DO("general Mexican none");
    CHECK_TEXT(status_of("M1A.side"), "\"Mexican\"");
}
